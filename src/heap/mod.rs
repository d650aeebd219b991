//! Takes a crowd of lossy discs through one time step, where following each event would cost too much.
//!
//! Within a step every disc goes straight. `impacts` applies the law of impact in the order in which they
//! meet, `support` finds the pushes that keep them apart, `shifts` takes out the overlaps that are left, and
//! `paths` gives each its path, which `depth` checks. Every change of velocity is gravity, the table, or an equal and opposite
//! impulse. `rule` says which crowds are heaps.

mod arcs;
mod closing;
mod depth;
mod energy;
mod impacts;
mod leeway;
mod near;
mod pairs;
mod paths;
mod poses;
pub mod rule;
mod shifts;
mod standing;
mod stride;
mod support;

use glam::{DVec2, DVec3, Vec3Swizzles};
use leeway::Leeway;
use near::Chord;
pub use near::Near;
pub use pairs::{Pair, RodPair};

use crate::contact::{self, Cluster, Contact, Disc, Mover, Stride};
use crate::physics::cutoffs::{MOST_HALVINGS, MOST_ROUNDS, MOST_STRAY, OVERLAP, SPRING_STEP};
use crate::solver::Meter;

/// A mover's way from the middle of its last step to the middle of this one.
struct Leap {
    seconds: f64,
    /// Its velocity and spin as the step found them, and their means over the step if it touches nothing.
    before: DVec3,
    untouched: DVec3,
    /// The same after the impacts.
    struck: DVec3,
    /// The share of the step in which the support acts on it. It is less than all for one that is left in the
    /// middle of a blow.
    left: f64,
}

/// One time step under way. Meanwhile each mover's `motion` is its mean over the step.
struct Step<'a> {
    cluster: &'a mut Cluster,
    near: Near,
    seconds: f64,
    /// The longest that its loads allow.
    of_loads: f64,
    leeway: Leeway,
    leaps: Vec<Leap>,
    /// The contacts that the support has given rows, and those that it has so far found too far apart.
    held: Vec<u32>,
    waiting: Vec<u32>,
    /// The work of driven things that the last paths have booked since their middles.
    work_behind: f64,
}

/// Why a step must be taken again.
enum Setback {
    /// Only while it [may fail](Step::may_fail).
    TooLong,
    /// Only once, and after that.
    Crushed,
}

/// Plans every disc's motion for one step, unless something must first stick or stall, or the step
/// proves too long.
pub async fn step(mut cluster: Cluster, near: Near, meter: Meter) -> Cluster {
    if contact::find_joins(&mut cluster) {
        return cluster;
    }
    cluster.feel_loads();
    let Stride { halvings, was_crushed, .. } = near.stride;
    let surfaces = cluster.contacts.iter().map(|contact| &contact.surface).chain(&near.surfaces);
    cluster.is_rough = surfaces.into_iter().any(|surface| surface.drags());
    if halvings > 3 && cluster.is_driven() {
        contact::look_for_room(&mut cluster, true, &meter).await;
        let is_deep = cluster.contacts.iter().any(|contact| contact.is_deeper_than(1.5 * OVERLAP));
        if (was_crushed || is_deep) && cluster.stalled.is_empty() {
            stall_all_that_push(&mut cluster);
        }
        if !cluster.stalled.is_empty() {
            return cluster;
        }
    }
    let stride = near.stride;
    let mut step = Step::begin(&mut cluster, near);
    impacts::run(&mut step, &meter).await;
    step.unbear();
    let support = support::find(&mut step, &meter).await;
    let outcome =
        support.ok_or(Setback::TooLong).and_then(|support| paths::plan(&mut step, &support));
    let stride = Stride { speed: stride.speed.max(cluster.speed), ..stride };
    // Half a step of rods is still as long as one of discs.
    let more = if halvings == 0 && stride.is_long() { 1 } else { 2 };
    cluster.again = outcome.err().map(|setback| match setback {
        Setback::TooLong => Stride { halvings: halvings + more, ..stride },
        Setback::Crushed => Stride { was_crushed: true, ..stride },
    });
    cluster
}

/// Friction can lock a heap that has room by its shape alone. What still drives into it stalls too.
fn stall_all_that_push(cluster: &mut Cluster) {
    let drives =
        |contact: &Contact| contact.force > 0.0 && cluster.drive(contact).dot(contact.normal) < 0.0;
    cluster.stalled =
        (0..cluster.contacts.len()).filter(|&i| drives(&cluster.contacts[i])).collect();
}

