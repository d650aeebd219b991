//! The one rule that moves some discs between the exact path and a heap.
//!
//! Each disc carries a *pace*: how busy the contacts of its set have lately been, in simulated time. An impact
//! on a set of n touching pairs adds n², and so does every so often that they stay in moving contact, or more where
//! its ticks are dear. The pace fades within the time of a short fall. A lossy set is a heap while its pace is high.

use crate::contact::{Cluster, Coil, Contact, IslandKind, Stride};
use crate::physics::cutoffs::{BUSY, HANDFUL, MARGIN, PACKED, SPRINGS_PER_PAIR};
use crate::physics::largest;

/// Whether a set that has just been gathered for an event is to be a heap. It brings its pace up to date. The
/// `crowd` is the number of rods around it.
pub fn begins(cluster: &mut Cluster, is_struck: bool, crowd: usize) -> bool {
    let pairs = pairs_in(cluster, |contact| contact.touching || contact.force > 0.0);
    // Rods in a crowd knock each other over in ones and twos, and the ticks of what turns are short.
    let pairs = if pairs > 0 { pairs.max(crowd) } else { 0 };
    let ticks = largest(cluster.movers.iter().filter_map(|mover| mover.last_tick()));
    update(cluster, pairs, is_struck, ticks);
    // A lone body can crawl too, if friction locks it against a driven thing.
    let is_pinched = || cluster.is_driven() && cluster.bearing().count() > 1;
    cluster.pace.is_busy() && (pairs > 0 || is_pinched()) && is_lossy(cluster)
}

/// Whether the discs gathered so far are too closely packed for even one event to be followed.
pub fn is_packed(cluster: &Cluster) -> bool {
    let pairs = cluster.contacts.len() - cluster.obstacles.len();
    if pairs <= cluster.movers.len() || 4 * pairs < PACKED {
        return false;
    }
    // Friction doubles what is to be found, and so does a weight that must be borne.
    let drags = cluster.contacts.iter().any(|contact| contact.surface.drags());
    let doublings = usize::from(cluster.pull > 0.0) + usize::from(drags);
    pairs << doublings >= PACKED && is_lossy(cluster)
}

/// Whether a large group is struck too often for each blow to move all of its members, though it is no heap. What
/// rattles in a hairline of room is then given none.
pub fn rattles(cluster: &Cluster) -> bool {
    cluster.discs.len() > cluster.movers.len() + HANDFUL && cluster.pace.is_busy()
}

/// Whether a heap that has just planned a step of so many seconds is to take another.
pub fn goes_on(cluster: &mut Cluster, seconds: f64) -> bool {
    let pairs = pairs_in(cluster, |contact| contact.force > 0.0);
    update(cluster, pairs, cluster.ledger.count > 0, seconds);
    // Nothing gives a length to the steps of a lone body that has no weight and meets nothing, or lets its pace fade.
    let is_adrift = cluster.movers.len() == 1 && cluster.pull == 0.0 && cluster.speed == 0.0;
    cluster.pace.level > BUSY / MARGIN && is_lossy(cluster) && !is_adrift
}

/// Hands a stride to the islands that are to be solved as heaps: those that still have a core, and those at
/// rest that would at once become heaps again.
pub fn name_heaps(cluster: &mut Cluster, stride: Option<Stride>) {
    let mut cores = vec![0.0; cluster.islands.len()];
    for mover in cluster.movers.iter().filter(|mover| mover.is_core) {
        mover.island.inspect(|&island| cores[island as usize] += 1.0);
    }
    for (island, core) in cluster.islands.iter_mut().zip(cores) {
        let least = if island.kind == IslandKind::Stepping { 0.0 } else { BUSY / MARGIN };
        island.stride = stride.filter(|_| core * core > least);
    }
}

fn pairs_in(cluster: &Cluster, counts: impl Fn(&Contact) -> bool) -> usize {
    cluster.contacts.iter().filter(|c| c.obstacle.is_none() && counts(c)).count()
        + sprung_pairs(cluster)
}

fn sprung_pairs(cluster: &Cluster) -> usize {
    let is_damped = |coil: &&Coil| coil.acts && coil.law.damping > 0.0 && coil.points().count() > 1;
    cluster.loads.coils.iter().filter(is_damped).count() / SPRINGS_PER_PAIR
}

/// A pendulum's jerk does not make its bob's impacts lossy.
fn is_lossy(cluster: &Cluster) -> bool {
    let mut others = cluster.contacts.iter().filter(|c| c.string.is_none() || c.obstacle.is_none());
    others.any(|contact| contact.surface.is_lossy()) || sprung_pairs(cluster) > 0
}

fn update(cluster: &mut Cluster, pairs: usize, is_struck: bool, seconds: f64) {
    (cluster.pace.rate, cluster.pace.since) = (rate(cluster), cluster.time);
    if is_struck {
        cluster.pace.add_impact(pairs);
    }
    // Moving contact soon ends by itself, unless it is driven. On a table, each tick is solved many times.
    let is_on_table = cluster.movers[0].deceleration > 0.0;
    let weight = match (cluster.is_driven(), is_on_table) {
        (false, false) => 1.0,
        (true, true) => 512.0,
        _ => 4.0,
    };
    // Where rolling is resisted too, friction settles more slowly the more contacts there are.
    let resists_rolling = cluster.pushing().any(|contact| contact.surface.rolling_resistance > 0.0);
    let settling = if resists_rolling { pairs as f64 * pairs as f64 } else { 1.0 };
    cluster.pace.add_contact(pairs, weight * settling, seconds);
}

/// One over the time of a short fall or, without weight, over that in which neighbours pass each other.
fn rate(cluster: &Cluster) -> f64 {
    if cluster.pull > 0.0 {
        let is_only_sprung = cluster.contacts.is_empty() && !cluster.loads.coils.is_empty();
        let size = if is_only_sprung { cluster.discs[0].radius } else { cluster.smallest_size };
        return (cluster.pull / size).sqrt();
    }
    largest(cluster.contacts.iter().map(|c| cluster.relative_velocity(c).length() / c.size))
}
