//! Takes events from the calendar, and handles the simple ones: an isolated impact, a cell crossing,
//! a prediction that has gone stale.

use glam::DVec2;

use super::particle::{Cause, Expected, Kind, Partner, Slot};
use super::state::State;
use crate::collision::{Collision, Struck};
use crate::physics::cutoffs::{self, SPEED_ROUNDING};
use crate::physics::impact::Exchange;
use crate::physics::shape::{Separation, Shape};

/// Waste, for each body, at which a new grid is worth its cost.
const WASTE_PER_BODY: usize = 64;
/// Crossings that one impact makes up for.
const CROSSINGS_PER_IMPACT: usize = 8;

pub enum Step {
    /// No event is due by the time asked for.
    Idle,
    Done,
    /// The event at `now` involves more than two things, or lasting contact.
    NeedsCluster(Slot, Option<Partner>),
}

impl State {
    pub(super) fn is_due(&self, until: f64) -> bool {
        self.all_stale || !self.stale.is_empty() || self.calendar.first().0 <= until
    }

    #[inline(always)]
    pub(super) fn step(&mut self, until: f64) -> Step {
        if self.all_stale || !self.stale.is_empty() {
            self.refresh_one();
            return Step::Done;
        }
        let (time, slot) = self.calendar.first();
        if time > until {
            return Step::Idle;
        }
        self.now = time;
        self.work += 1;
        let particle = &self.particles[slot as usize];
        if particle.exit_time < particle.contact_time {
            self.cross(slot);
        } else {
            let partner = match particle.cause.unpack() {
                Expected::Contacts => return Step::NeedsCluster(slot, None),
                Expected::Wall(name) => Partner::Wall(name),
                Expected::Body { slot: other, version } => {
                    if self.particles[other as usize].version != version {
                        self.predict(slot, None);
                        return Step::Done;
                    }
                    Partner::Body(other)
                }
            };
            if !self.try_isolated_impact(slot, partner) {
                self.put_back(slot, partner);
                return Step::NeedsCluster(slot, Some(partner));
            }
            self.waste = self.waste.saturating_sub(CROSSINGS_PER_IMPACT);
        }
        self.refit_if_wasteful();
        Step::Done
    }

    /// Undoes the predictions of an impact that was tried and taken back. If an edit drops the
    /// cluster that takes over, the contact is still there to be resolved.
    #[cold]
    fn put_back(&mut self, slot: Slot, partner: Partner) {
        let other = if let Partner::Body(other) = partner { other } else { slot };
        for slot in [other, slot] {
            if self.particles[slot as usize].moves() {
                self.schedule_contacts_now(slot);
            }
        }
    }

    fn schedule_contacts_now(&mut self, slot: Slot) {
        let particle = &mut self.particles[slot as usize];
        (particle.contact_time, particle.cause) = (self.now, Cause::CONTACTS);
        self.calendar.set(slot, self.now);
    }

    #[inline(always)]
    pub(super) fn refit_if_wasteful(&mut self) {
        if self.waste > WASTE_PER_BODY * (self.particles.len() + 32) {
            self.lay_out(self.calendar.slots());
            self.work += self.particles.len() as u64;
        }
    }

    #[inline(never)]
    fn refresh_one(&mut self) {
        self.work += 1;
        if std::mem::take(&mut self.all_stale) {
            self.stale = (0..self.particles.len() as Slot).rev().collect();
        }
        let Some(slot) = self.stale.pop().filter(|&slot| self.particles[slot as usize].moves())
        else {
            return;
        };
        let touches = self.predict(slot, None);
        let particle = &mut self.particles[slot as usize];
        particle.fresh &= touches;
        if particle.fresh {
            self.schedule_contacts_now(slot);
        }
    }

