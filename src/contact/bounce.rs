//! All the impacts of one instant. Each pass solves the approaching contacts together, and only
//! those, after Smith et al., "Reflections on Simultaneous Impact" (2012). Restitution acts in every
//! pass, so touching balls behave like balls a hair apart.

use glam::DVec2;

use super::cluster::{Cluster, Contact};
use super::meter::Meter;
use super::solver::Problem;
use crate::collision::{Collision, Ledger};
use crate::physics::cutoffs::{self, COLLAPSE, SPEED_ROUNDING, WEDGE_ANGLE};

/// Passes before the first look for a wedge; later looks come at each doubling.
const FIRST_CHECK: usize = 32;
/// A wedged cluster that still bounces after this many passes is jammed, and stops bouncing.
const MOST_WEDGED_PASSES: usize = 2048;

/// Which speeds are too slow to count as a bounce in this cluster.
pub struct Slow {
    hop: f64,
    /// Gravity, or any greater acceleration that contact is causing.
    acceleration: f64,
    /// Discs already press on each other, so any contact may come under load.
    loaded: bool,
    rounding: f64,
    collapse: f64,
}

impl Slow {
    fn new(cluster: &Cluster, elastic: bool) -> Self {
        let accelerations = cluster.discs.iter().map(|disc| disc.path.acceleration.length());
        let gravity = cluster.gravity.length();
        let touching = cluster.contacts.iter().filter(|contact| contact.touching);
        let fastest = touching.map(|contact| -cluster.parting_speed(contact)).fold(0.0, f64::max);
        Self {
            hop: cutoffs::lowest_hop(elastic),
            acceleration: if gravity > 0.0 { gravity } else { accelerations.fold(0.0, f64::max) },
            loaded: !elastic && cluster.contacts.iter().any(Contact::is_load),
            rounding: SPEED_ROUNDING * cluster.top_speed(),
            collapse: if elastic { 0.0 } else { COLLAPSE * fastest },
        }
    }

    /// A contact that parts slower than this may soon close again, so the solver keeps it.
    pub fn lasting_speed(&self, contact: &Contact) -> f64 {
        let hop_speed = cutoffs::hop_speed(self.acceleration, self.hop, contact.size);
        hop_speed.max(self.rounding).max(self.collapse)
    }

    pub fn lasting_gap(&self, contact: &Contact) -> f64 {
        self.hop * contact.size
    }

    /// An approach slower than this is not bounced. Where nothing presses the pair together it is
    /// only rounding, so an isolated impact is exact at any speed.
    fn bounce_speed(&self, cluster: &Cluster, contact: &Contact) -> f64 {
        let pressing = if self.loaded || contact.force > 0.0 {
            self.acceleration
        } else if contact.second_disc().is_some() {
            -contact.across(|disc| cluster.discs[disc].path.acceleration).dot(contact.normal)
        } else {
            let own = cluster.discs[contact.disc as usize].path.acceleration;
            own.dot(contact.normal).max(cluster.gravity.dot(contact.normal))
        };
        cutoffs::hop_speed(pressing, self.hop, contact.size).max(self.rounding)
    }
}

/// How a contact stands within this instant.
#[derive(Clone, Copy)]
struct Standing {
    bounce_speed: f64,
    /// It no longer bounces, and takes part in every pass to keep from closing.
    locked: bool,
    struck_lately: bool,
}

/// Leaves every touching contact parting, or approaching too slowly to bounce.
pub async fn run(cluster: &mut Cluster, meter: &Meter) -> Slow {
    let elastic = cluster.contacts.iter().all(|contact| contact.restitution == 1.0);
    let plastic = cluster.contacts.iter().all(|contact| contact.restitution == 0.0);
    let slow = Slow::new(cluster, elastic);
    let arrival = cluster.problem();
    let standing = |contact: &Contact| Standing {
        bounce_speed: slow.bounce_speed(cluster, contact),
        locked: false,
        struck_lately: false,
    };
    let mut standings: Vec<Standing> = cluster.contacts.iter().map(standing).collect();

    let mut passes = 0;
    let mut next_check = FIRST_CHECK;
    while let Some(mut problem) = next_pass(cluster, &standings) {
        problem.solve(0.1 * SPEED_ROUNDING * cluster.top_speed(), meter).await;
        record(cluster, &problem, &standings);
        for row in problem.rows.iter().filter(|row| row.impulse > 0.0) {
            let standing = &mut standings[row.contact as usize];
            standing.bounce_speed = standing.bounce_speed.max(slow.collapse);
            standing.struck_lately = true;
            // With nothing to bounce, the passes would only creep towards this same result.
            standing.locked |= plastic;
        }
        meter.spend(200 + 10 * cluster.contacts.len()).await;

        passes += 1;
        if passes == next_check {
            next_check = next_check.saturating_mul(2);
            let jammed = passes >= MOST_WEDGED_PASSES && standings.iter().any(|s| s.locked);
            if jammed || (!elastic && has_collapsed(cluster, &mut standings, passes)) {
                break;
            }
            if lock_wedges(cluster, &mut standings, meter).await {
                if elastic {
                    // Starting over loses only what was moving along the wedge to begin with.
                    cluster.take_velocities(&arrival);
                    cluster.ledger = Ledger::default();
                }
                stop_locked(cluster, &standings, meter).await;
                (passes, next_check) = (0, FIRST_CHECK);
            }
        }
    }
    // What was struck is no longer the resting contact that it was.
    for (contact, standing) in cluster.contacts.iter_mut().zip(standings) {
        if standing.struck_lately && !standing.locked {
            contact.lasting = false;
        }
    }
    slow
}

