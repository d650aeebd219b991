//! How movers go and turn through a step, and when a contact with a seat closes along those arcs.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::contact::{Cluster, Contact, Move, Mover};
use crate::physics::cutoffs::{MOST_ROUNDS, OVERLAP};
use crate::physics::{Separation, larger};

/// How far a mover's centre goes, and the most that its turn adds to the way of any point.
#[derive(Clone, Copy, Default)]
pub struct Travel {
    way: DVec2,
    swing: f64,
}

impl Travel {
    /// From its way with its angle in z, and how far it reaches.
    #[inline(always)]
    pub fn new(moved: DVec3, reach: f64) -> Self {
        Self { way: moved.xy(), swing: moved.z.abs() * reach }
    }

    /// No point of one mover goes further than this against the other.
    #[inline(always)]
    pub fn against(self, other: Self) -> f64 {
        (self.way - other.way).abs().element_sum() + self.swing + other.swing
    }
}

/// How a mover goes straight through a step: it has gone `start` and `rate` times the time, and has turned by their z.
#[derive(Clone, Copy, Default)]
pub struct Straight {
    pub start: DVec3,
    pub rate: DVec3,
}

impl Straight {
    /// As it is planned so far, from where it is now.
    #[inline(always)]
    pub fn of(mover: &Mover) -> Self {
        Self { start: DVec3::ZERO, rate: of_outline(mover, mover.motion + mover.drift) }
    }

    /// Since its last impact, in a step of so many seconds.
    #[inline(always)]
    pub fn since_impact(mover: &Mover, seconds: f64) -> Self {
        Self {
            start: of_outline(mover, mover.drift * seconds),
            rate: of_outline(mover, mover.motion),
        }
    }

    #[inline(always)]
    fn at(&self, time: f64) -> DVec3 {
        self.start + self.rate * time
    }

    /// Up to a time, for a mover that reaches so far.
    #[inline(always)]
    pub fn travel(&self, time: f64, reach: f64) -> Travel {
        Travel::new(self.at(time), reach)
    }

    #[inline(always)]
    pub fn after(&self, time: f64) -> Move {
        let DVec3 { x, y, z: angle } = self.at(time);
        // Cayley's form of a small turn needs no sine.
        let square = angle * angle;
        let half = angle * (0.5 + square * (1.0 / 24.0 + square * (1.0 / 240.0)));
        Move {
            way: DVec2::new(x, y),
            swing: DVec2::new(-half, 1.0) * (2.0 * half / (1.0 + half * half)),
        }
    }
}

/// A lone disc's spin does not move its outline.
#[inline(always)]
fn of_outline(mover: &Mover, rates: DVec3) -> DVec3 {
    if mover.is_group { rates } else { rates.with_z(0.0) }
}

/// A contact's geometry at a time, with the arms that rods then have.
pub fn seat_at(
    cluster: &Cluster,
    contact: &Contact,
    time: f64,
    sides: &[Straight; 2],
) -> (Separation, [DVec2; 2]) {
    let moves = [sides[0].after(time), sides[1].after(time)];
    let (separation, mut arms) = cluster.seated(contact, time, &moves);
    for side in (0..contact.sides().count())
        .filter(|&side| cluster.discs[contact.discs[side] as usize].length > 0.0)
    {
        arms[side] = moves[side].turned(arms[side]);
    }
    (separation, arms)
}

/// When a contact with a seat closes between two times, with its normal and its arms then.
#[inline(always)]
pub fn seat_closes(
    cluster: &Cluster,
    contact: &Contact,
    [from, until]: [f64; 2],
    way_of: impl Fn(&Mover) -> Straight,
) -> Option<(f64, DVec2, [DVec2; 2])> {
    let (own, other) = (&cluster.movers[contact.pair()[0]], &cluster.movers[contact.pair()[1]]);
    let (theirs, reach) = match cluster.obstacle(contact) {
        None => (way_of(other), other.radius),
        Some(thing) => {
            let (spin, reach) = thing.axle.map_or((0.0, 0.0), |_| (thing.spin, thing.reach()));
            (Straight { start: DVec3::ZERO, rate: thing.velocity.extend(spin) }, reach)
        }
    };
    let (ours, reaches) = (way_of(own), [own.radius, reach]);
    if stays_open(contact, reaches, [ours.at(until), theirs.at(until)]) {
        return None;
    }
    let has_moved = travel(reaches, [ours.at(from), theirs.at(from)]) > OVERLAP * contact.size;
    let bend = most_bend(contact, reaches, [ours.rate, theirs.rate]);
    advance_seat(cluster, contact, [from, until], &[ours, theirs], bend, has_moved)
}

#[inline(always)]
fn stays_open(contact: &Contact, reaches: [f64; 2], ways: [DVec3; 2]) -> bool {
    let last_gap = contact.gap - closing(contact.normal, contact.arms, ways);
    last_gap > OVERLAP * contact.size + most_bend(contact, reaches, ways)
}

#[inline(always)]
fn closing(normal: DVec2, arms: [DVec2; 2], [own, other]: [DVec3; 2]) -> f64 {
    own.dot(normal.extend(arms[0].perp_dot(normal)))
        - other.dot(normal.extend(arms[1].perp_dot(normal)))
}

#[inline(always)]
fn travel(reaches: [f64; 2], [own, other]: [DVec3; 2]) -> f64 {
    Travel::new(own, reaches[0]).against(Travel::new(other, reaches[1]))
}

/// About the most that some moves close a gap by, beyond what its normal and its arms tell.
#[inline(always)]
fn most_bend(contact: &Contact, reaches: [f64; 2], moves: [DVec3; 2]) -> f64 {
    let travel = travel(reaches, moves);
    let round = if contact.hollow > 0.0 { 0.5 * travel / contact.hollow } else { 0.0 };
    travel * (larger(moves[0].z.abs(), moves[1].z.abs()) + round)
}

/// Conservative advancement, for a gap that may `bend` by so much in a second. Unless its sides have moved, it starts
/// from the contact as it is.
#[inline(never)]
fn advance_seat(
    cluster: &Cluster,
    contact: &Contact,
    [from, until]: [f64; 2],
    sides: &[Straight; 2],
    bend: f64,
    has_moved: bool,
) -> Option<(f64, DVec2, [DVec2; 2])> {
    let rates = [sides[0].rate, sides[1].rate];
    let mut time = from;
    for round in 0..MOST_ROUNDS {
        let (Separation { normal, gap }, arms) = if has_moved || round > 0 {
            seat_at(cluster, contact, time, sides)
        } else {
            (Separation { normal: contact.normal, gap: contact.gap }, contact.arms)
        };
        let (speed, left, gap) = (closing(normal, arms, rates), until - time, larger(gap, 0.0));
        if gap < OVERLAP * contact.size {
            return (speed * left > gap).then(|| (time + gap / speed, normal, arms));
        }
        if (speed + bend * left) * left <= gap {
            return None;
        }
        time += 2.0 * gap / (speed + (speed * speed + 4.0 * bend * gap).sqrt());
    }
    None
}
