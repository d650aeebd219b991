//! Puts a cluster's contacts to the solver as rows, and takes back what it finds.

use glam::{DVec2, DVec3};

use super::cluster::{Cluster, Contact};
use super::mover::Move;
use super::obstacle::Obstacle;
use crate::physics::cutoffs::{LIGHTEST_SHARE, MOST_FRICTION, MOST_STRAY};
use crate::physics::{Separation, larger, smaller};
use crate::solver::{Body, Line, Problem, Row};

/// Where and in which direction a contact acts.
#[derive(Clone, Copy)]
pub struct Touch {
    pub normal: DVec2,
    pub gap: f64,
    pub arms: [DVec2; 2],
}

impl Touch {
    pub fn line(&self) -> Line {
        // A lever that is only rounding would let a huge push turn what is on a pivot.
        let lever = |arm: DVec2| {
            let lever = arm.perp_dot(self.normal);
            if lever.abs() > 4.0 * f64::EPSILON * arm.dot(self.normal).abs() { lever } else { 0.0 }
        };
        Line { direction: self.normal, levers: [lever(self.arms[0]), lever(self.arms[1])] }
    }
}

/// The line of the couple against rolling. It counts as a force at the smaller radius.
fn couple(contact: &Contact) -> Line {
    Line { direction: DVec2::ZERO, levers: [contact.size; 2] }
}

/// A row's place among a contact's forces.
fn kind_of(row: &Row) -> usize {
    usize::from(row.is_friction) + usize::from(row.is_couple)
}

impl Cluster {
    /// A problem with the present velocities and no rows yet.
    pub fn problem(&self) -> Problem {
        let heaviest = self.greatest_mass();
        Problem::new(&self.movers, |m| Body::new(m.motion, m.anchored(m.mass, heaviest), m.inertia))
    }

    /// The same, with masses and friction that lasting contact can bear.
    pub fn lasting_problem(&self) -> Problem {
        let heaviest = self.greatest_mass();
        let mut problem = Problem::new(&self.movers, |m| {
            let mass = larger(m.mass, heaviest * LIGHTEST_SHARE);
            Body::new(m.motion, m.anchored(mass, heaviest), m.inertia * (mass / m.mass))
        });
        if self.is_rough {
            let speed = self.top_speed() + (self.pull * self.smallest_size).sqrt();
            problem.most_friction =
                MOST_FRICTION * self.movers.iter().map(|m| m.mass).sum::<f64>() * speed;
        }
        problem
    }

    /// A problem of the shapes alone: all are at rest, and of one mass. With `heaviest` above 1, the heavy are up to
    /// so much harder to move. With their true masses, sweeps would be slow.
    pub fn shape_problem(&self, heaviest: f64) -> Problem {
        let lightest = self.least_mass();
        Problem::new(&self.movers, |mover| {
            let mass = smaller((mover.mass / lightest).sqrt(), heaviest);
            Body::new(
                DVec3::ZERO,
                mover.anchored(mass, heaviest),
                mass * mover.radius * mover.radius,
            )
        })
    }

    /// A contact as it is now.
    pub fn touch(&self, contact: &Contact) -> Touch {
        Touch { normal: contact.normal, gap: contact.gap, arms: self.arms(contact) }
    }

    /// A contact as it is after a move of each side, with driven things moved by `seconds`.
    #[inline(always)]
    pub fn touch_after(&self, contact: &Contact, seconds: f64, moves: &[Move; 2]) -> Touch {
        let (Separation { normal, gap }, arms) = self.seated(contact, seconds, moves);
        let arms = [moves[0].turned(arms[0]), moves[1].turned(arms[1])];
        let arms = if self.has_pivots { self.through_pivots(contact, normal, arms) } else { arms };
        Touch { normal, gap, arms }
    }

    /// The line of friction. Two movers share a point, in mid-gap, so that it keeps angular momentum.
    #[inline(always)]
    pub fn tangent(&self, contact: &Contact, Touch { normal, gap, arms }: Touch) -> Line {
        let beyond = contact.second_mover().map_or(0.0, |_| 0.5 * gap);
        let lever = |side: usize, sign: f64| {
            arms[side].dot(normal)
                + sign * (self.discs[contact.discs[side] as usize].radius + beyond)
        };
        let on_obstacle = |obstacle: &Obstacle| arms[1].dot(normal) + obstacle.rim(contact.hollow);
        let second = self.obstacle(contact).map_or_else(|| lever(1, -1.0), on_obstacle);
        Line { direction: normal.perp(), levers: [lever(0, 1.0), second] }
    }

