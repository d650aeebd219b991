//! The lasting contacts, kept by island.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::particle::{Kind, Particle, Partner, Slot};
use crate::collision::WallName;
use crate::contact::{IslandKind, IslandPlan, Pace, Stride, Supply};
use crate::physics::cutoffs::MOST_STRAY;
use crate::physics::{Pieces, WHOLE, order};

/// A lasting contact as one of its bodies sees it.
#[derive(Clone, Copy)]
struct Hold {
    key: u64,
    /// The push, the friction and the resistance to rolling.
    forces: [f64; 3],
    /// The same member's hold before this one.
    earlier: u32,
}

/// A partner and some pieces as one number, which is quicker to look for. The pieces are its lowest byte.
#[inline(always)]
fn key(partner: Partner, [own, other]: Pieces) -> u64 {
    let (kind, number) = match partner {
        Partner::Body(slot) => (0, slot),
        Partner::String(index) => (1, index),
        Partner::Wall(WallName::Segment(id), piece) => (2 + piece as u32, id),
        Partner::Wall(side, _) => {
            (5, WallName::SIDES.iter().take_while(|&&name| name != side).count() as u32)
        }
    };
    order::both(number, kind << 8 | (own as u32) << 4 | other as u32)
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
pub struct Member {
    pub slot: Slot,
    course: Course,
    /// An index into the island's holds. One past their end stands for none.
    last_hold: u32,
}

#[derive(Clone, Default)]
pub struct Island {
    /// Those that it was formed with. An edit may have taken some away since, which [`Particle::is_in`] tells.
    pub members: Vec<Member>,
    holds: Vec<Hold>,
    /// Sorted. The indices of the springs that it sees to.
    pub springs: Vec<u32>,
    /// In the order of the members, for those that have any.
    supplies: Vec<(u32, Supply)>,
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
}

#[derive(Clone, Default)]
pub struct Islands {
    pub all: Vec<Island>,
    vacant: Vec<u32>,
    /// By slot. It ends at the last that has had any.
    paces: Vec<Pace>,
}

impl Islands {
    /// The island of a held particle.
    pub fn of(&self, particle: &Particle) -> &Island {
        &self.all[particle.island as usize]
    }

    /// Whether a particle is held by an island of this kind.
    pub fn is_in(&self, particle: &Particle, kind: IslandKind) -> bool {
        particle.kind == Kind::Held && self.of(particle).kind == kind
    }

    pub fn course(&self, particle: &Particle) -> &Course {
        &self.of(particle).members[particle.member as usize].course
    }

    /// What given forces and driven springs supply to a held particle.
    pub fn supply(&self, particle: &Particle) -> Option<Supply> {
        let supplies = &self.of(particle).supplies;
        Some(supplies[supplies.binary_search_by_key(&particle.member, |entry| entry.0).ok()?].1)
    }

    pub fn set_supply(&mut self, particle: &Particle, supply: Supply) {
        self.all[particle.island as usize].supplies.push((particle.member, supply));
    }

    /// Whether its island sees to one of a particle's springs.
    pub fn has_spring(&self, particle: &Particle, index: u32) -> bool {
        particle.kind == Kind::Held && self.of(particle).springs.binary_search(&index).is_ok()
    }

    /// The forces of a lasting contact between two round things, if they have one.
    #[inline(always)]
    pub fn force(&self, particle: &Particle, partner: Partner) -> Option<[f64; 3]> {
        self.force_at(particle, partner, WHOLE)
    }

    /// The same between any two pieces.
    #[inline(always)]
    pub fn force_at(
        &self,
        particle: &Particle,
        partner: Partner,
        pieces: Pieces,
    ) -> Option<[f64; 3]> {
        self.find(particle, key(partner, pieces), u64::MAX)
    }

    /// Whether the two have any lasting contact.
    pub fn holds(&self, particle: &Particle, partner: Partner) -> bool {
        self.find(particle, key(partner, WHOLE), !0xff).is_some()
    }

    /// The forces of the hold whose key has these bits under a mask.
    fn find(&self, particle: &Particle, wanted: u64, mask: u64) -> Option<[f64; 3]> {
        if particle.kind != Kind::Held {
            return None;
        }
        let island = self.of(particle);
        let mut hold =
            island.holds.get(island.members[particle.member as usize].last_hold as usize)?;
        while hold.key & mask != wanted {
            hold = island.holds.get(hold.earlier as usize)?;
        }
        Some(hold.forces)
    }

    /// Whether a solver sees to a particle and another, in a slot.
    pub fn keeps_apart(&self, particle: &Particle, other: &Particle, slot: Slot) -> bool {
        particle.kind == Kind::Held
            && (other.is_in(particle.island) || !other.moves())
            && (self.is_stepping(particle) || self.force(particle, Partner::Body(slot)).is_some())
    }

    pub fn is_stepping(&self, particle: &Particle) -> bool {
        self.is_in(particle, IslandKind::Stepping)
    }

    pub fn drift(&self, particle: &Particle) -> DVec2 {
        if particle.kind == Kind::Held { self.course(particle).drift.xy() } else { DVec2::ZERO }
    }

    /// Whether a particle's heap is about to take a step, which another member keeps in the calendar.
    pub fn awaits_step(&self, particle: &Particle, now: f64) -> bool {
        self.is_stepping(particle)
            && self.of(particle).tick <= now
            && particle.member as usize > self.of(particle).gone
    }

    /// Whether a particle is in a heap that can let it go at any moment.
    pub fn is_on_fringe(&self, particle: &Particle) -> bool {
        self.is_stepping(particle) && !self.course(particle).is_core && !particle.is_in_group()
    }

    pub fn pace(&self, slot: Slot) -> Pace {
        self.paces.get(slot as usize).copied().unwrap_or_default()
    }

    pub fn set_pace(&mut self, slot: Slot, pace: Pace) {
        if slot as usize >= self.paces.len() && pace.level > 0.0 {
            self.paces.resize(slot as usize + 1, Pace::default());
        }
        if let Some(own) = self.paces.get_mut(slot as usize) {
            *own = pace;
        }
    }

    /// Starts an island, and returns its index.
    pub fn add(&mut self, now: f64, plan: &IslandPlan) -> u32 {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.all.push(Island::default());
            self.all.len() as u32 - 1
        });
        let island = &mut self.all[index as usize];
        island.tick = (now + plan.lasts).max(now.next_up());
        (island.kind, island.stride) = (plan.kind, plan.stride);
        index
    }

    /// Makes room in an island for so many members, and their holds.
    pub fn reserve(&mut self, index: u32, members: usize) {
        self.all[index as usize].members.reserve(members);
        self.all[index as usize].holds.reserve(3 * members);
    }

    pub fn join(&mut self, index: u32, slot: Slot, particle: &mut Particle, course: Course) {
        let members = &mut self.all[index as usize].members;
        (particle.kind, particle.island, particle.member) =
            (Kind::Held, index, members.len() as u32);
        members.push(Member { slot, course, last_hold: u32::MAX });
    }

    /// Records one of a member's lasting contacts.
    pub fn hold(
        &mut self,
        particle: &Particle,
        partner: Partner,
        pieces: Pieces,
        forces: [f64; 3],
    ) {
        let Island { members, holds, .. } = &mut self.all[particle.island as usize];
        let last = &mut members[particle.member as usize].last_hold;
        let earlier = std::mem::replace(last, holds.len() as u32);
        holds.push(Hold { key: key(partner, pieces), forces, earlier });
    }

    pub fn remove(&mut self, index: u32) {
        self.all[index as usize] = Island::default();
        self.vacant.push(index);
    }

    pub fn wake_all(&mut self, now: f64) {
        self.all.iter_mut().for_each(|island| _ = island.wake(now));
    }

    /// Has the rule judge afresh every heap that has any motion to lose.
    pub fn forget_heaps(&mut self) {
        let moves = |s: &mut Stride| s.speed * s.speed > MOST_STRAY * s.pull * s.radius;
        self.all.iter_mut().for_each(|island| _ = island.stride.take_if(moves));
    }

    pub fn bytes(&self) -> usize {
        let bytes = |island: &Island| {
            size_of::<Island>()
                + size_of_val(&island.members[..])
                + size_of_val(&island.holds[..])
                + size_of_val(&island.supplies[..])
                + size_of_val(&island.springs[..])
        };
        self.all.iter().map(bytes).sum::<usize>() + size_of_val(&self.paces[..])
    }
}
