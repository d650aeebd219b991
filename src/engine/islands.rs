//! The lasting contacts, kept by island, and how a solved cluster becomes islands.

use glam::DVec2;

use super::gather::Origins;
use super::particle::{Kind, Particle, Partner, Slot};
use super::state::State;
use crate::contact::{Cluster, IslandPlan};
use crate::physics::cutoffs::PILE_LOAD;

/// A lasting contact as one of its bodies sees it.
#[derive(Clone, Copy)]
struct Hold {
    partner: Partner,
    force: f64,
}

#[derive(Clone)]
pub struct Member {
    pub slot: Slot,
    acceleration: DVec2,
    /// Its range in the island's holds.
    holds: (u32, u32),
}

#[derive(Clone, Default)]
pub struct Island {
    /// An edit may have taken some away since; their particles say so.
    pub members: Vec<Member>,
    holds: Vec<Hold>,
    /// When it must be solved again: never, if it is at rest.
    pub tick: f64,
    pub is_ticking: bool,
    pub is_pile: bool,
}

impl Island {
    /// Makes it solve its contacts afresh. Returns false if that was due anyway.
    pub fn wake(&mut self, now: f64) -> bool {
        self.is_ticking = false;
        std::mem::replace(&mut self.tick, now) > now
    }
}

#[derive(Clone, Default)]
pub struct Islands {
    pub all: Vec<Island>,
    vacant: Vec<u32>,
}

impl Islands {
    #[inline(always)]
    pub fn of(&self, particle: &Particle) -> &Island {
        &self.all[particle.island as usize]
    }

    pub fn acceleration(&self, particle: &Particle) -> DVec2 {
        self.of(particle).members[particle.member as usize].acceleration
    }

    /// The force of a lasting contact between the two, if they have one.
    pub fn force(&self, particle: &Particle, partner: Partner) -> Option<f64> {
        if particle.kind != Kind::Held {
            return None;
        }
        let island = self.of(particle);
        let (start, end) = island.members[particle.member as usize].holds;
        let holds = &island.holds[start as usize..end as usize];
        holds.iter().find(|hold| hold.partner == partner).map(|hold| hold.force)
    }

    fn add(&mut self, plan: &IslandPlan, now: f64) -> u32 {
        let index = self.vacant.pop().unwrap_or_else(|| {
            self.all.push(Island::default());
            self.all.len() as u32 - 1
        });
        let island = &mut self.all[index as usize];
        (island.tick, island.is_ticking) = ((now + plan.lasts).max(now.next_up()), plan.is_ticking);
        index
    }

    pub fn remove(&mut self, index: u32) {
        self.all[index as usize] = Island::default();
        self.vacant.push(index);
    }

    pub fn bytes(&self) -> usize {
        let bytes = |island: &Island| {
            size_of::<Island>() + size_of_val(&island.members[..]) + size_of_val(&island.holds[..])
        };
        self.all.iter().map(bytes).sum()
    }
}

impl State {
    /// Gives the cluster's bodies their new paths, and replaces their islands with its own.
    pub(super) fn commit(&mut self, cluster: &Cluster, origins: &Origins) {
        self.ledger.append(&cluster.ledger);
        for &slot in &origins.slots {
            self.ledger.dissipated +=
                self.taken_by_contact(&self.particles[slot as usize], self.now);
        }
        origins.islands.iter().for_each(|&index| self.islands.remove(index));
        let islands: Vec<u32> =
            (cluster.islands.iter()).map(|plan| self.islands.add(plan, self.now)).collect();

        let lasting = || cluster.contacts.iter().zip(&origins.partners).filter(|(c, _)| c.lasting);
        let mut hold_counts = vec![0; cluster.discs.len()];
        for (contact, _) in lasting() {
            hold_counts[contact.disc as usize] += 1;
            contact.second_disc().inspect(|&disc| hold_counts[disc] += 1);
        }
        for ((disc, &slot), hold_count) in cluster.discs.iter().zip(&origins.slots).zip(hold_counts)
        {
            let particle = &mut self.particles[slot as usize];
            particle.set_path(self.now, disc.path.position, disc.path.velocity);
            (particle.kind, particle.fresh) = (Kind::Free, false);
            if let Some(index) = disc.island.map(|index| islands[index as usize]) {
                let island = &mut self.islands.all[index as usize];
                (particle.kind, particle.island) = (Kind::Held, index);
                particle.member = island.members.len() as u32;
                let (acceleration, start) = (disc.path.acceleration, island.holds.len());
                island.members.push(Member {
                    slot,
                    acceleration,
                    holds: (start as u32, start as u32),
                });
                island
                    .holds
                    .resize(start + hold_count, Hold { partner: Partner::Body(slot), force: 0.0 });
            }
        }

        let mut loads = vec![0; islands.len()];
        for (contact, &partner) in lasting() {
            let slot = origins.slots[contact.disc as usize];
            self.hold(slot, partner, contact.force);
            if let Some(second) = contact.second_disc() {
                self.hold(origins.slots[second], Partner::Body(slot), contact.force);
            }
            if let Some(island) = cluster.discs[contact.disc as usize].island {
                loads[island as usize] += usize::from(contact.is_load());
            }
        }
        for (index, load) in islands.into_iter().zip(loads) {
            let island = &mut self.islands.all[index as usize];
            // An impact can unload a pile for a moment.
            let still_a_pile = cluster.is_pile && load > 0 && island.members.len() > PILE_LOAD;
            island.is_pile = load >= PILE_LOAD || still_a_pile;
        }
        self.stale.extend(&origins.slots);
    }

    fn hold(&mut self, slot: Slot, partner: Partner, force: f64) {
        let particle = &self.particles[slot as usize];
        let island = &mut self.islands.all[particle.island as usize];
        let end = &mut island.members[particle.member as usize].holds.1;
        island.holds[*end as usize] = Hold { partner, force };
        *end += 1;
    }

    pub(super) fn is_member(&self, slot: Slot, island: u32) -> bool {
        let particle = &self.particles[slot as usize];
        particle.kind == Kind::Held && particle.island == island
    }
}
