//! The impacts within a step, pair by pair in the order in which they happen.
//!
//! Each changes the velocities for the whole step. A mover's `drift` makes up for the way that it went
//! before, so that it ends the step where the impact really leaves it.

use std::collections::BinaryHeap;
use std::mem::replace;
use std::ops::Range;

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::Step;
use super::arcs::{Straight, Travel, seat_at, seat_closes};
use super::near::Chord;
use super::pairs::Pair;
use crate::contact::{Contact, Disc, Mover};
use crate::physics::cutoffs::{MOST_PASSES, lowest_hop};
use crate::physics::{Separation, Surface, larger, order, smaller};
use crate::solver::Meter;

/// What one impact costs a budget, in the meter's operations.
const COST: usize = 600;

/// An impact that is expected. A link is a pair, or past those a pair of rods, or past those a contact of the cluster.
struct Due {
    time: f64,
    link: u32,
    /// It holds only while its movers have had just so many impacts between them.
    impacts: u32,
}

impl Due {
    /// The earlier has the greater key, since the bits of a positive time sort as it does.
    fn key(self) -> u128 {
        !(u128::from(self.time.to_bits()) << 64 | u128::from(order::both(self.link, self.impacts)))
    }

    fn of(key: u128) -> Self {
        Self {
            time: f64::from_bits((!key >> 64) as u64),
            link: (!key >> 32) as u32,
            impacts: !key as u32,
        }
    }
}

#[derive(Clone, Default)]
struct Struck {
    impacts: u32,
    /// How much is left of the blow that led to its last impact, from 1 down.
    share: f64,
    discs: Range<u32>,
    /// The greatest push of the last step, over its mass.
    load: f64,
    last_entry: u32,
}

struct Impacts<'a, 'b> {
    step: &'a mut Step<'b>,
    chords: Vec<Chord>,
    movers: Vec<Struck>,
    /// Each mover's to the end of the step, if there are rods.
    travels: Vec<Travel>,
    /// Each mover's links, in chains. An entry is a link with the mover's entry before it.
    entries: Vec<(u32, u32)>,
    queue: BinaryHeap<u128>,
    /// By surface, and for a radius of 1, the square of the speed of the lowest hop.
    hop_squares: Vec<f64>,
}

pub async fn run(step: &mut Step<'_>, meter: &Meter) {
    let mut impacts = Impacts::of(step);
    let others = impacts.other_links();
    impacts.expect_pairs();
    others.iter().for_each(|&link| impacts.expect(link, 0.0));
    meter.spend(8 * impacts.first_contact()).await;
    if impacts.queue.is_empty() {
        return;
    }
    impacts.chain_links(&others);
    while let Some(due) = impacts.queue.pop().map(Due::of) {
        let (time, movers) = (due.time, impacts.movers_of(due.link));
        if due.impacts == impacts.count(movers) && impacts.strike(due.link, movers, time) {
            for &mover in distinct(&movers) {
                let Struck { share, last_entry: mut entry, .. } = impacts.movers[mover];
                while let Some(&(link, earlier)) =
                    impacts.entries.get(entry as usize).filter(|_| share > 0.0)
                {
                    impacts.expect(link, time);
                    entry = earlier;
                }
            }
            meter.spend(COST).await;
        }
    }
    for (mover, struck) in impacts.step.cluster.movers.iter_mut().zip(impacts.movers) {
        // At this rate a step is cheaper than its events.
        mover.is_core = struck.impacts > 1;
    }
}

fn distinct(movers: &[usize; 2]) -> &[usize] {
    &movers[..1 + usize::from(movers[0] != movers[1])]
}

