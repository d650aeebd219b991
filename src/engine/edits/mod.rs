//! Changes that the user makes to a running world. Each holds only what it changes, and disturbs only
//! the bodies that it can affect.

pub mod disturb;
pub mod happenings;
pub mod load;
mod parting;
pub mod placing;
mod relations;

use glam::DVec2;

use super::state::{Fittings, Laws, PackedChange, Slot, State, WallChange, Walls};
use crate::error::Checked;
use crate::format::{at_most, record};
use crate::memory;
use crate::physics::cutoffs::ALLOWED_OVERLAP;
use crate::scene::{Body, Overlaps, Rectangle, limits};
use disturb::{disturb_all, disturb_near, refit, rejoin, remove, replace};

pub enum Edit {
    Add(u32, Box<Body>),
    Update(u32, Box<Body>),
    Remove(u32),
    ScaleVelocities(f64),
    /// Changes of walls, and perhaps of all else that is not a body.
    Configure(Vec<PackedChange>, Option<Box<Surroundings>>),
    /// An edit that made overlaps, and the new places of the discs that were moved to part them.
    Parted(Box<Edit>, Vec<(u32, DVec2)>),
}

/// All that is neither a body nor a wall, as an edit leaves it. Its values have been checked one by one.
pub struct Surroundings {
    pub laws: Laws,
    pub bounds: Option<Rectangle>,
    /// Unless they stay as they are.
    pub fittings: Option<Box<Fittings>>,
    /// The same for the groups.
    pub joined: Option<Vec<Vec<u32>>>,
}

impl Edit {
    /// The memory that it takes beside its own size.
    pub fn heap_bytes(&self) -> usize {
        match self {
            Self::Add(_, body) | Self::Update(_, body) => {
                size_of::<Body>() + body.label.as_ref().map_or(0, |label| label.len())
            }
            Self::Remove(_) | Self::ScaleVelocities(_) => 0,
            Self::Configure(walls, new) => {
                let walls: usize = walls.iter().map(PackedChange::bytes).sum();
                let Some(new) = new else { return walls };
                let groups =
                    new.joined.iter().flatten().map(|ids| size_of_val(ids) + 4 * ids.len());
                let fittings = new.fittings.as_deref().map_or(0, Fittings::bytes);
                size_of::<Surroundings>() + walls + fittings + groups.sum::<usize>()
            }
            Self::Parted(edit, moves) => {
                size_of::<Self>() + edit.heap_bytes() + size_of_val(&moves[..])
            }
        }
    }

    /// The edit as it can be applied at this point of the run.
    pub fn checked(self, state: &State, time: f64, overlaps: Overlaps) -> Checked<Self> {
        self.check_values(state, time)?;
        let verdict = self.check_places(state, time);
        if overlaps == Overlaps::Refuse {
            return verdict.map(|()| self);
        }
        let moves = match &self {
            Self::Add(id, body) | Self::Update(id, body) if verdict.is_ok() => {
                parting::nudge(state, *id, body, time)
            }
            Self::Add(id, body) | Self::Update(id, body) => {
                parting::make_way(state, *id, body, time)
            }
            _ => None,
        };
        match moves {
            Some(moves) => Ok(Self::Parted(Box::new(self), moves)),
            None if verdict.is_ok() => Ok(self),
            None => self.with_all_parted(state, time),
        }
    }

    /// Makes it in a copy of the state, and parts every overlap there.
    fn with_all_parted(self, state: &State, time: f64) -> Checked<Self> {
        memory::require(state.bytes())?;
        let mut trial = state.clone();
        self.apply(&mut trial, time);
        let moves = parting::part(&mut trial, parting::overlap_to_keep(state, time))?;
        placing::check_all(&trial, Overlaps::Part)?;
        Ok(Self::Parted(Box::new(self), moves))
    }

    fn check_values(&self, state: &State, time: f64) -> Checked {
        match self {
            Self::Add(id, body) => {
                at_most(state.count() + 1, limits::BODIES)
                    .map_err(|refusal| refusal.about("bodies, with this one,"))?;
                record::check(&**body)?;
                relations::check_body(state, *id, body, time)
            }
            Self::Update(id, body) => {
                state.bodies.slot_of(*id)?;
                record::check(&**body)?;
                relations::check_body(state, *id, body, time)
            }
            Self::Remove(id) => state.bodies.slot_of(*id).map(drop),
            Self::ScaleVelocities(factor) => {
                let fastest = |body: Body| {
                    body.velocity.abs().max_element().max(body.spin.abs() * body.reach())
                };
                let parts = state.bodies(0, time).map(|(_, body)| fastest(body));
                limits::velocity_factor(*factor, parts.fold(0.0, f64::max))
            }
            Self::Configure(walls, new) => {
                let (gone, come) = state.walls.driven_in(&unpacked(walls));
                let fittings = new.as_ref().and_then(|new| new.fittings.as_deref());
                relations::check_driven(
                    state,
                    (gone, come + fittings.map_or(0, |new| relations::newly_driven(state, new))),
                )?;
                let Some(new) = new else { return Ok(()) };
                if state.laws.gravity == DVec2::ZERO {
                    relations::check_gravity(state, new.laws.gravity)?;
                }
                relations::check_joined(state, new.joined.as_deref().unwrap_or_default())?;
                if let Some(fittings) = fittings {
                    relations::check_fittings(state, fittings, time)?;
                }
                let fittings = fittings.unwrap_or(&state.fittings);
                match &new.joined {
                    Some(joined) => relations::check_pivots(fittings, joined),
                    None => relations::check_pivots(fittings, &state.joined()),
                }
            }
            Self::Parted(..) => Ok(()),
        }
    }

