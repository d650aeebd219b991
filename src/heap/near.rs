//! What may meet within a step, and when it does on straight paths.

use std::ops::Range;

use glam::DVec2;

use super::arcs::Travel;
use super::pairs::{Pair, RodPair};
use crate::contact::{Cluster, Contact, Stride};
use crate::physics::cutoffs::NEAR;
use crate::physics::{Parabola, Separation, Shape, Surface, smaller};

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

    /// The gaps that some travels may close in a pair of rods, or nearly.
    #[inline(always)]
    fn way(&self, rods: &RodPair, travels: &[Travel]) -> f64 {
        let [own, other] = rods.pair.movers;
        travels[own as usize].against(travels[other as usize]) + NEAR * self.stride.radius
    }

    /// Whether that is so where they have no contact yet.
    #[inline(always)]
    pub fn may_meet(&self, rods: &RodPair, travels: &[Travel]) -> bool {
        rods.least_gap < self.way(rods, travels)
    }

    /// Makes contacts of all those places in one pair.
    pub fn meet_rods(&mut self, cluster: &mut Cluster, index: usize, travels: &[Travel]) {
        let way = self.way(&self.rod_pairs[index], travels);
        self.rod_pairs[index].add_contacts(cluster, &self.surfaces, way);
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
