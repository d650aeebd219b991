//! A scene with the edits to make as it runs. As JSON, it outlives any change to the generator.

use carom::{
    Body, DVec2, Fill, Force, Pivot, Rectangle, Scene, Settings, Spring, Tether, Wall, World,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use serde_json::{Value, json};

/// How often a run is stopped and checked.
pub const LOOKS: usize = 12;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    pub name: String,
    /// Seconds between looks.
    pub interval: f64,
    /// Gives the checks on energy a scale where nothing moves.
    pub typical_energy: f64,
    /// The look to go back to at the end, as a share of those made.
    pub rewind_to: f64,
    /// In a frozen scene that ends in rattling, the first look that its budget need not reach.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rattles_at: Option<usize>,
    /// Whether it is of a kind in which no disc is wedged so that it cannot move along some direction.
    #[serde(default)]
    pub has_room: bool,
    pub edits: Vec<Edit>,
    #[serde(serialize_with = "write_scene", deserialize_with = "read_scene")]
    pub scene: Scene,
}

#[derive(Serialize, Deserialize)]
pub struct Edit {
    /// It is made after this look.
    pub look: usize,
    /// Which body or wall it acts on or beside, as a share of their number.
    pub target: f64,
    pub change: Change,
    /// Whether it parts the overlaps that it makes.
    #[serde(default)]
    pub parts: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    Remove,
    AddBeside {
        direction: [f64; 2],
        radius: f64,
    },
    Gravity([f64; 2]),
    Restitution(f64),
    Shift([f64; 2]),
    Resize(f64),
    FixOrFree,
    Velocity([f64; 2]),
    /// It touches the body, and reaches this far to each side.
    AddWall([f64; 2]),
    /// By a new list of walls.
    ShiftWall([f64; 2]),
    /// By the wall's id.
    ShiftWallEnd([f64; 2]),
    RemoveWall,
    Deceleration(f64),
    /// Sets the velocity of a wall.
    DriveWall([f64; 2]),
    /// Ties the body to an anchor that is this far from it.
    Tie([f64; 2]),
    CutStrings,
    PocketOrReturn,
    Friction(f64),
    StickOrNot,
    Spin(f64),
    /// Makes a group of the body and the one with the next id.
    JoinToNext,
    PartGroups,
    /// Puts the body on a pivot that is this far from it.
    Pin([f64; 2]),
    /// Ties it to an anchor with a spring of half that length, on which it swings at this rate.
    Spring {
        offset: [f64; 2],
        rate: f64,
    },
    Push {
        acceleration: [f64; 2],
        seconds: f64,
    },
    CutMechanisms,
    Turn(f64),
    Rolling(f64),
    /// Makes a rod of a disc, or a disc of a rod.
    Stretch,
}

impl Edit {
    /// Many edits overlap something, and must be refused with nothing changed.
    pub fn apply(&self, world: &mut World) -> Result<(), carom::Error> {
        if self.parts { world.parting(|world| self.make(world)) } else { self.make(world) }
    }

