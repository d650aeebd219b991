//! Scenes that are hard on an event-driven engine, each from a seed. They are drawn at a radius of
//! about 1 under a gravity of about 1, and then scaled.

use carom::{Body, DVec2, Fill, Rectangle, Scene, Tether, Wall};

use super::extras::{self, FRICTIONS, RESTITUTIONS};
use super::mechanisms;
use super::trial::{Change, Edit, LOOKS, Trial};
use crate::common::{Random, distance_to};

struct Draft {
    random: Random,
    scene: Scene,
    mass_ratio: f64,
}

impl Draft {
    fn mass(&mut self) -> f64 {
        let power = self.random.unit();
        self.mass_ratio.powf(self.random.pick(&[0.0, 1.0, power]))
    }

    fn velocity(&mut self) -> DVec2 {
        let direction = self.random.direction();
        self.random.pick(&[DVec2::X, DVec2::NEG_Y, direction, direction])
            * self.random.pick(&[1e-4, 0.3, 2.0, 8.0])
    }

    /// Adds a body if there is room for it.
    fn offer(&mut self, position: DVec2, radius: f64, velocity: DVec2, fixed: bool) {
        let body = if fixed { Body::fixed(position, radius) } else { Body::new(position, radius) };
        let velocity = if fixed { DVec2::ZERO } else { velocity };
        let clear = |other: &Body| {
            other.position.distance(position) >= (other.radius + radius) * (1.0 - 1e-13)
        };
        let inside = self.scene.settings.bounds.is_none_or(|Rectangle { min, max }| {
            (position - min).min(max - position).min_element() >= radius * (1.0 - 1e-13)
        });
        let off_walls = self
            .scene
            .settings
            .walls
            .iter()
            .all(|wall| distance_to(wall, position) >= radius * (1.0 - 1e-13));
        if inside && off_walls && self.scene.bodies.iter().all(clear) {
            let mass = self.mass();
            self.scene.bodies.push(body.with_velocity(velocity).with_mass(mass));
        }
    }

    fn offer_still_or_moving(&mut self, position: DVec2, radius: f64, chance: f64) {
        let velocity = if self.random.chance(chance) { self.velocity() } else { DVec2::ZERO };
        self.offer(position, radius, velocity, false);
    }

    fn enclose(&mut self, width: f64, height: f64) {
        self.scene.settings.bounds =
            Some(Rectangle { min: DVec2::ZERO, max: DVec2::new(width, height) });
    }

    fn touching_row(&mut self) {
        let count = 2 + self.random.below(9);
        let any = self.random.direction();
        let along = self.random.pick(&[DVec2::X, DVec2::Y, any]);
        let mut position = DVec2::splat(40.0);
        if self.random.chance(0.7) {
            self.enclose(80.0, 80.0);
            if along != any && self.random.chance(0.6) {
                position = DVec2::ONE;
            }
        }
        for _ in 0..count {
            self.offer_still_or_moving(position, 1.0, 0.1);
            position += 2.0 * along;
        }
        let aside = along.perp() * self.random.pick(&[0.0, 0.0, 1e-9, 0.7]);
        let ahead = along * self.random.pick(&[0.0, 1.5]);
        self.offer(position + ahead + aside, 1.0, -2.0 * along, false);
    }

    fn packed_lattice(&mut self) {
        let (columns, rows) = (1 + self.random.below(6), 1 + self.random.below(5));
        let hexagonal = self.random.chance(0.5);
        let rise = if hexagonal { 3.0_f64.sqrt() } else { 2.0 };
        let headroom = self.random.pick(&[0.0, 8.0]);
        let (width, height) = (2.0 * columns as f64, 2.0 + rise * (rows - 1) as f64);
        self.enclose(width, height + headroom);
        for row in 0..rows {
            for column in 0..columns {
                let shift = if hexagonal { (row % 2) as f64 } else { 0.0 };
                let position =
                    DVec2::new(1.0 + 2.0 * column as f64 + shift, 1.0 + rise * row as f64);
                self.offer_still_or_moving(position, 1.0, 0.15);
            }
        }
        let position = DVec2::new(self.random.between(1.0, width - 1.0), height + 4.0);
        self.offer_still_or_moving(position, 1.0, 1.0);
    }

