//! Sorts discs into the sets that contacts connect.

use super::cluster::Contact;

/// For each disc, the least disc that some contacts join it to. It is a union–find.
pub fn connected_sets(discs: usize, contacts: &mut dyn Iterator<Item = &Contact>) -> Vec<usize> {
    let mut parents: Vec<usize> = (0..discs).collect();
    for contact in contacts {
        if let Some(second) = contact.second_disc() {
            let (a, b) = (root(&mut parents, contact.disc as usize), root(&mut parents, second));
            parents[a.max(b)] = a.min(b);
        }
    }
    // A parent always comes before its child, so one pass reaches every root.
    for disc in 0..discs {
        parents[disc] = parents[parents[disc]];
    }
    parents
}

fn root(parents: &mut [usize], mut disc: usize) -> usize {
    while parents[disc] != disc {
        parents[disc] = parents[parents[disc]];
        disc = parents[disc];
    }
    disc
}
