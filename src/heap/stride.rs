//! How long a heap's step is, and how far each disc must look for what it may meet in it.

use glam::DVec2;

use super::near::Near;
use crate::contact::{Cluster, Contact, Disc, Mover, Stride};
use crate::physics::cutoffs::{
    HEADROOM, LONGEST_STEP, MOST_ROD_SAG, MOST_ROD_TURN, MOST_STEP_TURN, MOST_TRAVEL, NEAR, OVERLAP,
};
use crate::physics::{lanes, larger, largest, smaller};

impl Stride {
    /// Whether rods make its steps much longer than discs of their thickness would.
    pub fn is_long(&self) -> bool {
        self.girth > 1.5 * self.radius
    }

    /// The longest that the next step can be.
    pub fn longest(&self) -> f64 {
        let crossing = MOST_TRAVEL * self.girth / (HEADROOM * self.speed);
        let longest = crossing.min(LONGEST_STEP * (self.girth / self.pull).sqrt());
        // Those two are for the pushes between discs.
        let longest = longest * if self.only_swings { 2.0 } else { 1.0 };
        let longest = self.most_seconds.map_or(longest, |most| longest.min(most));
        (if longest.is_finite() { longest } else { 1.0 }) / f64::from(1 << self.halvings)
    }

    /// The speculative distance: discs that are further apart cannot meet within the next step.
    pub fn reach(&self) -> f64 {
        let longest = self.longest();
        (HEADROOM * self.speed + self.pull * longest) * longest + 4.0 * NEAR * self.radius
    }
}

/// A bound on the difference of the velocities of any two centres or spines, which is the same in any moving frame.
pub fn spread(cluster: &Cluster) -> f64 {
    let with_tips = |(index, rod): (usize, &Disc)| {
        let Mover { motion, drift, .. } = cluster.movers[rod.mover as usize];
        (cluster.chord_velocity(index), 0.5 * rod.length * (motion.z + drift.z).abs())
    };
    let velocities: Vec<(DVec2, f64)> = cluster.discs.iter().enumerate().map(with_tips).collect();
    let (mut low, mut high) = (lanes(DVec2::INFINITY), lanes(DVec2::NEG_INFINITY));
    for &(velocity, tips) in &velocities {
        (low, high) = (low.fast_min(lanes(velocity - tips)), high.fast_max(lanes(velocity + tips)));
    }
    let middle = 0.5 * DVec2::from((low + high).to_array());
    if !cluster.has_groups {
        return 2.0 * largest(velocities.iter().map(|v| v.0.distance_squared(middle))).sqrt();
    }
    2.0 * largest(velocities.iter().map(|(velocity, tips)| velocity.distance(middle) + tips))
}

/// The length of this step, which is no more than that `of_loads`. It notes in the cluster the speed that this goes by.
pub fn time_step(cluster: &mut Cluster, near: &Near, of_loads: f64) -> f64 {
    // Discs that were gathered later may be slowed harder than the first.
    let pull = cluster.pull.max(near.stride.pull);
    let (longest, reach) = (Stride { pull, ..near.stride }.longest(), near.stride.reach());
    let (mut speed, mut seconds) =
        (spread(cluster), longest.min(of_loads / f64::from(1 << near.stride.halvings)));
    for contact in cluster.contacts.iter().filter(|c| c.obstacle.is_some() || c.string.is_some()) {
        let approach = -cluster.parting_speed(contact);
        if approach * longest > contact.gap {
            speed = larger(approach, speed);
        }
        if contact.hollow > 0.0 {
            seconds = seconds.min(step_in_hollow(cluster, contact, longest));
        }
    }
    // Before a heap's first step, friction has yet to turn any slip into motion.
    if cluster.movers.iter().all(|mover| mover.last_step().is_none()) {
        let rubbing = cluster.contacts.iter().filter(|c| c.touching && c.surface.grips());
        speed = rubbing.map(|contact| cluster.sliding(contact).abs()).fold(speed, larger);
    }
    cluster.speed = speed;
    let by_speed =
        (reach / (HEADROOM * speed)).min(step_of_groups(cluster, speed, |mover| mover.motion.z));
    cluster.countable(seconds.min(by_speed / f64::from(1 << (near.stride.halvings / 2))))
}

/// A group's discs leave their chords by the square of its turn. A lone rod's contacts are followed along their arcs,
/// so it may turn further. Either may yet be struck at some `speed`.
pub fn step_of_groups(cluster: &Cluster, speed: f64, spin_of: fn(&Mover) -> f64) -> f64 {
    // One over the square of its step.
    let haste = |group: &Mover| {
        let rim = larger(spin_of(group).abs() * group.radius, 0.3 * speed);
        let sag = if group.has_several || group.is_pivoted { 0.5 * OVERLAP } else { MOST_ROD_SAG };
        let most_turn = MOST_ROD_TURN * MOST_ROD_TURN * group.radius;
        rim * rim / (group.radius * smaller(2.0 * sag * cluster.smallest_size, most_turn))
    };
    let movers = if cluster.has_groups { &cluster.movers[..] } else { &[] };
    let turning = cluster.obstacles.iter().filter(|thing| thing.axle.is_some());
    let driven = turning
        .map(|thing| thing.spin * thing.spin * thing.reach() / (OVERLAP * cluster.smallest_size));
    let groups = movers.iter().filter(|mover| mover.is_group).map(haste);
    1.0 / larger(largest(groups), largest(driven)).sqrt()
}

/// A disc goes round by only a small angle in a step, and quivers across a great pull by as little.
fn step_in_hollow(cluster: &Cluster, contact: &Contact, longest: f64) -> f64 {
    let speed = cluster.relative_velocity(contact).length();
    if speed * longest < contact.gap {
        return longest;
    }
    let mobility: f64 = contact.sides().map(|mover| 1.0 / cluster.movers[mover].mass).sum();
    let quiver = (contact.hollow / (contact.force * mobility)).sqrt();
    (MOST_STEP_TURN * contact.hollow / speed)
        .min(quiver.max(MOST_STEP_TURN * MOST_STEP_TURN * longest))
}
