//! What may meet within a step, and when it does on straight paths.

use std::ops::Range;

use glam::DVec2;

use crate::contact::{Cluster, Contact, Stride};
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
/// obstacle and string within reach.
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
    /// Whether a wall lies between a pair's centres at a time.
    pub fn is_screened(&self, cluster: &Cluster, pair: &Pair, chords: &[Chord], time: f64) -> bool {
        let [first, second] = pair.discs.map(|disc| chords[disc as usize].at(time));
        let Range { start, end } = self.obstacles[pair.discs[0] as usize];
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
