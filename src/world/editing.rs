//! Checks edits, logs them and makes them.

use super::World;
use super::history::LoggedEdit;
use crate::engine::{Edit, Fittings, Laws, PackedChange, Surroundings, WallChange};
use crate::error::Checked;
use crate::format::{at_most, record};
use crate::memory;
use crate::scene::{Body, Overlaps, Settings, Wall, limits};

impl World {
    /// Makes some edits that move discs out of their way, where they would overlap.
    pub fn parting<T>(&mut self, edits: impl FnOnce(&mut Self) -> T) -> T {
        let before = std::mem::replace(&mut self.overlaps, Overlaps::Part);
        let outcome = edits(self);
        self.overlaps = before;
        outcome
    }

    /// Adds a body now and returns its id. An id is never given out twice.
    pub fn add(&mut self, body: Body) -> Checked<u32> {
        let id = self.next_id;
        limits::next_id(id)?;
        self.edit(Edit::Add(id, Box::new(body)))?;
        self.next_id += 1;
        Ok(id)
    }

    /// Replaces a body now, keeping its id.
    pub fn update(&mut self, id: u32, body: Body) -> Checked {
        self.edit(Edit::Update(id, Box::new(body)))
    }

    /// Removes a body now, with all in the settings that names it.
    pub fn remove(&mut self, id: u32) -> Checked {
        self.edit(Edit::Remove(id))
    }

    /// Multiplies the velocity of every body that is not fixed. A factor of −1 reverses the motion.
    pub fn scale_velocities(&mut self, factor: f64) -> Checked {
        self.edit(Edit::ScaleVelocities(factor))
    }

    /// Replaces all that is not a body now. A list of walls that is not as it was gets the ids from 0 up.
    pub fn configure(&mut self, settings: Settings) -> Checked {
        self.change_settings(&settings, self.state().walls.changes_to(&settings.walls, self.time))
    }

    pub(crate) fn change_settings(
        &mut self,
        settings: &Settings,
        walls: Vec<WallChange>,
    ) -> Checked {
        record::check(settings)?;
        let is_refitted = !self.state().fittings.are_those_of(settings);
        let fittings = is_refitted.then(|| Fittings::of(settings).map(Box::new)).transpose()?;
        let (laws, bounds) = (Laws::of(settings), settings.bounds);
        let joined = (settings.joined != self.state().joined()).then(|| settings.joined.clone());
        let new = Some(Box::new(Surroundings { laws, bounds, fittings, joined }));
        self.edit(Edit::Configure(walls.into_iter().map(PackedChange::new).collect(), new))?;
        self.next_wall_id = self.next_wall_id.max(settings.walls.len() as u32);
        Ok(())
    }

    /// Adds a wall now and returns its id.
    pub fn add_wall(&mut self, wall: Wall) -> Checked<u32> {
        let id = self.next_wall_id;
        limits::next_id(id)?;
        at_most(self.state().walls.list().len() + 1, limits::WALLS)
            .map_err(|refusal| refusal.about("walls, with this one,"))?;
        record::check(&wall)?;
        self.edit(Edit::Configure(vec![PackedChange::new((id, Some(wall)))], None))?;
        self.next_wall_id += 1;
        Ok(id)
    }

    /// Replaces a wall now, keeping its id.
    pub fn update_wall(&mut self, id: u32, wall: Wall) -> Checked {
        self.wall(id).and(record::check(&wall))?;
        self.edit(Edit::Configure(vec![PackedChange::new((id, Some(wall)))], None))
    }

    /// Removes a wall now. The others keep their ids.
    pub fn remove_wall(&mut self, id: u32) -> Checked {
        self.wall(id)?;
        self.edit(Edit::Configure(vec![PackedChange::new((id, None))], None))
    }

    fn edit(&mut self, edit: Edit) -> Checked {
        let state = self.engine.state();
        memory::require_to_run(state.count())?;
        let edit = edit.checked(state, self.time, self.overlaps)?;
        self.unreached_collision = None;
        let logged =
            LoggedEdit { time: self.time, work: state.work, collisions: state.ledger.count, edit };
        self.edits_applied = self.history.branch(state, self.edits_applied, logged) - 1;
        self.apply_next_edit();
        Ok(())
    }
}
