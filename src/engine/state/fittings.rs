//! A world's pairs, strings, bursts and pockets. They name bodies by id, and snapshots share them.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::error::Checked;
use crate::physics::NEVER;
use crate::scene::rules::incompatible;
use crate::scene::{Burst, Pair, Pocket, Settings, Tether};

#[derive(Clone)]
pub struct Fittings {
    pub pairs: Arc<[Pair]>,
    pub strings: Arc<[Tether]>,
    pub pockets: Arc<[Pocket]>,
    /// Those still to come, in the order given.
    pub bursts: Arc<Vec<Burst>>,
    /// Never, if there is none.
    pub next_burst: f64,
    /// Sorted. The ids of each pair, lower first, with its index.
    pair_keys: Arc<[([u32; 2], usize)]>,
    /// Sorted. Each id that has a string, with that string's index.
    string_ends: Arc<[(u32, u32)]>,
    /// Bodies that were removed at this instant, and that the lists may still name.
    pub gone: BTreeSet<u32>,
}

fn key([first, second]: [u32; 2]) -> [u32; 2] {
    [first.min(second), first.max(second)]
}

fn earliest(bursts: &[Burst]) -> f64 {
    bursts.iter().map(|burst| burst.time).fold(NEVER, f64::min)
}

impl Fittings {
    /// It refuses two pairs of the same bodies.
    pub fn of(Settings { pairs, strings, bursts, pockets, .. }: &Settings) -> Checked<Self> {
        let mut pair_keys: Vec<_> = pairs.iter().map(|pair| key(pair.between)).zip(0..).collect();
        pair_keys.sort_unstable();
        let twins = pair_keys.windows(2).filter(|twins| twins[0].0 == twins[1].0);
        if let Some(&[(_, first), (_, second)]) = twins.min_by_key(|twins| twins[1].1) {
            let refusal = incompatible(&format!("pairs[{first}]"), "they name the same two bodies");
            return Err(refusal.inside("between").in_list("pairs", second));
        }
        let ends =
            (0..).zip(strings).flat_map(|(index, s)| s.bodies().iter().map(move |&id| (id, index)));
        let mut string_ends: Vec<(u32, u32)> = ends.collect();
        string_ends.sort_unstable();
        Ok(Self {
            pairs: pairs[..].into(),
            strings: strings[..].into(),
            pockets: pockets[..].into(),
            bursts: Arc::new(bursts.clone()),
            next_burst: earliest(bursts),
            pair_keys: pair_keys.into(),
            string_ends: string_ends.into(),
            gone: BTreeSet::new(),
        })
    }

    /// Some settings, with these lists in place of their own.
    pub fn put_into(&self, settings: Settings) -> Settings {
        Settings {
            pairs: self.pairs.iter().filter(|pair| self.has(&pair.between)).copied().collect(),
            strings: self.strings.iter().filter(|tie| self.has(tie.bodies())).copied().collect(),
            bursts: self.bursts.iter().filter(|burst| self.has(&burst.between)).copied().collect(),
            pockets: self.pockets.to_vec(),
            ..settings
        }
    }

    pub fn are_those_of(&self, new: &Settings) -> bool {
        (*self.pairs == new.pairs && *self.strings == new.strings)
            && (*self.bursts == new.bursts && *self.pockets == new.pockets)
    }

    fn has(&self, ids: &[u32]) -> bool {
        !ids.iter().any(|id| self.gone.contains(id))
    }

    /// Notes that a body is gone. `without` then drops all that name it, for many bodies at once.
    pub fn forget(&mut self, id: u32) {
        if !self.pairs.is_empty() || !self.bursts.is_empty() || self.strings_of(id).next().is_some()
        {
            self.gone.insert(id);
        }
    }

    /// What is left without the bodies that are gone, and the strings and bursts that are `idle` between their
    /// bodies.
    pub fn without(&self, idle: &dyn Fn(&[u32]) -> bool) -> Self {
        let mut left = self.put_into(Settings::default());
        left.strings.retain(|string| !idle(string.bodies()));
        left.bursts.retain(|burst| !idle(&burst.between));
        Self::of(&left).expect("they were accepted before")
    }

    pub fn pair(&self, ids: [u32; 2]) -> Option<&Pair> {
        let keys = &self.pair_keys;
        let found = keys.binary_search_by_key(&key(ids), |entry| entry.0).ok()?;
        Some(&self.pairs[keys[found].1])
    }

    /// The indices of the strings that are tied to a body.
    pub fn strings_of(&self, id: u32) -> impl Iterator<Item = u32> {
        let ends = &self.string_ends;
        let from_first = ends[ends.partition_point(|end| end.0 < id)..].iter();
        from_first
            .take_while(move |end| end.0 == id)
            .map(|end| end.1)
            .filter(|&index| self.has(self.strings[index as usize].bodies()))
    }

    /// Of bursts at one time, the first in the list comes first.
    pub fn take_next_burst(&mut self) -> Option<Burst> {
        let index = self.bursts.iter().position(|burst| burst.time == self.next_burst)?;
        let burst = Arc::make_mut(&mut self.bursts).remove(index);
        self.next_burst = earliest(&self.bursts);
        Some(burst)
    }

    pub fn bytes(&self) -> usize {
        // Their keys take less than they do.
        size_of::<Self>()
            + 2 * (size_of_val(&*self.pairs) + size_of_val(&*self.strings))
            + size_of_val(&self.bursts[..])
            + size_of_val(&*self.pockets)
    }
}
