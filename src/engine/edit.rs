//! Changes that the user makes to a running world.

use super::particle::{Kind, Particle, Slot};
use super::state::State;
use crate::format::record;
use crate::physics::contact_time::NEVER;
use crate::refusal::Checked;
use crate::scene::{Body, Settings, limits};

pub enum Edit {
    Add(u32, Body),
    Update(u32, Body),
    Remove(u32),
    ScaleVelocities(f64),
    /// The new settings, and the ids of their walls.
    Configure(Settings, Vec<u32>),
}

impl Edit {
    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Add(_, body) | Self::Update(_, body) => {
                    body.label.as_ref().map_or(0, |l| l.len())
                }
                Self::Remove(_) | Self::ScaleVelocities(_) => 0,
                Self::Configure(settings, _) => size_of_val(settings.walls.as_slice()),
            }
    }
}

impl State {
    pub fn check_edit(&self, edit: &Edit, time: f64) -> Checked {
        match edit {
            Edit::Add(id, body) => {
                crate::format::field::at_most(self.count() + 1, limits::BODIES)
                    .map_err(|refusal| refusal.about("bodies, with this one,"))?;
                record::check(body)?;
                self.check_place(*id, body, time)
            }
            Edit::Update(id, body) => {
                self.slot_of(*id)?;
                record::check(body)?;
                self.check_place(*id, body, time)
            }
            Edit::Remove(id) => self.slot_of(*id).map(drop),
            Edit::ScaleVelocities(factor) => {
                let components =
                    self.bodies(time).map(|(_, body)| body.velocity.abs().max_element());
                limits::velocity_factor(*factor, components.fold(0.0, f64::max))
            }
            Edit::Configure(settings, wall_ids) => {
                record::check(settings)?;
                self.check_walls(settings, wall_ids, time)
            }
        }
    }

    /// Applies an edit that has passed `check_edit` at this very point of the run.
    pub(super) fn apply(&mut self, edit: &Edit, time: f64) {
        self.now = time;
        self.work += 4;
        match edit {
            Edit::Add(id, body) => self.put_in(*id, body),
            Edit::Update(id, body) => {
                self.take_out(*id);
                self.put_in(*id, body);
            }
            Edit::Remove(id) => self.take_out(*id),
            Edit::ScaleVelocities(factor) => {
                self.restart_paths(*factor);
                self.disturb_all();
            }
            Edit::Configure(settings, wall_ids) => {
                self.wall_ids = wall_ids.clone();
                self.configure(settings);
            }
        }
    }

    fn put_in(&mut self, id: u32, body: &Body) {
        let mut particle = Particle::new(id, body, self.now);
        let slot = self.vacant.pop().unwrap_or(self.particles.len() as Slot);
        match self.particles.get_mut(slot as usize) {
            Some(old) => {
                particle.version = old.version;
                *old = particle;
            }
            None => self.particles.push(particle),
        }
        self.roster.insert(self.roster.partition_point(|entry| entry.0 < id), (id, slot));
        if let Some(label) = &body.label {
            self.labels
                .insert(self.labels.partition_point(|entry| entry.0 < id), (id, label.clone()));
        }
        if self.particles.len() > self.calendar.slots() {
            self.lay_out(2 * self.particles.len());
        } else {
            self.enter_grid(slot);
        }
        self.stale.push(slot);
        // A fixed body never looks around, so the others must.
        self.all_stale |= body.fixed;
    }

    fn take_out(&mut self, id: u32) {
        let (_, slot) = self.roster.remove(self.roster.partition_point(|entry| entry.0 < id));
        self.labels.retain(|entry| entry.0 != id);
        self.leave_grid(slot);
        self.calendar.set(slot, NEVER);
        self.ledger.dissipated += self.taken_by_contact(&self.particles[slot as usize], self.now);
        let particle = &mut self.particles[slot as usize];
        particle.version = particle.version.wrapping_add(1);
        let island = particle.island;
        match std::mem::replace(&mut particle.kind, Kind::Vacant) {
            Kind::Held => self.wake(island),
            Kind::Fixed => self.wake_all(),
            Kind::Free | Kind::Vacant => {}
        }
        self.vacant.push(slot);
    }

    fn configure(&mut self, settings: &Settings) {
        let same_walls =
            settings.bounds == self.settings.bounds && settings.walls == self.settings.walls;
        let same_gravity = settings.gravity == self.settings.gravity;
        if !same_gravity {
            self.restart_paths(1.0);
        }
        self.settings = settings.clone();
        if !(same_walls && same_gravity) {
            self.disturb_all();
            self.lay_out(self.calendar.slots());
        }
    }

    /// Starts every path again from now, with its velocity multiplied.
    fn restart_paths(&mut self, factor: f64) {
        for slot in 0..self.particles.len() {
            let particle = &self.particles[slot];
            let path = self.path(particle, self.now);
            self.ledger.dissipated += self.taken_by_contact(particle, self.now);
            // Adding zero turns −0 into 0.
            self.particles[slot].set_path(self.now, path.position, path.velocity * factor + 0.0);
        }
    }

    fn disturb_all(&mut self) {
        self.particles.iter_mut().for_each(|particle| particle.fresh = true);
        self.wake_all();
        self.work += self.particles.len() as u64;
    }

    fn wake(&mut self, index: u32) {
        let members = self.islands.all[index as usize].members.iter().map(|member| member.slot);
        let members: Vec<Slot> = members.filter(|&slot| self.is_member(slot, index)).collect();
        if members.is_empty() {
            return self.islands.remove(index);
        }
        if self.islands.all[index as usize].wake(self.now) {
            self.stale.extend(members);
        }
    }

    fn wake_all(&mut self) {
        self.islands.all.iter_mut().for_each(|island| _ = island.wake(self.now));
        self.all_stale = true;
    }
}
