//! The ranges that input must lie in. Within them no product in the engine overflows.

use glam::DVec2;

use super::{Body, Fill, Rectangle, Scene, Settings};
use crate::error::{Error, Number, Pair};

pub const BODIES: usize = 1_000_000;
pub const WALLS: usize = 10_000;
pub const FILLS: usize = 100;
pub const TEXT_BYTES: usize = 256 << 20;
pub const TIME: f64 = 1e15;
const LABEL_CHARACTERS: usize = 100;
const RADIUS: (f64, f64) = (1e-12, 1e12);
const MASS: (f64, f64) = (1e-30, 1e30);
const GRAVITY: f64 = 1e15;
const TEMPERATURE: f64 = 1e60;
/// For positions and velocities. It is far above any size so that a body that has fallen for the
/// longest time still loads.
const COMPONENT: f64 = 1e50;

pub fn within(field: &str, value: f64, least: f64, most: f64) -> Result<(), Error> {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    let allowed = if least > 0.0 && value <= 0.0 {
        "above 0".into()
    } else {
        format!("from {} to {}", Number(least), Number(most))
    };
    Err(Error::must_be(field, &Number(value), &allowed))
}

pub fn at_most(field: &str, count: usize, limit: usize) -> Result<(), Error> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::invalid(field, format!("has {count} entries; the limit is {limit}")))
}

pub fn restitution(field: &str, value: f64) -> Result<(), Error> {
    within(field, value, 0.0, 1.0)
}

fn vector(field: &str, value: DVec2, most: f64) -> Result<(), Error> {
    within("[0]", value.x, -most, most)
        .and(within("[1]", value.y, -most, most))
        .map_err(|error| error.inside(field))
}

fn size_and_mass(radius: f64, mass: f64) -> Result<(), Error> {
    within("radius", radius, RADIUS.0, RADIUS.1)?;
    within("mass", mass, MASS.0, MASS.1)
}

fn each<Item>(
    list: &str,
    items: &[Item],
    limit: usize,
    check: impl Fn(&Item) -> Result<(), Error>,
) -> Result<(), Error> {
    at_most(list, items.len(), limit)?;
    (0..items.len()).try_for_each(|i| check(&items[i]).map_err(|error| error.in_list(list, i)))
}

impl Rectangle {
    fn check(&self) -> Result<(), Error> {
        vector("min", self.min, COMPONENT)?;
        vector("max", self.max, COMPONENT)?;
        if self.max.cmpgt(self.min).all() {
            return Ok(());
        }
        let allowed = format!("above min, {}, in both x and y", Pair(self.min));
        Err(Error::must_be("max", &Pair(self.max), &allowed))
    }
}

impl Body {
    pub(crate) fn check(&self) -> Result<(), Error> {
        vector("position", self.position, COMPONENT)?;
        vector("velocity", self.velocity, COMPONENT)?;
        size_and_mass(self.radius, self.mass)?;
        if self.fixed && self.velocity != DVec2::ZERO {
            return Err(Error::must_be(
                "velocity",
                &Pair(self.velocity),
                "[0, 0] for a fixed body",
            ));
        }
        let characters = self.label.as_ref().map_or(0, |label| label.chars().count());
        if characters > LABEL_CHARACTERS {
            let problem = format!("has {characters} characters; the limit is {LABEL_CHARACTERS}");
            return Err(Error::invalid("label", problem));
        }
        Ok(())
    }
}

impl Fill {
    fn check(&self) -> Result<(), Error> {
        within("count", self.count.into(), 0.0, BODIES as f64)?;
        size_and_mass(self.radius, self.mass)?;
        within("temperature", self.temperature, 0.0, TEMPERATURE)?;
        self.region.map_or(Ok(()), |region| region.check().map_err(|error| error.inside("region")))
    }
}

impl Settings {
    pub(crate) fn check(&self) -> Result<(), Error> {
        vector("gravity", self.gravity, GRAVITY)?;
        restitution("restitution", self.restitution)?;
        restitution("wallRestitution", self.restitution_at_walls())?;
        if let Some(bounds) = self.bounds {
            bounds.check().map_err(|error| error.inside("box"))?;
        }
        each("walls", &self.walls, WALLS, |wall| {
            vector("from", wall.from, COMPONENT)?;
            vector("to", wall.to, COMPONENT)?;
            if wall.from.distance(wall.to) >= RADIUS.0 {
                return Ok(());
            }
            Err(Error::must_be("to", &Pair(wall.to), "at least 1e-12 from the wall's other end"))
        })
    }
}

impl Scene {
    pub(crate) fn body_count(&self) -> usize {
        self.bodies.len() + self.fills.iter().map(|fill| fill.count as usize).sum::<usize>()
    }

    /// Checks each value by itself. Overlaps need a grid, so the engine finds those.
    pub(crate) fn check(&self) -> Result<(), Error> {
        self.settings.check()?;
        each("bodies", &self.bodies, BODIES, Body::check)?;
        each("fills", &self.fills, FILLS, Fill::check)?;
        let count = self.body_count();
        if count > BODIES {
            let problem = format!("bring the scene to {count} bodies; the limit is {BODIES}");
            return Err(Error::invalid("fills", problem));
        }
        Ok(())
    }
}
