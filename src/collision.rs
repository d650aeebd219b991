//! What is recorded of each impact.

use glam::DVec2;

use crate::format::{Encode, result};
use crate::physics::{Exchange, Rigid, SOLID_SPHERE, Surface, tangential_impulse};

result! {
    /// One of the bodies in a collision, as it was then.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct CollisionBody {
        /// The body's id.
        id: u32,
        /// Whether no impact moves it.
        fixed: bool,
        /// Its centre.
        position: DVec2,
        /// Its radius.
        radius: f64,
        /// Its mass.
        mass: f64,
        /// Its velocity before the impact.
        before: DVec2,
        /// Its velocity after the impact.
        after: DVec2,
        /// Its moment of inertia over its mass times its radius squared.
        inertia_factor: f64,
        /// Its spin before the impact.
        spin_before: f64,
        /// Its spin after the impact.
        spin_after: f64,
        /// It was part of a group, which the impulse moved as a whole.
        joined: bool,
        /// It or its group turned on a pivot, which took part of the impulse.
        pivoted: bool,
        /// Its length if it is a rod, and otherwise 0.
        length: f64,
        /// For a rod, the way from its centre to the point of its axis that is nearest to the contact.
        offset: DVec2,
    }
}

/// A lone solid sphere without spin, which impacts move.
#[derive(Clone, Copy)]
pub(crate) struct PlainDisc {
    pub id: u32,
    pub position: DVec2,
    pub velocity: DVec2,
    pub radius: f64,
    pub mass: f64,
}

impl CollisionBody {
    /// Its part in a collision that has yet to act.
    pub(crate) fn plain(PlainDisc { id, position, velocity, radius, mass }: PlainDisc) -> Self {
        let (before, after, inertia_factor) = (velocity, velocity, SOLID_SPHERE);
        Self { id, position, radius, mass, before, after, inertia_factor, ..Self::default() }
    }

    /// The disc alone, as it was before the impact.
    pub(crate) fn rigid(&self) -> Rigid {
        let Self { position: centre, before: velocity, spin_before: spin, mass, radius, .. } =
            *self;
        Rigid {
            centre,
            velocity,
            spin,
            mass,
            inertia: self.inertia_factor * mass * radius * radius,
        }
    }

    /// The velocity before the impact of the point at its `offset`.
    fn velocity_at_offset(&self) -> DVec2 {
        if self.length > 0.0 {
            self.before + self.offset.perp() * self.spin_before
        } else {
            self.before
        }
    }

    /// The speed that a unit of impulse along its rim gives to the rim.
    fn rim_mobility(&self) -> f64 {
        if self.fixed { 0.0 } else { (1.0 + 1.0 / self.inertia_factor) / self.mass }
    }

    /// Takes an impulse at a point on its rim.
    fn rub(&mut self, impulse: DVec2, lever: DVec2) {
        if !self.fixed {
            self.after += impulse / self.mass;
            self.spin_after += lever.perp_dot(impulse) / self.rigid().inertia;
        }
    }
}

/// A side of the box, or one of the scene's walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WallName {
    /// The box's side of least x.
    Left,
    /// The box's side of greatest x.
    Right,
    /// The box's side of least y.
    Bottom,
    /// The box's side of greatest y.
    Top,
    /// The wall with this id. A scene's walls have the ids from 0 up.
    Segment(u32),
}

impl WallName {
    pub(crate) const SIDES: [Self; 4] = [Self::Left, Self::Right, Self::Bottom, Self::Top];

    /// The wall's id, or `None` for a side of the box.
    pub fn id(self) -> Option<u32> {
        self.number().checked_sub(4)
    }

    /// The sides come first, then the walls.
    pub(crate) fn number(self) -> u32 {
        match self {
            Self::Left => 0,
            Self::Right => 1,
            Self::Bottom => 2,
            Self::Top => 3,
            Self::Segment(id) => 4 + id,
        }
    }
}

/// What a moving body hit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Struck {
    /// Another body, moving or fixed.
    Body(CollisionBody),
    /// The box or a wall.
    Wall(WallName),
    /// Neither: a string's anchor, or a pocket.
    #[default]
    Nothing,
}

impl Struck {
    /// Its velocity if it is a wall. A body's is in its own part of the record.
    pub(crate) fn wall_velocity(&self, velocity: DVec2) -> DVec2 {
        if let Self::Wall(_) = self { velocity } else { DVec2::ZERO }
    }
}

/// What a record is of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum CollisionKind {
    /// Two things met.
    #[default]
    Impact,
    /// A burst pushed two bodies apart.
    Burst,
    /// The string with this index became taut.
    Jerk(u32),
    /// The pocket with this index took a disc.
    Pocket(u32),
}

