//! Follows contacts from mover to mover.

/// For each mover, the least mover that some links join it to. It is a union–find.
pub fn connected_sets(movers: usize, links: impl Iterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut parents: Vec<usize> = (0..movers).collect();
    links.for_each(|[first, second]| {
        if parents[first] != parents[second] {
            unite(&mut parents, first, second);
        }
    });
    // A parent always comes before its child, so one pass reaches every root.
    for mover in 0..movers {
        parents[mover] = parents[parents[mover]];
    }
    parents
}

#[inline(never)]
fn unite(parents: &mut [usize], first: usize, second: usize) {
    let (a, b) = (root(parents, first), root(parents, second));
    for mover in [a, b, first, second] {
        parents[mover] = a.min(b);
    }
}

pub fn root(parents: &mut [usize], mut mover: usize) -> usize {
    while parents[mover] != mover {
        parents[mover] = parents[parents[mover]];
        mover = parents[mover];
    }
    mover
}
