//! Reads the JSON form of a scene and of its parts.

use glam::DVec2;

use super::json::{Object, Value};
use super::{Body, Fill, Rectangle, Scene, Settings, Speeds, Wall, limits};
use crate::error::Error;
use crate::refusal::{Checked, Refusal};

const VERSION: f64 = 1.0;
const SETTINGS_KEYS: [&str; 5] = ["gravity", "restitution", "wallRestitution", "box", "walls"];
const BODY_KEYS: [&str; 7] = ["position", "velocity", "radius", "mass", "fixed", "ghost", "label"];

impl Scene {
    /// Reads a scene from JSON text. Ranges and overlaps are checked by [`World::new`].
    ///
    /// [`World::new`]: crate::World::new
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Ok(Self::read(text)?)
    }

    pub(crate) fn read(text: &str) -> Checked<Self> {
        if text.len() > limits::TEXT_BYTES {
            let refusal = Refusal::new("too-long", "has {count} bytes; the limit is 256 MB");
            return Err(refusal
                .with("count", text.len() as f64)
                .with("limit", limits::TEXT_BYTES as f64)
                .about("the scene text"));
        }
        let object = Value::parse(text)?.object().map_err(|refusal| refusal.about("the scene"))?;
        // A newer format has newer keys, so its version is the cause to name.
        object.read("version", &mut (), version)?;
        let object = object
            .only(&[&["$schema", "version", "bodies", "fills"], &SETTINGS_KEYS[..]].concat())?;
        object.require(&["bodies"])?;

        let mut scene = Self::default();
        object.read("$schema", &mut (), |value| value.text().map(drop))?;
        scene.settings.read(&object)?;
        object.read("bodies", &mut scene.bodies, |value| value.list(limits::BODIES, body))?;
        object.read("fills", &mut scene.fills, |value| value.list(limits::FILLS, fill))?;
        Ok(scene)
    }
}

impl Settings {
    fn read(&mut self, object: &Object) -> Checked {
        object.read("gravity", &mut self.gravity, Value::vector)?;
        object.read("restitution", &mut self.restitution, Value::number)?;
        object.read("wallRestitution", &mut self.wall_restitution, |value| {
            value.nullable(Value::number)
        })?;
        object.read("box", &mut self.bounds, |value| value.nullable(rectangle))?;
        object.read("walls", &mut self.walls, |value| value.list(limits::WALLS, wall))
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn changed_by_json(mut self, changes: &str) -> Checked<Self> {
        self.read(&Value::parse(changes)?.object()?.only(&SETTINGS_KEYS)?)?;
        Ok(self)
    }
}

impl Body {
    fn read(&mut self, object: &Object) -> Checked {
        object.read("fixed", &mut self.fixed, Value::flag)?;
        if self.fixed {
            self.velocity = DVec2::ZERO;
        }
        object.read("position", &mut self.position, Value::vector)?;
        object.read("velocity", &mut self.velocity, Value::vector)?;
        object.read("radius", &mut self.radius, Value::number)?;
        object.read("mass", &mut self.mass, Value::number)?;
        object.read("ghost", &mut self.ghost, Value::flag)?;
        object.read("label", &mut self.label, |value| {
            value.text().map(|text| (!text.is_empty()).then(|| text.into()))
        })
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn from_json(text: &str) -> Checked<Self> {
        body(Value::parse(text)?)
    }

    #[cfg(target_arch = "wasm32")]
    pub(crate) fn changed_by_json(mut self, changes: &str) -> Checked<Self> {
        self.read(&body_object(Value::parse(changes)?)?)?;
        Ok(self)
    }
}

fn version(value: Value) -> Checked {
    match value.number()? {
        VERSION => Ok(()),
        newer if newer > VERSION => Err(value.newer_than(VERSION)),
        _ => Err(value.not_one_of(&["1"])),
    }
}

/// What `bodies()` returns can be passed back in, so an `id` is allowed and ignored.
fn body_object(value: Value) -> Checked<Object> {
    value.object()?.without("id").only(&BODY_KEYS)
}

fn body(value: Value) -> Checked<Body> {
    let object = body_object(value)?;
    object.require(&["position", "radius"])?;
    let mut body = Body::new(DVec2::ZERO, 0.0);
    body.read(&object)?;
    Ok(body)
}

fn two_points(value: Value, keys: [&str; 2]) -> Checked<[DVec2; 2]> {
    let object = value.object()?.only(&keys)?;
    object.require(&keys)?;
    let mut points = [DVec2::ZERO; 2];
    for (key, point) in keys.iter().zip(&mut points) {
        object.read(key, point, Value::vector)?;
    }
    Ok(points)
}

fn rectangle(value: Value) -> Checked<Rectangle> {
    two_points(value, ["min", "max"]).map(|[min, max]| Rectangle { min, max })
}

fn wall(value: Value) -> Checked<Wall> {
    two_points(value, ["from", "to"]).map(|[from, to]| Wall { from, to })
}

fn fill(value: Value) -> Checked<Fill> {
    let keys = ["count", "radius", "mass", "region", "temperature", "speeds", "seed"];
    let object = value.object()?.only(&keys)?;
    object.require(&["count", "radius"])?;
    let mut fill = Fill::new(0, 0.0);
    object.read("count", &mut fill.count, Value::whole_number)?;
    object.read("radius", &mut fill.radius, Value::number)?;
    object.read("mass", &mut fill.mass, Value::number)?;
    object.read("region", &mut fill.region, |value| rectangle(value).map(Some))?;
    object.read("temperature", &mut fill.temperature, Value::number)?;
    object.read("speeds", &mut fill.speeds, |value| match value.text().as_deref() {
        Ok("maxwell") => Ok(Speeds::Maxwell),
        Ok("equal") => Ok(Speeds::Equal),
        _ => Err(value.not_one_of(&[r#""maxwell""#, r#""equal""#])),
    })?;
    object.read("seed", &mut fill.seed, Value::whole_number)?;
    Ok(fill)
}

#[cfg(target_arch = "wasm32")]
impl Wall {
    pub(crate) fn from_json(text: &str) -> Checked<Self> {
        wall(Value::parse(text)?)
    }

    pub(crate) fn changed_by_json(mut self, changes: &str) -> Checked<Self> {
        let object = Value::parse(changes)?.object()?.only(&["from", "to"])?;
        object.read("from", &mut self.from, Value::vector)?;
        object.read("to", &mut self.to, Value::vector)?;
        Ok(self)
    }
}
