//! What must hold in every scene. docs/testing.md states each of these bounds.

use carom::{Body, Budget, DVec2, Scene, Totals, Wall, World};

use super::laws;
use super::trial::{Change, LOOKS, Trial};
use crate::common::{allowed_overlap, bodies, deepest_overlap, energy, reach};

/// Between two looks, as shares of the scene's energy.
const MOST_GAIN: f64 = 3e-5;
const MOST_IMBALANCE: f64 = 1e-9;
/// `dissipated` and `supplied` are running sums, so their rounding is a share of all that they hold,
/// which may be far more than the energy that is left.
const ROUNDING_OF_SUM: f64 = 1e-12;

/// The work between two looks is done in slices. Only rattling needs them all. One event of
/// a crowd takes longer, so that gets fewer and larger slices.
const SLICE: u64 = 300_000;
const SLICES: u64 = 5;
/// A slice in which the clock gains less than this share of the time between looks, and which has
/// fewer impacts than this, is a stall. The dearest real rattling seen has 1,300.
const STILL_CLOCK: f64 = 1e-3;
const STILL_COUNT: u64 = 1000;

#[derive(Default, Debug)]
pub struct Worst {
    pub overlap: f64,
    pub overlap_in_a_heap: f64,
    pub energy_gain: f64,
    pub energy_gain_in_a_heap: f64,
    pub imbalance: f64,
    /// Scenes that used up their budget without a stall, other than where they are known to rattle.
    pub out_of_budget: Vec<String>,
}

pub type Verdict<T = ()> = Result<T, String>;

pub fn require(holds: bool, fault: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(fault()) }
}

/// Returns false if the budget ran out.
fn advance(world: &mut World, interval: f64) -> Verdict<bool> {
    let end = world.time() + interval;
    let size = 1 + world.bodies().len() as u64 / 100;
    for _ in 0..SLICES.div_ceil(size) {
        let (time, count) = (world.time(), world.totals().collisions);
        if world.seek_within(end, Budget(size * SLICE)).unwrap() {
            return Ok(true);
        }
        let (gained, impacts) = (world.time() - time, world.totals().collisions - count);
        require(gained >= STILL_CLOCK * interval || impacts >= STILL_COUNT, || {
            format!("stalls at {time} s: {gained:e} s and {impacts} impacts in a slice")
        })?;
    }
    Ok(false)
}

/// Returns the deepest overlap.
fn check_places(world: &World, scene: &Scene, worst: &mut Worst) -> Verdict<f64> {
    let finite = world.bodies().all(|(_, b)| b.position.is_finite() && b.velocity.is_finite());
    require(finite, || "not finite".into())?;
    world.validate()?;
    let overlap = deepest_overlap(world);
    require(overlap <= allowed_overlap(world), || format!("overlap of {overlap:e} radii"))?;
    let is_exact = world.totals().approximated == 0;
    let worst = if is_exact { &mut worst.overlap } else { &mut worst.overlap_in_a_heap };
    *worst = worst.max(overlap);
    World::new(scene.clone()).map(|_| overlap).map_err(|error| error.to_string())
}

/// Which side of a wall a disc is on, if the wall parts the world in two: a whole circle, or a segment
/// that reaches from below the box to above it.
fn side(scene: &Scene, wall: &Wall, body: &Body) -> Option<bool> {
    if let Some((centre, radius)) = wall.centre.zip(wall.radius) {
        return wall.start.is_none().then(|| body.position.distance(centre) < radius);
    }
    let bounds = scene.settings.bounds?;
    let along: DVec2 = wall.to - wall.from;
    (wall.from.y <= bounds.min.y && wall.to.y >= bounds.max.y)
        .then(|| along.perp_dot(body.position - wall.from) > 0.0)
}

fn check_sides(start: &Scene, end: &Scene) -> Verdict {
    for (old_wall, wall) in start.settings.walls.iter().zip(&end.settings.walls) {
        let discs = start.bodies.iter().zip(&end.bodies);
        for (old, body) in discs.filter(|(_, body)| !body.fixed && !body.pocketed) {
            let sides = side(start, old_wall, old).zip(side(end, wall, body));
            require(sides.is_none_or(|(then, now)| then == now), || "a disc has leaked".into())?;
        }
    }
    Ok(())
}