fn next_pass(cluster: &Cluster, standings: &[Standing]) -> Option<Problem> {
    let mut problem = cluster.problem();
    let mut any_bounce = false;
    for (index, (contact, standing)) in cluster.contacts.iter().zip(standings).enumerate() {
        let approach = -cluster.parting_speed(contact);
        if standing.locked {
            if approach >= -standing.bounce_speed {
                // A wedge's impulses are huge, so even a slight parting must be allowed to reverse:
                // holding it at zero would do work.
                problem.require(index, contact, contact.normal, -approach.abs());
            }
        } else if contact.touching && approach > standing.bounce_speed {
            problem.require(index, contact, contact.normal, contact.restitution * approach);
            any_bounce = true;
        }
    }
    any_bounce.then_some(problem)
}

fn record(cluster: &mut Cluster, problem: &Problem, standings: &[Standing]) {
    let pushed = || problem.rows.iter().filter(|row| row.impulse > 0.0);
    let discs_of = |contact: &Contact| [Some(contact.disc as usize), contact.second_disc()];
    let mut pushes = vec![0_u32; cluster.discs.len()];
    for row in pushed() {
        let discs = discs_of(&cluster.contacts[row.contact as usize]);
        discs.into_iter().flatten().for_each(|disc| pushes[disc] += 1);
    }
    for row in pushed() {
        let contact = &cluster.contacts[row.contact as usize];
        let lost = cluster.energy_lost(problem, row);
        if standings[row.contact as usize].locked {
            cluster.ledger.dissipated += lost;
            continue;
        }
        let rounding = 10.0 * SPEED_ROUNDING * row.impulse * row.least;
        let lost = if lost.abs() <= rounding { 0.0 } else { lost };
        let collision = cluster.collision(contact, row.impulse, lost, |i| problem.velocities[i]);
        let simultaneous = discs_of(contact).into_iter().flatten().any(|disc| pushes[disc] > 1);
        cluster.ledger.record(Collision { simultaneous, ..collision });
    }
    cluster.take_velocities(problem);
}

/// Whether lossy impacts have gone on for longer than any rebound could survive.
fn has_collapsed(cluster: &Cluster, standings: &mut [Standing], passes: usize) -> bool {
    let struck = cluster.contacts.iter().zip(standings.iter()).filter(|(_, s)| s.struck_lately);
    let restitution = struck.map(|(contact, _)| contact.restitution).fold(1.0, f64::min);
    let enough = (100 + 4 * cluster.contacts.len()) as f64 + 30.0 / (1.0 - restitution);
    let collapsed = passes as f64 >= enough;
    standings.iter_mut().for_each(|standing| standing.struck_lately = false);
    collapsed
}

/// Locks the contacts that cannot all part at once, and says whether any are new. Asking every
/// contact to part at unit speed takes impulses of about 1 / angle² in a wedge, and under n² in
/// an open row of n.
async fn lock_wedges(cluster: &Cluster, standings: &mut [Standing], meter: &Meter) -> bool {
    let mut problem = Problem::new(cluster.discs.iter().map(|_| (DVec2::ZERO, 1.0)));
    for (index, contact) in cluster.contacts.iter().enumerate().filter(|(_, c)| c.touching) {
        let least = if standings[index].locked { 0.0 } else { 1.0 };
        problem.require(index, contact, contact.normal, least);
    }
    problem.solve(0.1, meter).await;
    let wedged = (1.0 / WEDGE_ANGLE).max(10.0 * cluster.discs.len() as f64);
    let wedged = wedged * wedged;
    let mut any_new = false;
    for row in problem.rows.iter().filter(|row| row.impulse > wedged) {
        any_new |= !std::mem::replace(&mut standings[row.contact as usize].locked, true);
    }
    any_new
}

async fn stop_locked(cluster: &mut Cluster, standings: &[Standing], meter: &Meter) {
    let mut problem = cluster.lasting_problem();
    for (index, contact) in cluster.contacts.iter().enumerate() {
        if standings[index].locked {
            problem.require(index, contact, contact.normal, 0.0);
        }
    }
    problem.solve(0.1 * SPEED_ROUNDING * cluster.top_speed(), meter).await;
    record(cluster, &problem, standings);
}
