//! The laws that a loss, a wrong impulse or a wrong restitution would break. None of them reads the engine's
//! own accounts.

use carom::{
    Body, Budget, Collision, CollisionKind, DVec2, Rectangle, Scene, Settings, Struck, Totals,
    Wall, World,
};

use super::checks::{Verdict, require};
use super::trial::Trial;
use crate::common::{Random, bodies, cross, energy, reach};

/// As a share of the momentum that all the discs would have in one direction.
const MOST_MOMENTUM_ERROR: f64 = 1e-9;
/// The same for angular momentum, on the exact path and in a heap. Only an impact keeps it to rounding.
const MOST_TURNING_ERROR: [f64; 2] = [1e-5, 1e-2];
/// Between two looks, as a share of the scene's energy. Hops of 1e-6 radii and ticks take that much.
const MOST_ELASTIC_LOSS: f64 = 1e-4;
/// How long twins are compared, as a share of the time between looks, and how far they may differ in radii.
/// Their ticks, or their steps, may fall differently.
const EARLY: f64 = 0.2;
const MOST_DIFFERENCE: f64 = 1e-3;
const MOST_DIFFERENCE_IN_A_HEAP: f64 = 0.05;
const SLIGHT_FRICTION: f64 = 1e-12;
/// In radii for each time between looks. It is about what that friction does at the usual speeds.
const NUDGE: f64 = 1e-11;

fn in_play(scene: &Scene) -> impl Iterator<Item = &Body> {
    scene.bodies.iter().filter(|body| !body.pocketed)
}

fn is_smooth(scene: &Scene) -> bool {
    let own = in_play(scene).map(|body| body.friction);
    let own = own.chain(scene.settings.walls.iter().map(|wall| wall.friction));
    own.flatten().chain([scene.settings.friction]).all(|friction| friction == 0.0)
}

/// Whether anything but gravity, the box and pivots can push the bodies from outside.
fn is_pushed(scene: &Scene) -> bool {
    let settings = &scene.settings;
    let is_bound =
        |body: &Body| body.fixed || body.deceleration.unwrap_or(settings.deceleration) > 0.0;
    in_play(scene).any(is_bound)
        || !(settings.walls.is_empty() && settings.pockets.is_empty() && settings.forces.is_empty())
        || settings.strings.iter().any(|string| string.anchor.is_some())
        || settings.springs.iter().any(|spring| spring.anchor.is_some())
}

/// The axes along which nothing outside the discs can push them: 1 for each that is free, and else 0.
fn free_axes(scene: &Scene) -> DVec2 {
    let settings = &scene.settings;
    if is_pushed(scene) || !settings.pivots.is_empty() {
        return DVec2::ZERO;
    }
    let Some(Rectangle { min, max }) = settings.bounds else { return DVec2::ONE };
    let is_far =
        |body: &Body| (body.position.x - min.x).min(max.x - body.position.x) > 1e4 * reach(body);
    if is_smooth(scene) && in_play(scene).all(is_far) { DVec2::X } else { DVec2::ZERO }
}

pub fn check_momentum(
    [start, end]: [&Scene; 2],
    world: &World,
    before: Totals,
    seconds: f64,
) -> Verdict {
    let gravity = start.settings.gravity;
    let mass: f64 = in_play(start).map(|body| body.mass).sum();
    let speeds =
        in_play(start).chain(in_play(end)).map(|b| b.velocity.length() + b.spin.abs() * reach(b));
    let scale = mass * (speeds.fold(0.0, f64::max) + gravity.length() * seconds);
    let change = world.totals().momentum - before.momentum - gravity * (mass * seconds);
    let error = (change * free_axes(start) * free_axes(end)).length();
    require(error <= MOST_MOMENTUM_ERROR * scale, || {
        format!("momentum is off by {:e}", error / scale)
    })
}