    fn wedge(&mut self) {
        let half_angle = self.random.pick(&[0.01, 0.1, 0.5, 1.2]);
        self.discs_in_wedge(half_angle);
    }

    /// On both sides of the angle under which the engine takes a wedge for a jam.
    fn thin_wedge(&mut self) {
        let half_angle = 10.0_f64.powf(self.random.between(-4.0, -1.5));
        self.discs_in_wedge(half_angle);
    }

    fn discs_in_wedge(&mut self, half_angle: f64) {
        let arm = DVec2::new(half_angle.sin(), half_angle.cos());
        let seat = 1.0 / arm.x;
        for side in [1.0, -1.0] {
            let end = arm * DVec2::new(side, 1.0) * (seat + 25.0);
            self.scene.settings.walls.push(Wall::new(DVec2::ZERO, end));
        }
        let mut height = seat + self.random.pick(&[0.0, 3.0]);
        for _ in 0..1 + self.random.below(6) {
            let aside = self.random.pick(&[0.0, 0.01, 0.4]);
            self.offer_still_or_moving(DVec2::new(aside, height), 1.0, 0.4);
            height += self.random.pick(&[2.0, 2.6]);
        }
    }

    fn mixed_sizes(&mut self) {
        let ratio: f64 = self.random.pick(&[3.0, 30.0, 1e3]);
        self.enclose(5.0, 6.0);
        for _ in 0..2 + self.random.below(10) {
            let radius = ratio.powf(-self.random.pick(&[0.0, 0.5, 1.0]));
            let mut position =
                DVec2::new(self.random.between(0.0, 5.0), self.random.between(0.0, 6.0));
            if let Some(last) = self.scene.bodies.last().filter(|_| self.random.chance(0.5)) {
                position = last.position + self.random.direction() * (last.radius + radius);
            }
            let (velocity, fixed) = (self.velocity(), self.random.chance(0.15));
            self.offer(position, radius, velocity, fixed);
        }
    }

    fn obstacle_course(&mut self) {
        let side = 14.0;
        if self.random.chance(0.8) {
            self.enclose(side, side);
        }
        let mut point = || DVec2::new(self.random.unit(), self.random.unit()) * side;
        let points: Vec<DVec2> = (0..24).map(|_| point()).collect();
        for ends in points[..1 + self.random.below(5)].windows(2) {
            self.scene.settings.walls.push(Wall::new(ends[0], ends[1]));
        }
        for &position in &points[5..8 + self.random.below(16)] {
            let (radius, fixed) = (self.random.between(0.4, 1.5), self.random.chance(0.3));
            let velocity = self.velocity();
            self.offer(position, radius, velocity, fixed);
        }
    }

    fn small_pour(&mut self) {
        let columns = 2 + self.random.below(5);
        self.enclose(2.2 * columns as f64, 24.0);
        for index in 0..4 + self.random.below(28) {
            let cell = DVec2::new((index % columns) as f64, (index / columns) as f64);
            let jitter = self.random.direction() * self.random.pick(&[0.0, 0.09]);
            let radius = self.random.between(0.7, 1.0);
            self.offer_still_or_moving((cell + 0.5) * 2.2 + jitter, radius, 0.1);
        }
    }

