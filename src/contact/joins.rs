//! The sticky contacts of one instant. Movers join each other first, and only then stick to obstacles, so
//! the result does not depend on the order of the discs.

use super::cluster::{Cluster, Contact, Join};
use super::mover::Mover;
use super::sets::root;
use crate::physics::Rigid;
use crate::physics::cutoffs::ROUNDING;

/// Records the joins, and lists them in the cluster's outcome. Returns whether there are any.
pub fn find(cluster: &mut Cluster) -> bool {
    if !cluster.is_sticky {
        return false;
    }
    let rounding = ROUNDING * cluster.top_speed();
    let sticks = |contact: &&Contact| {
        contact.surface.sticks
            && contact.touching
            && (contact.force > 0.0 || cluster.parting_speed(contact) <= rounding)
    };
    let stuck: Vec<&Contact> = cluster.contacts.iter().filter(sticks).collect();
    if stuck.is_empty() {
        return false;
    }
    let simultaneous = cluster.contacts.iter().filter(|contact| contact.touching).count() > 1;
    let mut wholes: Vec<Rigid> = cluster.movers.iter().map(Mover::rigid).collect();
    let mut parents: Vec<usize> = (0..wholes.len()).collect();
    let mut joins: Vec<Option<Join>> = vec![None; wholes.len()];
    for is_fixed in [false, true] {
        for contact in stuck.iter().filter(|contact| contact.obstacle.is_some() == is_fixed) {
            let own = root(&mut parents, contact.first_mover());
            let other = contact.second_mover().map(|mover| root(&mut parents, mover));
            if other == Some(own) || joins[own].as_ref().is_some_and(|join| join.is_fixed) {
                continue;
            }
            let mut record = cluster.open_record(contact, 0.0, 0.0);
            wholes[own] = record.stick(wholes[own], other.map(|other| wholes[other]));
            record.simultaneous = simultaneous;
            cluster.ledger.record(record);
            if let Some(other) = other {
                (parents[other], joins[other]) = (own, None);
            }
            joins[own] = Some(Join { discs: Vec::new(), is_fixed });
        }
    }
    for (index, disc) in cluster.discs.iter().enumerate() {
        if let Some(join) = &mut joins[root(&mut parents, disc.mover as usize)] {
            join.discs.push(index);
        }
    }
    cluster.joins = joins.into_iter().flatten().collect();
    true
}