/// Whether an edit has taken some discs, or friction, out of the last step. The forces that are left then no
/// longer add up to what bore the heap, which shows where the obstacles all push one way.
fn is_broken_up(cluster: &Cluster) -> bool {
    let left = |c: &Contact| if c.surface.grips() { c.whole_force() } else { c.normal };
    let mut forces = cluster.bearing().map(left);
    let way = forces.next().unwrap_or_default().normalize_or_zero();
    let is_along = |vector: DVec2| vector.perp_dot(way).abs() <= 1e-10 * vector.length();
    let borne = |mover: &Mover| mover.borne.xy() * mover.mass * mover.last_step().unwrap_or(0.0);
    forces.all(is_along) && !is_along(cluster.movers.iter().map(borne).sum())
}

/// Finds the loads and the paths that they give in turn, so that a spring keeps its energy however long the step.
fn settle_loads(cluster: &mut Cluster, seconds: f64, quickest: f64) {
    // Taken whole, each round would overshoot the quickest swing by this share. Keeping some of the last evens that out.
    let overshoot = (0.5 * quickest * seconds).powi(2);
    let kept = overshoot / (2.0 + overshoot);
    for round in 0..if cluster.loads.is_empty() { 0 } else { MOST_ROUNDS } {
        for mover in &mut cluster.movers {
            mover.meet_table(seconds);
            let whole = mover.free + mover.borne;
            mover.acceleration =
                if round == 0 { whole } else { whole.lerp(mover.acceleration, kept) };
        }
        if cluster.apply_loads(seconds) <= 10.0 * MOST_STRAY {
            break;
        }
    }
}

impl<'a> Step<'a> {
    /// Velocities leap from the middle of the last step to the middle of this one. For the impacts, each disc
    /// is taken to be borne as it was.
    fn begin(cluster: &'a mut Cluster, near: Near) -> Self {
        let (of_loads, quickest) = cluster.tick_of_loads(SPRING_STEP);
        let seconds = stride::time_step(cluster, &near, of_loads);
        let (mut leaps, mut work_behind) = (Vec::with_capacity(cluster.movers.len()), 0.0);
        // If what bore it is gone, there is nothing to go on from the middle of the last step.
        let is_borne = cluster.bearing().next().is_some();
        // Nor is there if some discs have been given new paths since, as by a join.
        let is_new = |mover: &Mover| mover.last_step() == Some(0.0) && mover.borne != DVec3::ZERO;
        // A last try must stand, so it counts on nothing.
        let goes_on = is_borne
            && near.stride.halvings < MOST_HALVINGS
            && !cluster.movers.iter().any(is_new)
            && !is_broken_up(cluster);
        for mover in &mut cluster.movers {
            if mover.last_step().is_none() {
                let held = mover.acceleration.xy() - mover.free.xy();
                mover.borne = held.clamp_length_max(cluster.pull).extend(0.0);
            }
            // What has just stuck to a body on a pivot was borne as if it were free.
            mover.borne = mover.allowed(mover.borne * f64::from(is_borne));
        }
        settle_loads(cluster, seconds, quickest);
        for mover in &mut cluster.movers {
            let behind = 0.5 * mover.last_step().filter(|_| goes_on).unwrap_or(0.0);
            let before = mover.motion;
            mover.motion = before - mover.borne * behind;
            mover.meet_table(seconds);
            let untouched = mover.motion + mover.free * (0.5 * seconds);
            mover.acceleration = mover.free + mover.borne;
            mover.motion = before + mover.acceleration * (0.5 * seconds);
            work_behind += mover.driven_power * behind;
            let (seconds, struck) = (behind + 0.5 * seconds, untouched);
            leaps.push(Leap { seconds, before, untouched, struck, left: 1.0 });
        }
        let [held, waiting] = [2 * cluster.contacts.len(); 2].map(Vec::with_capacity);
        let leeway = Leeway::of(&near.stride, cluster.speed * seconds);
        Self { cluster, near, seconds, of_loads, leeway, leaps, held, waiting, work_behind }
    }

    /// Whether it can still be given up for a shorter one.
    fn may_fail(&self) -> bool {
        self.near.stride.halvings < MOST_HALVINGS
    }

    /// Takes away what was assumed to bear the discs, for the support to find anew.
    fn unbear(&mut self) {
        for (mover, leap) in self.cluster.movers.iter_mut().zip(&mut self.leaps) {
            leap.struck = mover.motion;
            mover.motion = leap.struck - mover.borne * (leap.seconds * leap.left);
        }
    }

    /// Each disc's way as it is planned so far. It is empty where all contacts have seats, which go by their arcs.
    fn chords(&self) -> Vec<Chord> {
        let Cluster { discs, contacts, .. } = &*self.cluster;
        if discs.iter().all(|disc| disc.length > 0.0) && contacts.iter().all(|c| c.seat.is_some()) {
            return Vec::new();
        }
        let chord = |(index, disc): (usize, &Disc)| Chord {
            start: self.cluster.movers[disc.mover as usize].position + disc.arm,
            velocity: self.cluster.chord_velocity(index),
            radius: disc.radius,
        };
        self.cluster.discs.iter().enumerate().map(chord).collect()
    }
}