    /// Discs above two walls that end at a neck, which may be too narrow for them.
    fn funnel(&mut self) {
        let (half_width, rise) = (self.random.between(5.0, 14.0), self.random.between(3.0, 12.0));
        let neck = self.random.pick(&[0.0, 0.6, 0.6, 1.0, 1.3, 2.1]);
        self.enclose(2.0 * half_width, 40.0);
        // Each side may be cut into several walls in one line.
        let pieces = self.random.pick(&[1, 1, 4]);
        for side in [1.0, -1.0] {
            let top = DVec2::new(half_width + side * half_width, 8.0 + rise);
            let bottom = DVec2::new(half_width + side * neck, 8.0);
            let joint = |index: i32| top.lerp(bottom, f64::from(index) / f64::from(pieces));
            self.scene
                .settings
                .walls
                .extend((0..pieces).map(|i| Wall::new(joint(i), joint(i + 1))));
        }
        for _ in 0..self.random.pick(&[8, 40, 120]) {
            let place = DVec2::new(
                self.random.between(0.0, 2.0 * half_width),
                self.random.between(8.0, 26.0),
            );
            if place.y - 8.0 > rise * ((place.x - half_width).abs() - neck) / (half_width - neck) {
                self.offer_still_or_moving(place, 1.0, 0.1);
            }
        }
    }

    /// A large, fast disc drives the others into a funnel.
    fn ram(&mut self) {
        self.funnel();
        let middle = self.scene.settings.bounds.map_or(0.0, |bounds| bounds.max.x / 2.0);
        let place = DVec2::new(middle + self.random.pick(&[0.0, 0.8]), 31.0);
        let velocity = DVec2::NEG_Y * self.random.pick(&[4.0, 12.0]);
        let mass = self.random.pick(&[3.0, 30.0, 300.0]);
        self.scene.bodies.push(Body::new(place, 3.75).with_velocity(velocity).with_mass(mass));
    }

    /// Discs in and around a circle or an arc, which may be barely larger than they are.
    fn round_walls(&mut self) {
        let (centre, radius) = (DVec2::splat(10.0), self.random.pick(&[1.05, 2.0, 4.0, 8.0, 8.0]));
        self.enclose(20.0, 20.0);
        let start = self.random.between(-4.0, 4.0);
        let arc = Wall::arc(centre, radius, start, start + self.random.pick(&[0.3, 3.0, 4.5, 6.1]));
        let wall = self.random.pick(&[arc, Wall::round(centre, radius)]);
        self.scene.settings.walls.push(wall);
        for _ in 0..self.random.pick(&[1, 4, 12, 90]) {
            let anywhere = self.random.between(0.0, radius + 2.0);
            let distance = self.random.pick(&[radius - 1.0, radius + 1.0, anywhere, anywhere]);
            let direction = self.random.direction();
            let (along, any) = (direction.perp() * 2.0, self.velocity());
            let velocity = self.random.pick(&[DVec2::ZERO, along, any]);
            self.offer(centre + direction * distance, 1.0, velocity, false);
        }
    }

    /// A cradle, or a chain that hangs from one anchor.
    fn hanging_row(&mut self) {
        let (length, is_chain) = (self.random.pick(&[2.0, 3.0, 10.0]), self.random.chance(0.5));
        let (mut position, restitution) = (DVec2::ZERO, self.random.pick(&[0.0, 0.0, 0.5, 1.0]));
        for index in 0..1 + self.random.below(6) as u32 {
            let any = self.random.direction();
            let drop = self.random.pick(&[DVec2::NEG_Y, DVec2::NEG_Y, any]) * length;
            let anchor = if is_chain { position } else { DVec2::X * 2.0 * f64::from(index) };
            position = anchor + drop;
            self.offer_still_or_moving(position, 1.0, 0.3);
            if self.scene.bodies.len() == index as usize {
                return;
            }
            let mut string = match index.checked_sub(1).filter(|_| is_chain) {
                Some(last) => Tether::between([last, index], length),
                None => Tether::anchored(index, anchor, length),
            };
            string.restitution = restitution;
            self.scene.settings.strings.push(string);
        }
    }