/// Returns the scene's energy.
fn check_energy(world: &World, before: Totals, trial: &Trial, worst: &mut Worst) -> Verdict<f64> {
    let (after, gravity) = (world.totals(), world.settings().gravity.length());
    let heights = world.bodies().map(|(_, b)| b.mass * gravity * (b.position.length() + reach(&b)));
    let supplied = after.supplied - before.supplied;
    let scale = (before.kinetic + before.elastic).max(after.kinetic + after.elastic)
        + heights.sum::<f64>()
        + supplied.abs()
        + 1e-12 * trial.typical_energy;
    let gain = (energy(world) - (before.kinetic + before.potential) - supplied) / scale;
    let imbalance = (gain + (after.dissipated - before.dissipated) / scale).abs()
        - ROUNDING_OF_SUM * (after.dissipated.abs() + after.supplied.abs()) / scale;
    let is_exact = after.approximated == 0;
    let worst_gain =
        if is_exact { &mut worst.energy_gain } else { &mut worst.energy_gain_in_a_heap };
    require(gain <= MOST_GAIN, || format!("energy rose by {gain:e}"))?;
    require(imbalance <= MOST_IMBALANCE, || format!("accounts are off by {imbalance:e}"))?;
    *worst_gain = worst_gain.max(gain);
    worst.imbalance = worst.imbalance.max(imbalance);
    Ok(scale)
}

/// Runs to the next look, checks the world and edits it. Returns whether the run can go on.
fn look(world: &mut World, trial: &Trial, number: usize, worst: &mut Worst) -> Verdict<bool> {
    let (before, start, time) = (world.totals(), world.to_scene(), world.time());
    let finished = advance(world, trial.interval)?;
    let end = world.to_scene();
    let overlap = check_places(world, &end, worst)?;
    check_sides(&start, &end)?;
    let scale = check_energy(world, before, trial, worst)?;
    laws::check_momentum([&start, &end], world, before, world.time() - time)?;
    laws::check_pivots([&start, &end], world, before)?;
    if trial.has_room {
        laws::check_elastic(&start, world, before, scale)?;
    }
    laws::check_records(world, &end, before.collisions)?;
    if !finished {
        let is_new = trial.rattles_at.is_none_or(|look| number < look);
        worst.out_of_budget.extend(is_new.then(|| trial.name.clone()));
        return Ok(false);
    }
    let mut edits = trial.edits.iter().filter(|edit| edit.look == number).peekable();
    if edits.peek().is_none() {
        return Ok(true);
    }
    for edit in edits {
        let untouched = world.to_scene();
        let refused = edit.apply(world).is_err();
        require(!refused || world.to_scene() == untouched, || "a refused edit acted".into())?;
    }
    // Input may overlap by more than the engine does, and a new group keeps what overlap a moving heap had.
    let joins =
        trial.edits.iter().any(|e| e.look == number && matches!(e.change, Change::JoinToNext));
    Ok(deepest_overlap(world) <= if joins { 1e-3 } else { overlap.max(1e-3) })
}

pub fn run(trial: &Trial, worst: &mut Worst) -> Verdict {
    let mut world = World::new(trial.scene.clone()).map_err(|error| error.to_string())?;
    laws::check_twins(trial)?;
    let mut seen = Vec::new();
    for number in 0..LOOKS {
        if !look(&mut world, trial, number, worst).map_err(|f| format!("look {number}: {f}"))? {
            break;
        }
        seen.push((world.time(), bodies(&world), world.totals()));
    }
    let Some((time, then, totals)) = seen.get((trial.rewind_to * seen.len() as f64) as usize)
    else {
        return Ok(());
    };
    while !world.seek_within(*time, Budget(977)).unwrap() {}
    require(bodies(&world) == *then && world.totals() == *totals, || {
        format!("seeking {time} differs")
    })
}
