//! A scene with the edits to make as it runs. As JSON, it outlives any change to the generator.

use carom::{Body, DVec2, Fill, Rectangle, Scene, Wall, World};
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
}

impl Edit {
    /// Many edits overlap something, and must be refused with nothing changed.
    pub fn apply(&self, world: &mut World) -> Result<(), carom::Error> {
        let chosen = world.bodies().nth((self.target * world.bodies().len() as f64) as usize);
        let Some((id, mut body)) = chosen else { return Ok(()) };
        let mut settings = world.settings().clone();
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
                *wall = Wall::new(wall.from + shift, wall.to + shift);
            }
            Change::ShiftWallEnd(shift) => {
                let id = wall_id(world, wall);
                let old = world.wall(id)?;
                return world.update_wall(id, Wall::new(old.from, old.to + DVec2::from(shift)));
            }
            Change::RemoveWall => return world.remove_wall(wall_id(world, wall)),
        }
        if settings == *world.settings() {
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

fn write_scene<S: Serializer>(scene: &Scene, target: S) -> Result<S::Ok, S::Error> {
    let pair = |vector: DVec2| vector.to_array();
    let rectangle = |Rectangle { min, max }| json!({ "min": pair(min), "max": pair(max) });
    let walls = scene.settings.walls.iter();
    let walls = walls.map(|wall| json!({ "from": pair(wall.from), "to": pair(wall.to) }));
    let bodies = scene.bodies.iter().map(|&Body { position, velocity, radius, mass, fixed, .. }| {
        let (position, velocity) = (pair(position), pair(velocity));
        json!({ "position": position, "velocity": velocity, "radius": radius, "mass": mass, "fixed": fixed })
    });
    let fills = scene.fills.iter().map(|&Fill { count, radius, mass, temperature, seed, .. }| {
        json!({ "count": count, "radius": radius, "mass": mass, "temperature": temperature, "seed": seed })
    });
    json!({
        "fills": fills.collect::<Value>(),
        "gravity": pair(scene.settings.gravity),
        "restitution": scene.settings.restitution,
        "wallRestitution": scene.settings.wall_restitution,
        "box": scene.settings.bounds.map(rectangle),
        "walls": walls.collect::<Value>(),
        "bodies": bodies.collect::<Value>(),
    })
    .serialize(target)
}
