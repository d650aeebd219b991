//! Sorts movers into the sets that contacts connect.

use super::cluster::Contact;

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