impl<'a, 'b> Impacts<'a, 'b> {
    fn of(step: &'a mut Step<'b>) -> Self {
        let cluster = &*step.cluster;
        let unstruck = Struck { share: 1.0, last_entry: u32::MAX, ..Struck::default() };
        let mut movers = vec![unstruck; cluster.movers.len()];
        for (index, disc) in (0..).zip(&cluster.discs) {
            let discs = &mut movers[disc.mover as usize].discs;
            *discs = if discs.end == 0 { index } else { discs.start }..index + 1;
        }
        for contact in cluster.pushing() {
            for mover in contact.pair() {
                movers[mover].load =
                    larger(contact.force / cluster.movers[mover].mass, movers[mover].load);
            }
        }
        let hop_square = |surface: &Surface| 2.0 * cluster.pull * lowest_hop(surface.loss());
        let hop_squares = step.near.surfaces.iter().map(hop_square).collect();
        let travel =
            |mover| Straight::since_impact(mover, step.seconds).travel(step.seconds, mover.radius);
        let with_rods = if step.near.rod_pairs.is_empty() { &[] } else { &cluster.movers[..] };
        let travels: Vec<Travel> = with_rods.iter().map(travel).collect();
        step.near.meet_all_rods(step.cluster, &travels);
        let (chords, entries, queue) = (step.chords(), Vec::new(), BinaryHeap::new());
        Self { chords, movers, travels, entries, queue, hop_squares, step }
    }

    fn first_contact(&self) -> usize {
        self.step.near.pairs.len() + self.step.near.rod_pairs.len()
    }

    /// The links that are no pairs.
    fn other_links(&self) -> Vec<u32> {
        let contacts = (self.first_contact() as u32..).zip(&self.step.cluster.contacts);
        contacts.filter(|(_, contact)| !contact.is_plain()).map(|(link, _)| link).collect()
    }

    fn contact_of(&self, link: u32) -> &Contact {
        &self.step.cluster.contacts[link as usize - self.first_contact()]
    }

    /// With an obstacle, the one mover twice.
    #[inline(always)]
    fn movers_of(&self, link: u32) -> [usize; 2] {
        match self.step.near.pairs.get(link as usize) {
            Some(pair) => pair.movers.map(|mover| mover as usize),
            None => self.contact_of(link).pair(),
        }
    }

    fn count(&self, [first, second]: [usize; 2]) -> u32 {
        self.movers[first].impacts + self.movers[second].impacts
    }

    fn chain_links(&mut self, others: &[u32]) {
        let near = &self.step.near;
        self.entries = Vec::with_capacity(2 * self.first_contact() + 3 * others.len());
        self.entries.resize(2 * self.first_contact(), (0, 0));
        let pairs = near.pairs.iter().chain(near.rod_pairs.iter().map(|rods| &rods.pair));
        let (movers, entries, mut link) = (&mut self.movers[..], &mut self.entries[..], 0);
        pairs.for_each(|pair| {
            for (entry, mover) in (2 * link..).zip(pair.movers) {
                let last = &mut movers[mover as usize].last_entry;
                entries[entry as usize] = (link, replace(last, entry));
            }
            link += 1;
        });
        others.iter().for_each(|&link| self.chain_contact(link));
    }

    fn chain_contact(&mut self, link: u32) {
        for mover in self.contact_of(link).sides() {
            let earlier = replace(&mut self.movers[mover].last_entry, self.entries.len() as u32);
            self.entries.push((link, earlier));
        }
    }

    /// When a pair meets, unless it is too slow to bounce.
    #[inline(always)]
    fn meeting(&self, pair: &Pair, from: f64) -> Option<f64> {
        let (a, b) = (&self.chords[pair.discs[0] as usize], &self.chords[pair.discs[1] as usize]);
        let slowest = self.hop_squares[pair.surface as usize] * smaller(a.radius, b.radius);
        let is_fast = a.velocity.distance_squared(b.velocity) > slowest;
        is_fast.then(|| a.meets(b, from, self.step.seconds, 0.0))?
    }

    #[inline(never)]
    fn expect_pairs(&mut self) {
        for (link, pair) in (0..).zip(&self.step.near.pairs) {
            if let Some(time) = self.meeting(pair, 0.0) {
                self.queue.push(Due { time, link, impacts: 0 }.key());
            }
        }
    }