/// Each body keeps its place on its pivot. With one pivot and no other force from outside, the angular momentum
/// about it is kept.
pub fn check_pivots([start, end]: [&Scene; 2], world: &World, before: Totals) -> Verdict {
    for pivot in &start.settings.pivots {
        let [first, last] = [start, end].map(|scene| &scene.bodies[pivot.body as usize]);
        let arm = DVec2::from_angle(last.angle - first.angle).rotate(first.position - pivot.at);
        let off = (pivot.at + arm).distance(last.position) / (reach(first) + arm.length());
        require(off <= MOST_DIFFERENCE, || format!("a body is off its pivot by {off:e}"))?;
    }
    let (settings, after) = (&start.settings, world.totals());
    let [pivot] = settings.pivots[..] else { return Ok(()) };
    if is_pushed(start) || settings.gravity != DVec2::ZERO || settings.bounds.is_some() {
        return Ok(());
    }
    let about = |totals: Totals| totals.angular_momentum - pivot.at.perp_dot(totals.momentum);
    let most = |body: &Body| {
        let lever = body.position.distance(pivot.at) + reach(body);
        body.mass * body.velocity.length() * lever + body.inertia() * body.spin.abs()
    };
    let scale: f64 = in_play(start).chain(in_play(end)).map(most).sum();
    let is_exact = after.approximated == before.approximated;
    let (error, bound) =
        ((about(after) - about(before)).abs(), MOST_TURNING_ERROR[usize::from(!is_exact)]);
    require(error <= bound * scale, || format!("angular momentum is off by {:e}", error / scale))
}

fn is_sticky(scene: &Scene) -> bool {
    let settings = &scene.settings;
    let own = scene
        .bodies
        .iter()
        .map(|body| body.stick)
        .chain(settings.walls.iter().map(|wall| wall.stick));
    own.chain(settings.pairs.iter().map(|pair| pair.stick))
        .flatten()
        .chain([settings.stick])
        .any(|sticks| sticks)
}

fn is_elastic(scene: &Scene) -> bool {
    let settings = &scene.settings;
    let own = in_play(scene).map(|body| body.restitution);
    let own = own.chain(settings.walls.iter().map(|wall| wall.restitution));
    let own = own.chain(settings.pairs.iter().map(|pair| pair.restitution));
    let own = own.chain(settings.strings.iter().map(|string| Some(string.restitution)));
    own.chain([Some(settings.restitution), settings.wall_restitution]).flatten().all(|e| e == 1.0)
        && !is_sticky(scene)
        && is_smooth(scene)
        && settings.pockets.is_empty()
        && settings.springs.iter().all(|spring| spring.damping == 0.0)
        && in_play(scene)
            .all(|body| body.rolling_resistance.unwrap_or(0.0) + settings.rolling_resistance == 0.0)
        && in_play(scene).all(|body| body.deceleration.unwrap_or(settings.deceleration) == 0.0)
}

/// Adds to a `row` what a unit of `push` on a disc gives its group, in units in which kinetic energy is half a
/// squared length: three numbers, at the place of the group's first member.
fn add_push(row: &mut [f64], scene: &Scene, disc: u32, push: DVec2) {
    let (lone, own) = ([disc], &scene.bodies[disc as usize]);
    let group = scene.settings.joined.iter().find(|members| members.contains(&disc));
    let members = group.map_or(&lone[..], |members| members);
    let bodies = || members.iter().map(|&member| &scene.bodies[member as usize]);
    let mass: f64 = bodies().map(|body| body.mass).sum();
    let centre = bodies().map(|body| body.position * (body.mass / mass)).sum::<DVec2>();
    let inertia = |body: &Body| {
        let factor = body.inertia_factor.unwrap_or(0.4);
        body.mass * (factor * body.radius * body.radius + body.position.distance_squared(centre))
    };
    let turn = (own.position - centre).perp_dot(push) / bodies().map(inertia).sum::<f64>().sqrt();
    let parts = [push.x / mass.sqrt(), push.y / mass.sqrt(), turn];
    for (entry, part) in row[3 * members[0] as usize..].iter_mut().zip(parts) {
        *entry += if own.fixed { 0.0 } else { part };
    }
}