    /// A piston or a driven circle that runs into a row or a crowd.
    fn press(&mut self) {
        let height = self.random.pick(&[2.0, 2.5, 6.0, 9.0]);
        self.enclose(16.0, height);
        let velocity = DVec2::NEG_X * self.random.pick(&[0.3, 1.0, 4.0]);
        if self.random.chance(0.7) {
            let top = DVec2::new(self.random.pick(&[13.0, 13.0, 14.0]), height);
            self.scene.settings.walls.push(Wall::new([13.0, 0.0], top).with_velocity(velocity));
        } else {
            self.scene.bodies.push(Body::fixed([14.0, height / 2.0], 1.5).with_velocity(velocity));
        }
        for _ in 0..self.random.pick(&[1, 4, 10, 60]) {
            let any = self.random.between(1.0, height - 1.0);
            let place =
                DVec2::new(self.random.between(1.0, 12.0), self.random.pick(&[height / 2.0, any]));
            self.offer_still_or_moving(place, 1.0, 0.3);
        }
    }

    /// So many discs in a lattice that may touch, each with a velocity by its place.
    fn crowd(&mut self, count: usize, corner: DVec2, velocity: impl Fn(DVec2) -> DVec2) {
        let (columns, pitch) = (count.isqrt(), self.random.pick(&[2.0, 2.05, 2.6]));
        let least = self.random.pick(&[1.0, 0.8, 0.3]);
        for index in 0..count {
            let (column, row) = ((index % columns) as f64, (index / columns) as f64);
            let place = DVec2::new(column + 0.5 * (row % 2.0), 0.75_f64.sqrt() * row) * pitch;
            let (radius, middle) = (self.random.between(least, 1.0), 0.5 * pitch * columns as f64);
            self.offer(corner + place, radius, velocity((place - middle) / middle), false);
        }
    }

    /// Mostly a few dozen, so that the thousand does not take all the time.
    fn size_of_crowd(&mut self) -> usize {
        if self.random.chance(0.1) {
            self.random.pick(&[250, 1000])
        } else {
            self.random.pick(&[6, 21, 60])
        }
    }

    /// Discs that fall together, with nothing else to touch.
    fn cloud(&mut self) {
        let (count, inwards) = (self.size_of_crowd(), self.random.pick(&[0.3, 2.0]));
        let whirl = self.random.pick(&[0.0, 0.5]);
        self.crowd(count, DVec2::ZERO, |place| place.perp() * whirl - place * inwards);
    }

    fn open_floor(&mut self) {
        let (count, velocity) = (self.size_of_crowd(), DVec2::X * self.random.pick(&[0.0, 0.5]));
        self.enclose(4e4, 4e4);
        self.crowd(count, DVec2::new(2e4, 1.0), |_| velocity);
    }

    /// A crowd that falls into bins with thin walls.
    fn bins(&mut self) {
        let count = self.size_of_crowd();
        let (width, bin) = (2.6 * count.isqrt() as f64 + 4.0, self.random.pick(&[3.1, 6.5]));
        self.enclose(width, 200.0);
        let places = (1..).map(|index| bin * f64::from(index)).take_while(|&x| x < width - 2.5);
        self.scene.settings.walls.extend(places.map(|x| Wall::new([x, 0.0], [x, 7.0])));
        self.crowd(count, DVec2::new(1.3, 8.5), |_| DVec2::NEG_Y);
    }

    /// Fills of unlike discs, each among those before it.
    fn several_fills(&mut self) {
        let side = self.random.pick(&[16.0, 30.0]);
        self.enclose(side, side);
        let from = DVec2::new(self.random.unit(), self.random.unit()) * side;
        self.scene.settings.walls.push(Wall::new(from, from + self.random.direction() * 6.0));
        for _ in 0..2 + self.random.below(3) {
            let radius = self.random.pick(&[0.05, 0.4, 0.7]);
            let mut fill = Fill::new(1 + self.random.below(10) as u32, radius);
            (fill.mass, fill.seed) = (self.mass(), self.random.below(1000) as u32);
            fill.temperature = fill.mass * self.random.pick(&[0.0, 0.1, 10.0]);
            self.scene.fills.push(fill);
        }
    }
}