    #[inline(always)]
    fn expect(&mut self, link: u32, from: f64) {
        let near = &self.step.near;
        let time = match near.pairs.get(link as usize) {
            Some(pair) => self.meeting(pair, from),
            None => match near.rod_pairs.get(link as usize - near.pairs.len()) {
                Some(rods) if near.may_meet(rods, &self.travels) => {
                    return self.expect_rods(link, from);
                }
                Some(_) => return,
                None => self.closing(self.contact_of(link), from),
            },
        };
        if let Some(time) = time {
            let impacts = self.count(self.movers_of(link));
            self.queue.push(Due { time, link, impacts }.key());
        }
    }

    /// Makes links of the contacts that a pair of rods may now come to have.
    #[inline(never)]
    fn expect_rods(&mut self, link: u32, from: f64) {
        let Step { near, cluster, .. } = &mut *self.step;
        let known = cluster.contacts.len();
        near.meet_rods(cluster, link as usize - near.pairs.len(), &self.travels);
        for index in known..cluster.contacts.len() {
            let link = (self.first_contact() + index) as u32;
            self.chain_contact(link);
            self.expect(link, from);
        }
    }

    /// The same as `meeting`, for a contact that is no pair.
    #[inline(never)]
    fn closing(&self, contact: &Contact, from: f64) -> Option<f64> {
        let (cluster, until) = (&*self.step.cluster, self.step.seconds);
        if contact.seat.is_none() {
            return Chord::meets_contact(&self.chords, cluster, contact, from, until)
                .map(|(time, _)| time);
        }
        if contact.obstacle.is_none() {
            let [own, other] = contact.pair();
            let speed = |mover: &Mover| Travel::new(mover.motion, mover.radius);
            let fastest = speed(&cluster.movers[own]).against(speed(&cluster.movers[other]));
            if fastest * fastest <= self.slowest_bounce_squared(contact, 0.0) {
                return None;
            }
        }
        seat_closes(cluster, contact, [from, until], |mover| Straight::since_impact(mover, until))
            .map(|(time, ..)| time)
    }

    #[inline(always)]
    fn sides(&self, contact: &Contact) -> [Straight; 2] {
        contact.of_sides(|mover| {
            Straight::since_impact(&self.step.cluster.movers[mover], self.step.seconds)
        })
    }

    /// The square of the speed of the lowest hop against the load that both sides bear and some `whirl`, or else of
    /// what the step's own errors cause.
    #[inline(always)]
    fn slowest_bounce_squared(&self, contact: &Contact, whirl: f64) -> f64 {
        let ([first, second], Step { cluster, leeway, .. }) = (contact.pair(), &*self.step);
        let load = smaller(self.movers[first].load, self.movers[second].load);
        let hop = lowest_hop(contact.surface.loss());
        let error = leeway.widen(0.25 * hop * cluster.speed);
        larger(2.0 * (larger(cluster.pull, load) + whirl) * hop * contact.size, error * error)
    }

    /// A slower approach does not bounce.
    fn restitution_threshold(&self, contact: &Contact) -> f64 {
        let Step { cluster, seconds, .. } = &*self.step;
        let whirl = cluster.whirl(contact);
        let pressing = whirl + if contact.obstacle.is_none() { 0.0 } else { 0.5 * cluster.pull };
        larger(self.slowest_bounce_squared(contact, whirl).sqrt(), 0.7 * pressing * seconds)
    }

