//! What may meet within a step, and when it does on straight paths.

use std::ops::Range;

use glam::{DVec2, DVec3};

use super::pairs::{Pair, RodPair, Travel, travel_between};
use crate::contact::{Cluster, Contact, Move, Mover, Stride};
use crate::physics::cutoffs::{MOST_ROUNDS, NEAR, OVERLAP};
use crate::physics::{Parabola, Separation, Shape, Surface, larger, smaller};

/// What a heap has beside its cluster, whose contacts are at first the pairs that nearly touch, and every
/// obstacle and string within reach.
pub struct Near {
    pub stride: Stride,
    pub pairs: Vec<Pair>,
    /// Those of them that are not among the cluster's contacts.
    pub apart: Vec<u32>,
    pub rod_pairs: Vec<RodPair>,
    pub surfaces: Vec<Surface>,
    /// For each disc, its contacts with obstacles.
    pub obstacles: Vec<Range<u32>>,
}

/// A disc's straight way through a step.
#[derive(Clone, Copy, Default)]
pub struct Chord {
    pub start: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
}

impl Chord {
    pub fn at(&self, time: f64) -> DVec2 {
        self.start + self.velocity * time
    }

    /// When two discs approach and come within a gap, between two times.
    #[inline(always)]
    pub fn meets(&self, other: &Self, from: f64, until: f64, gap: f64) -> Option<f64> {
        let velocity = other.velocity - self.velocity;
        let offset = other.start - self.start + velocity * from;
        let (radii, closing) = (self.radius + other.radius + gap, -offset.dot(velocity));
        let excess = offset.length_squared() - radii * radii;
        // The squared distance never falls faster than it does at first.
        if (closing <= 0.0) | (excess > 2.0 * closing * (until - from)) {
            return None;
        }
        let discriminant = closing * closing - velocity.length_squared() * excess;
        let time = from + excess.max(0.0) / (closing + discriminant.sqrt());
        (time < until).then_some(time)
    }

    /// The same for a contact with an obstacle, or a string.
    pub fn meets_contact(
        chords: &[Self],
        cluster: &Cluster,
        contact: &Contact,
        from: f64,
        until: f64,
    ) -> Option<(f64, DVec2)> {
        let own = chords[contact.discs[0] as usize];
        let (shape, other) = match cluster.shape(contact) {
            Some(shape) => (*shape, Self { velocity: cluster.drive(contact), ..Self::default() }),
            None => (
                Shape::Anchor { point: DVec2::ZERO, length: contact.hollow },
                chords[contact.discs[1] as usize],
            ),
        };
        let (position, velocity) = (own.at(from) - other.at(from), own.velocity - other.velocity);
        let path = Parabola { position, velocity, acceleration: DVec2::ZERO };
        let wait = shape.contact_time(&path, own.radius, contact.rounding, until - from);
        let normal = || shape.separation(position + velocity * wait, own.radius).normal;
        (from + wait < until).then(|| (from + wait, normal()))
    }
}

impl Near {
    /// Whether a wall that is near a disc lies between two points at a time.
    pub fn is_screened(
        &self,
        cluster: &Cluster,
        disc: u32,
        [first, second]: [DVec2; 2],
        time: f64,
    ) -> bool {
        let Range { start, end } = self.obstacles[disc as usize];
        cluster.contacts[start as usize..end as usize].iter().any(|contact| {
            let way = cluster.drive(contact) * time;
            cluster.shape(contact).is_some_and(|wall| wall.screens(first - way, second - way))
        })
    }

    /// Two discs that lie on either side of a wall sink into each other as they sink into it, so the smaller's size
    /// counts for both.
    #[cold]
    pub fn share_wall(&self, cluster: &mut Cluster, discs: [u32; 2]) {
        let [first, second] = discs.map(|disc| cluster.discs[disc as usize].radius);
        for index in discs.into_iter().flat_map(|disc| self.obstacles[disc as usize].clone()) {
            let size = &mut cluster.contacts[index as usize].size;
            *size = size.min(first).min(second);
        }
    }

    /// Whether some travels may bring a pair of rods near where they have no contact yet.
    #[inline(always)]
    pub fn may_meet(&self, rods: &RodPair, travels: &[Travel]) -> bool {
        let [own, other] = rods.pair.movers;
        let (own, other) = (travels[own as usize], travels[other as usize]);
        rods.least_gap <= travel_between([own, other]) + NEAR * self.stride.radius
    }

    /// Makes contacts of all those places in one pair.
    #[inline(never)]
    pub fn meet_rods(&mut self, cluster: &mut Cluster, index: usize, travels: &[Travel]) {
        while self.may_meet(&self.rod_pairs[index], travels) {
            let rods = &mut self.rod_pairs[index];
            rods.add_nearest(cluster, &self.surfaces);
        }
    }

    #[inline(never)]
    pub fn meet_all_rods(&mut self, cluster: &mut Cluster, travels: &[Travel]) {
        let mut from = 0;
        while let Some(skipped) =
            self.rod_pairs[from..].iter().position(|rods| self.may_meet(rods, travels))
        {
            self.meet_rods(cluster, from + skipped, travels);
            from += skipped + 1;
        }
    }

    /// A pair as a contact that bears no force yet.
    #[inline(always)]
    pub fn contact(&self, cluster: &Cluster, pair: &Pair, separation: Separation) -> Contact {
        let [first, second] = pair.discs.map(|disc| &cluster.discs[disc as usize]);
        Contact {
            movers: pair.movers,
            arms: [first.arm, second.arm],
            discs: pair.discs,
            normal: separation.normal,
            gap: separation.gap,
            size: smaller(first.radius, second.radius),
            surface: self.surfaces[pair.surface as usize],
            ..Contact::default()
        }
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
    pub fn of(mover: &Mover) -> Self {
        Self { start: DVec3::ZERO, rate: mover.motion + mover.drift }
    }

    #[inline(always)]
    fn at(&self, time: f64) -> DVec3 {
        self.start + self.rate * time
    }

    /// Up to a time, for a mover that reaches so far.
    #[inline(always)]
    pub fn travel(&self, time: f64, reach: f64) -> Travel {
        let way = self.at(time);
        way.with_z(way.z.abs() * reach)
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
            let rate = thing.velocity.extend(thing.spin);
            (Straight { rate, start: DVec3::ZERO }, thing.axle.map_or(0.0, |_| thing.reach()))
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
    travel_between([own.with_z(own.z.abs() * reaches[0]), other.with_z(other.z.abs() * reaches[1])])
}

/// About the most that some moves close a gap by, beyond what its normal and its arms tell.
#[inline(always)]
fn most_bend(contact: &Contact, reaches: [f64; 2], moves: [DVec3; 2]) -> f64 {
    let travel = travel(reaches, moves);
    let round = if contact.hollow > 0.0 { 0.5 * travel / contact.hollow } else { 0.0 };
    travel * (larger(moves[0].z.abs(), moves[1].z.abs()) + round)
}

/// Conservative advancement.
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
