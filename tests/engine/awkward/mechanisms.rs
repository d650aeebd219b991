//! Adds rods, pivots, flippers, springs, given forces, passing through, rolling resistance and belts to a scene of
//! any family.

use carom::{Acts, Body, DVec2, Force, Pair, Pivot, Scene, Spring};

use super::extras::two_bodies;
use crate::common::Random;

/// Each rod lies within the disc that it replaces, and most reach its edge, so what touched may still touch.
fn rods(scene: &mut Scene, random: &mut Random) {
    let (share, turning) = (random.pick(&[0.2, 0.6, 1.0]), random.pick(&[0.0, 0.3]));
    for body in &mut scene.bodies {
        if random.chance(share) {
            let (reach, any) = (body.radius, random.between(-4.0, 4.0));
            body.radius *= random.pick(&[0.04, 0.2, 0.2, 0.8]);
            body.length = Some(2.0 * (reach - body.radius));
            (body.angle, body.inertia_factor) =
                (random.pick(&[0.0, std::f64::consts::FRAC_PI_2, any, any]), None);
            body.inertia =
                random.chance(0.1).then(|| body.mass * reach * reach * random.pick(&[0.01, 1.0]));
            if random.chance(turning) && body.stick != Some(true) {
                body.spin = random.pick(&[1e-4, -1.0, 8.0]) / reach;
            }
        }
    }
}

/// A fixed body on a pivot is a flipper.
fn pivots(scene: &mut Scene, random: &mut Random) {
    for _ in 0..random.pick(&[1, 1, 3]) {
        let index = random.below(scene.bodies.len()) as u32;
        let group = scene.settings.joined.iter().find(|members| members.contains(&index));
        let is_taken =
            |pivot: &Pivot| pivot.body == index || group.is_some_and(|g| g.contains(&pivot.body));
        if scene.settings.pivots.iter().any(is_taken) {
            continue;
        }
        let body = &mut scene.bodies[index as usize];
        let end =
            DVec2::from_angle(body.angle) * body.length.map_or(body.radius, |length| 0.5 * length);
        let anywhere = random.direction() * 3.0;
        let mut pivot =
            Pivot::new(index, body.position + random.pick(&[DVec2::ZERO, end, end, anywhere]));
        if body.fixed && body.stick != Some(true) {
            body.spin = random.pick(&[0.0, 0.2, -1.5]);
            pivot.stops = random.chance(0.5).then(|| DVec2::new(-1.0, 0.7) + body.angle);
        }
        scene.settings.pivots.push(pivot);
    }
}

pub fn spring(ends: [&Body; 2], mut spring: Spring, random: &mut Random) -> Spring {
    let lighter = if ends[1].fixed { ends[0].mass } else { ends[0].mass.min(ends[1].mass) };
    spring.length *= random.pick(&[1.0, 1.0, 0.0, 0.7, 1.3]);
    spring.stiffness = lighter * random.pick(&[0.05, 1.0, 1.0, 30.0]);
    spring.damping = (spring.stiffness * lighter).sqrt() * random.pick(&[0.0, 0.0, 0.1, 3.0]);
    spring.acts = random.pick(&[Acts::Both, Acts::Both, Acts::Push, Acts::Pull]);
    spring
}

fn springs(scene: &mut Scene, random: &mut Random) {
    for _ in 0..1 + random.below(4) {
        let Some(ends) = two_bodies(scene, random) else { continue };
        let [first, second] = ends.map(|index| &scene.bodies[index as usize]);
        let (between, anchor) =
            (first.position.distance(second.position), first.position + random.direction() * 4.0);
        let made = if random.chance(0.5) {
            spring([first, second], Spring::between(ends, between, 0.0), random)
        } else {
            spring([first; 2], Spring::anchored(ends[0], anchor, 4.0, 0.0), random)
        };
        scene.settings.springs.push(made);
    }
}

