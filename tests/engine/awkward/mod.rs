//! Runs generated scenes, and those that have shown a fault, and checks what must hold in all.
//!
//! `CAROM_SEEDS=0..100000 cargo test awkward_scenes -- --nocapture` runs any range of seeds, and
//! `CAROM_NAMED=rods` only the scenes with that in their names. A scene that fails is saved in target/tmp/, as a line to add to tests/cases/regressions.jsonl.

mod checks;
mod extras;
mod generator;
mod laws;
mod mechanisms;
mod trial;

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use checks::Worst;
use trial::Trial;

/// The share of generated scenes that may rattle until their budget runs out.
const MOST_OUT_OF_BUDGET: f64 = 0.02;

fn run_all(trials: impl Iterator<Item = Trial>) -> Worst {
    let (mut worst, mut failures) = (Worst::default(), 0);
    for trial in trials {
        let verdict = catch_unwind(AssertUnwindSafe(|| checks::run(&trial, &mut worst)));
        if let Err(fault) = verdict.unwrap_or_else(|_| Err("panicked".into())) {
            let path = format!("{}/{}.json", env!("CARGO_TARGET_TMPDIR"), trial.name);
            std::fs::write(&path, serde_json::to_string(&trial).unwrap() + "\n").unwrap();
            println!("{}: {fault}", trial.name);
            failures += 1;
        }
    }
    println!("{worst:?}");
    assert_eq!(failures, 0);
    worst
}

fn seeds() -> Range<u64> {
    let range = std::env::var("CAROM_SEEDS").unwrap_or("0..400".into());
    let (from, to) = range.split_once("..").expect("CAROM_SEEDS looks like 0..1000");
    from.parse().unwrap()..to.parse().unwrap()
}

#[test]
fn awkward_scenes_run_on() {
    let wanted = std::env::var("CAROM_NAMED").unwrap_or_default();
    let worst = run_all(seeds().map(generator::trial).filter(|trial| trial.name.contains(&wanted)));
    // Rounding up lets a single seed be tried.
    let allowed = (MOST_OUT_OF_BUDGET * seeds().count() as f64).ceil();
    assert!(worst.out_of_budget.len() as f64 <= allowed, "over {allowed} scenes ran out of budget");
}

#[test]
fn scenes_that_have_shown_a_fault_run_on() {
    let lines = include_str!("../../cases/regressions.jsonl").lines();
    let worst = run_all(lines.map(|line| serde_json::from_str::<Trial>(line).unwrap()));
    assert_eq!(worst.out_of_budget, [""; 0]);
}
