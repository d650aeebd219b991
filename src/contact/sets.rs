//! Follows contacts from mover to mover.

use super::cluster::Contact;
use crate::physics::branchless::larger;

/// For each mover, the least mover that some contacts join it to. It is a union–find.
pub fn connected_sets<'a>(
    movers: usize,
    contacts: impl Iterator<Item = &'a Contact>,
) -> Vec<usize> {
    let mut parents: Vec<usize> = (0..movers).collect();
    for contact in contacts {
        if let Some(second) = contact.second_mover() {
            let (a, b) = (root(&mut parents, contact.mover as usize), root(&mut parents, second));
            parents[a.max(b)] = a.min(b);
        }
    }
    // A parent always comes before its child, so one pass reaches every root.
    for mover in 0..movers {
        parents[mover] = parents[parents[mover]];
    }
    parents
}

#[inline(always)]
pub fn root(parents: &mut [usize], mut mover: usize) -> usize {
    while parents[mover] != mover {
        parents[mover] = parents[parents[mover]];
        mover = parents[mover];
    }
    mover
}

/// Raises each mover's value to a `share` of each neighbour's. The contacts are in breadth-first order, so
/// one pass each way carries a value far.
#[inline(never)]
pub fn spread(values: &mut [f64], contacts: &[Contact], share: f64) {
    let pairs: Vec<_> = contacts.iter().map(Contact::pair).collect();
    for &[a, b] in pairs.iter().chain(pairs.iter().rev()) {
        let (at_a, at_b) = (values[a], values[b]);
        (values[a], values[b]) = (larger(at_a, share * at_b), larger(at_b, share * at_a));
    }
}
