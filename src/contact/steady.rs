//! Sorts a solved cluster into islands, and stops ticking those whose geometry no longer changes.
//!
//! Lasting contacts link discs into would-be islands, and each of those is made of blocks: discs that
//! press on each other or move as one. Where every block only translates, each gets one exact motion,
//! which is free flight, sliding along its wall, or rest on what bears it. Otherwise the whole island ticks.

use glam::DVec2;

use super::cluster::{Cluster, Contact, Disc, IslandPlan};
use super::sets::connected_sets;
use crate::physics::contact_time::NEVER;
use crate::physics::cutoffs::steady::SAME_DIRECTION;
use crate::physics::cutoffs::stopped_speed;
use crate::physics::parabola::Parabola;
use crate::physics::table;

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
    /// Flat and parallel, with this normal and this velocity along it.
    Slide(DVec2, DVec2),
    /// Flat and not parallel, which leaves just this velocity.
    Corner(DVec2),
    /// Something curved, with this velocity.
    Rest(DVec2),
    /// Curved things that move against each other.
    Shifting,
}

impl Support {
    fn with(self, cluster: &Cluster, contact: &Contact) -> Self {
        let (drive, normal) = (cluster.drive(contact), contact.normal);
        match self {
            Self::Shifting => self,
            Self::Rest(velocity) if velocity != drive && !cluster.is_flat(contact) => {
                Self::Shifting
            }
            _ if !cluster.is_flat(contact) => Self::Rest(drive),
            Self::None => Self::Slide(normal, normal * drive.dot(normal)),
            Self::Slide(first, velocity) if first.perp_dot(normal).abs() >= SAME_DIRECTION => {
                let along = (drive - velocity).dot(normal) / first.perp_dot(normal);
                Self::Corner(velocity + first.perp() * along + 0.0)
            }
            _ => self,
        }
    }

    /// The velocity that it forces on a block.
    fn drive(self) -> DVec2 {
        match self {
            Self::Slide(_, velocity) | Self::Corner(velocity) | Self::Rest(velocity) => velocity,
            Self::None | Self::Shifting => DVec2::ZERO,
        }
    }
}

/// The motion of a block that only translates.
#[derive(Clone, Copy)]
struct Motion {
    path: Parabola,
    /// Seconds until the table has stopped it.
    stops: f64,
}

impl Motion {
    fn displacement(&self, seconds: f64) -> DVec2 {
        self.path.displacement(seconds.min(self.stops))
    }

    fn trend(&self, tick: f64) -> DVec2 {
        self.path.acceleration * tick.min(self.stops)
    }
}

#[derive(Clone, Copy, Default)]
struct Block {
    mass: f64,
    /// These three are relative to its first disc, so that equal values stay exactly as they are.
    momentum: DVec2,
    free_force: DVec2,
    friction: f64,
    /// Whether its discs differ in their deceleration.
    is_uneven: bool,
    support: Support,
}

/// Whether a contact holds its two sides in one motion, as opposed to being open.
fn joins(cluster: &Cluster, plan: &Plan, contact: &Contact) -> bool {
    if !contact.lasting || contact.force > 0.0 {
        return contact.lasting;
    }
    let still = |change: DVec2| {
        let size =
            if cluster.is_flat(contact) { change.dot(contact.normal) } else { change.length() };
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
        let surplus = disc.deceleration - cluster.discs[block].deceleration;
        blocks[block].friction += surplus * disc.mass;
        blocks[block].is_uneven |= surplus != 0.0;
    }
    for (contact, _) in cluster.contacts.iter().zip(joined).filter(|(_, joined)| **joined) {
        if contact.second_disc().is_none() {
            let support = &mut blocks[block_of[contact.disc as usize]].support;
            *support = support.with(cluster, contact);
        }
    }
    blocks
}