fn forces(scene: &mut Scene, random: &mut Random) {
    for _ in 0..1 + random.below(3) {
        let Some([index, _]) = two_bodies(scene, random) else { continue };
        let (any, mass) = (random.direction(), scene.bodies[index as usize].mass);
        let peak = random.pick(&[DVec2::X, DVec2::Y, any]) * mass * random.pick(&[0.1, 1.0, 5.0]);
        let (from, lasts) = (random.pick(&[0.0, 1.7, 4.0]), random.pick(&[0.01, 3.4, 30.0]));
        let times = [0.0, 0.5, 0.5, 1.0].map(|share| from + share * lasts).to_vec();
        let shares =
            random.pick(&[[1.0; 4], [1.0; 4], [0.0, 1.0, 1.0, 0.0], [1.0, 1.0, -1.0, 0.5]]);
        scene.settings.forces.push(Force::new(
            index,
            times,
            shares.map(|share| peak * share).to_vec(),
        ));
    }
}

fn passing(scene: &mut Scene, random: &mut Random) {
    for _ in 0..1 + random.below(4) {
        let Some([first, second]) = two_bodies(scene, random) else { continue };
        let second = if random.chance(0.5) && first > 0 { first - 1 } else { second };
        let is_same = |pair: &Pair| pair.between.contains(&first) && pair.between.contains(&second);
        if !scene.settings.pairs.iter().any(is_same) {
            scene
                .settings
                .pairs
                .push(Pair::new([first, second], random.pick(&[-1.0, -0.4, -1e-3])));
        }
    }
}

fn rolling(scene: &mut Scene, random: &mut Random) {
    scene.settings.rolling_resistance = random.pick(&[1e-3, 0.05, 0.05, 2.0]);
    for body in &mut scene.bodies {
        body.rolling_resistance = random.chance(0.1).then(|| random.pick(&[0.0, 0.01]));
    }
}

fn belts(scene: &mut Scene, random: &mut Random) {
    for wall in scene.settings.walls.iter_mut().filter(|w| w.centre.is_none() && w.stick.is_none())
    {
        wall.belt_speed = random.pick(&[0.0, 0.3, -2.0]);
    }
}

/// Returns the names of what it has added.
pub fn add(scene: &mut Scene, random: &mut Random) -> String {
    let all: [(_, fn(&mut _, &mut _), _); 7] = [
        (" rods", rods, 0.5),
        (" pivots", pivots, 0.3),
        (" springs", springs, 0.3),
        (" forces", forces, 0.25),
        (" passing", passing, 0.15),
        (" rolling", rolling, 0.2),
        (" belts", belts, 0.15),
    ];
    let mut names = String::new();
    for (name, add, chance) in all {
        if random.chance(chance) && !scene.bodies.is_empty() {
            add(scene, random);
            names += name;
        }
    }
    names
}

pub fn rescale(scene: &mut Scene, length: f64, speed: f64) {
    let (settings, rate) = (&mut scene.settings, speed / length);
    settings.walls.iter_mut().for_each(|wall| wall.belt_speed *= speed);
    settings.pivots.iter_mut().for_each(|pivot| pivot.at *= length);
    for spring in &mut settings.springs {
        (spring.length, spring.anchor) =
            (spring.length * length, spring.anchor.map(|at| at * length));
        (spring.stiffness, spring.damping) =
            (spring.stiffness * rate * rate, spring.damping * rate);
    }
    for force in &mut settings.forces {
        force.times.iter_mut().for_each(|time| *time /= rate);
        force.values.iter_mut().for_each(|value| *value *= speed * rate);
    }
    for body in &mut scene.bodies {
        // The least radius that a scene may have leaves no room for the smallest rods.
        body.length =
            body.length.map(|own| own * length).filter(|&own| own >= 1e-12 && body.radius > 1e-12);
        body.inertia =
            body.inertia.map(|own| own * length * length).filter(|_| body.length.is_some());
    }
}