/// The energy of the motion along strings that are no longer than their two discs are wide. That motion has no
/// room, and by Carnot's theorem stopping it takes just this much.
fn energy_without_room(scene: &Scene) -> f64 {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    // Orthonormal, each with the speed along it.
    let mut rows: Vec<(Vec<f64>, f64)> = Vec::new();
    for string in &scene.settings.strings {
        let Some(ends) = string.between else { continue };
        let [a, b] = ends.map(|end| &scene.bodies[end as usize]);
        let is_joined = scene.settings.joined.iter().any(|g| ends.iter().all(|e| g.contains(e)));
        let has_room = string.length > (a.radius + b.radius) * (1.0 + 1e-9);
        let pass = (a.ghost || b.ghost) && !(a.fixed || b.fixed);
        if has_room || is_joined || pass || a.pocketed || b.pocketed {
            continue;
        }
        let along = (b.position - a.position).normalize();
        let mut row = vec![0.0; 3 * scene.bodies.len()];
        add_push(&mut row, scene, ends[0], -along);
        add_push(&mut row, scene, ends[1], along);
        let (whole, mut speed) = (dot(&row, &row).sqrt(), (b.velocity - a.velocity).dot(along));
        for (earlier, its_speed) in &rows {
            let share = dot(&row, earlier);
            row.iter_mut().zip(earlier).for_each(|(entry, other)| *entry -= share * other);
            speed -= share * its_speed;
        }
        let length = dot(&row, &row).sqrt();
        if length > 1e-6 * whole {
            rows.push((row.iter().map(|entry| entry / length).collect(), speed / length));
        }
    }
    rows.iter().map(|(_, speed)| 0.5 * speed * speed).sum()
}

/// `scale` is the scene's energy.
pub fn check_elastic(start: &Scene, world: &World, before: Totals, scale: f64) -> Verdict {
    let supplied = world.totals().supplied - before.supplied;
    let kept = before.kinetic + before.potential + supplied - energy_without_room(start);
    let loss = (kept - energy(world)) / scale;
    require(!is_elastic(start) || loss <= MOST_ELASTIC_LOSS, || {
        format!("elastic discs lost {loss:e}")
    })
}

fn crosses(wall: &Wall, from: DVec2, to: DVec2) -> bool {
    if let Some((centre, radius)) = wall.centre.zip(wall.radius) {
        return wall.start.is_none()
            && (from.distance(centre) < radius) != (to.distance(centre) < radius);
    }
    cross([wall.from, wall.to], [from, to])
}

/// By the rule in docs/physics.md.
fn own_restitution(world: &World, settings: &Settings, ids: [u32; 2]) -> f64 {
    let mut pairs =
        settings.pairs.iter().filter(|pair| ids.iter().all(|id| pair.between.contains(id)));
    let own = ids.into_iter().filter_map(|id| world.body(id).unwrap().restitution).reduce(f64::min);
    pairs.find_map(|pair| pair.restitution).or(own).unwrap_or(settings.restitution)
}

pub fn check_records(world: &World, scene: &Scene, first: u64) -> Verdict {
    let (settings, has_glue) = (world.settings(), is_sticky(scene));
    let standing: Vec<Wall> =
        settings.walls.iter().filter(|w| w.velocity.is_none()).copied().collect();
    for record in world.collisions(first).filter(|record| record.kind == CollisionKind::Impact) {
        let Collision { a, b: Struck::Body(b), normal, .. } = record else { continue };
        let is_across = !b.fixed
            && standing
                .iter()
                .any(|wall| crosses(wall, a.position + a.offset, b.position + b.offset));
        require(!is_across, || format!("record {} crosses a wall", record.index))?;
        let own = own_restitution(world, &settings, [a.id, b.id]);
        // Sticky discs do not rebound.
        let may_stick = record.restitution == 0.0 && has_glue;
        if record.stuck || record.simultaneous || a.joined || b.joined || own > 1.0 || may_stick {
            continue;
        }
        // Friction changes the parting speed of all but free discs.
        let has_lever = a.length + b.length > 0.0 || a.pivoted || b.pivoted;
        if has_lever && record.tangential_impulse != 0.0 {
            continue;
        }
        let velocities @ [a_before, b_before, a_after, b_after] = [
            a.before + a.offset.perp() * a.spin_before,
            b.before + b.offset.perp() * b.spin_before,
            a.after + a.offset.perp() * a.spin_after,
            b.after + b.offset.perp() * b.spin_after,
        ];
        let (approach, parting) =
            ((a_before - b_before).dot(normal), (b_after - a_after).dot(normal));
        let centres = [a.before, b.before, a.after, b.after];
        let rounding = 1e-9
            * velocities.iter().chain(&centres).map(|v| v.abs().max_element()).sum::<f64>()
            / 2.0;
        require((parting - own * approach).abs() <= rounding, || {
            format!("record {} parts at {}, not {own}", record.index, parting / approach)
        })?;
    }
    Ok(())
}

