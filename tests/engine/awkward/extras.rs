//! Adds surfaces, a table, strings, bursts, pockets and drives to a scene of any family.

use carom::{Burst, DVec2, Pair, Pocket, Scene, Tether};

use crate::common::Random;

pub const RESTITUTIONS: [f64; 10] = [0.0, 0.0, 1e-6, 0.03, 0.5, 0.9, 0.999, 1.0, 1.0, 1.0];

fn own_restitution(random: &mut Random) -> f64 {
    if random.chance(0.2) { random.pick(&[1.2, 2.0, 10.0]) } else { random.pick(&RESTITUTIONS) }
}

/// Two different bodies, of which the first is not fixed.
fn two_bodies(scene: &Scene, random: &mut Random) -> Option<[u32; 2]> {
    let [first, second] = [(); 2].map(|()| random.below(scene.bodies.len()));
    (first != second && !scene.bodies[first].fixed).then_some([first as u32, second as u32])
}

fn surfaces(scene: &mut Scene, random: &mut Random) {
    for body in &mut scene.bodies {
        body.restitution = random.chance(0.3).then(|| own_restitution(random));
    }
    for wall in &mut scene.settings.walls {
        wall.restitution = random.chance(0.5).then(|| own_restitution(random));
    }
    let pair = two_bodies(scene, random).map(|bodies| Pair::new(bodies, own_restitution(random)));
    scene.settings.pairs.extend(pair);
    // At the default limit, a crowd among bumpers is too fast to follow within the budget.
    scene.settings.gain_limit = random.chance(0.9).then_some(20.0);
}

fn table(scene: &mut Scene, random: &mut Random) {
    scene.settings.gravity = DVec2::ZERO;
    scene.settings.deceleration = random.pick(&[0.0, 0.02, 0.3, 3.0]);
    for body in &mut scene.bodies {
        body.deceleration = random.chance(0.2).then(|| random.pick(&[0.0, 0.1, 1.0]));
    }
}

fn strings(scene: &mut Scene, random: &mut Random) {
    for _ in 0..1 + random.below(3) {
        let Some(ends) = two_bodies(scene, random) else { continue };
        let [first, second] = ends.map(|index| scene.bodies[index as usize].position);
        let (slack, offset) = (random.pick(&[0.0, 0.0, 1.5]), random.direction() * 4.0);
        let mut string = random.pick(&[
            Tether::between(ends, first.distance(second) + slack),
            Tether::anchored(ends[0], first + offset, 4.0 + slack),
        ]);
        string.restitution = random.pick(&[0.0, 0.0, 0.5, 1.0]);
        scene.settings.strings.push(string);
    }
}

fn bursts(scene: &mut Scene, random: &mut Random) {
    for _ in 0..1 + random.below(3) {
        let Some(ends) = two_bodies(scene, random) else { continue };
        let lighter =
            ends.map(|index| scene.bodies[index as usize].mass).into_iter().reduce(f64::min);
        let energy = lighter.unwrap() * random.pick(&[1e-6, 1.0, 20.0]);
        let any = random.between(0.0, 20.0);
        scene.settings.bursts.push(Burst::new(random.pick(&[0.0, 5.0, any]), ends, energy));
    }
}

fn pocket(scene: &mut Scene, random: &mut Random) {
    if let Some(body) = scene.bodies.get(random.below(scene.bodies.len())) {
        let centre = body.position + random.direction() * random.between(0.0, 4.0);
        scene.settings.pockets.push(Pocket::new(centre, random.pick(&[0.3, 1.5])));
    }
}

fn drives(scene: &mut Scene, random: &mut Random) {
    let mut velocity = || {
        let any = random.direction();
        random
            .chance(0.5)
            .then(|| random.pick(&[any, DVec2::X, DVec2::Y]) * random.pick(&[0.05, 0.6]))
    };
    for wall in &mut scene.settings.walls {
        wall.velocity = velocity().or(wall.velocity);
    }
    for body in scene.bodies.iter_mut().filter(|body| body.fixed) {
        body.velocity = velocity().unwrap_or(body.velocity);
    }
}

pub fn add(scene: &mut Scene, random: &mut Random) {
    for extra in [surfaces, table, strings, bursts, pocket, drives] {
        if random.chance(0.35) {
            extra(scene, random);
        }
    }
}