    fn make(&self, world: &mut World) -> Result<(), carom::Error> {
        let chosen = world.bodies().nth((self.target * world.bodies().len() as f64) as usize);
        let Some((id, mut body)) = chosen else { return Ok(()) };
        let mut settings = world.settings();
        let wall = (self.target * settings.walls.len() as f64) as usize;
        match self.change {
            Change::Remove => return world.remove(id),
            Change::AddBeside { direction, radius } => {
                let beside = body.position + DVec2::from(direction) * (body.radius + radius);
                return world.add(Body::new(beside, radius)).map(drop);
            }
            Change::Gravity(gravity) => settings.gravity = gravity.into(),
            Change::Restitution(restitution) => settings.restitution = restitution,
            Change::Shift(shift) => body.position += DVec2::from(shift),
            Change::Resize(factor) => body.radius *= factor,
            Change::FixOrFree => (body.fixed, body.velocity) = (!body.fixed, DVec2::ZERO),
            Change::Velocity(velocity) => body.velocity = velocity.into(),
            Change::AddWall(half) => {
                let half = DVec2::from(half);
                let middle = body.position + half.perp().normalize() * body.radius;
                return world.add_wall(Wall::new(middle - half, middle + half)).map(drop);
            }
            Change::ShiftWall(shift) => {
                let (Some(wall), shift) = (settings.walls.get_mut(wall), DVec2::from(shift)) else {
                    return Ok(());
                };
                *wall = wall.shifted(shift);
            }
            Change::ShiftWallEnd(shift) => {
                let id = wall_id(world, wall);
                let mut wall = world.wall(id)?;
                wall.to += DVec2::from(shift);
                return world.update_wall(id, wall);
            }
            Change::RemoveWall => return world.remove_wall(wall_id(world, wall)),
            Change::Deceleration(deceleration) => settings.deceleration = deceleration,
            Change::DriveWall(velocity) => {
                settings
                    .walls
                    .get_mut(wall)
                    .into_iter()
                    .for_each(|w| *w = w.with_velocity(velocity));
            }
            Change::Tie(offset) => {
                let offset = DVec2::from(offset);
                settings.strings.push(Tether::anchored(
                    id,
                    body.position + offset,
                    offset.length(),
                ));
            }
            Change::Friction(friction) => settings.friction = friction,
            Change::StickOrNot => settings.stick = !settings.stick,
            Change::Spin(spin) => body.spin = spin,
            Change::JoinToNext => settings.joined.push(vec![id, id + 1]),
            Change::PartGroups => settings.joined.clear(),
            Change::CutStrings => settings.strings.clear(),
            Change::Pin(offset) => {
                settings.pivots.push(Pivot::new(id, body.position + DVec2::from(offset)))
            }
            Change::Spring { offset, rate } => {
                let (offset, stiffness) = (DVec2::from(offset), body.mass * rate * rate);
                settings.springs.push(Spring::anchored(
                    id,
                    body.position + offset,
                    0.5 * offset.length(),
                    stiffness,
                ));
            }
            Change::Push { acceleration, seconds } => {
                let times = [world.time(), world.time() + seconds];
                settings.forces.push(Force::steady(
                    id,
                    times,
                    DVec2::from(acceleration) * body.mass,
                ));
            }
            Change::CutMechanisms => {
                (settings.pivots, settings.springs, settings.forces) = Default::default()
            }
            Change::Turn(angle) => body.angle += angle,
            Change::Rolling(resistance) => settings.rolling_resistance = resistance,
            Change::Stretch => {
                body.length = body.length.is_none().then_some(2.0 * body.radius);
                (body.inertia, body.inertia_factor) = (None, None);
            }
            Change::PocketOrReturn => {
                (body.pocketed, body.velocity) = (!body.pocketed, DVec2::ZERO);
                body.spin = 0.0;
            }
        }
        if settings == world.settings() {
            world.update(id, body)
        } else {
            world.configure(settings)
        }
    }
}

/// The id of the wall at an index of the list. With no walls, it is one that must be refused.
fn wall_id(world: &World, index: usize) -> u32 {
    let ids = (0..).filter(|&id| world.wall(id).is_ok());
    ids.take(world.settings().walls.len()).nth(index).unwrap_or(0)
}

fn read_scene<'a, D: Deserializer<'a>>(source: D) -> Result<Scene, D::Error> {
    Scene::from_json(<&RawValue>::deserialize(source)?.get()).map_err(serde::de::Error::custom)
}

/// Leaves out the fields that are not set.
fn without_nulls(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(without_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(without_nulls),
        _ => {}
    }
}