type Family = (&'static str, fn(&mut Draft));

const FAMILIES: [Family; 13] = [
    ("touching row", Draft::touching_row),
    ("packed lattice", Draft::packed_lattice),
    ("wedge", Draft::wedge),
    ("mixed sizes", Draft::mixed_sizes),
    ("obstacle course", Draft::obstacle_course),
    ("small pour", Draft::small_pour),
    ("thin wedge", Draft::thin_wedge),
    ("funnel", Draft::funnel),
    ("ram", Draft::ram),
    ("several fills", Draft::several_fills),
    ("round walls", Draft::round_walls),
    ("hanging row", Draft::hanging_row),
    ("press", Draft::press),
];

const CROWDS: [Family; 3] =
    [("cloud", Draft::cloud), ("open floor", Draft::open_floor), ("bins", Draft::bins)];

/// The families in which discs may be wedged.
const TIGHT: [&str; 3] = ["packed lattice", "press", "round walls"];

fn gravity(random: &mut Random) -> DVec2 {
    let any = random.direction();
    random.pick(&[DVec2::ZERO, DVec2::NEG_Y, DVec2::NEG_Y, any])
}

fn change(random: &mut Random, length: f64, speed: f64) -> Change {
    match random.below(22) {
        0 => Change::Remove,
        1 => Change::AddBeside { direction: random.direction().into(), radius: length },
        2 => Change::Gravity((gravity(random) * speed * speed / length).into()),
        3 => Change::Restitution(random.pick(&RESTITUTIONS)),
        4 => Change::Shift((random.direction() * length * random.between(0.1, 3.0)).into()),
        5 => Change::Resize(random.pick(&[0.5, 1.3])),
        6 => Change::FixOrFree,
        7 => Change::AddWall((random.direction() * 2.0 * length).into()),
        8 => Change::ShiftWall((random.direction() * length * random.pick(&[1e-4, 1.0])).into()),
        9 => Change::RemoveWall,
        10 => Change::Deceleration(random.pick(&[0.0, 0.3]) * speed * speed / length),
        11 => Change::DriveWall((random.direction() * speed * random.pick(&[0.0, 0.5])).into()),
        12 => Change::Tie((random.direction() * 4.0 * length).into()),
        13 => Change::CutStrings,
        14 => Change::PocketOrReturn,
        15 => {
            Change::ShiftWallEnd((random.direction() * length * random.pick(&[1e-4, 1.0])).into())
        }
        16 => Change::Friction(random.pick(&FRICTIONS)),
        17 => Change::StickOrNot,
        18 => Change::Spin(random.pick(&[-3.0, 20.0]) * speed / length),
        19 => Change::JoinToNext,
        20 => Change::PartGroups,
        _ => Change::Velocity((random.direction() * 3.0 * speed).into()),
    }
}

fn change_of_mechanism(random: &mut Random, length: f64, speed: f64) -> Change {
    let (offset, rate) = (random.direction() * length * random.pick(&[0.0, 3.0]), speed / length);
    match random.below(7) {
        0 => Change::Pin(offset.into()),
        1 => Change::Spring { offset: offset.into(), rate },
        2 => Change::Push { acceleration: (offset * rate * rate).into(), seconds: 2.0 / rate },
        3 => Change::CutMechanisms,
        4 => Change::Turn(random.between(-2.0, 2.0)),
        5 => Change::Rolling(random.pick(&[0.0, 0.1])),
        _ => Change::Stretch,
    }
}

pub fn trial(seed: u64) -> Trial {
    let mut random = Random::new(seed);
    let mass_ratio = random.pick(&[1.0, 1.0, 10.0, 1e3, 1e6]);
    let (mut other, small) = (Random::new(!seed), random.pick(&FAMILIES));
    let (family, draw) = if other.chance(0.15) { other.pick(&CROWDS) } else { small };
    let mut draft = Draft { random, scene: Scene::default(), mass_ratio };
    draw(&mut draft);

    let Draft { mut random, mut scene, .. } = draft;
    let length = random.pick(&[1.0, 0.1, 0.1, 1e-9, 1e6]);
    let speed = random.pick(&[1.0, 1.0, 1e-3, 50.0]);
    let settings = &mut scene.settings;
    settings.restitution = random.pick(&RESTITUTIONS);
    settings.wall_restitution = random.chance(0.25).then(|| random.pick(&RESTITUTIONS));
    settings.gravity = gravity(&mut random);
    if random.chance(0.6) {
        extras::add(&mut scene, &mut random);
    }
    if random.chance(0.7) {
        extras::add_spin(&mut scene, &mut random);
    }
    if other.chance(0.15) {
        extras::ghosts(&mut scene, &mut other);
    }
    let added =
        if other.chance(0.4) { mechanisms::add(&mut scene, &mut other) } else { String::new() };
    rescale(&mut scene, length, speed);
    mechanisms::rescale(&mut scene, length, speed);

    let mut edits = Vec::new();
    for look in 0..if random.chance(0.4) { LOOKS } else { 0 } {
        if random.chance(0.4) {
            let target = random.unit();
            let (change, parts) = (change(&mut random, length, speed), random.chance(0.5));
            let is_of_mechanism = !added.is_empty() && other.chance(0.3);
            let change = if is_of_mechanism {
                change_of_mechanism(&mut other, length, speed)
            } else {
                change
            };
            edits.push(Edit { look, target, change, parts });
        }
    }
    Trial {
        name: format!(
            "seed {seed}, {family}{}{added}",
            if added.is_empty() { "" } else { " with" }
        ),
        // A disc takes about `length / speed` to fall its own radius.
        interval: 1.7 * length / speed,
        typical_energy: mass_ratio * speed * speed,
        rewind_to: random.unit() / 2.0,
        rattles_at: None,
        has_room: !TIGHT.contains(&family),
        edits,
        scene,
    }
}

fn rescale(scene: &mut Scene, length: f64, speed: f64) {
    scene.settings.bounds.iter_mut().for_each(|bounds| bounds.max *= length);
    let (settings, acceleration) = (&mut scene.settings, speed * speed / length);
    settings.gravity *= acceleration;
    settings.deceleration *= acceleration;
    settings.gain_limit = settings.gain_limit.map(|limit| limit * speed);
    for wall in &mut settings.walls {
        (wall.from, wall.to) = (wall.from * length, wall.to * length);
        wall.centre = wall.centre.map(|centre| centre * length);
        wall.radius = wall.radius.map(|radius| radius * length);
        wall.spin *= speed / length;
        wall.velocity = wall.velocity.map(|velocity| velocity * speed);
    }
    for string in &mut settings.strings {
        (string.length, string.anchor) =
            (string.length * length, string.anchor.map(|a| a * length));
    }
    for burst in &mut settings.bursts {
        (burst.time, burst.energy) = (burst.time * length / speed, burst.energy * speed * speed);
    }
    for pocket in &mut settings.pockets {
        (pocket.centre, pocket.radius) = (pocket.centre * length, pocket.radius * length);
    }
    for body in &mut scene.bodies {
        body.position *= length;
        body.radius = (body.radius * length).max(1e-12);
        body.velocity *= speed;
        body.spin *= speed / length;
        body.deceleration = body.deceleration.map(|own| own * acceleration);
    }
    for fill in &mut scene.fills {
        (fill.radius, fill.temperature) = (fill.radius * length, fill.temperature * speed * speed);
    }
}
