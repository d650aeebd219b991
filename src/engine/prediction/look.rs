//! One particle's careful look around, which keeps the first contact that it is offered.

use glam::DVec2;

use crate::engine::state::{Expected, Figure, Kind, Particle, Partner, Slot, State};
use crate::physics::swing::Outlook;
use crate::physics::{NEVER, Parabola, Shape, Swing, swing};

pub struct Search<'a> {
    pub slot: Slot,
    pub particle: &'a Particle,
    pub path: Parabola,
    pub swing: Option<Swing>,
    /// Once a rod has needed it.
    figure: Option<Figure>,
    /// The steps taken along swinging paths.
    pub steps: u64,
    /// What it has just bounced off.
    pub left: Option<Partner>,
    /// Seconds to the first contact found so far.
    pub wait: f64,
    pub cause: Option<Expected>,
    pub touches: bool,
}

impl<'a> Search<'a> {
    #[inline(always)]
    pub fn new(state: &'a State, slot: Slot, left: Option<Partner>) -> Self {
        let particle = &state.bodies[slot];
        let (path, wait) = (state.way(particle, state.now), particle.contact_time - state.now);
        let swing = swing_of(state, particle);
        Self {
            slot,
            particle,
            path,
            swing,
            figure: None,
            steps: 0,
            left,
            wait,
            cause: None,
            touches: false,
        }
    }

    pub fn figure(&mut self, state: &State) -> Figure {
        *self.figure.get_or_insert_with(|| state.figure(self.particle))
    }

    /// Offers the contact with a shape, which may swing too. `path` is as the shape sees it.
    pub fn meet(
        &mut self,
        path: &Parabola,
        other: Option<Swing>,
        (shape, radius): (&Shape, f64),
        pad: f64,
        cause: Expected,
    ) {
        if self.swing.is_none() && other.is_none() {
            return self.offer(shape.contact_time(path, radius, pad, self.wait), cause);
        }
        let swings = [&self.swing, &other].map(|swing| swing.as_ref().unwrap_or(&Swing::NONE));
        self.follow(swing::outlook(path, swings, shape, radius, pad, self.wait), cause);
    }

    pub fn follow(&mut self, outlook: Outlook, cause: Expected) {
        self.steps += outlook.steps;
        self.offer(outlook.wait, if outlook.ends_in_contact { cause } else { self.another_look() });
    }

    /// To expect an old version of itself is to predict again.
    pub fn another_look(&self) -> Expected {
        Expected::Body(self.slot, self.particle.version.wrapping_sub(1))
    }

    pub fn offer(&mut self, wait: f64, cause: Expected) {
        if wait < self.wait {
            (self.wait, self.cause) = (wait, Some(cause));
        }
    }
}

/// How a particle swings until it next predicts, unless it is on a parabola.
pub fn swing_of(state: &State, particle: &Particle) -> Option<Swing> {
    if particle.is_in_group() { swing_until(state, particle, particle.exit_time) } else { None }
}

pub fn swing_until(state: &State, member: &Particle, time: f64) -> Option<Swing> {
    if state.bodies.turn(member).arm == DVec2::ZERO {
        return None;
    }
    let turn = state.turn(member, state.now);
    let tick = if member.kind == Kind::Held { state.islands.of(member).tick } else { NEVER };
    turn.swings().then(|| Swing::new(turn, (tick.min(time) - state.now).max(0.0)))
}