fn write_scene<S: Serializer>(scene: &Scene, target: S) -> Result<S::Ok, S::Error> {
    let xy = |vector: DVec2| vector.to_array();
    let rectangle = |Rectangle { min, max }| json!({ "min": xy(min), "max": xy(max) });
    let Settings { walls, pairs, strings, bursts, pockets, springs, forces, pivots, .. } =
        &scene.settings;
    let walls = walls.iter().map(|w| {
        let [from, to] = [w.from, w.to].map(|end| w.centre.is_none().then_some(xy(end)));
        json!({
            "from": from, "to": to, "centre": w.centre.map(xy), "radius": w.radius,
            "start": w.start, "end": w.end, "restitution": w.restitution, "velocity": w.velocity.map(xy),
            "friction": w.friction, "stick": w.stick, "spin": w.centre.map(|_| w.spin),
            "beltSpeed": w.centre.is_none().then_some(w.belt_speed),
        })
    });
    let bodies = scene.bodies.iter().map(|b| {
        json!({
            "position": xy(b.position), "velocity": xy(b.velocity), "radius": b.radius, "mass": b.mass,
            "fixed": b.fixed, "ghost": b.ghost, "restitution": b.restitution, "deceleration": b.deceleration,
            "spin": b.spin, "inertiaFactor": b.inertia_factor, "friction": b.friction,
            "tangentialRestitution": b.tangential_restitution, "stick": b.stick,
            "angle": b.angle, "length": b.length, "inertia": b.inertia, "rollingResistance": b.rolling_resistance,
        })
    });
    let fills = scene.fills.iter().map(|&Fill { count, radius, mass, temperature, seed, .. }| {
        json!({ "count": count, "radius": radius, "mass": mass, "temperature": temperature, "seed": seed })
    });
    let pairs = pairs
        .iter()
        .map(|p| json!({ "between": p.between, "restitution": p.restitution, "stick": p.stick }));
    let strings = strings.iter().map(|s| {
        json!({
            "body": s.body, "anchor": s.anchor.map(xy), "between": s.between,
            "length": s.length, "restitution": s.restitution,
        })
    });
    let bursts =
        bursts.iter().map(|b| json!({ "time": b.time, "between": b.between, "energy": b.energy }));
    let pockets = pockets.iter().map(|p| json!({ "centre": xy(p.centre), "radius": p.radius }));
    let springs = springs.iter().map(|s| {
        json!({
            "body": s.body, "anchor": s.anchor.map(xy), "between": s.between, "length": s.length,
            "stiffness": s.stiffness, "damping": s.damping, "acts": format!("{:?}", s.acts).to_lowercase(),
        })
    });
    let forces = forces.iter().map(|f| {
        json!({ "body": f.body, "times": f.times, "values": f.values.iter().copied().map(xy).collect::<Vec<_>>() })
    });
    let pivots =
        pivots.iter().map(|p| json!({ "body": p.body, "at": xy(p.at), "stops": p.stops.map(xy) }));
    let mut whole = json!({
        "springs": springs.collect::<Value>(),
        "forces": forces.collect::<Value>(),
        "pivots": pivots.collect::<Value>(),
        "rollingResistance": scene.settings.rolling_resistance,
        "fills": fills.collect::<Value>(),
        "gravity": xy(scene.settings.gravity),
        "restitution": scene.settings.restitution,
        "wallRestitution": scene.settings.wall_restitution,
        "deceleration": scene.settings.deceleration,
        "gainLimit": scene.settings.gain_limit,
        "friction": scene.settings.friction,
        "tangentialRestitution": scene.settings.tangential_restitution,
        "stick": scene.settings.stick,
        "joined": scene.settings.joined,
        "box": scene.settings.bounds.map(rectangle),
        "walls": walls.collect::<Value>(),
        "bodies": bodies.collect::<Value>(),
        "pairs": pairs.collect::<Value>(),
        "strings": strings.collect::<Value>(),
        "bursts": bursts.collect::<Value>(),
        "pockets": pockets.collect::<Value>(),
    });
    without_nulls(&mut whole);
    whole.serialize(target)
}
