//! All the impacts of one instant. Each pass solves the approaching contacts together, and only
//! those, after Smith et al., "Reflections on Simultaneous Impact" (2012). Restitution acts in every
//! pass, so touching balls behave like balls a hair apart.

use glam::DVec2;

use super::cluster::{Cluster, Contact};
use crate::collision::{Collision, Ledger};
use crate::physics::cutoffs::bounce::{
    COLLAPSE, FIRST_WEDGE_CHECK, GAINING_PASSES, LEAST_LEVERAGE, MOST_WEDGED_PASSES, NO_LOSS,
    WEDGE_ANGLE, WEDGE_TOLERANCE, most_passes, wedged_impulse,
};
use crate::physics::cutoffs::solver::PRECISION;
use crate::physics::cutoffs::{self, SPEED_ROUNDING};
use crate::solver::{self, Meter, Problem};

/// Which speeds are too slow to count as a bounce in this cluster.
pub struct SpeedFloors {
    /// Whether every contact is elastic, strings aside.
    elastic_surfaces: bool,
    /// The pull on the discs or, with none, the greatest acceleration that contact is causing.
    acceleration: f64,
    /// Discs already press on each other, so any contact may come under load.
    loaded: bool,
    rounding: f64,
    /// A contact that is struck again slower than this has collapsed.
    collapse: f64,
}

impl SpeedFloors {
    fn new(cluster: &Cluster, elastic: bool) -> Self {
        let elastic_surfaces =
            cluster.contacts.iter().all(|c| c.string.is_some() || c.surface.is_elastic());
        let accelerations = cluster.discs.iter().map(|disc| disc.path.acceleration.length());
        let touching = cluster.contacts.iter().filter(|contact| contact.touching);
        let fastest = touching.map(|contact| -cluster.parting_speed(contact)).fold(0.0, f64::max);
        Self {
            elastic_surfaces,
            acceleration: if cluster.pull > 0.0 {
                cluster.pull
            } else {
                accelerations.fold(0.0, f64::max)
            },
            loaded: !elastic_surfaces && cluster.contacts.iter().any(Contact::is_load),
            rounding: SPEED_ROUNDING * cluster.top_speed(),
            collapse: if elastic { 0.0 } else { COLLAPSE * fastest },
        }
    }

    /// A contact that parts slower than this may soon close again, so the solver keeps it.
    pub fn lasting_speed(&self, cluster: &Cluster, contact: &Contact) -> f64 {
        let pressing = self.acceleration + cluster.whirl(contact);
        let hop_speed = cutoffs::hop_speed(pressing, self.hop(contact), contact.size);
        hop_speed.max(self.rounding).max(self.collapse)
    }

    /// The lowest hop, in radii. A string's jerk does not make the impacts of its discs lossy.
    fn hop(&self, contact: &Contact) -> f64 {
        cutoffs::lowest_hop(self.elastic_surfaces && contact.surface.is_elastic())
    }

    /// The speed of the lowest hop against the whole acceleration.
    fn hop_speed(&self, contact: &Contact) -> f64 {
        cutoffs::hop_speed(self.acceleration, self.hop(contact), contact.size)
    }

    /// No slower approach bounces, however thin the groove.
    fn least_in_groove(&self, contact: &Contact) -> f64 {
        (WEDGE_ANGLE * self.hop_speed(contact)).max(self.rounding).max(self.collapse)
    }

    pub fn lasting_gap(&self, contact: &Contact) -> f64 {
        self.hop(contact) * contact.size
    }

    /// An approach slower than this is not bounced. Where nothing presses the pair together it is
    /// only rounding, so an isolated impact is exact at any speed.
    fn bounce_speed(&self, cluster: &Cluster, contact: &Contact) -> f64 {
        let pressing = if self.loaded || contact.force > 0.0 {
            self.acceleration
        } else if contact.second_disc().is_some() {
            -contact.across(|disc| cluster.discs[disc].path.acceleration).dot(contact.normal)
        } else {
            let disc = &cluster.discs[contact.disc as usize];
            disc.path
                .acceleration
                .dot(contact.normal)
                .max(disc.free_acceleration.dot(contact.normal))
        };
        let pressing = pressing + cluster.whirl(contact);
        cutoffs::hop_speed(pressing, self.hop(contact), contact.size).max(self.rounding)
    }
}

/// How a contact stands within this instant.
#[derive(Clone, Copy)]
struct ContactStatus {
    /// A slower approach does not bounce.
    bounce_speed: f64,
    /// It no longer bounces, and takes part in every pass to keep from closing.
    locked: bool,
    /// Since the last look for a collapse.
    struck_lately: bool,
}

