//! The lasting contacts, kept by island.

use glam::{DVec2, DVec3};

use super::particle::{Kind, Particle, Partner, Slot};
use crate::contact::{IslandKind, IslandPlan, Pace, Stride};

/// A lasting contact as one of its bodies sees it.
#[derive(Clone, Copy)]
struct Hold {
    partner: Partner,
    /// The push, and the friction.
    forces: [f64; 2],
}

/// What its island has planned for a member.
#[derive(Clone, Copy)]
pub struct Course {
    pub acceleration: DVec2,
    /// The rate at which driven things do work on it.
    pub driven_power: f64,
    /// These three are a heap's, as its [`Mover`](crate::contact::Mover) had them.
    pub borne: DVec3,
    pub drift: DVec3,
    pub is_core: bool,
}

#[derive(Clone)]
struct Member {
    slot: Slot,
    course: Course,
    /// Its range in the island's holds.
    holds: (u32, u32),
}

#[derive(Clone, Default)]
pub struct Island {
    members: Vec<Member>,
    holds: Vec<Hold>,
    /// How many of those its members have taken.
    filled: u32,
    /// When it must be solved again: never, if it is at rest.
    pub tick: f64,
    pub kind: IslandKind,
    /// If it is then to be solved as a heap.
    pub stride: Option<Stride>,
    /// So many of its first members are known to have left.
    pub gone: usize,
}

impl Island {
    /// Makes it solve its contacts afresh. Returns false if that was due anyway.
    pub fn wake(&mut self, now: f64) -> bool {
        self.stride.iter_mut().for_each(|stride| stride.slow_steps = 0);
        if self.kind == IslandKind::Ticking {
            self.kind = IslandKind::Steady;
        }
        std::mem::replace(&mut self.tick, now) > now
    }

    /// The members that it was formed with. An edit may have taken some away since, which
    /// [`Particle::is_in`] tells.
    pub fn size(&self) -> usize {
        self.members.len()
    }

    pub fn member(&self, index: usize) -> Slot {
        self.members[index].slot
    }
}

#[derive(Clone, Default)]
pub struct Islands {
    all: Vec<Island>,
    vacant: Vec<u32>,
    /// By slot. It ends at the last that has had any.
    paces: Vec<Pace>,
}

impl Islands {
    /// One more than the highest index in use.
    pub fn capacity(&self) -> usize {
        self.all.len()
    }

    pub fn get(&self, index: u32) -> &Island {
        &self.all[index as usize]
    }

    pub fn get_mut(&mut self, index: u32) -> &mut Island {
        &mut self.all[index as usize]
    }

    /// The island of a held particle.
    #[inline(always)]
    pub fn of(&self, particle: &Particle) -> &Island {
        &self.all[particle.island as usize]
    }

    /// Whether a particle is held by an island of this kind.
    #[inline(always)]
    pub fn is_in(&self, particle: &Particle, kind: IslandKind) -> bool {
        particle.kind == Kind::Held && self.of(particle).kind == kind
    }

    #[inline(always)]
    pub fn course(&self, particle: &Particle) -> &Course {
        &self.of(particle).members[particle.member as usize].course
    }

    /// The push and the friction of a lasting contact between the two, if they have one.
    pub fn force(&self, particle: &Particle, partner: Partner) -> Option<[f64; 2]> {
        if particle.kind != Kind::Held {
            return None;
        }
        let island = self.of(particle);
        let (start, end) = island.members[particle.member as usize].holds;
        let holds = &island.holds[start as usize..end as usize];
        holds.iter().find(|hold| hold.partner == partner).map(|hold| hold.forces)
    }

    /// Whether a solver sees to a particle and another, in a slot.
    #[inline(always)]
    pub fn keeps_apart(&self, particle: &Particle, other: &Particle, slot: Slot) -> bool {
        particle.kind == Kind::Held
            && (other.is_in(particle.island) || !other.moves())
            && (self.is_stepping(particle) || self.force(particle, Partner::Body(slot)).is_some())
    }

    #[inline(always)]
    pub fn is_stepping(&self, particle: &Particle) -> bool {
        self.is_in(particle, IslandKind::Stepping)
    }

    #[inline(always)]
    pub fn drift(&self, particle: &Particle) -> DVec2 {
        if particle.kind == Kind::Held {
            self.course(particle).drift.truncate()
        } else {
            DVec2::ZERO
        }
    }

    /// Whether a particle's heap is about to take a step, which another member keeps in the calendar.
    #[inline(always)]
    pub fn awaits_step(&self, particle: &Particle, now: f64) -> bool {
        self.is_stepping(particle)
            && self.of(particle).tick <= now
            && particle.member as usize > self.of(particle).gone
    }

    /// Whether a particle is in a heap that can let it go at any moment.
    #[inline(always)]
    pub fn is_on_fringe(&self, particle: &Particle) -> bool {
        self.is_stepping(particle) && !self.course(particle).is_core && !particle.is_joined()
    }

    #[inline(always)]
    pub fn pace(&self, slot: Slot) -> Pace {
        self.paces.get(slot as usize).copied().unwrap_or_default()
    }

    #[inline(always)]
    pub fn set_pace(&mut self, slot: Slot, pace: Pace) {
        if slot as usize >= self.paces.len() && pace.level > 0.0 {
            self.paces.resize(slot as usize + 1, Pace::default());
        }
        if let Some(own) = self.paces.get_mut(slot as usize) {
            *own = pace;
        }
    }

    /// Starts an island with room for so many members and holds, and returns its index.
    pub fn add(&mut self, now: f64, plan: &IslandPlan, (members, holds): (usize, usize)) -> u32 {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.all.push(Island::default());
            self.all.len() as u32 - 1
        });
        let island = self.get_mut(index);
        island.tick = (now + plan.lasts).max(now.next_up());
        (island.kind, island.stride) = (plan.kind, plan.stride);
        island.members.reserve_exact(members);
        island.holds = vec![Hold { partner: Partner::Body(0), forces: [0.0; 2] }; holds];
        index
    }

    /// Makes a particle a member, with room for `holds` lasting contacts.
    pub fn join(
        &mut self,
        index: u32,
        slot: Slot,
        particle: &mut Particle,
        course: Course,
        holds: usize,
    ) {
        let island = self.get_mut(index);
        (particle.kind, particle.island) = (Kind::Held, index);
        particle.member = island.members.len() as u32;
        let start = island.filled;
        island.filled += holds as u32;
        island.members.push(Member { slot, course, holds: (start, start) });
    }

    /// Records one of the lasting contacts that a member has room for.
    #[inline(always)]
    pub fn hold(&mut self, particle: &Particle, partner: Partner, forces: [f64; 2]) {
        let island = self.get_mut(particle.island);
        let end = &mut island.members[particle.member as usize].holds.1;
        island.holds[*end as usize] = Hold { partner, forces };
        *end += 1;
    }

    pub fn remove(&mut self, index: u32) {
        *self.get_mut(index) = Island::default();
        self.vacant.push(index);
    }

    pub fn wake_all(&mut self, now: f64) {
        self.all.iter_mut().for_each(|island| _ = island.wake(now));
    }

    pub fn bytes(&self) -> usize {
        let bytes = |island: &Island| {
            size_of::<Island>() + size_of_val(&island.members[..]) + size_of_val(&island.holds[..])
        };
        self.all.iter().map(bytes).sum::<usize>() + size_of_val(&self.paces[..])
    }
}
