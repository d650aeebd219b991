//! Lets a budget stop the solver in the middle of its work, and a later call go on from there.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

/// Counts work down from an allowance, and suspends the computation when it is used up.
#[derive(Clone, Default)]
pub struct Meter(Arc<AtomicI64>);

impl Meter {
    /// Does some metered work at one go.
    pub fn unlimited<T>(work: impl AsyncFnOnce(&Self) -> T) -> T {
        let (meter, mut allowance) = (Self::default(), i64::MAX);
        meter.resume(pin!(work(&meter)), &mut allowance).expect("the allowance has no end")
    }

    /// Lets work that pays this meter go on until it ends, or has used up the allowance.
    pub fn resume<T>(
        &self,
        work: Pin<&mut (impl Future<Output = T> + ?Sized)>,
        allowance: &mut i64,
    ) -> Option<T> {
        self.0.store(*allowance, Relaxed);
        let outcome = work.poll(&mut Context::from_waker(Waker::noop()));
        *allowance = self.0.load(Relaxed);
        if let Poll::Ready(outcome) = outcome { Some(outcome) } else { None }
    }

    /// Pays for `operations` of a nanosecond or so each, then waits until there is allowance.
    pub fn spend(&self, operations: usize) -> impl Future<Output = ()> {
        self.spend_units(1 + operations / 256)
    }

    pub fn spend_units(&self, units: usize) -> impl Future<Output = ()> {
        self.0.fetch_sub(units as i64, Relaxed);
        poll_fn(|_| if self.0.load(Relaxed) > 0 { Poll::Ready(()) } else { Poll::Pending })
    }
}
