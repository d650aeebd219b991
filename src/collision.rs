//! What is recorded of each impact.

use glam::DVec2;

/// One of the bodies in a collision, as it was then.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CollisionBody {
    /// The body's id.
    pub id: u32,
    /// Whether no impact moves it.
    pub fixed: bool,
    /// Its centre.
    pub position: DVec2,
    /// Its radius.
    pub radius: f64,
    /// Its mass.
    pub mass: f64,
    /// Its velocity before the impact.
    pub before: DVec2,
    /// Its velocity after the impact.
    pub after: DVec2,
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
    Segment(u16),
    /// A wall that was added so late that its id is too large for `Segment`.
    Late(u32),
}

impl WallName {
    pub(crate) const SIDES: [Self; 4] = [Self::Left, Self::Right, Self::Bottom, Self::Top];

    /// The wall's id, or `None` for a side of the box.
    pub fn id(self) -> Option<u32> {
        self.number().checked_sub(4)
    }

    pub(crate) fn with_id(id: u32) -> Self {
        u16::try_from(id).map_or(Self::Late(id), Self::Segment)
    }

    /// The sides come first, then the walls.
    pub(crate) fn number(self) -> u32 {
        match self {
            Self::Left => 0,
            Self::Right => 1,
            Self::Bottom => 2,
            Self::Top => 3,
            Self::Segment(id) => 4 + u32::from(id),
            Self::Late(id) => 4 + id,
        }
    }

    pub(crate) fn from_number(number: u32) -> Self {
        Self::SIDES.get(number as usize).copied().unwrap_or_else(|| Self::with_id(number - 4))
    }
}

/// What a moving body hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Struck {
    /// Another body, moving or fixed.
    Body(CollisionBody),
    /// The box or a wall.
    Wall(WallName),
    /// Neither: a string's anchor, or a pocket.
    Nothing,
}

impl Struck {
    /// Its velocity if it is a wall. A body's is in its own part of the record.
    #[inline(always)]
    pub(crate) fn wall_velocity(&self, velocity: DVec2) -> DVec2 {
        if let Self::Wall(_) = self { velocity } else { DVec2::ZERO }
    }
}

/// What a record is of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CollisionKind {
    /// Two things met.
    Impact,
    /// A burst pushed two bodies apart.
    Burst,
    /// The string with this index became taut.
    Jerk(u32),
    /// The pocket with this index took a disc.
    Pocket(u32),
}

/// One impact, or another sudden change of velocity.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Collision {
    /// Counts from 0 over the whole run.
    pub index: u64,
    /// Seconds since the start.
    pub time: f64,
    /// What happened.
    pub kind: CollisionKind,
    /// A moving body; of two moving bodies, the one with the lower id.
    pub a: CollisionBody,
    /// What it hit.
    pub b: Struck,
    /// The velocity of the wall, if `b` is a driven one.
    pub wall_velocity: DVec2,
    /// A unit vector: in an impact or a burst, from `a` towards `b`.
    pub normal: DVec2,
    /// In N·s: `a` gets `-impulse * normal`, and `b` the opposite.
    pub impulse: f64,
    /// The restitution that applied.
    pub restitution: f64,
    /// In joules.
    pub energy_lost: f64,
    /// In joules: from a burst, a restitution above 1 or a driven thing, which may also take some.
    pub energy_supplied: f64,
    /// Other contacts pushed at the same instant, so the two-body law alone does not give `after`.
    pub simultaneous: bool,
}

impl Collision {
    /// With no restitution, and no energy lost or supplied.
    #[inline(always)]
    pub(crate) fn new(
        kind: CollisionKind,
        time: f64,
        a: CollisionBody,
        b: Struck,
        normal: DVec2,
        impulse: f64,
    ) -> Self {
        Self {
            index: 0,
            time,
            kind,
            a,
            b,
            wall_velocity: DVec2::ZERO,
            normal,
            impulse,
            restitution: 0.0,
            energy_lost: 0.0,
            energy_supplied: 0.0,
            simultaneous: false,
        }
    }

    /// The contact point. A string and a pocket act at the centre of `a`.
    pub fn point(&self) -> DVec2 {
        match self.kind {
            CollisionKind::Jerk(_) | CollisionKind::Pocket(_) => self.a.position,
            _ => self.a.position + self.normal * self.a.radius,
        }
    }
}

const KEPT: usize = 4096;

/// Running sums over all impulses, and the latest collisions in a ring.
#[derive(Clone, Default)]
pub(crate) struct Ledger {
    pub count: u64,
    pub dissipated: f64,
    pub supplied: f64,
    pub wall_impulse: f64,
    ring: Vec<Collision>,
}

impl Ledger {
    #[inline(always)]
    pub fn record(&mut self, collision: Collision) {
        self.dissipated += collision.energy_lost;
        self.supplied += collision.energy_supplied;
        if let Struck::Wall(_) = collision.b {
            self.wall_impulse += collision.impulse;
        }
        self.keep(collision);
    }

    #[inline(always)]
    fn keep(&mut self, collision: Collision) {
        match self.ring.get_mut(self.count as usize % KEPT) {
            Some(oldest) => *oldest = collision,
            None => self.ring.push(collision),
        }
        self.count += 1;
    }

    pub fn append(&mut self, later: &Ledger) {
        self.dissipated += later.dissipated;
        self.supplied += later.supplied;
        self.wall_impulse += later.wall_impulse;
        if later.count > KEPT as u64 {
            self.ring.resize(KEPT, later.ring[0]);
            self.count += later.count - KEPT as u64;
        }
        later.since(0).for_each(|collision| self.keep(collision));
    }

    /// Oldest first. Numbering and ordering the pair wait until here, off the hot path.
    pub fn since(&self, first: u64) -> impl DoubleEndedIterator<Item = Collision> {
        (first.max(self.count - self.ring.len() as u64)..self.count).map(|index| {
            let kept = Collision { index, ..self.ring[index as usize % KEPT] };
            match kept.b {
                Struck::Body(b) if !b.fixed && b.id < kept.a.id => {
                    Collision { a: b, b: Struck::Body(kept.a), normal: -kept.normal, ..kept }
                }
                _ => kept,
            }
        })
    }

    pub fn bytes(&self) -> usize {
        size_of_val(self.ring.as_slice())
    }
}
