//! The sums over a run's impulses, and its latest records.

use std::mem;
use std::sync::Arc;

use glam::DVec2;

use crate::collision::{Collision, CollisionBody, PlainDisc, Struck};
use crate::physics::{Separation, Surface};

/// A gas spends much of its time on writing records, so its impacts keep only what the rest follows from.
#[derive(Clone, Copy)]
enum Kept {
    /// Its place among the whole records of its page.
    Whole(usize),
    Plain {
        time: f64,
        discs: [PlainDisc; 2],
        restitution: f64,
        tangential_restitution: f64,
    },
}

#[derive(Clone, Default)]
struct Page {
    kept: Vec<Kept>,
    whole: Vec<Collision>,
}

impl Page {
    fn bytes(&self) -> usize {
        size_of::<Kept>() * self.kept.capacity() + size_of::<Collision>() * self.whole.capacity()
    }

    fn collision(&self, place: usize) -> Collision {
        match self.kept[place] {
            Kept::Whole(index) => self.whole[index],
            Kept::Plain { time, discs, restitution, tangential_restitution } => {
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
const PAGE: usize = 64;

/// Running sums over all impulses, and the latest collisions.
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
    /// Oldest first. Snapshots share them, since the records outweigh all else in a small world.
    full_pages: Vec<Arc<Page>>,
    open_page: Page,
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
        self.keep_whole(&collision);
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

    fn keep_whole(&mut self, collision: &Collision) {
        self.open_page.whole.push(*collision);
        self.keep(Kept::Whole(self.open_page.whole.len() - 1));
    }

    #[inline(always)]
    fn keep(&mut self, collision: Kept) {
        self.open_page.kept.push(collision);
        self.count += 1;
        if self.open_page.kept.len() == PAGE {
            self.turn_page();
        }
    }

    #[cold]
    fn turn_page(&mut self) {
        let oldest = (self.full_pages.len() == KEPT / PAGE).then(|| self.full_pages.remove(0));
        let mut page = oldest.and_then(Arc::into_inner).unwrap_or_default();
        page.kept.clear();
        page.whole.clear();
        page.kept.reserve(PAGE);
        self.full_pages.push(Arc::new(mem::replace(&mut self.open_page, page)));
    }

    fn held(&self) -> usize {
        PAGE * self.full_pages.len() + self.open_page.kept.len()
    }

    pub fn append(&mut self, later: &Ledger) {
        self.dissipate(later.dissipated);
        self.supplied += later.supplied;
        self.wall_impulse += later.wall_impulse;
        self.approximated += later.approximated;
        self.count += later.count - later.held() as u64;
        for page in later.full_pages.iter().map(|page| &**page).chain([&later.open_page]) {
            for &kept in &page.kept {
                match kept {
                    Kept::Whole(index) => self.keep_whole(&page.whole[index]),
                    Kept::Plain { .. } => self.keep(kept),
                }
            }
        }
    }

    /// Oldest first. Numbering and ordering the pair wait until here, off the hot path.
    pub fn since(&self, first: u64) -> impl DoubleEndedIterator<Item = Collision> {
        (first.max(self.count.saturating_sub(KEPT as u64))..self.count).map(|index| {
            let place = self.held() - (self.count - index) as usize;
            let page = self.full_pages.get(place / PAGE).map_or(&self.open_page, |page| page);
            let kept = Collision { index, ..page.collision(place % PAGE) };
            match kept.b {
                Struck::Body(b) if !b.fixed && b.id < kept.a.id => {
                    Collision { a: b, b: Struck::Body(kept.a), normal: -kept.normal, ..kept }
                }
                _ => kept,
            }
        })
    }

    /// What a copy of it takes.
    pub fn bytes(&self) -> usize {
        self.open_page.bytes() + size_of_val(&self.full_pages[..])
    }

    /// Of the full pages that an earlier ledger does not share.
    pub fn bytes_beyond(&self, earlier: &Self) -> usize {
        let last = earlier.full_pages.last();
        let is_own = |page: &&Arc<_>| last.is_none_or(|last| !Arc::ptr_eq(page, last));
        self.full_pages.iter().rev().take_while(is_own).map(|page| page.bytes()).sum()
    }
}
