//! Bodies and the rows that bind them.

use glam::{DVec2, DVec3, Vec3Swizzles};

use crate::physics::{larger, largest, order, smaller};

#[derive(Clone, Copy, Default)]
pub struct Body {
    /// Its velocity, with its spin in z.
    pub motion: DVec3,
    /// One over its mass, and in z one over its moment of inertia.
    pub mobility: DVec3,
}

impl Body {
    pub fn new(motion: DVec3, mass: f64, inertia: f64) -> Self {
        Self { motion, mobility: DVec3::new(mass, mass, inertia).recip() }
    }

    pub fn kinetic(&self) -> f64 {
        0.5 * self.motion.dot(self.motion / self.mobility)
    }

    /// How much a unit of one push adds to the speed along another.
    pub(super) fn coupling(&self, push: DVec3, other: DVec3) -> f64 {
        (push * other).dot(self.mobility)
    }
}

/// The line along which an impulse acts on two bodies.
#[derive(Clone, Copy)]
pub struct Line {
    /// A unit vector, or zero for a couple. The impulse pushes the second body this way, and the first the other.
    pub direction: DVec2,
    /// For each body, the moment of that vector about its centre of mass.
    pub levers: [f64; 2],
}

/// One demand on the velocities of two bodies.
#[derive(Clone, Copy)]
pub struct Row {
    pub(super) first: u32,
    pub(super) second: u32,
    /// The caller's number for it.
    pub contact: u32,
    pub is_friction: bool,
    /// Friction that only turns its bodies.
    pub is_couple: bool,
    pub line: Line,
    /// The least parting speed allowed, or the one that friction strives for.
    pub least: f64,
    /// The impulse that changes the parting speed by 1 m/s.
    pub reduced_mass: f64,
    pub impulse: f64,
    /// The greatest impulse. Friction may be as large the other way.
    pub(super) limit: f64,
    /// If above zero, the limit is this many times the impulse of the push before it.
    pub(super) share: f64,
}

impl Row {
    /// Each of its bodies, with the momentum and angular momentum that a unit of impulse gives it.
    #[inline(always)]
    pub(super) fn pushes(&self) -> [(usize, DVec3); 2] {
        let Line { direction, levers } = self.line;
        [
            (self.first as usize, -direction.extend(levers[0])),
            (self.second as usize, direction.extend(levers[1])),
        ]
    }

    #[inline(always)]
    fn parting_speed(&self, bodies: &[Body]) -> f64 {
        let (first, second) = (&bodies[self.first as usize], &bodies[self.second as usize]);
        let Line { direction, levers } = self.line;
        (second.motion - first.motion).xy().dot(direction)
            + (second.motion.z * levers[1] - first.motion.z * levers[0])
    }

    /// Gives its bodies some impulse, and stays as it is.
    #[inline(always)]
    pub(super) fn push(&self, bodies: &mut [Body], impulse: f64) {
        for (body, push) in self.pushes() {
            let body = &mut bodies[body];
            body.motion += push * impulse * body.mobility;
        }
    }

    #[inline(always)]
    pub(super) fn set_impulse(&mut self, bodies: &mut [Body], impulse: f64) {
        self.push(bodies, impulse - self.impulse);
        self.impulse = impulse;
    }

    pub(super) fn lowest(&self) -> f64 {
        if self.is_friction { -self.limit } else { 0.0 }
    }
}

pub struct Problem {
    /// The last stands for everything fixed.
    pub bodies: Vec<Body>,
    pub rows: Vec<Row>,
    /// No friction's limit rises above this. Where friction locks itself, its push has no bound.
    pub most_friction: f64,
    /// Whether any row has a lever.
    pub(super) turns: bool,
}

impl Problem {
    pub fn new<T>(things: impl IntoIterator<Item = T>, body: impl FnMut(T) -> Body) -> Self {
        let bodies = things.into_iter().map(body).chain([Body::default()]).collect();
        Self { bodies, rows: Vec::new(), most_friction: f64::MAX, turns: false }
    }

    /// Adds a row that pushes two bodies apart, or one that is named twice from something fixed.
    #[inline(always)]
    pub fn require(&mut self, index: usize, [first, second]: [usize; 2], line: Line, least: f64) {
        let second = if second == first { self.bodies.len() - 1 } else { second };
        let is_couple = line.direction == DVec2::ZERO;
        let mobility = |body: usize, lever: f64| {
            let moving = if is_couple { 0.0 } else { self.bodies[body].mobility.x };
            moving + lever * lever * self.bodies[body].mobility.z
        };
        self.turns |= line.levers != [0.0; 2];
        self.rows.push(Row {
            first: first as u32,
            second: second as u32,
            contact: index as u32,
            is_friction: false,
            is_couple,
            line,
            least,
            reduced_mass: 1.0
                / (mobility(first, line.levers[0]) + mobility(second, line.levers[1])),
            impulse: 0.0,
            limit: f64::INFINITY,
            share: 0.0,
        });
    }

