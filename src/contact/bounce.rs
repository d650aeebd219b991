//! All the impacts of one instant. Each pass solves the approaching contacts together, and only
//! those, after Smith et al., "Reflections on Simultaneous Impact" (2012). Restitution acts in every
//! pass, so touching balls behave like balls a hair apart.
//!
//! Friction follows in each pass, on the slip that the pushes have left. For two lone discs that is
//! Walton's law, and neither half can add energy.

use glam::Vec3Swizzles;

use super::cluster::{Cluster, Contact};
use super::mover::Mover;
use crate::collision::Collision;
use crate::ledger::Ledger;
use crate::physics::cutoffs::{
    self, COLLAPSE, FEW_PASSES, HAIRLINE, LEAST_LEVERAGE, MOST_PASSES, PRECISION,
    ROUGH_RESTITUTION, ROUNDING, SETTLED, most_passes, wedge_angle, wedged_impulse,
};
use crate::physics::largest;
use crate::solver::{self, Meter, Problem};

/// Which speeds are too slow to count as a bounce in this cluster.
pub struct SpeedFloors {
    /// The greatest loss of a surface, strings aside.
    loss: f64,
    /// The pull on the discs or, with none, the greatest acceleration that contact is causing.
    acceleration: f64,
    rounding: f64,
    /// The fastest approach of the instant.
    fastest: f64,
    /// A contact that is struck again slower than this has collapsed. It is 0 until an impact is lossy.
    collapse: f64,
}

impl SpeedFloors {
    fn new(cluster: &Cluster) -> Self {
        let surfaces = cluster.contacts.iter().filter(|contact| contact.string.is_none());
        let accelerations = cluster.movers.iter().map(|mover| mover.acceleration.xy().length());
        let touching = cluster.contacts.iter().filter(|contact| contact.touching);
        let stopped = |mover: &Mover| cutoffs::stopped_speed(mover.deceleration, mover.radius, 0.0);
        Self {
            loss: largest(surfaces.map(|contact| contact.surface.loss())),
            acceleration: if cluster.pull > 0.0 { cluster.pull } else { largest(accelerations) },
            rounding: ROUNDING * cluster.top_speed() + largest(cluster.movers.iter().map(stopped)),
            collapse: 0.0,
            fastest: largest(touching.map(|contact| -cluster.parting_speed(contact))),
        }
    }

    /// Whether no impact so far has been lossy.
    fn is_elastic(&self) -> bool {
        self.collapse == 0.0
    }

    /// A contact that parts slower than this may soon close again, so the solver keeps it.
    pub fn lasting_speed(&self, cluster: &Cluster, contact: &Contact) -> f64 {
        let pressing = self.acceleration + cluster.whirl(contact);
        let hop_speed = cutoffs::hop_speed(pressing, self.hop(contact), contact.size);
        hop_speed.max(self.rounding).max(self.collapse)
    }

    /// The lowest hop, in radii. A string's jerk does not make the impacts of its discs lossy.
    fn hop(&self, contact: &Contact) -> f64 {
        cutoffs::lowest_hop(self.loss.max(contact.surface.loss()))
    }

    /// The speed of the lowest hop against the whole acceleration.
    fn hop_speed(&self, contact: &Contact) -> f64 {
        cutoffs::hop_speed(self.acceleration, self.hop(contact), contact.size)
    }

    /// No slower approach bounces, however thin the groove.
    fn least_in_groove(&self, contact: &Contact) -> f64 {
        (HAIRLINE * self.hop_speed(contact)).max(self.rounding).max(self.collapse)
    }

    pub fn lasting_gap(&self, contact: &Contact) -> f64 {
        self.hop(contact) * contact.size
    }