    /// A link as it is when it closes, unless a wall is in between.
    fn touch(&self, link: u32, time: f64) -> Option<Contact> {
        let Step { cluster, near, .. } = &*self.step;
        let Some(pair) = near.pairs.get(link as usize) else {
            let contact = self.contact_of(link);
            let sides = self.sides(contact);
            let (Separation { normal, .. }, arms) = seat_at(cluster, contact, time, &sides);
            if contact.seat.is_some() && contact.obstacle.is_none() {
                let points = [0, 1].map(|side| {
                    let way = sides[side].start + sides[side].rate * time;
                    cluster.movers[contact.pair()[side]].position + arms[side] + way.xy()
                });
                if contact.discs.iter().any(|&disc| near.is_screened(cluster, disc, points, time)) {
                    return None;
                }
            }
            let arms = contact.seat.map_or(contact.arms, |_| arms);
            return Some(Contact { normal, gap: 0.0, arms, ..*contact });
        };
        let [a, b] = pair.discs.map(|disc| self.chords[disc as usize].at(time));
        let separation = Separation { gap: 0.0, ..Separation::of_circles(b - a, 0.0) };
        (!near.is_screened(cluster, pair.discs[0], [a, b], time))
            .then(|| near.contact(cluster, pair, separation))
    }

    /// Applies the law of impact, and returns whether it did. A slow approach, and what is left of a blow
    /// that has all but died, are for the support to stop.
    fn strike(&mut self, link: u32, movers: [usize; 2], time: f64) -> bool {
        let share = smaller(self.movers[movers[0]].share, self.movers[movers[1]].share);
        let Some(contact) = self.touch(link, time).filter(|_| share > 0.0) else {
            return false;
        };
        let threshold = self.restitution_threshold(&contact);
        let (cluster, seconds) = (&mut *self.step.cluster, self.step.seconds);
        let (approach, restitution) =
            (-cluster.parting_speed(&contact), contact.surface.restitution);
        let gained =
            |mover: usize| cluster.movers[mover].acceleration.xy() * (time - 0.5 * seconds);
        let approach = approach - contact.across(gained).dot(contact.normal);
        if contact.surface.sticks || approach <= threshold {
            return false;
        }

        let movers = distinct(&movers);
        let (mut kept, drive) = ([(DVec2::ZERO, DVec3::ZERO); 2], cluster.drive(&contact));
        for ((&mover, kept), arm) in movers.iter().zip(&mut kept).zip(contact.arms) {
            let mover = &mut cluster.movers[mover];
            *kept = (mover.position, mover.motion);
            // The record shows the two as they touch.
            mover.position += (mover.motion.xy() - drive) * time + mover.drift.xy() * seconds;
            if mover.is_group && contact.seat.is_none() {
                mover.position += arm.perp() * (mover.motion.z * time + mover.drift.z * seconds);
            }
            mover.motion += mover.acceleration.with_z(0.0) * (time - 0.5 * seconds);
        }
        cluster.strike(&contact, approach);
        // A heap of nothing but rods has none.
        let chords = self.chords.len() as u32;
        let lost = smaller(larger(1.0 - restitution, 0.0) + 0.2 * contact.surface.friction, 1.0);
        for (&index, (position, mean)) in movers.iter().zip(kept) {
            let mover = &mut cluster.movers[index];
            mover.position = position;
            mover.motion -= mover.acceleration.with_z(0.0) * (time - 0.5 * seconds);
            mover.drift -= (mover.motion - mean) * (time / seconds);
            let (struck, leap) = (&mut self.movers[index], &mut self.step.leaps[index]);
            struck.impacts += 1;
            struck.share = share - larger(0.5 * lost * lost, 1.0 / MOST_PASSES as f64);
            if struck.share <= 0.0 {
                leap.left = larger(1.0 - time / seconds, 0.05);
            }
            if let Some(travel) = self.travels.get_mut(index) {
                *travel = Straight::since_impact(mover, seconds).travel(seconds, mover.radius);
            }
            for index in struck.discs.clone().filter(|&index| index < chords) {
                let Disc { arm, radius, .. } = cluster.discs[index as usize];
                let start = position + arm + mover.drift_at(arm) * seconds;
                self.chords[index as usize] =
                    Chord { start, velocity: mover.velocity_at(arm), radius };
            }
        }
        true
    }
}