    /// Bounces a free body off one other thing. If that would be too slow to part them, or a third
    /// thing turns out to touch either, it puts their paths back and returns false.
    #[inline(always)]
    fn try_isolated_impact(&mut self, slot: Slot, partner: Partner) -> bool {
        if self.particles[slot as usize].kind != Kind::Free {
            return false;
        }
        match partner {
            Partner::Wall(name) => {
                let (shape, restitution) =
                    (self.settings.shape(name), self.settings.restitution_at_walls());
                self.try_rebound(
                    slot,
                    partner,
                    shape,
                    Struck::Wall(self.public_name(name)),
                    restitution,
                )
            }
            Partner::Body(other) => {
                let body = &self.particles[other as usize];
                match body.kind {
                    Kind::Free => self.try_exchange(slot, other),
                    Kind::Fixed => {
                        let record = Struck::Body(body.record(DVec2::ZERO));
                        self.try_rebound(
                            slot,
                            partner,
                            body.as_shape(),
                            record,
                            self.settings.restitution,
                        )
                    }
                    Kind::Held | Kind::Vacant => false,
                }
            }
        }
    }

    #[inline(always)]
    fn try_exchange(&mut self, first: Slot, second: Slot) -> bool {
        let (a, b) = (&self.particles[first as usize], &self.particles[second as usize]);
        let (path_a, path_b) = (self.path(a, self.now), self.path(b, self.now));
        let normal = Separation::of_circles(path_b.position - path_a.position, 0.0).normal;
        let approach = (path_a.velocity - path_b.velocity).dot(normal);
        let restitution = self.settings.restitution;
        let speeds = (path_a.velocity.abs() + path_b.velocity.abs()).element_sum();
        if restitution * approach <= SPEED_ROUNDING * speeds {
            return false;
        }
        let exchange = Exchange::new(approach, a.mass, b.mass, restitution);
        let after_a = path_a.velocity - normal * exchange.first_loses;
        let after_b = path_b.velocity + normal * exchange.second_gains;
        self.particles[first as usize].set_path(self.now, path_a.position, after_a);
        self.particles[second as usize].set_path(self.now, path_b.position, after_b);
        if self.predict(first, Some(Partner::Body(second)))
            || self.predict(second, Some(Partner::Body(first)))
        {
            self.particles[first as usize].velocity = path_a.velocity;
            self.particles[second as usize].velocity = path_b.velocity;
            return false;
        }
        let struck = Struck::Body(self.particles[second as usize].record(path_b.velocity));
        self.record(first, path_a.velocity, struck, normal, restitution, &exchange);
        true
    }

    #[inline(never)]
    fn try_rebound(
        &mut self,
        slot: Slot,
        partner: Partner,
        shape: Shape,
        struck: Struck,
        restitution: f64,
    ) -> bool {
        let particle = &self.particles[slot as usize];
        let path = self.path(particle, self.now);
        let normal = shape.separation(path.position, particle.radius).normal;
        let approach = path.velocity.dot(normal);
        let hop = cutoffs::lowest_hop(restitution == 1.0);
        let too_slow = cutoffs::hop_speed(path.acceleration.dot(normal), hop, particle.radius)
            + SPEED_ROUNDING * path.velocity.abs().element_sum();
        if restitution * approach <= too_slow {
            return false;
        }
        let exchange = Exchange::new(approach, particle.mass, f64::INFINITY, restitution);
        let after = path.velocity - normal * exchange.first_loses;
        self.particles[slot as usize].set_path(self.now, path.position, after);
        if self.predict(slot, Some(partner)) {
            self.particles[slot as usize].velocity = path.velocity;
            return false;
        }
        self.record(slot, path.velocity, struck, normal, restitution, &exchange);
        true
    }

    #[inline(always)]
    fn record(
        &mut self,
        slot: Slot,
        before: DVec2,
        struck: Struck,
        normal: DVec2,
        restitution: f64,
        exchange: &Exchange,
    ) {
        self.ledger.record(Collision {
            index: 0,
            time: self.now,
            a: self.particles[slot as usize].record(before),
            b: struck,
            normal,
            impulse: exchange.impulse,
            restitution,
            energy_lost: exchange.energy_lost,
            simultaneous: false,
        });
    }
}