result! {
    /// One impact, or another sudden change of velocity.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct Collision {
        /// Counts from 0 over the whole run.
        index: u64,
        /// Seconds since the start.
        time: f64,
        /// What happened.
        kind: CollisionKind,
        /// A moving body; of two moving bodies, the one with the lower id.
        a: CollisionBody,
        /// What it hit. In JavaScript that is the other body, or `null` for anything else.
        b: Struck,
        /// The velocity of the wall, if it hit a driven one.
        wall_velocity: DVec2,
        /// A unit vector: from `a` towards what it hit; for a jerk, away from the other end.
        normal: DVec2,
        /// In N·s: `a` gets −impulse × normal, and `b` the opposite.
        impulse: f64,
        /// The restitution that applied.
        restitution: f64,
        /// In N·s, along the tangent t = (−n_y, n_x): `a` gets the negative of it, at the contact point.
        tangential_impulse: f64,
        /// How fast the surface of `a` passed that of `b` along the tangent, before the impact.
        slip: f64,
        /// The μ that applied.
        friction: f64,
        /// The β that applied.
        tangential_restitution: f64,
        /// The two went on as one, or `a` became fixed. A join also passes a couple, so its impulses alone
        /// do not give the spins.
        stuck: bool,
        /// In joules.
        energy_lost: f64,
        /// In joules: from a burst, a restitution above 1 or a driven thing, which may also take some.
        energy_supplied: f64,
        /// Other contacts pushed at the same instant, so the two-body law alone does not give `after`.
        simultaneous: bool,
    }
    also |record| {
        /// The wall that it hit, or `null` for anything else.
        wall: Option<WallName> = if let Struck::Wall(name) = record.b { Some(name) } else { None },
        /// For a `"jerk"`, which is a string becoming taut, the index of the string.
        string: Option<u32> = if let CollisionKind::Jerk(i) = record.kind { Some(i) } else { None },
        /// The index of the pocket that took `a`, if one did.
        pocket: Option<u32> = if let CollisionKind::Pocket(i) = record.kind { Some(i) } else { None },
        /// Where they touch. A string and a pocket act at the centre of `a`.
        point: DVec2 = record.point(),
    }
}

impl Collision {
    /// With no restitution, and no energy lost or supplied.
    pub(crate) fn new(
        kind: CollisionKind,
        time: f64,
        a: CollisionBody,
        b: Struck,
        normal: DVec2,
        impulse: f64,
    ) -> Self {
        Self { kind, time, a, b, normal, impulse, ..Self::default() }
    }

    /// An impact that is yet to be solved. `rim` is the velocity of a wall's surface at the contact.
    pub(crate) fn meeting(
        time: f64,
        a: CollisionBody,
        b: Struck,
        normal: DVec2,
        rim: DVec2,
    ) -> Self {
        let passing = match b {
            Struck::Body(b) => normal.perp_dot(a.before - b.before) + b.spin_before * b.radius,
            _ => normal.perp_dot(a.before - rim),
        };
        let slip = passing + a.spin_before * a.radius;
        Self { slip, ..Self::new(CollisionKind::Impact, time, a, b, normal, 0.0) }
    }

    /// The velocity of `b` before the impact.
    pub(crate) fn other_velocity(&self) -> DVec2 {
        if let Struck::Body(b) = self.b { b.velocity_at_offset() } else { self.wall_velocity }
    }

    /// How fast the two came together.
    pub(crate) fn approach(&self) -> f64 {
        (self.a.velocity_at_offset() - self.other_velocity()).dot(self.normal)
    }

    /// The impulse along the tangent that changes the slip of two lone discs by 1 m/s.
    pub(crate) fn tangential_mass(&self) -> f64 {
        let other = if let Struck::Body(b) = self.b { b.rim_mobility() } else { 0.0 };
        1.0 / (self.a.rim_mobility() + other)
    }

    pub(crate) fn note_surface(&mut self, surface: Surface) {
        (self.restitution, self.friction) = (surface.restitution, surface.friction);
        self.tangential_restitution = surface.tangential_restitution;
    }

    /// Solves the impact of a lone disc that touches nothing else.
    pub(crate) fn strike(&mut self, approach: f64, surface: Surface) {
        let (other_mass, drive) = match self.b {
            Struck::Body(b) if !b.fixed => (b.mass, DVec2::ZERO),
            _ => (f64::INFINITY, self.other_velocity()),
        };
        let exchange = Exchange::new(approach, self.a.mass, other_mass, surface);
        self.a.after -= self.normal * exchange.first_loses;
        if let Struck::Body(b) = &mut self.b {
            b.after += self.normal * exchange.second_gains;
        }
        self.impulse = exchange.impulse;
        let work = if drive == DVec2::ZERO { 0.0 } else { -self.impulse * drive.dot(self.normal) };
        (self.energy_lost, self.energy_supplied) = surface.accounts(exchange.energy_taken, work);
        self.note_surface(surface);
        if surface.is_rough() {
            self.rub(surface);
        }
    }

