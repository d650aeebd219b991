//! The sums over a run's impulses, and its latest records.

use glam::DVec2;

use crate::collision::{Collision, CollisionBody, PlainDisc, Struck};
use crate::physics::{Separation, Surface};

/// A gas spends much of its time on writing records, so its impacts keep only what the rest follows from.
#[derive(Clone, Copy)]
#[expect(
    clippy::large_enum_variant,
    reason = "a box for each record would cost more than the room"
)]
enum Kept {
    Whole(Collision),
    Plain { time: f64, discs: [PlainDisc; 2], restitution: f64, tangential_restitution: f64 },
}

impl Kept {
    fn collision(&self) -> Collision {
        match *self {
            Self::Whole(collision) => collision,
            Self::Plain { time, discs, restitution, tangential_restitution } => {
                let [a, b] = discs.map(CollisionBody::plain);
                let normal = Separation::of_circles(b.position - a.position, 0.0).normal;
                let mut impact = Collision::meeting(time, a, Struck::Body(b), normal, DVec2::ZERO);
                let surface = Surface { tangential_restitution, ..Surface::smooth(restitution) };
                impact.strike(impact.approach(), surface);
                impact
            }
        }
    }
}

const KEPT: usize = 4096;

/// Running sums over all impulses, and the latest collisions in a ring.
#[derive(Clone, Default)]
pub struct Ledger {
    pub count: u64,
    pub dissipated: f64,
    pub supplied: f64,
    pub wall_impulse: f64,
    /// The energy that loading and edits have put into springs.
    pub elastic_given: f64,
    /// The time steps that heaps have taken.
    pub approximated: u64,
    /// What rounding has left out of `dissipated`.
    uncounted: f64,
    ring: Vec<Kept>,
}

impl Ledger {
    /// Kahan's sum, since a rattle adds a million losses that are each near the rounding of the whole.
    #[inline(always)]
    pub fn dissipate(&mut self, energy: f64) {
        let (before, energy) = (self.dissipated, energy + self.uncounted);
        self.dissipated += energy;
        self.uncounted = energy - (self.dissipated - before);
    }

    pub fn record(&mut self, collision: Collision) {
        self.dissipate(collision.energy_lost);
        self.supplied += collision.energy_supplied;
        if let Struck::Wall(_) = collision.b {
            self.wall_impulse += collision.impulse;
        }
        self.keep(Kept::Whole(collision));
    }

    /// Records an impact of two plain discs with a smooth surface, which loses this energy.
    #[inline(always)]
    pub fn record_plain(
        &mut self,
        time: f64,
        discs: [PlainDisc; 2],
        surface: Surface,
        energy_lost: f64,
    ) {
        let Surface { restitution, tangential_restitution, .. } = surface;
        self.dissipate(energy_lost);
        self.keep(Kept::Plain { time, discs, restitution, tangential_restitution });
    }

    #[inline(always)]
    fn keep(&mut self, collision: Kept) {
        match self.ring.get_mut(self.count as usize % KEPT) {
            Some(oldest) => *oldest = collision,
            None => self.ring.push(collision),
        }
        self.count += 1;
    }

    pub fn append(&mut self, later: &Ledger) {
        self.dissipate(later.dissipated);
        self.supplied += later.supplied;
        self.wall_impulse += later.wall_impulse;
        self.approximated += later.approximated;
        if later.count > KEPT as u64 {
            self.ring.resize(KEPT, later.ring[0]);
            self.count += later.count - KEPT as u64;
        }
        let (newer, older) = later.ring.split_at(later.count as usize % KEPT);
        older.iter().chain(newer).for_each(|kept| self.keep(*kept));
    }

    /// Oldest first. Numbering and ordering the pair wait until here, off the hot path.
    pub fn since(&self, first: u64) -> impl DoubleEndedIterator<Item = Collision> {
        (first.max(self.count - self.ring.len() as u64)..self.count).map(|index| {
            let kept = Collision { index, ..self.ring[index as usize % KEPT].collision() };
            match kept.b {
                Struck::Body(b) if !b.fixed && b.id < kept.a.id => {
                    Collision { a: b, b: Struck::Body(kept.a), normal: -kept.normal, ..kept }
                }
                _ => kept,
            }
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.ring.as_slice())
    }
}