/// Leaves every touching contact parting, or approaching too slowly to bounce.
pub async fn run(cluster: &mut Cluster, meter: &Meter) -> SpeedFloors {
    let elastic = cluster.contacts.iter().all(|contact| contact.surface.is_elastic());
    let plastic = cluster.contacts.iter().all(|contact| contact.surface.is_plastic());
    let floors = SpeedFloors::new(cluster, elastic);
    let arrival = cluster.problem();
    let status = |contact: &Contact| ContactStatus {
        bounce_speed: floors.bounce_speed(cluster, contact),
        locked: false,
        struck_lately: false,
    };
    let mut statuses: Vec<ContactStatus> = cluster.contacts.iter().map(status).collect();

    let mut passes = 0;
    let mut next_check = FIRST_WEDGE_CHECK;
    loop {
        let mut pass = next_pass(cluster, &statuses);
        if pass.is_none() && lower_floors_in_grooves(cluster, &floors, &mut statuses, meter).await {
            pass = next_pass(cluster, &statuses);
        }
        let Some(mut problem) = pass else { break };
        solver::solve(&mut problem, PRECISION * SPEED_ROUNDING * cluster.top_speed(), meter).await;
        record(cluster, &problem, &statuses);
        for row in problem.rows.iter().filter(|row| row.impulse > 0.0) {
            let status = &mut statuses[row.contact as usize];
            status.bounce_speed = status.bounce_speed.max(floors.collapse);
            status.struck_lately = true;
            // With nothing to bounce, the passes would only creep towards this same result.
            status.locked |= plastic;
        }
        meter.spend(200 + 10 * cluster.contacts.len()).await;

        passes += 1;
        if passes == GAINING_PASSES {
            cluster.gain_limit = 0.0;
        }
        if passes == next_check {
            next_check = next_check.saturating_mul(2);
            let jammed = passes >= MOST_WEDGED_PASSES && statuses.iter().any(|s| s.locked);
            if jammed || (!elastic && has_collapsed(cluster, &mut statuses, passes)) {
                break;
            }
            if lock_wedges(cluster, &mut statuses, meter).await {
                if elastic {
                    // Starting over loses only what was moving along the wedge to begin with.
                    cluster.take_velocities(&arrival);
                    cluster.ledger = Ledger::default();
                }
                stop_locked(cluster, &statuses, meter).await;
                (passes, next_check) = (0, FIRST_WEDGE_CHECK);
            }
        }
    }
    // What was struck is no longer the resting contact that it was.
    for (contact, status) in cluster.contacts.iter_mut().zip(statuses) {
        if status.struck_lately && !status.locked {
            contact.lasting = false;
        }
    }
    floors
}

fn next_pass(cluster: &Cluster, statuses: &[ContactStatus]) -> Option<Problem> {
    let mut problem = cluster.problem();
    let mut any_bounce = false;
    for (index, (contact, status)) in cluster.contacts.iter().zip(statuses).enumerate() {
        let approach = -cluster.parting_speed(contact);
        if status.locked {
            if approach >= -status.bounce_speed {
                // A wedge's impulses are huge, so even a slight parting must be allowed to reverse:
                // holding it at zero would do work.
                cluster.require(&mut problem, index, contact.normal, -approach.abs());
            }
        } else if contact.touching && approach > status.bounce_speed {
            let least = cluster.surface(contact).restitution * approach;
            cluster.require(&mut problem, index, contact.normal, least);
            any_bounce = true;
        }
    }
    any_bounce.then_some(problem)
}

