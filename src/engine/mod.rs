//! The event loop. Every disc or group has its centre on a parabola and turns evenly, and only
//! an event changes it.
//!
//! `state` holds all that decides how a run goes on, and `prediction` finds each body's next event. `events` handles
//! the simple ones, and `clusters` the rest. `edits` makes every other change.

mod clusters;
mod edits;
mod events;
mod prediction;
mod queries;
mod state;

use std::pin::Pin;

use clusters::{Gatherer, Origins};
pub use edits::load::load;
pub use edits::placing::{free_place, needs_parting};
pub use edits::{Edit, Surroundings};
use events::Step;
use prediction::Prefetcher;
pub use queries::{Contact, FirstContact, body_at, first_contact};
#[cfg(target_arch = "wasm32")]
pub use state::bodies::BYTES_PER_BODY;
pub use state::{Fittings, Laws, PackedChange, State, Totals, WallChange};

use crate::contact::Cluster;
use crate::error::Checked;
use crate::physics::cutoffs::WORK_FOR_FORCES;
use crate::solver::Meter;
use crate::{contact, heap, memory};

/// A JavaScript engine switches to optimised code only when a function is called again.
const LONGEST_BATCH: u64 = 2000;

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
        let (gatherer, prefetcher, meter) = Default::default();
        Self { state, job: None, job_work: 0, gatherer, prefetcher, meter }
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
            return Ok(queries::contacts(&self.state, of, time));
        }
        // The forces of a state that was just given are still to be found.
        memory::require(self.state.bytes())?;
        let mut copy = Self::new(self.state.clone());
        let mut allowance = WORK_FOR_FORCES * (1000 + self.state.count() as i64);
        copy.run(&Goal { time, work: u64::MAX, collisions: u64::MAX }, &mut allowance);
        Ok(queries::contacts(&copy.state, of, time))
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
            solved = self.meter.resume(future.as_mut(), allowance);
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
            clusters::commit(&mut self.state, &cluster, &origins);
            self.state.refit_if_wasteful();
        }
    }
}