    fn check_places(&self, state: &State, time: f64) -> Checked {
        match self {
            Self::Add(id, body) | Self::Update(id, body) => {
                placing::check_body(state, *id, body, ALLOWED_OVERLAP, time)
            }
            Self::Configure(walls, new) => {
                let mut added = Walls::added_by(&unpacked(walls));
                added.bounds = new
                    .as_ref()
                    .and_then(|new| new.bounds)
                    .filter(|&b| Some(b) != state.walls.bounds);
                placing::check_walls(state, &added, time)?;
                let fittings = new.as_ref().and_then(|new| new.fittings.as_deref());
                fittings.map_or(Ok(()), |fittings| placing::check_passages(state, fittings, time))
            }
            _ => Ok(()),
        }
    }

    /// It must have been checked at this very point of the run.
    pub fn apply(&self, state: &mut State, time: f64) {
        state.now = time;
        state.work += 4;
        if !matches!(self, Self::Remove(_)) {
            disturb::tidy(state);
        }
        let of = match self {
            Self::Add(id, _) | Self::Update(id, _) | Self::Remove(id) => Some(*id),
            _ => None,
        };
        let before = state.elastic(of, time);
        self.make(state);
        state.ledger.elastic_given += state.elastic(of, time) - before;
    }

    fn make(&self, state: &mut State) {
        match self {
            Self::Add(id, body) | Self::Update(id, body) => set_body(state, *id, body),
            Self::Remove(id) => {
                state.bodies.find(*id).into_iter().for_each(|slot| remove(state, slot))
            }
            Self::ScaleVelocities(factor) => {
                restart_paths(state, *factor);
                disturb_all(state);
            }
            Self::Configure(walls, None) => change_walls(state, &unpacked(walls)),
            Self::Configure(walls, Some(new)) => configure(state, new, &unpacked(walls)),
            Self::Parted(edit, moves) => {
                edit.make(state);
                disturb::shift(state, moves);
                state.work += 4 * moves.len() as u64;
            }
        }
    }
}

fn set_body(state: &mut State, id: u32, body: &Body) {
    let old = state.body(id, state.now).ok();
    // A velocity that an update only hands back was not given.
    if old
        .as_ref()
        .is_none_or(|old| old.velocity != body.velocity || old.given_speed() != body.given_speed())
    {
        state.scale.include(body.given_speed(), body.radius);
    }
    let Body { velocity, spin, .. } = *body;
    let is_lone = |&slot: &Slot| state.bodies[slot].moves() && !state.bodies[slot].is_in_group();
    match state.bodies.find(id).filter(is_lone) {
        Some(slot) if old.is_some_and(|old| Body { velocity, spin, ..old } == *body) => {
            disturb::redirect(state, slot, velocity, spin);
        }
        _ => replace(state, id, body),
    }
}

fn unpacked(changes: &[PackedChange]) -> Vec<WallChange> {
    changes.iter().map(PackedChange::unpacked).collect()
}

fn change_walls(state: &mut State, changes: &[WallChange]) {
    // Any body may expect to meet a driven wall.
    if state.walls.driven_in(changes) == (0, 0) {
        disturb_near(state, &state.walls.removed_by(changes, state.now));
        disturb_near(state, &Walls::added_by(changes));
    } else {
        disturb_all(state);
    }
    state.walls.apply(changes, state.now);
    if state.grid.flight.is_some() && !changes.is_empty() {
        state.lay_out(state.schedule.calendar.slots);
    }
    state.scale = state.with_given_speeds(state.scale);
    // This also brings on snapshots, without which a full history would have to go whole.
    state.work += 2 * changes.len() as u64;
}

fn configure(state: &mut State, new: &Surroundings, walls: &[WallChange]) {
    let (same_box, old, laws) = (new.bounds == state.walls.bounds, state.laws, new.laws);
    let same_motion = (old.gravity, old.deceleration) == (laws.gravity, laws.deceleration);
    if !same_motion {
        restart_paths(state, 1.0);
    }
    let ends_heaps = old.surface.is_lossy() && !laws.surface.is_lossy();
    if ends_heaps {
        state.islands.forget_heaps();
    }
    let grip =
        |laws: Laws| (laws.surface.friction, laws.surface.rolling_resistance, laws.surface.sticks);
    if ends_heaps || !(same_box && same_motion && grip(old) == grip(laws)) {
        disturb_all(state);
    }
    state.laws = new.laws;
    for slot in 0..if same_motion { 0 } else { state.bodies.particles.len() as Slot } {
        if state.bodies[slot].is_loose() {
            state.set_loose(slot);
        }
    }
    state.walls.bounds = new.bounds;
    if let Some(fittings) = &new.fittings {
        // A new pivot must not hold a group that is to be parted.
        if new.joined.is_some() {
            rejoin(state, &[]);
        }
        refit(state, fittings);
    }
    new.joined.as_ref().inspect(|joined| rejoin(state, joined));
    change_walls(state, walls);
    if !same_box {
        state.lay_out(state.schedule.calendar.slots);
    }
}

/// Starts the path of every moving body again from now, with its velocity and spin multiplied.
fn restart_paths(state: &mut State, factor: f64) {
    for slot in 0..state.bodies.particles.len() as Slot {
        if state.bodies[slot].moves() {
            state.restart_path(slot);
            let particle = &state.bodies[slot];
            let (velocity, spin) = (particle.velocity, state.bodies.turn(particle).spin);
            // Adding zero turns −0 into 0.
            state.bodies[slot].velocity = velocity * factor + 0.0;
            state.set_spin(slot, spin * factor + 0.0);
            if factor.abs() > 1.0 {
                state.scale.include(velocity.length() * factor.abs(), 0.0);
            }
        }
    }
}