    /// How fast an obstacle moves along a line. Only friction feels a belt.
    #[inline(always)]
    pub fn drive_along(&self, contact: &Contact, line: Line, is_friction: bool) -> f64 {
        let Some(obstacle) = self.obstacle(contact) else { return 0.0 };
        let speed = obstacle.velocity.dot(line.direction) + obstacle.spin * line.levers[1];
        if is_friction { speed + obstacle.belt.dot(line.direction) } else { speed }
    }

    /// The other surface's rate along the tangent less the mover's, from a rate of each mover's centre
    /// and turn. It leaves out what is driven.
    pub fn along_tangent(&self, contact: &Contact, rates: &impl Fn(usize) -> DVec3) -> f64 {
        let Line { direction, levers } = self.tangent(contact, self.touch(contact));
        let rate = |mover, side: usize| rates(mover).dot(direction.extend(levers[side]));
        contact.second_mover().map_or(0.0, |second| rate(second, 1))
            - rate(contact.first_mover(), 0)
    }

    /// How fast the other surface passes the mover's along the tangent: the negative of the slip.
    pub fn sliding(&self, contact: &Contact) -> f64 {
        self.along_tangent(contact, &|i| self.movers[i].motion)
            + self.drive_along(contact, self.tangent(contact, self.touch(contact)), true)
    }

    /// The other side's rate of turning less the mover's, times the smaller radius. It leaves out what is driven.
    pub fn across_spins(&self, contact: &Contact, rates: &impl Fn(usize) -> DVec3) -> f64 {
        contact.across(|mover| DVec2::X * rates(mover).z).x * contact.size
    }

    /// How fast the other side rolls against the mover.
    pub fn rolling(&self, contact: &Contact) -> f64 {
        self.across_spins(contact, &|i| self.movers[i].motion)
            + self.drive_along(contact, couple(contact), true)
    }

    /// Each of those two speeds that a contact resists, with its rate of change on the present paths.
    pub fn slips(&self, contact: &Contact) -> impl Iterator<Item = (f64, f64)> + use<> {
        let (surface, rates) = (contact.surface, &|mover: usize| self.movers[mover].acceleration);
        let sliding =
            surface.is_rough().then(|| (self.sliding(contact), self.along_tangent(contact, rates)));
        let resists = surface.rolling_resistance > 0.0;
        sliding
            .into_iter()
            .chain(resists.then(|| (self.rolling(contact), self.across_spins(contact, rates))))
    }

    /// Asks a contact to part at `least` or faster.
    pub fn require(&self, problem: &mut Problem, index: usize, least: f64) {
        self.require_at(problem, index, self.touch(&self.contacts[index]), least);
    }

    /// To the solver, every obstacle stands still.
    pub fn require_at(&self, problem: &mut Problem, index: usize, touch: Touch, least: f64) {
        let (contact, line) = (&self.contacts[index], touch.line());
        problem.require(
            index,
            contact.pair(),
            line,
            least - self.drive_along(contact, line, false),
        );
    }

    /// If a contact is rough, has friction strive for some `sliding`. It is bounded by a known `push`, or
    /// else by that of the row before.
    pub fn resist(
        &self,
        problem: &mut Problem,
        index: usize,
        touch: Touch,
        sliding: f64,
        push: Option<f64>,
    ) {
        let contact = &self.contacts[index];
        if contact.surface.is_rough() {
            let (line, friction) = (self.tangent(contact, touch), contact.surface.friction);
            let wanted = sliding - self.drive_along(contact, line, true);
            problem.require(index, contact.pair(), line, wanted);
            let (limit, share) = push.map_or((0.0, friction), |push| (friction * push, 0.0));
            problem.make_friction(limit, share);
        }
    }

    /// The same for its resistance to `rolling`, which comes after its push and its friction.
    #[inline(always)]
    pub fn resist_rolling(
        &self,
        problem: &mut Problem,
        index: usize,
        rolling: impl FnOnce() -> f64,
    ) {
        let contact = &self.contacts[index];
        if contact.surface.rolling_resistance > 0.0 {
            let wanted = rolling() - self.drive_along(contact, couple(contact), true);
            problem.require(index, contact.pair(), couple(contact), wanted);
            problem.make_friction(0.0, contact.surface.rolling_resistance);
        }
    }

