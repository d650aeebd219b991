//! The event loop. Every disc or group has its centre on a parabola and turns evenly, and only
//! an event changes it.
//!
//! `State` is made of parts: `laws`, `walls`, `fittings`, `bodies`, `islands`, `grid` and `schedule`.
//! The steps that change it are `load`, `predict`, `events` with `happenings`, `gather` with `commit`,
//! and `edit`.

mod aim;
mod bodies;
mod by_id;
mod calendar;
mod commit;
mod disturb;
mod edit;
mod events;
mod exit;
mod fittings;
mod gather;
mod grid;
mod groups;
mod happenings;
mod islands;
mod laws;
mod layout;
mod load;
mod neighbours;
mod particle;
mod parting;
mod partners;
mod placing;
mod predict;
mod prefetch;
mod relations;
mod scan;
mod schedule;
mod search;
mod state;
mod strip;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
mod touching;
mod wall_tree;
mod walls;

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

pub use aim::{FirstContact, body_at, first_contact};
pub use edit::{Edit, Surroundings};
use events::Step;
pub use fittings::Fittings;
use gather::{Gatherer, Origins};
pub use laws::Laws;
pub use load::{PASSES_OF_LOADING, load};
pub use placing::{free_place, needs_parting};
use prefetch::Prefetcher;
pub use state::{State, Totals};
pub use touching::Contact;
pub use walls::{PackedChanges, WallChange};

use crate::contact::{self, Cluster};
use crate::heap;
use crate::memory;
use crate::refusal::Checked;
use crate::solver::Meter;

/// A JavaScript engine switches to optimised code only when a function is called again.
const LONGEST_BATCH: u64 = 2000;

/// For each body, the most work that a query spends on the events of its instant.
const WORK_FOR_FORCES: i64 = 1000;

/// Where a run must stop: after the events up to a time, or on reaching either count.
pub struct Goal {
    pub time: f64,
    pub work: u64,
    pub collisions: u64,
}

/// An event that takes more than one step. It changes the state only when it finishes, so it can be
/// suspended or dropped at any point without changing a result.
enum Job {
    Gathering,
    Solving(Pin<Box<dyn Future<Output = Cluster> + Send + Sync>>, Origins),
}

pub struct Engine {
    state: State,
    job: Option<Job>,
    /// Work spent on the job so far.
    job_work: u64,
    gatherer: Gatherer,
    prefetcher: Prefetcher,
    meter: Meter,
}

impl Engine {
    pub fn new(state: State) -> Self {
        Self {
            state,
            job: None,
            job_work: 0,
            gatherer: Gatherer::default(),
            prefetcher: Prefetcher::default(),
            meter: Meter::default(),
        }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// The state, unless an event is under way.
    pub fn between_events(&self) -> Option<&State> {
        self.job.is_none().then_some(&self.state)
    }

    pub fn restore(&mut self, state: &State) {
        self.job = None;
        self.state = state.clone();
    }

    /// Whether there is anything left to do up to a time.
    pub fn is_due(&self, time: f64) -> bool {
        self.job.is_some() || self.state.is_due(time)
    }

    /// All the contacts at a time that has been reached, or those of one body.
    pub fn contacts(&self, of: Option<u32>, time: f64) -> Checked<Vec<Contact>> {
        let of = of.map(|id| self.state.bodies.slot_of(id)).transpose()?;
        if !self.is_due(time) {
            return Ok(touching::contacts(&self.state, of, time));
        }
        // The forces of a state that was just given are still to be found.
        memory::require(self.state.bytes())?;
        let mut copy = Self::new(self.state.clone());
        let mut allowance = WORK_FOR_FORCES * (1000 + self.state.count() as i64);
        copy.run(&Goal { time, work: u64::MAX, collisions: u64::MAX }, &mut allowance);
        Ok(touching::contacts(&copy.state, of, time))
    }

    /// An event under way is dropped. It is still in the calendar, so it comes again.
    pub fn apply(&mut self, edit: &Edit, time: f64) {
        self.job = None;
        edit.apply(&mut self.state, time);
    }

    /// Runs towards a goal for as long as `allowance`, which it draws on, stays above zero.
    pub fn run(&mut self, goal: &Goal, allowance: &mut i64) {
        while *allowance > 0
            && self.state.work < goal.work
            && self.state.ledger.count < goal.collisions
        {
            if self.job.is_some() {
                self.work_on_job(allowance);
            } else if !self.run_simple_events(goal, allowance) {
                return;
            }
        }
    }

    /// Returns false if nothing is due.
    #[inline(never)]
    fn run_simple_events(&mut self, goal: &Goal, allowance: &mut i64) -> bool {
        let (start, batch) = (self.state.work, self.prefetcher.look_ahead(&self.state));
        let end =
            goal.work.min(start.saturating_add(batch.min(LONGEST_BATCH).min(*allowance as u64)));
        let mut step = Step::Done;
        while matches!(step, Step::Done)
            && self.state.work < end
            && self.state.ledger.count < goal.collisions
        {
            step = events::step(&mut self.state, goal.time);
        }
        *allowance -= (self.state.work - start) as i64;
        if let Step::NeedsCluster(slot, struck) = step {
            self.gatherer.start(&self.state, slot, struck);
            (self.job, self.job_work) = (Some(Job::Gathering), 0);
        }
        !matches!(step, Step::Idle)
    }

    fn work_on_job(&mut self, allowance: &mut i64) {
        let before = *allowance;
        let mut solved = None;
        if let Some(Job::Solving(future, _)) = &mut self.job {
            self.meter.allow(before);
            if let Poll::Ready(cluster) =
                future.as_mut().poll(&mut Context::from_waker(Waker::noop()))
            {
                solved = Some(cluster);
            }
            *allowance = self.meter.left();
        } else if self.gatherer.run(&self.state, allowance) {
            let (cluster, origins, near) = self.gatherer.take();
            let meter = self.meter.clone();
            self.job = Some(match near {
                Some(near) => Job::Solving(Box::pin(heap::step(cluster, near, meter)), origins),
                None => Job::Solving(Box::pin(contact::resolve(cluster, meter)), origins),
            });
        }
        self.job_work += (before - *allowance) as u64;
        if let Some(cluster) = solved
            && let Some(Job::Solving(_, origins)) = self.job.take()
        {
            if let Some(stride) = cluster.again {
                self.gatherer.start_again(&self.state, &origins, stride);
                self.job = Some(Job::Gathering);
                return;
            }
            let overhead = 8 + cluster.discs.len();
            *allowance -= overhead as i64;
            self.state.work += self.job_work + overhead as u64;
            commit::commit(&mut self.state, &cluster, &origins);
            self.state.refit_if_wasteful();
        }
    }
}
