//! Sorts a solved cluster into islands, and stops ticking those whose geometry no longer changes.
//!
//! A *group* is discs that press on each other or move as one. A *component* is discs joined by any
//! lasting contact. Where every group of a component only translates, each gets one exact motion:
//! free flight, sliding along its wall, or rest. Otherwise the component is an island that ticks.

use glam::DVec2;

use super::cluster::{Cluster, Contact, IslandPlan};
use super::sets::connected_sets;
use crate::physics::contact_time::NEVER;
use crate::physics::parabola::Parabola;

/// What a solver planned for the coming tick.
pub struct Plan {
    pub tick: f64,
    /// Each disc's change of velocity over the tick.
    pub trends: Vec<DVec2>,
    /// Velocities nearer than this are the same.
    pub tolerance: f64,
}

#[derive(Clone, Copy, Default)]
enum Support {
    #[default]
    None,
    /// Flat and parallel, with this normal.
    Slide(DVec2),
    Rest,
}

#[derive(Clone, Copy, Default)]
struct Group {
    mass: f64,
    /// Relative to its first member, so that equal velocities stay exactly as they are.
    momentum: DVec2,
    support: Support,
}

fn is_flat(cluster: &Cluster, contact: &Contact) -> bool {
    let position = cluster.discs[contact.disc as usize].path.position;
    cluster.shape(contact).is_some_and(|shape| shape.flat_room(position) > 100.0 * contact.rounding)
}

/// Whether a contact holds its two sides in one motion, as opposed to being open.
fn joins(cluster: &Cluster, plan: &Plan, contact: &Contact) -> bool {
    if !contact.lasting || contact.force > 0.0 {
        return contact.lasting;
    }
    let still = |change: DVec2| {
        let size =
            if is_flat(cluster, contact) { change.dot(contact.normal) } else { change.length() };
        size.abs() <= plan.tolerance
    };
    contact.gap <= contact.rounding + plan.tolerance * plan.tick
        && still(cluster.relative_velocity(contact))
        && still(contact.across(|disc| plan.trends[disc]))
}

fn gather_groups(cluster: &Cluster, group_of: &[usize], joined: &[bool]) -> Vec<Group> {
    let mut groups = vec![Group::default(); cluster.discs.len()];
    for (disc, &group) in cluster.discs.iter().zip(group_of) {
        groups[group].mass += disc.mass;
        groups[group].momentum +=
            (disc.path.velocity - cluster.discs[group].path.velocity) * disc.mass;
    }
    for (contact, _) in cluster.contacts.iter().zip(joined).filter(|(_, joined)| **joined) {
        if contact.second_disc().is_none() {
            let support = &mut groups[group_of[contact.disc as usize]].support;
            *support = match *support {
                _ if !is_flat(cluster, contact) => Support::Rest,
                Support::None => Support::Slide(contact.normal),
                Support::Slide(normal) if normal.perp_dot(contact.normal).abs() < 1e-14 => *support,
                _ => Support::Rest,
            };
        }
    }
    groups
}

/// The one velocity and acceleration that a group would have if it only translated.
fn exact_motion(cluster: &Cluster, plan: &Plan, first: usize, group: &Group) -> Parabola {
    let mean = cluster.discs[first].path.velocity + group.momentum / group.mass;
    let (velocity, acceleration) = match group.support {
        Support::None => (mean, cluster.gravity),
        Support::Rest => (DVec2::ZERO, DVec2::ZERO),
        Support::Slide(normal) => {
            let along = |vector: DVec2, negligible: f64| {
                let part = vector.dot(normal.perp());
                // Adding zero turns −0 into 0.
                if part.abs() > negligible { normal.perp() * part + 0.0 } else { DVec2::ZERO }
            };
            (along(mean, plan.tolerance), along(cluster.gravity, 1e-14 * cluster.gravity.length()))
        }
    };
    Parabola { position: DVec2::ZERO, velocity, acceleration }
}

pub fn form_islands(cluster: &mut Cluster, plan: &Plan) {
    let count = cluster.discs.len();
    let joined: Vec<bool> = cluster.contacts.iter().map(|c| joins(cluster, plan, c)).collect();
    let joining = cluster.contacts.iter().zip(&joined).filter(|(_, joined)| **joined);
    let group_of = connected_sets(count, &mut joining.map(|(contact, _)| contact));
    let component_of = connected_sets(count, &mut cluster.contacts.iter().filter(|c| c.lasting));
    let groups = gather_groups(cluster, &group_of, &joined);
    let motions: Vec<Parabola> =
        group_of.iter().map(|&first| exact_motion(cluster, plan, first, &groups[first])).collect();
    let ticking = ticking_components(cluster, plan, &component_of, &joined, &motions);

    // Components and groups are both named by their first disc, so one table serves.
    let mut island_of = vec![None; count];
    for (index, disc) in cluster.discs.iter_mut().enumerate() {
        let (first, lasts) = if ticking[component_of[index]] {
            (component_of[index], plan.tick)
        } else {
            let Parabola { velocity, acceleration, .. } = motions[index];
            cluster.ledger.dissipated += disc.redirect(velocity, acceleration);
            let unsupported = matches!(groups[group_of[index]].support, Support::None);
            if unsupported || cluster.gravity == DVec2::ZERO {
                continue;
            }
            (group_of[index], NEVER)
        };
        disc.island = Some(*island_of[first].get_or_insert_with(|| {
            cluster.islands.push(IslandPlan { lasts, is_ticking: ticking[component_of[index]] });
            cluster.islands.len() as u32 - 1
        }));
    }

    for (index, joined) in joined.into_iter().enumerate() {
        let contact = &cluster.contacts[index];
        let disc = &cluster.discs[contact.disc as usize];
        if ticking[component_of[contact.disc as usize]] {
            continue;
        }
        let island = disc.island.filter(|_| joined);
        if let (Some(island), Some(shape)) = (island, cluster.shape(contact)) {
            let end = shape.time_to_end(&disc.path);
            let lasts = &mut cluster.islands[island as usize].lasts;
            *lasts = lasts.min(end);
        }
        cluster.contacts[index].lasting = island.is_some();
    }
}

/// Flags each component that departs from its exact motions, or has a contact about to close.
fn ticking_components(
    cluster: &Cluster,
    plan: &Plan,
    component_of: &[usize],
    joined: &[bool],
    motions: &[Parabola],
) -> Vec<bool> {
    let mut ticking = vec![false; cluster.discs.len()];
    let mut departs = vec![false; cluster.discs.len()];
    for (index, (disc, motion)) in cluster.discs.iter().zip(motions).enumerate() {
        departs[index] = !disc.path.velocity.abs_diff_eq(motion.velocity, plan.tolerance)
            || !plan.trends[index].abs_diff_eq(motion.acceleration * plan.tick, plan.tolerance);
    }
    for (contact, &joined) in cluster.contacts.iter().zip(joined).filter(|(c, _)| c.lasting) {
        let component = component_of[contact.disc as usize];
        let closes_after = |ticks: f64| {
            let then = cluster.separation(contact, |i| motions[i].displacement(ticks * plan.tick));
            then.gap < contact.gap.min(0.0) - contact.rounding
        };
        ticking[component] = ticking[component]
            || departs[contact.disc as usize]
            || contact.second_disc().is_some_and(|disc| departs[disc])
            || (!joined && (closes_after(1.0) || closes_after(2.0)));
    }
    ticking
}
