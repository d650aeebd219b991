//! Follows contacts from mover to mover.

/// For each mover, the least mover that some links join it to. It is a union–find.
pub fn connected_sets(movers: usize, links: impl Iterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut parents: Vec<usize> = (0..movers).collect();
    for [first, second] in links {
        let (a, b) = (root(&mut parents, first), root(&mut parents, second));
        parents[a.max(b)] = a.min(b);
    }
    // A parent always comes before its child, so one pass reaches every root.
    for mover in 0..movers {
        parents[mover] = parents[parents[mover]];
    }
    parents
}

pub fn root(parents: &mut [usize], mut mover: usize) -> usize {
    while parents[mover] != mover {
        parents[mover] = parents[parents[mover]];
        mover = parents[mover];
    }
    mover
}
