//! Sorts a solved cluster into islands, and stops ticking those whose geometry no longer changes.
//!
//! Lasting contacts link discs into would-be islands, and each of those is made of blocks: discs that
//! press on each other or move as one. Where every block only translates, each gets one exact motion,
//! which is free flight, sliding along its wall, or rest. Otherwise the whole island ticks.

use glam::DVec2;

use super::cluster::{Cluster, Contact, IslandPlan};
use super::sets::connected_sets;
use crate::physics::contact_time::NEVER;
use crate::physics::cutoffs::steady::{END_OF_WALL, SAME_DIRECTION};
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
struct Block {
    mass: f64,
    /// These two are relative to its first disc, so that equal values stay exactly as they are.
    momentum: DVec2,
    free_force: DVec2,
    support: Support,
}

fn is_flat(cluster: &Cluster, contact: &Contact) -> bool {
    let position = cluster.discs[contact.disc as usize].path.position;
    cluster
        .shape(contact)
        .is_some_and(|shape| shape.flat_room(position) > END_OF_WALL * contact.rounding)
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

fn gather_blocks(cluster: &Cluster, block_of: &[usize], joined: &[bool]) -> Vec<Block> {
    let mut blocks = vec![Block::default(); cluster.discs.len()];
    for (disc, &block) in cluster.discs.iter().zip(block_of) {
        blocks[block].mass += disc.mass;
        blocks[block].momentum +=
            (disc.path.velocity - cluster.discs[block].path.velocity) * disc.mass;
        blocks[block].free_force +=
            (disc.free_acceleration - cluster.discs[block].free_acceleration) * disc.mass;
    }
    for (contact, _) in cluster.contacts.iter().zip(joined).filter(|(_, joined)| **joined) {
        if contact.second_disc().is_none() {
            let support = &mut blocks[block_of[contact.disc as usize]].support;
            *support = match *support {
                _ if !is_flat(cluster, contact) => Support::Rest,
                Support::None => Support::Slide(contact.normal),
                Support::Slide(normal)
                    if normal.perp_dot(contact.normal).abs() < SAME_DIRECTION =>
                {
                    *support
                }
                _ => Support::Rest,
            };
        }
    }
    blocks
}

/// The one velocity and acceleration that a block would have if it only translated.
fn exact_motion(cluster: &Cluster, plan: &Plan, first: usize, block: &Block) -> Parabola {
    let mean = cluster.discs[first].path.velocity + block.momentum / block.mass;
    let free = cluster.discs[first].free_acceleration + block.free_force / block.mass;
    let (velocity, acceleration) = match block.support {
        Support::None => (mean, free),
        Support::Rest => (DVec2::ZERO, DVec2::ZERO),
        Support::Slide(normal) => {
            let along = |vector: DVec2, negligible: f64| {
                let part = vector.dot(normal.perp());
                // Adding zero turns −0 into 0.
                if part.abs() > negligible { normal.perp() * part + 0.0 } else { DVec2::ZERO }
            };
            (along(mean, plan.tolerance), along(free, SAME_DIRECTION * free.length()))
        }
    };
    Parabola { position: DVec2::ZERO, velocity, acceleration }
}

pub fn form_islands(cluster: &mut Cluster, plan: &Plan) {
    let count = cluster.discs.len();
    let joined: Vec<bool> = cluster.contacts.iter().map(|c| joins(cluster, plan, c)).collect();
    let joining = cluster.contacts.iter().zip(&joined).filter(|(_, joined)| **joined);
    let block_of = connected_sets(count, &mut joining.map(|(contact, _)| contact));
    let linked_to = connected_sets(count, &mut cluster.contacts.iter().filter(|c| c.lasting));
    let blocks = gather_blocks(cluster, &block_of, &joined);
    let motions: Vec<Parabola> =
        block_of.iter().map(|&first| exact_motion(cluster, plan, first, &blocks[first])).collect();
    let ticking = ticking_sets(cluster, plan, &linked_to, &joined, &motions);

    // Linked sets and blocks are both named by their first disc, so one table serves.
    let mut island_of = vec![None; count];
    for (index, disc) in cluster.discs.iter_mut().enumerate() {
        let (first, lasts) = if ticking[linked_to[index]] {
            (linked_to[index], plan.tick)
        } else {
            let Parabola { velocity, acceleration, .. } = motions[index];
            cluster.ledger.dissipated += disc.redirect(velocity, acceleration);
            let unsupported = matches!(blocks[block_of[index]].support, Support::None);
            if unsupported || disc.free_acceleration == DVec2::ZERO {
                continue;
            }
            (block_of[index], NEVER)
        };
        disc.island = Some(*island_of[first].get_or_insert_with(|| {
            cluster.islands.push(IslandPlan { lasts, is_ticking: ticking[linked_to[index]] });
            cluster.islands.len() as u32 - 1
        }));
    }

    for (index, joined) in joined.into_iter().enumerate() {
        let contact = &cluster.contacts[index];
        let disc = &cluster.discs[contact.disc as usize];
        if ticking[linked_to[contact.disc as usize]] {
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

/// Flags each linked set that departs from its exact motions, or has a contact about to close.
fn ticking_sets(
    cluster: &Cluster,
    plan: &Plan,
    linked_to: &[usize],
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
        let set = linked_to[contact.disc as usize];
        let closes_after = |ticks: f64| {
            let then = cluster.separation(contact, |i| motions[i].displacement(ticks * plan.tick));
            then.gap < contact.gap.min(0.0) - contact.rounding
        };
        ticking[set] = ticking[set]
            || departs[contact.disc as usize]
            || contact.second_disc().is_some_and(|disc| departs[disc])
            || (!joined && (closes_after(1.0) || closes_after(2.0)));
    }
    ticking
}