/// Judges the approaches that are too slow to bounce by the motion that they would end. Between two
/// walls that are nearly parallel, a fast disc approaches each only slowly, and stopping that stops
/// the disc. The floors of such contacts fall by the ratio of the two speeds. Returns whether any fell.
async fn lower_floors_in_grooves(
    cluster: &Cluster,
    floors: &SpeedFloors,
    statuses: &mut [ContactStatus],
    meter: &Meter,
) -> bool {
    let touching = || cluster.contacts.iter().enumerate().filter(|(_, contact)| contact.touching);
    // Until something has bounced, a bearing contact approaches only by the error of its last tick.
    let approach_of = |(index, contact): (usize, &Contact)| {
        let (status, approach) = (statuses[index], -cluster.parting_speed(contact));
        let is_impact = !status.locked && (contact.force == 0.0 || cluster.ledger.count > 0);
        (is_impact && approach > floors.least_in_groove(contact)).then_some(approach)
    };
    let approach = touching().filter_map(approach_of).fold(0.0, f64::max);
    if approach == 0.0 || touching().count() < 2 {
        return false;
    }
    let mut stopped = cluster.lasting_problem();
    for (index, contact) in touching() {
        cluster.require(&mut stopped, index, contact.normal, 0.0);
    }
    solver::solve(&mut stopped, PRECISION * floors.rounding, meter).await;
    let changes = cluster.discs.iter().zip(&stopped.velocities);
    let change =
        changes.map(|(disc, after)| after.distance(disc.path.velocity)).fold(0.0, f64::max);
    if change < LEAST_LEVERAGE * approach {
        return false;
    }
    let mut any_fell = false;
    for row in stopped.rows.iter().filter(|row| row.impulse > 0.0) {
        let (contact, status) =
            (&cluster.contacts[row.contact as usize], &mut statuses[row.contact as usize]);
        let floor =
            (floors.hop_speed(contact) * approach / change).max(floors.least_in_groove(contact));
        any_fell |= floor < status.bounce_speed;
        status.bounce_speed = status.bounce_speed.min(floor);
    }
    any_fell
}

fn record(cluster: &mut Cluster, problem: &Problem, statuses: &[ContactStatus]) {
    let pushed = || problem.rows.iter().filter(|row| row.impulse > 0.0);
    let discs_of = |contact: &Contact| [Some(contact.disc as usize), contact.second_disc()];
    let mut pushes = vec![0_u32; cluster.discs.len()];
    for row in pushed() {
        let discs = discs_of(&cluster.contacts[row.contact as usize]);
        discs.into_iter().flatten().for_each(|disc| pushes[disc] += 1);
    }
    for row in pushed() {
        let contact = &cluster.contacts[row.contact as usize];
        let lost = cluster.energy_taken(problem, row);
        if statuses[row.contact as usize].locked {
            cluster.ledger.dissipated += lost;
            cluster.ledger.supplied += row.impulse * cluster.work_per_impulse(row);
            continue;
        }
        let rounding = NO_LOSS * row.impulse * row.least.abs();
        let lost = if lost.abs() <= rounding { 0.0 } else { lost };
        let collision = cluster.collision(contact, row.impulse, lost, |i| problem.velocities[i]);
        let simultaneous = discs_of(contact).into_iter().flatten().any(|disc| pushes[disc] > 1);
        cluster.ledger.record(Collision { simultaneous, ..collision });
    }
    cluster.take_velocities(problem);
}

/// Whether lossy impacts have gone on for longer than any rebound could survive.
fn has_collapsed(cluster: &Cluster, statuses: &mut [ContactStatus], passes: usize) -> bool {
    let struck = cluster.contacts.iter().zip(statuses.iter()).filter(|(_, s)| s.struck_lately);
    let restitution = struck.map(|(contact, _)| contact.surface.restitution).fold(1.0, f64::min);
    let collapsed = passes as f64 >= most_passes(cluster.contacts.len(), restitution);
    statuses.iter_mut().for_each(|status| status.struck_lately = false);
    collapsed
}

/// Locks the contacts that cannot all part at once, and says whether any are new. It finds them by
/// the huge impulses that they need when every contact is asked to part at unit speed.
async fn lock_wedges(cluster: &Cluster, statuses: &mut [ContactStatus], meter: &Meter) -> bool {
    let mut problem = Problem::new(cluster.discs.iter().map(|_| (DVec2::ZERO, 1.0)));
    for (index, contact) in cluster.contacts.iter().enumerate().filter(|(_, c)| c.touching) {
        let least = if statuses[index].locked { 0.0 } else { 1.0 };
        problem.require(index, contact.discs(), contact.normal, least);
    }
    solver::solve(&mut problem, WEDGE_TOLERANCE, meter).await;
    let wedged = wedged_impulse(cluster.discs.len());
    let mut any_new = false;
    for row in problem.rows.iter().filter(|row| row.impulse > wedged) {
        any_new |= !std::mem::replace(&mut statuses[row.contact as usize].locked, true);
    }
    any_new
}

async fn stop_locked(cluster: &mut Cluster, statuses: &[ContactStatus], meter: &Meter) {
    let mut problem = cluster.lasting_problem();
    for (index, contact) in cluster.contacts.iter().enumerate() {
        if statuses[index].locked {
            cluster.require(&mut problem, index, contact.normal, 0.0);
        }
    }
    solver::solve(&mut problem, PRECISION * SPEED_ROUNDING * cluster.top_speed(), meter).await;
    record(cluster, &problem, statuses);
}
