//! Where a heap's bodies are at some time within a step, and the true gaps between them there.

use super::arcs::{Straight, Travel};
use crate::contact::{Cluster, Contact, Disc, Move, Mover, Touch};
use crate::physics::Outline;

pub struct Poses {
    time: f64,
    moves: Vec<Move>,
    pub travels: Vec<Travel>,
    outlines: Vec<Outline>,
}

impl Poses {
    /// On the straight ways that are planned so far.
    pub fn straight(cluster: &Cluster, time: f64) -> Self {
        let moves = cluster.movers.iter().map(|mover| Straight::of(mover).after(time));
        Self::new(cluster, time, moves.collect())
    }

    pub fn on_paths(cluster: &Cluster, time: f64) -> Self {
        Self::new(cluster, time, cluster.movers.iter().map(|mover| mover.moved(time)).collect())
    }

    fn new(cluster: &Cluster, time: f64, moves: Vec<Move>) -> Self {
        let travel = |(moved, mover): (&Move, &Mover)| {
            Travel::new(moved.way.extend(moved.swing.length()), mover.radius)
        };
        let travels = moves.iter().zip(&cluster.movers).map(travel).collect();
        let outline =
            |(index, disc): (u32, &Disc)| cluster.outline_after(index, &moves[disc.mover as usize]);
        let outlines = (0..).zip(&cluster.discs).map(outline).collect();
        Self { time, moves, travels, outlines }
    }

    /// The most that a contact's sides have gone against each other, if neither is driven.
    #[inline(always)]
    pub fn travel(&self, contact: &Contact) -> f64 {
        let [own, other] = contact.pair();
        let other =
            if contact.obstacle.is_none() { self.travels[other] } else { Travel::default() };
        self.travels[own].against(other)
    }

    #[inline(always)]
    pub fn gap(&self, cluster: &Cluster, contact: &Contact) -> f64 {
        match contact.seat.filter(|_| contact.obstacle.is_none()) {
            Some(seat) => {
                let outline = |side: usize| &self.outlines[contact.discs[side] as usize];
                outline(0).gap_at(outline(1), seat.pieces)
            }
            None => cluster.separation(contact, self.time, &self.moves_of(contact)).gap,
        }
    }

    pub fn touch(&self, cluster: &Cluster, contact: &Contact) -> Touch {
        cluster.touch_after(contact, self.time, &self.moves_of(contact))
    }

    fn moves_of(&self, contact: &Contact) -> [Move; 2] {
        contact.of_sides(|mover| self.moves[mover])
    }
}