    /// An approach slower than this is not bounced. Where nothing presses the pair together it is
    /// only rounding, so an isolated impact is exact at any speed.
    fn bounce_speed(&self, cluster: &Cluster, contact: &Contact) -> f64 {
        let pressing = if contact.force > 0.0 {
            self.acceleration
        } else if contact.obstacle.is_none() {
            -contact.across(|mover| cluster.movers[mover].acceleration.xy()).dot(contact.normal)
        } else {
            let mover = &cluster.movers[contact.first_mover()];
            mover.acceleration.xy().dot(contact.normal).max(mover.free.xy().dot(contact.normal))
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
    /// A string that is taut and still bears its part of the other impacts, as a rod would.
    is_taut: bool,
}

/// Leaves every touching contact parting, or approaching too slowly to bounce. If that takes too many
/// passes for one event, it returns nothing and leaves the discs loose, to meet again at once.
pub async fn run(cluster: &mut Cluster, meter: &Meter) -> Option<SpeedFloors> {
    let plastic = cluster.contacts.iter().all(|contact| contact.surface.is_plastic());
    let mut floors = SpeedFloors::new(cluster);
    let arrival = (cluster.problem(), cluster.ledger.clone());
    let status = |contact: &Contact| ContactStatus {
        bounce_speed: floors.bounce_speed(cluster, contact),
        locked: false,
        struck_lately: false,
        is_taut: contact.string.is_some() && contact.touching,
    };
    let mut statuses: Vec<ContactStatus> = cluster.contacts.iter().map(status).collect();

    let (mut passes, mut next_check, mut lost) = (0, FEW_PASSES / 4, 0.0);
    let mut may_have_no_room = true;
    loop {
        let mut pass = next_pass(cluster, &floors, &statuses);
        if pass.is_none() && lower_floors_in_grooves(cluster, &floors, &mut statuses, meter).await {
            pass = next_pass(cluster, &floors, &statuses);
        }
        let Some(mut problem) = pass else { break };
        solver::solve(&mut problem, PRECISION * ROUNDING * cluster.top_speed(), meter).await;
        // Passes that have no solution are dear, so an exact fit is looked for at once.
        if may_have_no_room && has_huge_impulse(&problem) {
            may_have_no_room = lock_wedges(cluster, HAIRLINE, &mut statuses, meter).await;
            if may_have_no_room {
                stop_locked(cluster, &floors, &mut statuses, &arrival, meter).await;
                (passes, next_check, lost) = (0, FEW_PASSES / 4, 0.0);
                continue;
            }
        }
        let rubs = complete_pass(cluster, &problem, &statuses, meter).await;
        let mut kept = if rubs { ROUGH_RESTITUTION } else { 1.0 };
        for row in problem.rows.iter().filter(|row| row.impulse > 0.0) {
            let (contact, status) =
                (&cluster.contacts[row.contact as usize], &mut statuses[row.contact as usize]);
            // A string that has only held has taken nothing.
            let has_held = status.is_taut && row.least <= cluster.work_per_impulse(row);
            kept = kept.min(if has_held { 1.0 } else { contact.surface.restitution });
            if kept < 1.0 {
                floors.collapse = COLLAPSE * floors.fastest;
            }
            status.bounce_speed = status.bounce_speed.max(floors.collapse);
            status.struck_lately |= !has_held;
            // With nothing to bounce, the passes would only creep towards this same result.
            status.locked |= plastic;
        }
        meter.spend(200 + 10 * cluster.contacts.len()).await;

        (passes, lost) = (passes + 1, lost + 1.0 - kept);
        if passes == FEW_PASSES {
            cluster.gain_limit = 0.0;
        }
        if passes == next_check {
            next_check = next_check.saturating_mul(2);
            let is_long = passes >= MOST_PASSES || passes * statuses.len() >= 16 * MOST_PASSES;
            let jammed = is_long && statuses.iter().any(|status| status.locked);
            if jammed || (!floors.is_elastic() && has_collapsed(&mut statuses, passes, lost)) {
                break;
            }
            if lock_wedges(cluster, wedge_angle(floors.loss), &mut statuses, meter).await {
                stop_locked(cluster, &floors, &mut statuses, &arrival, meter).await;
                (passes, next_check, lost) = (0, FEW_PASSES / 4, 0.0);
            } else if is_long {
                cluster.is_unfinished = true;
                cluster.contacts.iter_mut().for_each(|contact| contact.lasting = false);
                cluster.movers.iter_mut().for_each(|mover| mover.acceleration.z = 0.0);
                return None;
            }
        }
    }
    let is_whirled = cluster.is_whirled();
    // What was struck is no longer the resting contact that it was.
    for index in (0..statuses.len()).filter(|&i| statuses[i].struck_lately && !statuses[i].locked) {
        let hops = cluster.parting_speed(&cluster.contacts[index]) > statuses[index].bounce_speed;
        let contact = &mut cluster.contacts[index];
        // The blow may have raised the whirl, but an elastic hop leaves with all that it brought.
        contact.touching &= contact.lasting || !(hops && is_whirled);
        contact.lasting = false;
    }
    Some(floors)
}

fn next_pass(
    cluster: &Cluster,
    floors: &SpeedFloors,
    statuses: &[ContactStatus],
) -> Option<Problem> {
    let mut problem = cluster.problem();
    let mut any_bounce = false;
    for (index, (contact, status)) in cluster.contacts.iter().zip(statuses).enumerate() {
        let approach = -cluster.parting_speed(contact);
        if status.locked {
            if approach >= -status.bounce_speed.max(COLLAPSE * floors.fastest) {
                // A wedge's impulses are huge, so even a slight parting must be allowed to reverse:
                // holding it at zero would do work.
                cluster.require(&mut problem, index, -approach.abs());
            }
        } else if contact.seat.is_some_and(|seat| seat.is_twin) {
            continue;
        } else if contact.touching && approach > status.bounce_speed {
            let least = cluster.surface(contact).restitution * approach;
            cluster.require(&mut problem, index, least);
            any_bounce = true;
        } else if status.is_taut && approach >= -status.bounce_speed {
            // An elastic string must not go on stretching: however slow, that takes work from a hard blow.
            let least = if contact.surface.is_lossy() { -approach.abs() } else { approach };
            cluster.require(&mut problem, index, least);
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
    for (index, _) in touching() {
        cluster.require(&mut stopped, index, 0.0);
    }
    solver::solve(&mut stopped, PRECISION * floors.rounding, meter).await;
    // A light disc's whirl sets the floors, but what it holds back may be heavy.
    let (lightest, is_whirled) = (cluster.least_mass(), cluster.is_whirled());
    let change = largest(cluster.movers.iter().zip(&stopped.bodies).map(|(mover, after)| {
        let weight = if is_whirled { (mover.mass / lightest).sqrt() } else { 1.0 };
        weight * after.motion.xy().distance(mover.motion.xy())
    }));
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

/// Applies a pass's pushes and then their friction, and records them. Returns whether friction mattered.
async fn complete_pass(
    cluster: &mut Cluster,
    problem: &Problem,
    statuses: &[ContactStatus],
    meter: &Meter,
) -> bool {
    let pushed = || problem.rows.iter().filter(|row| row.impulse > 0.0);
    let mut pushes = vec![0_u32; cluster.movers.len()];
    for row in pushed() {
        cluster.contacts[row.contact as usize].sides().for_each(|mover| pushes[mover] += 1);
    }
    let mut records = Vec::new();
    for row in pushed() {
        let contact = &cluster.contacts[row.contact as usize];
        let lost = cluster.energy_taken(problem, row);
        let rounding = 10.0 * ROUNDING * row.impulse * row.least.abs();
        let is_rounding = lost.abs() <= rounding && !statuses[row.contact as usize].locked;
        let mut record =
            cluster.open_record(contact, row.impulse, if is_rounding { 0.0 } else { lost });
        record.simultaneous = contact.sides().any(|mover| pushes[mover] > 1);
        records.push((row.contact as usize, record));
    }
    cluster.take_velocities(problem);
    if cluster.is_rough {
        rub(cluster, &mut records, meter).await;
    }
    for (index, record) in &mut records {
        if statuses[*index].locked {
            cluster.ledger.dissipated += record.energy_lost;
            cluster.ledger.supplied += record.energy_supplied;
        } else {
            cluster.close_record(cluster.contacts[*index].discs, *record);
        }
    }
    records.iter().any(|(_, record)| record.tangential_impulse.abs() > COLLAPSE * record.impulse)
}

/// Solves together the friction of some contacts that have just been pushed. They share the least of
/// their tangential restitutions, since unlike ones could add energy.
async fn rub(cluster: &mut Cluster, records: &mut [(usize, Collision)], meter: &Meter) {
    let is_rough = |(_, record): &&mut (usize, Collision)| record.friction > 0.0;
    let surfaces = records.iter().map(|(index, _)| cluster.contacts[*index].surface);
    let reversals = surfaces.filter(|surface| surface.grips()).map(|s| s.tangential_restitution);
    let (least, mut problem) = (reversals.fold(1.0, f64::min), cluster.problem());
    for (index, record) in records.iter_mut().filter(is_rough) {
        let contact = &cluster.contacts[*index];
        record.tangential_restitution = record.tangential_restitution.min(least);
        let wanted = -record.tangential_restitution * cluster.sliding(contact);
        cluster.resist(&mut problem, *index, cluster.touch(contact), wanted, Some(record.impulse));
    }
    solver::solve(&mut problem, PRECISION * ROUNDING * cluster.top_speed(), meter).await;
    for (row, (_, record)) in problem.rows.iter().zip(records.iter_mut().filter(is_rough)) {
        let work = row.impulse * cluster.work_per_impulse(row);
        record.note_friction(row.impulse, cluster.energy_taken(&problem, row), work);
    }
    cluster.take_velocities(&problem);
}

/// Whether lossy impacts have gone on for longer than any rebound could survive. `lost` sums their 1 − ε.
fn has_collapsed(statuses: &mut [ContactStatus], passes: usize, lost: f64) -> bool {
    statuses.iter_mut().for_each(|status| status.struck_lately = false);
    passes as f64 >= most_passes(statuses.len(), lost / passes as f64)
}

fn has_huge_impulse(pass: &Problem) -> bool {
    let fastest = largest(pass.rows.iter().map(|row| row.least.abs()));
    pass.rows.iter().any(|row| row.impulse * HAIRLINE > row.reduced_mass * fastest)
}

/// Locks the contacts that cannot all part at once, and says whether any are new. It finds them by
/// the huge impulses that they need when every contact is asked to part at unit speed.
async fn lock_wedges(
    cluster: &Cluster,
    angle: f64,
    statuses: &mut [ContactStatus],
    meter: &Meter,
) -> bool {
    let mut problem = cluster.shape_problem(1.0);
    for (index, contact) in cluster.contacts.iter().enumerate().filter(|(_, c)| c.touching) {
        let least = if statuses[index].locked { 0.0 } else { 1.0 };
        problem.require(index, contact.pair(), cluster.touch(contact).line(), least);
    }
    solver::solve(&mut problem, PRECISION, meter).await;
    let wedged = wedged_impulse(angle, cluster.movers.len());
    let mut any_new = false;
    for row in problem.rows.iter().filter(|row| row.impulse > wedged) {
        any_new |= !std::mem::replace(&mut statuses[row.contact as usize].locked, true);
    }
    any_new
}

/// While all is elastic it starts over from the velocities and the ledger as they arrived, which loses only
/// what was moving along the wedge to begin with.
async fn stop_locked(
    cluster: &mut Cluster,
    floors: &SpeedFloors,
    statuses: &mut [ContactStatus],
    (velocities, ledger): &(Problem, Ledger),
    meter: &Meter,
) {
    if floors.is_elastic() {
        cluster.take_velocities(velocities);
        cluster.ledger = ledger.clone();
    }
    let mut problem = cluster.lasting_problem();
    for (index, _) in statuses.iter().enumerate().filter(|(_, status)| status.locked) {
        cluster.require(&mut problem, index, 0.0);
    }
    solver::solve(&mut problem, PRECISION * ROUNDING * cluster.top_speed(), meter).await;
    complete_pass(cluster, &problem, statuses, meter).await;
    // A wedge magnifies rounding, which would otherwise rattle on by itself.
    for status in statuses {
        status.bounce_speed = status.bounce_speed.max(SETTLED * floors.fastest);
    }
}