    /// Makes the last row one of friction: within `limit`, or else `share` times the push before it.
    pub fn make_friction(&mut self, limit: f64, share: f64) {
        if let Some(row) = self.rows.last_mut() {
            (row.is_friction, row.limit, row.share, self.turns) = (true, limit, share, true);
        }
    }

    /// Sorts the rows by their bodies. If those are listed breadth first, the matrix of the rows is then narrow.
    pub fn narrow(&mut self) {
        let fixed = self.bodies.len() as u32 - 1;
        self.rows = order::sorted(&self.rows, |row| {
            order::both(row.first.max(row.second % fixed), row.contact)
        });
    }

    /// The rows that are not friction.
    pub fn pushing_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| !row.is_friction)
    }

    #[inline(always)]
    pub fn parting_speed(&self, row: &Row) -> f64 {
        row.parting_speed(&self.bodies)
    }

    #[inline(always)]
    pub fn shortfall(&self, row: &Row) -> f64 {
        row.least - self.parting_speed(row)
    }

    /// The speed by which a row falls short or goes too far, as far as its bounds let that be mended.
    pub(super) fn error(&self, row: &Row) -> f64 {
        let room = |bound: f64| (bound - row.impulse) / row.reduced_mass;
        smaller(larger(self.shortfall(row), room(row.lowest())), room(row.limit)).abs()
    }

    /// The worst error of a row.
    pub fn residual(&self) -> f64 {
        largest(self.rows.iter().map(|row| self.error(row)))
    }

    /// For a problem of pushes alone that starts from rest: any solution has a root of Σ m v² of at least
    /// this, whatever the impulses are. Where there is no solution, sweeps raise it without end.
    pub fn least_solution(&self) -> f64 {
        let demand: f64 = self.rows.iter().map(|row| row.impulse * row.least).sum();
        let kinetic: f64 = self.bodies[..self.bodies.len() - 1].iter().map(Body::kinetic).sum();
        demand / (2.0 * kinetic).sqrt()
    }

    /// The change of velocities and spins that some impulses make, and twice its kinetic energy.
    pub(super) fn response(
        &self,
        impulses: impl Iterator<Item = (usize, f64)>,
    ) -> (Vec<DVec3>, f64) {
        let mut changes = vec![DVec3::ZERO; self.bodies.len()];
        for (index, impulse) in impulses {
            for (body, push) in self.rows[index].pushes() {
                changes[body] += push * impulse;
            }
        }
        let mut curvature = 0.0;
        for (change, body) in changes.iter_mut().zip(&self.bodies) {
            curvature += body.coupling(*change, *change);
            *change *= body.mobility;
        }
        (changes, curvature)
    }

    /// The limit that the present push gives a row.
    pub(super) fn renewed_limit(&self, index: usize) -> f64 {
        let Row { limit, share, .. } = self.rows[index];
        if share == 0.0 {
            limit
        } else {
            smaller(share * self.push_before(index), self.most_friction)
        }
    }

    /// The impulse of the push that a row of friction goes with.
    #[inline(always)]
    pub(super) fn push_before(&self, index: usize) -> f64 {
        self.rows[index - 1 - usize::from(self.rows[index - 1].is_friction)].impulse
    }

    pub(super) fn shift(&mut self, changes: &[DVec3], share: f64) {
        for (body, &change) in self.bodies.iter_mut().zip(changes) {
            body.motion += change * share;
        }
    }

    /// Scales all the impulses so that, counted by their pushes, the rows fall short by nothing. Sweeps are slow
    /// to find that share, which is what bears a deep heap as a whole. `unpushed` are the bodies without them.
    pub fn balance(&mut self, unpushed: &[Body]) {
        let (mut short, mut gained) = (0.0, 0.0);
        for row in self.pushing_rows().filter(|row| row.impulse > 0.0) {
            let speed = self.parting_speed(row);
            short += row.impulse * (row.least - speed);
            gained += row.impulse * (speed - row.parting_speed(unpushed));
        }
        if gained > 2.0 * short.abs() {
            let share = short / gained;
            for (body, from) in self.bodies.iter_mut().zip(unpushed) {
                body.motion += (body.motion - from.motion) * share;
            }
            self.rows.iter_mut().for_each(|row| row.impulse *= 1.0 + share);
        }
    }

    /// Starts from a guess at each row's impulse, scaled down as far as it would overshoot.
    /// So a stale guess cannot add energy.
    pub fn warm_start(&mut self, guess: &impl Fn(&Row) -> f64) {
        let guesses: Vec<f64> = self.rows.iter().map(guess).collect();
        let (changes, curvature) = self.response(guesses.iter().copied().enumerate());
        let slope: f64 = self.rows.iter().zip(&guesses).map(|(r, g)| self.shortfall(r) * g).sum();
        if slope > 0.0 && curvature > 0.0 {
            let share = (slope / curvature).min(1.0);
            self.shift(&changes, share);
            self.rows.iter_mut().zip(guesses).for_each(|(row, guess)| row.impulse = guess * share);
        }
    }
}
