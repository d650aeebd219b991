//! What rewinding needs: snapshots of the state, and the edits to replay on the way from one.

use crate::engine::{Edit, State};
use crate::ledger::Ledger;
use crate::memory;

/// Snapshots after the first take at most this much memory. The first is always kept.
const SNAPSHOT_BYTES: usize = 64 << 20;
const MOST_SNAPSHOTS: usize = 32;
/// When edits take more than this, the older part of history is forgotten.
const EDIT_BYTES: usize = 8 << 20;
/// Work between snapshots, for a world of no bodies and for each body, which keeps their cost
/// to a few per cent, and a step back among 300 discs within a frame.
const INTERVAL: u64 = 7_000;
const INTERVAL_PER_BODY: u64 = 16;
/// Snapshots ahead only shorten a jump forward, so they are worth this share of those behind.
const WORTH_AHEAD: f64 = 1.0 / 16.0;

pub struct LoggedEdit {
    pub time: f64,
    /// The state's `work` and count of collisions when it was made.
    pub work: u64,
    pub collisions: u64,
    pub edit: Edit,
}

pub struct Snapshot {
    pub state: State,
    /// How many of the logged edits it includes.
    pub edits_applied: usize,
}

pub struct History {
    /// In the order of the run. After a rewind, some lie ahead.
    snapshots: Vec<Snapshot>,
    pub edits: Vec<LoggedEdit>,
    edit_bytes: usize,
}

impl History {
    pub fn new(start: &State) -> Self {
        let snapshots = vec![Snapshot { state: start.clone(), edits_applied: 0 }];
        Self { snapshots, edits: Vec::new(), edit_bytes: 0 }
    }

    pub fn earliest(&self) -> f64 {
        self.snapshots[0].state.now
    }

    /// The last snapshot from before a time, or else the first.
    pub fn before(&self, time: f64) -> &Snapshot {
        let count = self.snapshots.partition_point(|snapshot| snapshot.state.now < time);
        &self.snapshots[count.max(1) - 1]
    }

    fn count_up_to(&self, work: u64) -> usize {
        self.snapshots.partition_point(|snapshot| snapshot.state.work <= work)
    }

    fn interval(state: &State) -> u64 {
        INTERVAL + INTERVAL_PER_BODY * state.count() as u64
    }

    /// The next `work` at which to offer a snapshot.
    pub fn next_due(state: &State) -> u64 {
        (state.work / Self::interval(state) + 1) * Self::interval(state)
    }

    /// Keeps a snapshot if there can be room for it, and it is past the last by one of so many `parts` of an interval.
    pub fn offer(&mut self, state: &State, edits_applied: usize, parts: u64) {
        let last = &self.snapshots[self.count_up_to(state.work) - 1].state;
        let interval = Self::interval(state);
        if state.work * parts / interval <= last.work * parts / interval {
            return;
        }
        // Its neighbour may go, and leave it all of its records to pay for.
        let bytes = state.bytes() + state.ledger.bytes_beyond(&Ledger::default());
        if bytes > SNAPSHOT_BYTES || !memory::has_room(2 * bytes) {
            return;
        }
        while self.snapshots.len() > MOST_SNAPSHOTS || self.bytes() + bytes > SNAPSHOT_BYTES {
            self.snapshots.remove(self.least_useful(state.work));
        }
        let snapshot = Snapshot { state: state.clone(), edits_applied };
        self.snapshots.insert(self.count_up_to(state.work), snapshot);
    }

    fn bytes(&self) -> usize {
        let bytes = |pair: &[Snapshot]| {
            pair[1].state.bytes() + pair[1].state.ledger.bytes_beyond(&pair[0].state.ledger)
        };
        self.snapshots.windows(2).map(bytes).sum()
    }

    /// The one that leaves the smallest hole for its distance from now, so that a short way back
    /// is always quick.
    fn least_useful(&self, now: u64) -> usize {
        let work = |index: usize| self.snapshots.get(index).map(|snapshot| snapshot.state.work);
        let loss = |index: usize| {
            let own = self.snapshots[index].state.work;
            let hole =
                work(index + 1).unwrap_or(own.max(now)) - self.snapshots[index - 1].state.work;
            let worth = if own > now { WORTH_AHEAD } else { 1.0 };
            worth * hole as f64 / (own.abs_diff(now) + 1) as f64
        };
        (2..self.snapshots.len()).fold(1, |least, i| if loss(i) < loss(least) { i } else { least })
    }

    /// Logs a new edit to `state`, in place of all that lay ahead. Returns the number of logged edits.
    pub fn branch(&mut self, state: &State, edits_applied: usize, edit: LoggedEdit) -> usize {
        self.snapshots.truncate(self.count_up_to(state.work));
        self.edit_bytes -= self.edits.drain(edits_applied..).map(|e| e.bytes()).sum::<usize>();
        if self.edit_bytes + edit.bytes() > EDIT_BYTES {
            self.forget_older_half(state);
        }
        self.edit_bytes += edit.bytes();
        self.edits.push(edit);
        self.edits.len()
    }

    fn forget_older_half(&mut self, state: &State) {
        let edits = self.edits.len();
        self.snapshots.retain(|snapshot| 2 * snapshot.edits_applied >= edits);
        if self.snapshots.is_empty() {
            self.snapshots.push(Snapshot { state: state.clone(), edits_applied: edits });
        }
        let forgotten = self.snapshots[0].edits_applied;
        self.edit_bytes -= self.edits.drain(..forgotten).map(|e| e.bytes()).sum::<usize>();
        self.snapshots.iter_mut().for_each(|snapshot| snapshot.edits_applied -= forgotten);
    }
}

impl LoggedEdit {
    fn bytes(&self) -> usize {
        size_of::<Self>() + self.edit.heap_bytes()
    }
}
