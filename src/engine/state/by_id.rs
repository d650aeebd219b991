//! A map from ids to values, as a sorted list. New ids are the highest, so adding is a push.

#[derive(Clone)]
pub struct ById<T>(Vec<(u32, T)>);

impl<T> Default for ById<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ById<T> {
    pub fn with_capacity(count: usize) -> Self {
        Self(Vec::with_capacity(count))
    }

    /// In the order of the ids.
    pub fn entries(&self) -> &[(u32, T)] {
        &self.0
    }

    /// The index of its entry, or else where that would go.
    #[inline(always)]
    fn search(&self, id: u32) -> Result<usize, usize> {
        match (self.0.last(), self.0.get(id as usize)) {
            (None, _) => Err(0),
            (Some(last), _) if last.0 < id => Err(self.0.len()),
            // Until something is removed, an id is often its own index.
            (_, Some(entry)) if entry.0 == id => Ok(id as usize),
            _ => self.bisect(id),
        }
    }

    #[inline(never)]
    fn bisect(&self, id: u32) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |entry| entry.0)
    }

    pub fn get(&self, id: u32) -> Option<&T> {
        self.search(id).ok().map(|index| &self.0[index].1)
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut T> {
        self.search(id).ok().map(|index| &mut self.0[index].1)
    }

    /// `None` removes the entry.
    pub fn set(&mut self, id: u32, value: Option<T>) {
        match (self.search(id), value) {
            (Ok(index), Some(value)) => self.0[index].1 = value,
            (Ok(index), None) => drop(self.0.remove(index)),
            (Err(index), Some(value)) => self.0.insert(index, (id, value)),
            (Err(_), None) => {}
        }
    }
}
