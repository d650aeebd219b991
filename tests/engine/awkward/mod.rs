//! Runs generated scenes and checks what must hold in all of them.
//!
//! `CAROM_SEEDS=0..100000 cargo test awkward_scenes -- --nocapture` runs any range of seeds.

mod generator;

use std::ops::Range;

use carom::{Budget, World};
use generator::Awkward;

use crate::common::{bodies, deepest_overlap, energy};

const LOOKS: usize = 12;
/// Seconds between looks, where a disc takes about 1 s to fall its own radius.
const INTERVAL: f64 = 1.7;
/// Work between two looks. Only rattling needs more.
const BUDGET: Budget = Budget(1_500_000);

/// An impact on an island of 30 discs costs up to about 1,000 units. Far fewer is a stall.
const FEWEST_RATTLING_IMPACTS: u64 = 500;

#[derive(Default, Debug)]
struct Worst {
    overlap: f64,
    energy_gain: f64,
    imbalance: f64,
    /// Scenes that ran out of budget while making impacts, which is real work.
    rattling: usize,
}

macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        match $condition {
            true => {}
            false => return Err(format!($($message)+)),
        }
    };
}

fn run(seed: u64, worst: &mut Worst) -> Result<(), String> {
    let mut awkward = Awkward::new(seed);
    let mut world = World::new(awkward.scene.clone()).map_err(|error| error.to_string())?;
    let edits = awkward.random.chance(0.4);
    let interval = INTERVAL * awkward.length / awkward.speed;
    let mut seen = Vec::new();
    for look in 0..LOOKS {
        let (before, start_energy) = (world.totals(), energy(&world));
        let finished = world.advance_within(interval, BUDGET).unwrap();
        let after = world.totals();
        let finite = world.bodies().all(|(_, b)| b.position.is_finite() && b.velocity.is_finite());
        require!(finite, "look {look}: not finite");

        let overlap = deepest_overlap(&world);
        require!(overlap <= 1e-3, "look {look}: overlap of {overlap:e} radii");
        World::new(world.to_scene()).map_err(|error| format!("look {look}: {error}"))?;

        let gravity = world.settings().gravity.length();
        let heights =
            world.bodies().map(|(_, b)| b.mass * gravity * (b.position.length() + b.radius));
        let scale = before.kinetic.max(after.kinetic)
            + heights.sum::<f64>()
            + 1e-12 * awkward.heaviest * awkward.speed * awkward.speed;
        let gain = (energy(&world) - start_energy) / scale;
        let imbalance = (gain + (after.dissipated - before.dissipated) / scale).abs();
        let rounding = 1e-15 * after.dissipated / scale;
        require!(gain <= 3e-5, "look {look}: energy rose by {gain:e}");
        require!(
            imbalance <= 1e-9 + 1e3 * rounding,
            "look {look}: accounts are off by {imbalance:e}"
        );
        worst.overlap = worst.overlap.max(overlap);
        worst.energy_gain = worst.energy_gain.max(gain);
        worst.imbalance = worst.imbalance.max(imbalance - 1e3 * rounding);

        if !finished {
            let impacts = after.collisions - before.collisions;
            require!(
                impacts > FEWEST_RATTLING_IMPACTS,
                "look {look}: stuck after {impacts} impacts"
            );
            worst.rattling += 1;
            break;
        }
        if edits && awkward.random.chance(0.4) {
            let untouched = world.to_scene();
            let refused = awkward.edit(&mut world).is_err();
            require!(
                !refused || world.to_scene() == untouched,
                "look {look}: a refused edit acted"
            );
            if deepest_overlap(&world) > 1e-3 {
                // Input may overlap by more than the engine does.
                break;
            }
        }
        seen.push((world.time(), bodies(&world), world.totals()));
    }
    if let Some((time, then, totals)) = seen.get(awkward.random.below(seen.len()) / 2) {
        while !world.seek_within(*time, Budget(977)).unwrap() {}
        require!(bodies(&world) == *then && world.totals() == *totals, "seeking {time} differs");
    }
    Ok(())
}

fn run_all(seeds: impl IntoIterator<Item = u64>) {
    let mut worst = Worst::default();
    let mut failures = 0;
    for seed in seeds {
        let outcome =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| run(seed, &mut worst)));
        if let Err(fault) = outcome.unwrap_or_else(|_| Err("panicked".into())) {
            let Awkward { family, scene, heaviest, .. } = Awkward::new(seed);
            let carom::Settings { restitution, wall_restitution, gravity, .. } = scene.settings;
            let setting =
                format!("ε {restitution}, {wall_restitution:?}, g {gravity:.1}, m {heaviest}");
            println!("seed {seed} ({family} of {}, {setting}): {fault}", scene.bodies.len());
            failures += 1;
        }
    }
    println!("{worst:?}");
    assert_eq!(failures, 0);
}

fn seeds() -> Range<u64> {
    let range = std::env::var("CAROM_SEEDS").unwrap_or("0..400".into());
    let (from, to) = range.split_once("..").expect("CAROM_SEEDS looks like 0..1000");
    from.parse().unwrap()..to.parse().unwrap()
}

#[test]
fn awkward_scenes_run_on() {
    run_all(seeds());
}

#[test]
fn a_sliding_pile_gains_no_energy_within_a_tick() {
    run_all([620, 1054, 2344]);
}

#[test]
fn a_small_pile_is_not_pumped_up_by_pushing_out_overlaps() {
    run_all([2783, 4962, 10027]);
}

#[test]
fn a_woken_pile_gets_no_kick_for_the_time_it_slept() {
    run_all([31505, 50690]);
}

#[test]
fn ticks_cut_short_by_rattling_gain_no_energy() {
    run_all([41488, 51904]);
}

#[test]
fn an_elastic_jam_keeps_its_accounts() {
    run_all([38605]);
}

#[test]
fn a_near_wedge_does_no_work() {
    run_all([6939, 10187, 11418, 14429]);
}

#[test]
fn a_nearly_wedged_elastic_lattice_gets_past_the_instant() {
    run_all([7703, 21776, 22254, 36865]);
}
