//! How deep the planned paths take things into each other, where straight lines only guess at that.

use glam::Vec3Swizzles;

use super::Step;
use super::poses::Poses;
use crate::contact::{Cluster, Contact};
use crate::physics::cutoffs::{ALLOWED_OVERLAP, DEEPEST_DIP, OVERLAP, SHORT_WAY};
use crate::physics::{Shape, larger, smaller};

/// The deepest overlap in some seconds, in radii. It looks half way and at the end, and in between where need be.
/// Rods that only those paths bring near become contacts, so that it can look at them too.
#[inline(never)]
pub fn on_paths(Step { cluster, near, held, waiting, .. }: &mut Step, seconds: f64) -> f64 {
    let is_curved = |cluster: &Cluster, c: &Contact| {
        let bulge =
            || c.across(|mover| cluster.movers[mover].acceleration.xy()).dot(c.normal) / 8.0;
        cluster.has_groups || c.hollow > 0.0 || bulge() * seconds * seconds > OVERLAP * c.size
    };
    if !cluster.contacts.iter().any(|contact| is_curved(cluster, contact))
        && near.rod_pairs.is_empty()
    {
        return 0.0;
    }
    let listed = cluster.contacts.len() as u32;
    let [middle, last] = [0.5 * seconds, seconds].map(|time| {
        let poses = Poses::on_paths(cluster, time);
        near.meet_all_rods(cluster, &poses.travels);
        poses
    });
    waiting.extend(listed..cluster.contacts.len() as u32);
    let mut deepest = 0.0;
    for (place, &index) in held.iter().chain(&*waiting).enumerate() {
        let contact = &cluster.contacts[index as usize];
        let driven = cluster.obstacle(contact).map_or(0.0, |thing| thing.most_speed() * seconds);
        let travel = larger(last.travel(contact), middle.travel(contact)) + driven;
        if !((place < held.len() || contact.gap <= travel) && is_curved(cluster, contact)) {
            continue;
        }
        let gaps = [middle.gap(cluster, contact), last.gap(cluster, contact)];
        let mut least = smaller(gaps[0], gaps[1]);
        // Every instant is within a quarter of the way from some look.
        if cluster.has_groups
            && travel > SHORT_WAY * contact.size
            && smaller(least, contact.gap) < 0.25 * travel
        {
            least = least_gap_between(cluster, contact, seconds, gaps, travel);
        }
        deepest = larger(-least / contact.size, deepest);
    }
    deepest
}

/// For a contact whose sides `travel` so far that one may dip into the other and out again between two looks.
#[inline(never)]
fn least_gap_between(
    cluster: &Cluster,
    contact: &Contact,
    seconds: f64,
    [middle, last]: [f64; 2],
    travel: f64,
) -> f64 {
    let gap_after =
        |time: f64| cluster.separation(contact, time, &cluster.moves(contact, time)).gap;
    let turns = contact.of_sides(|mover| cluster.movers[mover].motion.z.abs() * seconds);
    let radii = cluster.circle(contact, 0).1
        + cluster.shape(contact).map_or(cluster.circle(contact, 1).1, Shape::radius);
    // A parabola sags by a quarter of its bend, and by a quarter of that in each half.
    let dip = travel * (larger(turns[0], turns[1]) + 0.5 * travel / radii) / 16.0;
    let dip = smaller(dip, DEEPEST_DIP * contact.size);
    let search = Search { gap_after: &gap_after, size: contact.size };
    let first = search.least([0.0, 0.5 * seconds], [gap_after(0.0), middle], dip);
    smaller(first, search.least([0.5 * seconds, seconds], [middle, last], dip))
}

struct Search<'a> {
    gap_after: &'a dyn Fn(f64) -> f64,
    size: f64,
}

impl Search<'_> {
    /// Halves some time until the gap cannot `dip` to more overlap than a saved scene may have. It leaves out the start.
    fn least(&self, [from, until]: [f64; 2], [first, last]: [f64; 2], dip: f64) -> f64 {
        let lower = larger(smaller(first, last), -OVERLAP * self.size);
        let may_dip = lower - dip < -ALLOWED_OVERLAP * self.size;
        if !may_dip {
            return last;
        }
        let time = 0.5 * (from + until);
        let gap = (self.gap_after)(time);
        let earlier = self.least([from, time], [first, gap], 0.25 * dip);
        smaller(earlier, self.least([time, until], [gap, last], 0.25 * dip))
    }
}
