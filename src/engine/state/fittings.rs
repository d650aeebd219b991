//! A world's pairs, strings, springs, forces, pivots, bursts and pockets. They name bodies by id, and snapshots
//! share them.

use std::sync::Arc;

use super::by_id::ById;
use crate::error::Checked;
use crate::physics::{NEVER, order};
use crate::scene::rules::incompatible;
use crate::scene::{Burst, Force, Pair, Pivot, Pocket, Settings, Spring, Tether};

/// The kinds of thing that act on a body wherever it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    String,
    Spring,
    Force,
    Pivot,
    /// A pair that passes through each other.
    Passage,
}

#[derive(Clone)]
pub struct Fittings {
    pub pairs: Arc<Vec<Pair>>,
    pub strings: Arc<[Tether]>,
    pub springs: Arc<[Spring]>,
    pub forces: Arc<[Force]>,
    pub pivots: Arc<[Pivot]>,
    pub pockets: Arc<[Pocket]>,
    /// Those still to come, in the order given.
    pub bursts: Arc<Vec<Burst>>,
    /// Never, if there is none.
    pub next_burst: f64,
    /// Sorted. The ids of each pair, lower first, with its index.
    pair_keys: Arc<[(u64, usize)]>,
    /// For each body that has any, the kind and index of each of its links.
    links: Arc<ById<Vec<(Link, u32)>>>,
    /// Bodies that were removed at this instant, and that the lists may still name.
    gone: ById<()>,
}

fn key([first, second]: [u32; 2]) -> u64 {
    order::both(first.min(second), first.max(second))
}

fn earliest(bursts: &[Burst]) -> f64 {
    bursts.iter().map(|burst| burst.time).fold(NEVER, f64::min)
}

impl Fittings {
    /// It refuses two pairs of the same bodies.
    pub fn of(settings: &Settings) -> Checked<Self> {
        let Settings { pairs, strings, springs, forces, pivots, bursts, pockets, .. } = settings;
        let pair_keys: Vec<_> = pairs.iter().map(|pair| key(pair.between)).zip(0..).collect();
        let pair_keys = order::sorted(&pair_keys, |entry| entry.0);
        let twins = pair_keys.windows(2).filter(|twins| twins[0].0 == twins[1].0);
        if let Some(&[(_, first), (_, second)]) = twins.min_by_key(|twins| twins[1].1) {
            let refusal = incompatible(&format!("pairs[{first}]"), "they name the same two bodies");
            return Err(refusal.inside("between").in_list("pairs", second));
        }
        let mut fittings = Self {
            pairs: Arc::new(pairs.clone()),
            strings: strings[..].into(),
            springs: springs[..].into(),
            forces: forces[..].into(),
            pivots: pivots[..].into(),
            pockets: pockets[..].into(),
            bursts: Arc::new(bursts.clone()),
            next_burst: earliest(bursts),
            pair_keys: pair_keys.into(),
            links: Arc::default(),
            gone: ById::default(),
        };
        let mut ends = Vec::new();
        for link in [Link::String, Link::Spring, Link::Force, Link::Pivot, Link::Passage] {
            for index in 0..fittings.count(link) {
                ends.extend(fittings.bodies(link, index).iter().map(|&id| (id, link, index)));
            }
        }
        let mut links = ById::default();
        for own in order::sorted(&ends, |end| end.0.into()).chunk_by(|a, b| a.0 == b.0) {
            links.set(own[0].0, Some(own.iter().map(|end| (end.1, end.2)).collect()));
        }
        fittings.links = Arc::new(links);
        Ok(fittings)
    }

    /// The length of the list that holds the links of a kind.
    pub fn count(&self, link: Link) -> u32 {
        let count = match link {
            Link::String => self.strings.len(),
            Link::Spring => self.springs.len(),
            Link::Force => self.forces.len(),
            Link::Pivot => self.pivots.len(),
            Link::Passage => self.pairs.len(),
        };
        count as u32
    }

    /// The ids of the one or two bodies that a link acts on.
    pub fn bodies(&self, link: Link, index: u32) -> &[u32] {
        let index = index as usize;
        match link {
            Link::String => self.strings[index].bodies(),
            Link::Spring => self.springs[index].bodies(),
            Link::Force => std::slice::from_ref(&self.forces[index].body),
            Link::Pivot => std::slice::from_ref(&self.pivots[index].body),
            Link::Passage if self.pairs[index].passes() => &self.pairs[index].between,
            Link::Passage => &[],
        }
    }

    /// Some settings, with these lists in place of their own.
    pub fn put_into(&self, settings: Settings) -> Settings {
        Settings {
            pairs: self.pairs.iter().filter(|pair| self.has(&pair.between)).copied().collect(),
            strings: self.strings.iter().filter(|tie| self.has(tie.bodies())).copied().collect(),
            springs: self.springs.iter().filter(|tie| self.has(tie.bodies())).copied().collect(),
            forces: self.forces.iter().filter(|force| self.has(&[force.body])).cloned().collect(),
            pivots: self.pivots.iter().filter(|pivot| self.has(&[pivot.body])).copied().collect(),
            bursts: self.bursts.iter().filter(|burst| self.has(&burst.between)).copied().collect(),
            pockets: self.pockets.to_vec(),
            ..settings
        }
    }