/// The one velocity and acceleration that a block would have if it only translated.
fn exact_motion(cluster: &Cluster, plan: &Plan, first: usize, block: &Block) -> Motion {
    let mean = cluster.discs[first].path.velocity + block.momentum / block.mass;
    let free = cluster.discs[first].free_acceleration + block.free_force / block.mass;
    let (velocity, acceleration) = match block.support {
        Support::None | Support::Shifting => (mean, free),
        Support::Corner(velocity) | Support::Rest(velocity) => (velocity, DVec2::ZERO),
        Support::Slide(normal, drive) => {
            let along = |vector: DVec2, negligible: f64| {
                let part = vector.dot(normal.perp());
                // Adding zero turns −0 into 0.
                if part.abs() > negligible { normal.perp() * part + 0.0 } else { DVec2::ZERO }
            };
            (along(mean, plan.tolerance) + drive, along(free, SAME_DIRECTION * free.length()))
        }
    };
    let mut path = Parabola { position: DVec2::ZERO, velocity, acceleration };
    let mut stops = NEVER;
    let deceleration = cluster.discs[first].deceleration + block.friction / block.mass;
    if deceleration > 0.0 {
        path.acceleration = DVec2::ZERO;
        // A block that is driven along is steady only at a constant velocity.
        if block.support.drive() == DVec2::ZERO {
            let least = stopped_speed(deceleration, cluster.discs[first].radius, cluster.time);
            path.velocity = if velocity.length() > least { velocity } else { DVec2::ZERO };
            path.acceleration = table::slowing(path.velocity, deceleration);
            stops = table::time_to_stop(path.velocity, deceleration);
        }
    }
    Motion { path, stops }
}

/// Whether a disc that is left to itself follows its block's motion.
fn needs_no_hold(disc: &Disc, block: &Block, motion: &Motion) -> bool {
    if disc.deceleration > 0.0 || block.is_uneven {
        let slows_by_itself = !block.is_uneven && block.support.drive() == DVec2::ZERO;
        return slows_by_itself || motion.path.velocity == DVec2::ZERO;
    }
    matches!(block.support, Support::None) || disc.free_acceleration == DVec2::ZERO
}

pub fn form_islands(cluster: &mut Cluster, plan: &Plan) {
    let count = cluster.discs.len();
    let joined: Vec<bool> = cluster.contacts.iter().map(|c| joins(cluster, plan, c)).collect();
    let joining = cluster.contacts.iter().zip(&joined).filter(|(_, joined)| **joined);
    let block_of = connected_sets(count, &mut joining.map(|(contact, _)| contact));
    let linked_to = connected_sets(count, &mut cluster.contacts.iter().filter(|c| c.lasting));
    let blocks = gather_blocks(cluster, &block_of, &joined);
    let motions: Vec<Motion> =
        block_of.iter().map(|&first| exact_motion(cluster, plan, first, &blocks[first])).collect();
    let mut ticking = ticking_sets(cluster, plan, &linked_to, &joined, &motions);
    for (block, &set) in blocks.iter().zip(&linked_to) {
        ticking[set] |= matches!(block.support, Support::Shifting);
    }

    // Linked sets and blocks are both named by their first disc, so one table serves.
    let mut island_of = vec![None; count];
    for (index, disc) in cluster.discs.iter_mut().enumerate() {
        let (first, lasts) = if ticking[linked_to[index]] {
            (linked_to[index], plan.tick)
        } else {
            let Parabola { velocity, acceleration, .. } = motions[index].path;
            cluster.ledger.dissipated += disc.redirect(velocity, acceleration);
            if needs_no_hold(disc, &blocks[block_of[index]], &motions[index]) {
                continue;
            }
            (block_of[index], motions[index].stops)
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
            let end = shape.time_to_end(&disc.path.seen_at(cluster.drive(contact)));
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
    motions: &[Motion],
) -> Vec<bool> {
    let mut ticking = vec![false; cluster.discs.len()];
    let mut departs = vec![false; cluster.discs.len()];
    for (index, (disc, motion)) in cluster.discs.iter().zip(motions).enumerate() {
        departs[index] = !disc.path.velocity.abs_diff_eq(motion.path.velocity, plan.tolerance)
            || !plan.trends[index].abs_diff_eq(motion.trend(plan.tick), plan.tolerance);
    }
    for (contact, &joined) in cluster.contacts.iter().zip(joined).filter(|(c, _)| c.lasting) {
        let set = linked_to[contact.disc as usize];
        let closes_after = |ticks: f64| {
            let seconds = ticks * plan.tick;
            let then = cluster.separation(contact, seconds, |i| motions[i].displacement(seconds));
            then.gap < contact.gap.min(0.0) - contact.rounding
        };
        ticking[set] = ticking[set]
            || departs[contact.disc as usize]
            || contact.second_disc().is_some_and(|disc| departs[disc])
            || (!joined && (closes_after(1.0) || closes_after(2.0)));
    }
    ticking
}
