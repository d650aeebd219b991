//! What may meet within a step, and when it does on straight paths.

use std::ops::Range;

use glam::DVec2;

use crate::contact::{Cluster, Contact, Mover, Obstacle, Stride};
use crate::physics::cutoffs::{FEW_ROUNDS, NEAR, OVERLAP};
use crate::physics::{Parabola, Separation, Shape, Surface, smaller};

/// Two discs within the speculative distance. Most never touch, so they become a contact only if they do.
#[derive(Clone, Copy)]
pub struct Pair {
    pub discs: [u32; 2],
    /// An index into the surfaces.
    pub surface: u32,
    /// Whether it is among the cluster's contacts.
    pub is_contact: bool,
    /// Whether a wall lies between their centres at the start.
    pub is_screened: bool,
}

/// What a heap has beside its cluster, whose contacts are at first the pairs that nearly touch, and every
/// obstacle, string and piece of a rod within reach.
pub struct Near {
    pub stride: Stride,
    pub pairs: Vec<Pair>,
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

    /// A pair as a contact that bears no force yet.
    #[inline(always)]
    pub fn contact(&self, cluster: &Cluster, pair: &Pair, separation: Separation) -> Contact {
        let [first, second] = pair.discs.map(|disc| &cluster.discs[disc as usize]);
        Contact {
            movers: [first.mover, second.mover],
            discs: pair.discs,
            normal: separation.normal,
            gap: separation.gap,
            size: smaller(first.radius, second.radius),
            surface: self.surfaces[pair.surface as usize],
            ..Contact::default()
        }
    }
}

/// When a contact with a seat closes between two times, with its normal and its arms then. `way` is how far a point
/// of a mover has gone at a time. Each move is nearly straight, so the gap falls no faster than it does at first.
pub fn seat_closes(
    cluster: &Cluster,
    contact: &Contact,
    [from, until]: [f64; 2],
    way: &dyn Fn(&Mover, DVec2, f64) -> DVec2,
) -> Option<(f64, DVec2, [DVec2; 2])> {
    let shift = |time: f64| move |mover: usize, arm| way(&cluster.movers[mover], arm, time);
    let parting = |[own, other]: [DVec2; 2], time: f64| {
        let driven = |thing: &Obstacle| (thing.velocity + other.perp() * thing.spin) * time;
        cluster.obstacle(contact).map_or_else(|| shift(time)(contact.pair()[1], other), driven)
            - shift(time)(contact.first_mover(), own)
    };
    let last_gap = contact.gap + parting(cluster.arms(contact), until).dot(contact.normal);
    if last_gap > 4.0 * NEAR * contact.size {
        return None;
    }
    let mut time = from;
    for _ in 0..FEW_ROUNDS {
        let (Separation { normal, gap }, arms) = cluster.seated(contact, time, &shift(time));
        let closing = (parting(arms, time) - parting(arms, until)).dot(normal);
        if closing <= gap.max(0.0) {
            return None;
        }
        time += (until - time) * gap.max(0.0) / closing;
        if gap < OVERLAP * contact.size {
            return Some((time, normal, arms));
        }
    }
    None
}