    /// How fast a row's contact parts or slides in a problem.
    pub fn solved_speed(&self, problem: &Problem, row: &Row) -> f64 {
        problem.parting_speed(row) - self.work_per_impulse(row)
    }

    /// The energy that a solved row took: its impulse times the mean speed against it.
    pub fn energy_taken(&self, problem: &Problem, row: &Row) -> f64 {
        let contact = &self.contacts[row.contact as usize];
        let before = match (row.is_friction, row.is_couple) {
            (false, _) => self.parting_speed(contact),
            (true, false) => self.sliding(contact),
            (true, true) => self.rolling(contact),
        };
        -0.5 * row.impulse * (before + self.solved_speed(problem, row))
    }

    /// The work that a driven thing does with each unit of a row's impulse.
    pub fn work_per_impulse(&self, row: &Row) -> f64 {
        -self.drive_along(&self.contacts[row.contact as usize], row.line, row.is_friction)
    }

    /// Whether a solution has more energy than it was given. In a jam, friction or a demand to part can
    /// raise the pushes until the solver loses its digits.
    pub fn has_run_away(&self, problem: &Problem, unpushed: &[Body]) -> bool {
        let kinetic =
            |bodies: &[Body]| bodies[..self.movers.len()].iter().map(Body::kinetic).sum::<f64>();
        let is_still =
            |thing: &Obstacle| thing.velocity == DVec2::ZERO && thing.surface_speed() == 0.0;
        let rows = if self.obstacles.iter().all(is_still) { &[] } else { &problem.rows[..] };
        let work: f64 = rows.iter().map(|row| row.impulse * self.work_per_impulse(row)).sum();
        let gain = kinetic(&problem.bodies) - work - (1.0 + MOST_STRAY) * kinetic(unpushed);
        gain > 0.0 || gain.is_nan()
    }

    /// The force along a row over the last tick.
    pub fn last_force(&self, row: &Row) -> f64 {
        let contact = &self.contacts[row.contact as usize];
        contact.forces()[kind_of(row)]
    }

    pub fn clear_forces(&mut self) {
        self.contacts.iter_mut().for_each(Contact::clear_forces);
    }

    /// Sets the forces, and each mover's `driven_power`, from impulses that last so many seconds.
    pub fn take_forces(&mut self, problem: &Problem, seconds: &impl Fn(&Contact) -> f64) {
        self.clear_forces();
        self.movers.iter_mut().for_each(|mover| mover.driven_power = 0.0);
        for row in &problem.rows {
            let work = self.work_per_impulse(row);
            let contact = &mut self.contacts[row.contact as usize];
            let force = row.impulse / seconds(contact);
            *[&mut contact.force, &mut contact.tangential_force, &mut contact.rolling_force]
                [kind_of(row)] = force;
            self.movers[contact.first_mover()].driven_power += force * work;
        }
    }

    /// What the forces of some contacts add to the acceleration of each mover and of its spin.
    pub fn accelerations_by_contacts(&self, counts: &dyn Fn(&Contact) -> bool) -> Vec<DVec3> {
        let mut pushes = vec![DVec3::ZERO; self.movers.len()];
        for contact in self.contacts.iter().filter(|contact| counts(contact)) {
            let Contact { force, tangential_force, .. } = *contact;
            let touch = self.touch(contact);
            let (line, tangent) = (touch.line(), self.tangent(contact, touch));
            let whole = line.direction * force + tangent.direction * tangential_force;
            for (side, (mover, sign)) in contact.sides().zip([-1.0, 1.0]).enumerate() {
                let torque = line.levers[side] * force + tangent.levers[side] * tangential_force;
                let torque = torque + contact.size * contact.rolling_force;
                pushes[mover] += self.movers[mover].response(whole, torque) * sign;
            }
        }
        pushes
    }

    pub fn take_velocities(&mut self, problem: &Problem) {
        for (mover, body) in self.movers.iter_mut().zip(&problem.bodies) {
            mover.motion = mover.allowed(body.motion);
        }
    }
}