    pub fn are_those_of(&self, new: &Settings) -> bool {
        (*self.pairs == new.pairs && *self.strings == new.strings)
            && (*self.bursts == new.bursts && *self.pockets == new.pockets)
            && (*self.springs == new.springs && *self.forces == new.forces)
            && *self.pivots == new.pivots
    }

    /// Whether the two differ in nothing but their bursts.
    pub fn act_as(&self, other: &Self) -> bool {
        (self.pairs == other.pairs
            && self.strings == other.strings
            && self.pockets == other.pockets)
            && (self.springs == other.springs && self.forces == other.forces)
            && self.pivots == other.pivots
    }

    pub fn has_lost_bodies(&self) -> bool {
        !self.gone.entries().is_empty()
    }

    fn has(&self, ids: &[u32]) -> bool {
        !ids.iter().any(|id| self.gone.get(*id).is_some())
    }

    /// Notes that a body is gone. `without` then drops all that name it, for many bodies at once.
    pub fn forget(&mut self, id: u32) {
        if !self.pairs.is_empty() || !self.bursts.is_empty() || self.is_linked(id) {
            self.gone.set(id, Some(()));
        }
    }

    /// What is left without the bodies that are gone, and without what is `idle` between its bodies.
    pub fn without(&self, idle: &dyn Fn(&[u32]) -> bool) -> Self {
        let mut left = self.put_into(Settings::default());
        left.strings.retain(|string| !idle(string.bodies()));
        left.springs.retain(|spring| !idle(spring.bodies()));
        left.forces.retain(|force| !idle(&[force.body]));
        left.bursts.retain(|burst| !idle(&burst.between));
        Self::of(&left).expect("they were accepted before")
    }

    #[inline(never)]
    pub fn pair_index(&self, ids: [u32; 2]) -> Option<usize> {
        let found = self.pair_keys.binary_search_by_key(&key(ids), |entry| entry.0).ok()?;
        Some(self.pair_keys[found].1)
    }

    pub fn pair(&self, ids: [u32; 2]) -> Option<&Pair> {
        Some(&self.pairs[self.pair_index(ids)?])
    }

    /// Whether two bodies pass through each other.
    #[inline(always)]
    pub fn pass(&self, ids: [u32; 2]) -> bool {
        self.has_links() && self.pair(ids).is_some_and(Pair::passes)
    }

    pub fn has_links(&self) -> bool {
        !self.links.entries().is_empty()
    }

    pub fn has_loads(&self) -> bool {
        !(self.springs.is_empty() && self.forces.is_empty() && self.pivots.is_empty())
    }

    pub fn is_linked(&self, id: u32) -> bool {
        self.all_links(id).next().is_some()
    }

    pub fn all_links(&self, id: u32) -> impl Iterator<Item = (Link, u32)> {
        self.whole(self.listed(id))
    }

    /// Those of some links that still have their bodies.
    fn whole(&self, links: &[(Link, u32)]) -> impl Iterator<Item = (Link, u32)> {
        let is_whole =
            |&(link, index): &(Link, u32)| !self.has_lost_bodies() || self.is_whole(link, index);
        links.iter().copied().filter(is_whole)
    }

    #[inline(never)]
    fn listed(&self, id: u32) -> &[(Link, u32)] {
        self.links.get(id).map_or(&[], |links| links)
    }

    /// Whether a link still has its bodies.
    #[cold]
    fn is_whole(&self, link: Link, index: u32) -> bool {
        self.has(self.bodies(link, index))
    }

    /// The indices of a body's links of one kind.
    pub fn links(&self, id: u32, kind: Link) -> impl Iterator<Item = u32> {
        let links = if self.count(kind) > 0 { self.listed(id) } else { &[] };
        self.whole(links).filter(move |(link, _)| *link == kind).map(|(_, index)| index)
    }

    pub fn forces_on(&self, id: u32) -> impl Iterator<Item = &Force> {
        self.links(id, Link::Force).map(|index| &self.forces[index as usize])
    }

    pub fn pivot_of(&self, id: u32) -> Option<&Pivot> {
        self.links(id, Link::Pivot).next().map(|index| &self.pivots[index as usize])
    }

    /// Of bursts at one time, the first in the list comes first.
    pub fn take_next_burst(&mut self) -> Option<Burst> {
        let index = self.bursts.iter().position(|burst| burst.time == self.next_burst)?;
        let burst = Arc::make_mut(&mut self.bursts).remove(index);
        self.next_burst = earliest(&self.bursts);
        Some(burst)
    }

    pub fn bytes(&self) -> usize {
        let linked = size_of_val(&self.pairs[..])
            + size_of_val(&*self.strings)
            + size_of_val(&*self.springs)
            + size_of_val(&*self.pivots);
        let graphs = self.forces.iter().map(|force| size_of::<Force>() + 24 * force.times.len());
        // Their keys take less than they do.
        size_of::<Self>()
            + 2 * linked
            + graphs.sum::<usize>()
            + size_of_val(&self.bursts[..])
            + size_of_val(&*self.pockets)
    }
}
