//! The records of forces, springs and pivots.

use glam::DVec2;

use super::limits;
use crate::format::record::{Record, record};
use crate::format::{optional, required};
use crate::physics::cutoffs::SHORTEST_RAMP;
use crate::physics::{Acts, NEVER, SpringLaw};

record! {
    /// A force at a body's centre. It is linear between the listed times, and zero outside them.
    #[derive(Clone, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Force {
        /// Its index in a scene, and its id in a world.
        body: u32 = 0, required("body").within(limits::WHOLE_NUMBER);
        /// In seconds since the start, in order. A time that is listed twice gives a jump.
        times: Vec<f64> = Vec::new(), required("times").within(limits::MOMENT).at_most(limits::TIMES);
        /// In newtons, one for each time.
        values: Vec<DVec2> = Vec::new(),
            required("values").within(limits::COMPONENT).at_most(limits::TIMES);
    }
}

record! {
    /// A spring of no mass, tied at centres, that passes through everything. It has `body` and `anchor`,
    /// or else `between`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Spring {
        /// In metres, with no force on it.
        length: f64 = 0.0, required("length").within(limits::LENGTH);
        /// In N/m.
        stiffness: f64 = 0.0, required("stiffness").within(limits::STIFFNESS);
        /// A bumper can only push, and an elastic string only pull.
        acts: Acts = Acts::Both, optional("acts");
        /// The body on the anchor: its index in a scene, and its id in a world.
        body: Option<u32> = None, optional("body").within(limits::WHOLE_NUMBER).sparse();
        /// The point that it is tied to.
        anchor: Option<DVec2> = None, optional("anchor").within(limits::COMPONENT).sparse();
        /// Two bodies that it joins.
        between: Option<[u32; 2]> = None, optional("between").sparse();
        /// In N·s/m. It resists the change of length while the spring acts.
        damping: f64 = 0.0, optional("damping").within(limits::STIFFNESS).sparse();
    }
}

record! {
    /// A point about which a body, or its group, turns freely. A fixed body turns about it at its own `spin`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[non_exhaustive]
    pub struct Pivot {
        /// Its index in a scene, and its id in a world.
        body: u32 = 0, required("body").within(limits::WHOLE_NUMBER);
        /// In metres.
        at: DVec2 = DVec2::ZERO, required("at").within(limits::COMPONENT);
        /// For a fixed body, the least and the greatest `angle`. On reaching either, its spin becomes 0.
        stops: Option<DVec2> = None, optional("stops").within(limits::TURN).sparse();
    }
}

/// A force from some time on, while it changes at one rate.
#[derive(Clone, Copy, Default)]
pub struct Ramp {
    pub force: DVec2,
    pub rate: DVec2,
    /// Its greatest size since that rate began.
    pub peak: f64,
    pub until: f64,
}

impl Force {
    /// A force that is the same from one time to another.
    pub fn steady(body: u32, [from, until]: [f64; 2], force: impl Into<DVec2>) -> Self {
        Self::new(body, vec![from, until], vec![force.into(); 2])
    }

    /// A force with a value for each time.
    pub fn new(body: u32, times: Vec<f64>, values: Vec<DVec2>) -> Self {
        Self { body, times, values }
    }

    pub(crate) fn has_ended(&self, time: f64) -> bool {
        self.times.last().is_none_or(|&last| last <= time)
    }

    pub(crate) fn peak(&self) -> f64 {
        self.values.iter().map(|value| value.length()).fold(0.0, f64::max)
    }

    pub(crate) fn from(&self, time: f64) -> Ramp {
        let next = self.times.partition_point(|&listed| listed <= time);
        let until = self.times.get(next).copied().unwrap_or(NEVER);
        if next == 0 || until == NEVER {
            return Ramp { until, ..Ramp::default() };
        }
        let (since, first, last) = (self.times[next - 1], self.values[next - 1], self.values[next]);
        let force = first + (last - first) * ((time - since) / (until - since));
        let rate = (last - first) / (until - since).max(SHORTEST_RAMP);
        Ramp { force, rate, peak: first.length().max(last.length()), until }
    }

    /// What is left of it from a time on, on a clock that starts then.
    pub(crate) fn rest_from(&self, time: f64) -> Option<Self> {
        let next = self.times.partition_point(|&listed| listed <= time);
        let now = (next > 0).then(|| (0.0, self.from(time).force));
        let later = self.times[next..].iter().zip(&self.values[next..]);
        let (times, values) = now.into_iter().chain(later.map(|(t, &v)| (t - time, v))).unzip();
        (next < self.times.len()).then_some(Self { body: self.body, times, values })
    }
}

impl Spring {
    /// A spring from a body to a point.
    pub fn anchored(body: u32, anchor: impl Into<DVec2>, length: f64, stiffness: f64) -> Self {
        Self { body: Some(body), anchor: Some(anchor.into()), length, stiffness, ..Self::blank() }
    }

    /// A spring between two bodies.
    pub fn between(bodies: [u32; 2], length: f64, stiffness: f64) -> Self {
        Self { between: Some(bodies), length, stiffness, ..Self::blank() }
    }

    /// The one or two bodies that it is tied to.
    pub(crate) fn bodies(&self) -> &[u32] {
        self.between.as_ref().map_or(self.body.as_slice(), |both| both)
    }

    pub(crate) fn law(&self) -> SpringLaw {
        let Self { length, stiffness, damping, acts, .. } = *self;
        SpringLaw { length, stiffness, damping, acts }
    }
}

impl Pivot {
    /// Pins a body to a point.
    pub fn new(body: u32, at: impl Into<DVec2>) -> Self {
        Self { body, at: at.into(), stops: None }
    }
}