/// The world after its early motion, unless that takes too much work.
fn early(scene: Scene, time: f64) -> Option<World> {
    let mut world = World::new(scene).unwrap();
    world.seek_within(time, Budget(300_000)).unwrap().then_some(world)
}

/// Runs twins of a scene that differ only in what must not matter.
pub fn check_twins(trial: &Trial) -> Verdict {
    let (scene, time) =
        (World::new(trial.scene.clone()).unwrap().to_scene(), EARLY * trial.interval);
    let Some(world) = early(scene.clone(), time) else { return Ok(()) };
    let size = scene.bodies.iter().map(reach).fold(1e-12, f64::max);
    // In radii, and whether either was approximated.
    let difference = |twin: Scene, shift: DVec2| {
        let twin = early(twin, time)?;
        let pairs = bodies(&world).into_iter().zip(bodies(&twin));
        let off = pairs.map(|(own, other)| own.position.distance(other.position - shift) / size);
        Some((
            off.fold(0.0, f64::max),
            world.totals().approximated + twin.totals().approximated > 0,
        ))
    };
    // In a hard blow it does more, to both sides.
    let blows = world.collisions(0).map(|record| record.a.after.distance(record.a.before));
    let nudge = blows
        .map(|blow| 2.0 * SLIGHT_FRICTION * blow)
        .fold(NUDGE * size / trial.interval, f64::max);
    // It also turns a rod, which parts the two ends of a blow that would have landed flat.
    let impulse = world.collisions(0).map(|record| record.impulse).fold(0.0, f64::max);
    let turning = |rod: &Body| SLIGHT_FRICTION * impulse * rod.radius / rod.inertia();
    // A scene may be so chaotic, or so near a tie, that any change at all shows.
    let is_sensitive = |most: f64| {
        (0..20).any(|seed| {
            let (mut nudged, mut random) = (scene.clone(), Random::new(seed));
            for body in nudged.bodies.iter_mut().filter(|body| !body.fixed && !body.pocketed) {
                let direction = random.direction();
                body.velocity += direction * nudge;
                if seed >= 16 && body.length.is_some() {
                    body.spin += direction.x * turning(body);
                }
            }
            difference(nudged, DVec2::ZERO).is_none_or(|(off, _)| off > 0.1 * most)
        })
    };
    let compare = |name: &str, twin: Scene, shift: DVec2| {
        let Some((off, is_heap)) = difference(twin, shift) else { return Ok(()) };
        let most = if is_heap { MOST_DIFFERENCE_IN_A_HEAP } else { MOST_DIFFERENCE };
        require(off <= most || is_sensitive(most), || {
            format!("{name} moved a disc by {off:e} radii")
        })
    };

    let mut crowded = scene.clone();
    let mut spare = Body::new(DVec2::splat(1e3 * size), size);
    (spare.pocketed, spare.restitution) = (true, Some(0.5));
    crowded.bodies.extend(std::iter::repeat_n(spare, 600));
    let off = difference(crowded, DVec2::ZERO).map_or(0.0, |(off, _)| off);
    require(off <= 1e-6 || is_sensitive(1e-6), || {
        format!("discs out of play moved a disc by {off:e} radii")
    })?;

    if free_axes(&scene).x > 0.0 {
        let (mut moving, velocity) = (scene.clone(), DVec2::X * 10.0 * size / trial.interval);
        moving.bodies.iter_mut().for_each(|body| body.velocity += velocity);
        // The default limit goes by the speeds given.
        if scene.settings.gain_limit.is_some()
            || scene.bodies.iter().all(|b| b.restitution.is_none())
        {
            compare("a moving frame", moving, velocity * time)?;
        }
    }
    // In a wedge the impulses have no bound, and so nor has their friction.
    if scene.settings.friction == 0.0 && trial.has_room {
        let mut rough = scene.clone();
        rough.settings.friction = SLIGHT_FRICTION;
        compare("a friction of 1e-12", rough, DVec2::ZERO)?;
    }
    Ok(())
}
