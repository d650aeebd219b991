//! Lets a budget stop the solver in the middle of its work, and a later call go on from there.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

/// Counts work down from an allowance, and suspends the computation when it is used up.
#[derive(Clone, Default)]
pub struct Meter(Arc<AtomicI64>);

impl Meter {
    /// Does some metered work at one go.
    pub fn unlimited(work: impl AsyncFnOnce(&Self)) {
        let meter = Self(Arc::new(AtomicI64::new(i64::MAX)));
        _ = pin!(work(&meter)).poll(&mut Context::from_waker(Waker::noop()));
    }

    pub fn allow(&self, units: i64) {
        self.0.store(units, Relaxed);
    }

    pub fn left(&self) -> i64 {
        self.0.load(Relaxed)
    }

    /// Pays for `operations` of a nanosecond or so each, then waits until there is allowance.
    pub fn spend(&self, operations: usize) -> impl Future<Output = ()> {
        self.spend_units(1 + operations / 256)
    }

    pub fn spend_units(&self, units: usize) -> impl Future<Output = ()> {
        self.0.fetch_sub(units as i64, Relaxed);
        poll_fn(|_| if self.left() > 0 { Poll::Ready(()) } else { Poll::Pending })
    }
}