    fn rub(&mut self, surface: Surface) {
        let (normal, tangent, mass) = (self.normal, self.normal.perp(), self.tangential_mass());
        let impulse = tangential_impulse(self.slip, mass, self.impulse, surface);
        let CollisionBody { position, before, spin_before, radius, .. } = self.a;
        self.a.rub(tangent * -impulse, normal * radius);
        let mut work = 0.0;
        match &mut self.b {
            // Both take it at one point, whatever the gap, so that angular momentum is kept.
            Struck::Body(b) if !b.fixed => {
                b.rub(tangent * impulse, position - b.position + normal * radius);
            }
            _ => work = -impulse * (before.dot(tangent) + spin_before * radius - self.slip),
        }
        self.note_friction(impulse, (impulse * (self.slip - 0.5 * impulse / mass)).max(0.0), work);
    }

    /// The energy that `rub` took beyond the law of impact, because it acted on `b` across the gap that
    /// rounding had left. It adds up only over millions of very fast impacts.
    pub(crate) fn energy_taken_in_gap(&self) -> f64 {
        let Struck::Body(b @ CollisionBody { fixed: false, .. }) = self.b else { return 0.0 };
        let gap = (b.position - self.a.position).dot(self.normal) - self.a.radius - b.radius;
        gap * self.tangential_impulse * b.spin_after
    }

    /// Adds the impulse along the tangent, the energy that it took and the work of a driven thing.
    pub(crate) fn note_friction(&mut self, impulse: f64, energy_taken: f64, work: f64) {
        self.tangential_impulse = impulse;
        self.energy_lost += energy_taken;
        self.energy_supplied += work;
    }

    /// Makes it the record of a join, and returns the whole. `own` is `a` with its group, and `other` the
    /// same for `b`, unless that is fixed.
    pub(crate) fn stick(&mut self, own: Rigid, other: Option<Rigid>) -> Rigid {
        let (whole, energy_lost) = match other {
            Some(other) => Rigid::joined(&[own, other]),
            None => (Rigid::default(), own.kinetic()),
        };
        let lost_by = |part: Rigid| (part.velocity - whole.velocity_at(part.centre)) * part.mass;
        let impulse = match (self.b, other) {
            _ if !self.a.pivoted => lost_by(own),
            (Struck::Body(CollisionBody { pivoted: false, .. }), Some(other)) => -lost_by(other),
            // Pivots take any push along the arm, so this is the least that stops the turning.
            _ => {
                let arm = self.point() - own.centre;
                arm.perp() * (own.inertia * (own.spin - whole.spin) / arm.length_squared())
            }
        };
        let other = if let Struck::Body(b) = &mut self.b { Some(b) } else { None };
        for body in other.into_iter().chain([&mut self.a]) {
            (body.after, body.spin_after) = (whole.velocity_at(body.position) + 0.0, whole.spin);
        }
        self.impulse = impulse.dot(self.normal) + 0.0;
        self.tangential_impulse = self.normal.perp_dot(impulse) + 0.0;
        (self.energy_lost, self.stuck) = (energy_lost, true);
        self.note_surface(Surface::default());
        whole
    }

    /// The contact point. A string and a pocket act at the centre of `a`.
    pub fn point(&self) -> DVec2 {
        match self.kind {
            CollisionKind::Jerk(_) | CollisionKind::Pocket(_) => self.a.position,
            _ => self.a.position + self.a.offset + self.normal * self.a.radius,
        }
    }
}

impl Encode for CollisionKind {
    fn encode(&self, numbers: &mut Vec<f64>) {
        numbers.push(match self {
            Self::Impact => 0.0,
            Self::Burst => 1.0,
            Self::Jerk(_) => 2.0,
            Self::Pocket(_) => 3.0,
        });
    }
}

impl Encode for WallName {
    fn encode(&self, numbers: &mut Vec<f64>) {
        self.number().encode(numbers);
    }
}

impl Encode for Struck {
    fn encode(&self, numbers: &mut Vec<f64>) {
        (if let Self::Body(body) = *self { Some(body) } else { None }).encode(numbers);
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
crate::format::describe::kinds! {
    CollisionKind => Choice(&["impact", "burst", "jerk", "pocket"]),
    WallName => WallName,
    Struck => Optional(Box::new(CollisionBody::kind()))
}
