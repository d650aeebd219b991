//! A body as the engine stores it.

use glam::DVec2;

use super::exit::Side;
use crate::collision::{PlainDisc, WallName};
use crate::physics::{NEVER, Piece, TimeKey};
use crate::scene::Body;

/// An index into the engine's particles. Unlike an id, it is reused after a removal.
pub type Slot = u32;
/// Ends a cell's list of particles.
pub const EMPTY: Slot = Slot::MAX;

/// In place of a group.
pub const ALONE: u32 = u32::MAX;

/// How far a particle is from any wall, so that far walls cost it nothing.
#[derive(Clone, Copy, Default)]
pub struct Clearance {
    /// It cannot touch a wall in so many cells along its way, its own being the first.
    pub cells: u32,
    /// The version of the walls that this holds for.
    pub version: u32,
}

/// A place in the grid.
#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
    pub level: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It touches nothing, and gravity is its acceleration.
    Free = 0,
    /// It touches nothing, and the table slows it or keeps it at rest.
    Sliding,
    /// A member of a group that touches nothing. Gravity is the acceleration of the group's centre.
    Joined,
    /// A member of an island, which gives it its acceleration.
    Held,
    Fixed,
    /// Fixed, and yet its outline moves. It is not in the grid: every particle looks at it.
    Driven,
    Pocketed,
    Vacant,
}

/// Something that a particle can touch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Partner {
    Body(Slot),
    Wall(WallName, Piece),
    /// One of its strings, by its index.
    String(u32),
}

/// What a particle expects to meet next.
#[derive(Clone, Copy)]
pub enum Expected {
    /// Valid only while the other's path still has this version.
    Body(Slot, u32),
    Wall(WallName, Piece),
    /// Its index, and the version of the body at the other end, if there is one.
    String(u32, u32),
    Pocket(u32),
    /// The table brings it to rest, or a driven body reaches a stop of its pivot.
    Stop,
    /// Its island's tick, something that it touches from the start, or a change in what pulls it.
    Contacts,
}

/// Two cache lines. A neighbour's search reads only the first.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Particle {
    /// Position and velocity at `since`, the time of its last event. In a group, the velocity is that of
    /// the group's centre of mass.
    pub position: DVec2,
    pub velocity: DVec2,
    pub since: f64,
    /// How far it reaches from its centre. For a disc that is its radius.
    pub reach: f64,
    pub id: u32,
    /// The least id in its group, or `ALONE`. A rod that moves, or a body that turns on a pivot, is at least a group
    /// of one.
    pub group: u32,
    /// Rises whenever its path changes, so that what others expect of the old path lapses.
    pub version: u32,
    pub kind: Kind,
    pub ghost: bool,
    /// Placed or disturbed by the user, or left by an unfinished instant, so what it touches is not resolved.
    pub fresh: bool,
    pub exit_side: Side,

    /// When it expects its next contact, with what `cause` names.
    pub contact_time: f64,
    /// When it leaves the region that its last search covered.
    pub exit_time: f64,
    pub mass: f64,
    pub cause: Expected,
    pub cell: Cell,
    pub clearance: Clearance,
    /// While it is held: its island, and its place among the members.
    pub island: u32,
    pub member: u32,
}

const _: () = assert!(size_of::<Particle>() == 128);

impl Particle {
    /// A body that moves starts as free, whatever the table.
    pub fn new(id: u32, body: &Body, time: f64) -> Self {
        let kind = match body {
            _ if body.is_driven() => Kind::Driven,
            Body { fixed: true, .. } => Kind::Fixed,
            Body { pocketed: true, .. } => Kind::Pocketed,
            _ => Kind::Free,
        };
        Self {
            position: body.position,
            velocity: body.velocity,
            since: time,
            reach: body.reach(),
            mass: body.mass,
            version: 0,
            kind,
            ghost: body.ghost,
            fresh: true,
            exit_side: Side::Left,
            contact_time: NEVER,
            exit_time: NEVER,
            cause: Expected::Contacts,
            cell: Cell::default(),
            clearance: Clearance::default(),
            id,
            island: 0,
            member: 0,
            group: ALONE,
        }
    }

    pub fn set_path(&mut self, time: f64, position: DVec2, velocity: DVec2) {
        (self.since, self.position, self.velocity) = (time, position, velocity);
        self.version = self.version.wrapping_add(1);
    }

    pub fn next_time(&self) -> f64 {
        TimeKey::of(self.exit_time).earlier(TimeKey::of(self.contact_time)).seconds()
    }

    /// Whether impacts move it.
    pub fn moves(&self) -> bool {
        matches!(self.kind, Kind::Free | Kind::Sliding | Kind::Joined | Kind::Held)
    }

    /// Whether it is a lone disc that nothing holds.
    pub fn is_loose(&self) -> bool {
        matches!(self.kind, Kind::Free | Kind::Sliding)
    }

    /// Whether it is in a group, if only one of its own, as a rod is.
    pub fn is_in_group(&self) -> bool {
        self.kind != Kind::Free && self.group != ALONE
    }

    pub fn is_fixed(&self) -> bool {
        matches!(self.kind, Kind::Fixed | Kind::Driven)
    }

    pub fn is_in(&self, island: u32) -> bool {
        self.kind == Kind::Held && self.island == island
    }

    /// Whether others can find it in the grid. Nothing needs to find a moving ghost.
    pub fn is_solid(&self) -> bool {
        self.kind == Kind::Fixed || (self.moves() && !self.ghost)
    }

    /// Whether this moving particle and a solid one can collide.
    pub fn meets(&self, solid: &Self) -> bool {
        !self.ghost || solid.is_fixed()
    }

    pub fn is_joined_to(&self, other: &Self) -> bool {
        self.is_in_group() && self.group == other.group
    }

    pub fn plain_disc(&self, position: DVec2, velocity: DVec2) -> PlainDisc {
        PlainDisc { id: self.id, position, velocity, radius: self.reach, mass: self.mass }
    }
}
