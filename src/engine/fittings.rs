//! A world's pairs, strings, bursts and pockets. They name bodies by id, and snapshots share them.

use std::sync::Arc;

use crate::physics::contact_time::NEVER;
use crate::refusal::Checked;
use crate::scene::rules::incompatible;
use crate::scene::{Burst, Pair, Pocket, Settings, Tether};

#[derive(Clone)]
pub struct Fittings {
    lists: Arc<Lists>,
    /// Those still to come, in the order given.
    bursts: Arc<Vec<Burst>>,
    next_burst: f64,
    has_pairs: bool,
    has_strings_or_pockets: bool,
}

struct Lists {
    pairs: Vec<Pair>,
    strings: Vec<Tether>,
    pockets: Vec<Pocket>,
    /// Sorted. The ids of each pair, lower first, with its index.
    pair_keys: Vec<([u32; 2], usize)>,
    /// Sorted. Each id that has a string, with that string's index.
    string_ends: Vec<(u32, u32)>,
    has_lossy_pair: bool,
}

fn key([first, second]: [u32; 2]) -> [u32; 2] {
    [first.min(second), first.max(second)]
}

fn earliest(bursts: &[Burst]) -> f64 {
    bursts.iter().map(|burst| burst.time).fold(NEVER, f64::min)
}

impl Fittings {
    /// It refuses two pairs of the same bodies. The lists are short, so insertion sorts them.
    pub fn of(Settings { pairs, strings, bursts, pockets, .. }: &Settings) -> Checked<Self> {
        let mut pair_keys: Vec<([u32; 2], usize)> = Vec::new();
        for (index, pair) in pairs.iter().enumerate() {
            match pair_keys.binary_search_by_key(&key(pair.between), |entry| entry.0) {
                Ok(found) => {
                    let other = format!("pairs[{}]", pair_keys[found].1);
                    let refusal = incompatible(&other, "they name the same two bodies");
                    return Err(refusal.inside("between").in_list("pairs", index));
                }
                Err(place) => pair_keys.insert(place, (key(pair.between), index)),
            }
        }
        let mut string_ends: Vec<(u32, u32)> = Vec::new();
        for (index, string) in (0..).zip(strings) {
            for &id in string.bodies() {
                string_ends.insert(string_ends.partition_point(|end| end.0 <= id), (id, index));
            }
        }
        let lists = Lists {
            pairs: pairs.clone(),
            strings: strings.clone(),
            pockets: pockets.clone(),
            pair_keys,
            string_ends,
            has_lossy_pair: pairs.iter().any(|pair| pair.surface().is_lossy()),
        };
        Ok(Self {
            lists: Arc::new(lists),
            bursts: Arc::new(bursts.clone()),
            next_burst: earliest(bursts),
            has_pairs: !pairs.is_empty(),
            has_strings_or_pockets: !(strings.is_empty() && pockets.is_empty()),
        })
    }

    /// Some settings, with these lists in place of their own.
    pub fn put_into(&self, settings: Settings) -> Settings {
        Settings {
            pairs: self.pairs().to_vec(),
            strings: self.strings().to_vec(),
            bursts: self.bursts().to_vec(),
            pockets: self.pockets().to_vec(),
            ..settings
        }
    }

    pub fn are_those_of(
        &self,
        Settings { pairs, strings, bursts, pockets, .. }: &Settings,
    ) -> bool {
        self.pairs() == pairs
            && self.strings() == strings
            && self.bursts() == bursts
            && self.pockets() == pockets
    }

    /// What is left once a body is gone, and the strings and bursts that are `idle` between their
    /// bodies. It is `None` if that is all of it.
    pub fn without(&self, id: Option<u32>, idle: &dyn Fn(&[u32]) -> bool) -> Option<Self> {
        let names_it = |ids: &[u32]| id.is_some_and(|id| ids.contains(&id));
        let mut left = self.put_into(Settings::default());
        left.pairs.retain(|pair| !names_it(&pair.between));
        left.strings.retain(|string| !names_it(string.bodies()) && !idle(string.bodies()));
        left.bursts.retain(|burst| !names_it(&burst.between) && !idle(&burst.between));
        if self.are_those_of(&left) { None } else { Self::of(&left).ok() }
    }

    pub fn pairs(&self) -> &[Pair] {
        &self.lists.pairs
    }

    pub fn strings(&self) -> &[Tether] {
        &self.lists.strings
    }

    pub fn bursts(&self) -> &[Burst] {
        &self.bursts
    }

    pub fn pockets(&self) -> &[Pocket] {
        &self.lists.pockets
    }

    #[inline(always)]
    pub fn has_pairs(&self) -> bool {
        self.has_pairs
    }

    #[inline(always)]
    pub fn has_strings_or_pockets(&self) -> bool {
        self.has_strings_or_pockets
    }

    pub fn has_lossy_pair(&self) -> bool {
        self.lists.has_lossy_pair
    }

    pub fn pair(&self, ids: [u32; 2]) -> Option<&Pair> {
        let keys = &self.lists.pair_keys;
        let found = keys.binary_search_by_key(&key(ids), |entry| entry.0).ok()?;
        Some(&self.pairs()[keys[found].1])
    }

    /// The indices of the strings that are tied to a body.
    pub fn strings_of(&self, id: u32) -> impl Iterator<Item = u32> {
        let ends = &self.lists.string_ends;
        let from_first = ends[ends.partition_point(|end| end.0 < id)..].iter();
        from_first.take_while(move |end| end.0 == id).map(|end| end.1)
    }

    /// Never, if there is none.
    #[inline(always)]
    pub fn next_burst(&self) -> f64 {
        self.next_burst
    }

    /// Of bursts at one time, the first in the list comes first.
    pub fn take_next_burst(&mut self) -> Option<Burst> {
        let index = self.bursts.iter().position(|burst| burst.time == self.next_burst)?;
        let burst = Arc::make_mut(&mut self.bursts).remove(index);
        self.next_burst = earliest(&self.bursts);
        Some(burst)
    }

    pub fn bytes(&self) -> usize {
        size_of::<Lists>()
            + size_of_val(self.pairs())
            + size_of_val(self.strings())
            + size_of_val(self.bursts())
            + size_of_val(self.pockets())
            + size_of_val(&self.lists.pair_keys[..])
            + size_of_val(&self.lists.string_ends[..])
    }
}
