//! Adds surfaces, friction, sticking, groups, a table, strings, bursts, pockets and drives to
//! a scene of any family.

use carom::{Burst, DVec2, Pair, Pocket, Scene, Tether};

use crate::common::Random;

pub const RESTITUTIONS: [f64; 10] = [0.0, 0.0, 1e-6, 0.03, 0.5, 0.9, 0.999, 1.0, 1.0, 1.0];

pub const FRICTIONS: [f64; 8] = [0.0, 1e-4, 0.1, 0.3, 0.3, 0.6, 1.0, 10.0];

fn own_restitution(random: &mut Random) -> f64 {
    if random.chance(0.2) { random.pick(&[1.2, 2.0, 10.0]) } else { random.pick(&RESTITUTIONS) }
}

/// Two different bodies, of which the first is not fixed.
pub fn two_bodies(scene: &Scene, random: &mut Random) -> Option<[u32; 2]> {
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

fn friction(scene: &mut Scene, random: &mut Random) {
    let reversal = |random: &mut Random| random.pick(&[0.0, 0.0, 0.4, 1.0]);
    (scene.settings.friction, scene.settings.tangential_restitution) =
        (random.pick(&FRICTIONS), reversal(random));
    let (own, spinning) = (random.pick(&[0.0, 0.3]), random.pick(&[0.0, 0.3]));
    let spin = |random: &mut Random| {
        if random.chance(spinning) { random.pick(&[1e-4, -1.0, 8.0]) } else { 0.0 }
    };
    for body in &mut scene.bodies {
        body.friction = random.chance(own).then(|| random.pick(&FRICTIONS));
        body.tangential_restitution = random.chance(own).then(|| reversal(random));
        body.inertia_factor = random.chance(own).then(|| random.pick(&[0.01, 0.5, 1.0]));
        body.spin = spin(random) / body.radius;
    }
    for wall in &mut scene.settings.walls {
        wall.friction = random.chance(own).then(|| random.pick(&FRICTIONS));
        if let Some(radius) = wall.radius.filter(|_| wall.start.is_none()) {
            wall.spin = spin(random) / radius;
        }
    }
}

/// It comes after the drives, since what is driven cannot be sticky.
fn sticking(scene: &mut Scene, random: &mut Random) {
    scene.settings.stick = random.chance(0.5);
    let own = random.pick(&[0.0, 0.2, 0.6]);
    for body in &mut scene.bodies {
        let stands = !body.fixed || (body.velocity == DVec2::ZERO && body.spin == 0.0);
        body.stick = (stands && random.chance(own)).then(|| random.chance(0.5));
    }
    for wall in &mut scene.settings.walls {
        let stands = wall.velocity.is_none() && wall.spin == 0.0;
        wall.stick = (stands && random.chance(0.15)).then_some(true);
    }
    scene.settings.pairs.iter_mut().for_each(|pair| pair.stick = Some(random.chance(0.5)));
}

/// Of discs that follow each other in the list, and so often touch.
fn groups(scene: &mut Scene, random: &mut Random) {
    let movers = (0..).zip(&scene.bodies).filter(|(_, body)| !body.fixed);
    let movers: Vec<u32> = movers.map(|(index, _)| index).collect();
    for members in movers.chunks(random.pick(&[2, 2, 3, 5])) {
        if members.len() > 1 && random.chance(0.5) {
            scene.settings.joined.push(members.to_vec());
        }
    }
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

pub fn ghosts(scene: &mut Scene, random: &mut Random) {
    // A disc that sticks to one of these becomes fixed, also where a ghost is.
    let fixed = scene.bodies.iter().filter(|body| body.fixed).map(|body| body.stick);
    if fixed
        .chain(scene.settings.walls.iter().map(|wall| wall.stick))
        .any(|stick| stick == Some(true))
    {
        return;
    }
    for (index, body) in (0..).zip(&mut scene.bodies) {
        let is_joined = scene.settings.joined.iter().any(|members| members.contains(&index));
        body.ghost = !body.fixed && !is_joined && random.chance(0.3);
    }
}

pub fn add(scene: &mut Scene, random: &mut Random) {
    for extra in [surfaces, table, strings, bursts, pocket, drives] {
        if random.chance(0.35) {
            extra(scene, random);
        }
    }
}

pub fn add_spin(scene: &mut Scene, random: &mut Random) {
    for (extra, chance) in [(friction as fn(&mut _, &mut _), 0.7), (sticking, 0.35), (groups, 0.3)]
    {
        if random.chance(chance) {
            extra(scene, random);
        }
    }
}
