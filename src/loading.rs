//! Loads a scene a little at a time, so that a page can answer its user meanwhile.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use crate::engine::{self, PASSES_OF_LOADING};
use crate::refusal::Checked;
use crate::scene::Scene;
use crate::solver::Meter;
use crate::timeline::Timeline;

pub struct Loading {
    work: Pin<Box<dyn Future<Output = Checked<Timeline>>>>,
    /// It counts one unit for each body in each pass, and a few more for the sites that a fill tries.
    meter: Meter,
    units: i64,
    units_done: i64,
}

impl Loading {
    pub fn new(scene: Scene) -> Self {
        let (meter, units) = (Meter::default(), PASSES_OF_LOADING * scene.body_count() as i64);
        let shared = meter.clone();
        let work = Box::pin(async move { engine::load(scene, &shared).await.map(Timeline::new) });
        Self { work, meter, units, units_done: 0 }
    }

    /// Works for about so many units. It must not be called again once it has given a result.
    pub fn step(&mut self, units: i64) -> Poll<Checked<Timeline>> {
        self.meter.allow(units);
        let outcome = self.work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        self.units_done += units - self.meter.left();
        outcome
    }

    /// From 0 to 1.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page shows it"))]
    pub fn progress(&self) -> f64 {
        (self.units_done as f64 / self.units as f64).min(1.0)
    }

    pub fn finish(mut self) -> Checked<Timeline> {
        loop {
            if let Poll::Ready(timeline) = self.step(i32::MAX.into()) {
                return timeline;
            }
        }
    }
}
