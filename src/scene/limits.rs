//! The ranges that input must lie in. Within them no product in the engine overflows.

use glam::DVec2;

use super::{Body, Fill, Rectangle, Scene, Settings, Wall};
use crate::refusal::{Checked, Refusal};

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
pub const SPACE: Rectangle =
    Rectangle { min: DVec2::splat(-COMPONENT), max: DVec2::splat(COMPONENT) };

fn in_range(value: f64, least: f64, most: f64) -> Checked {
    if (least..=most).contains(&value) {
        return Ok(());
    }
    let problem = if least > 0.0 && value <= 0.0 {
        "is {value}; it must be above 0"
    } else {
        "is {value}; it must be from {least} to {most}"
    };
    Err(Refusal::new("out-of-range", problem)
        .with("value", value)
        .with("least", least)
        .with("most", most))
}

pub fn within(field: &str, value: f64, least: f64, most: f64) -> Checked {
    in_range(value, least, most).map_err(|refusal| refusal.inside(field))
}

fn counted(code: &'static str, problem: &str, count: usize, limit: usize) -> Checked {
    if count <= limit {
        return Ok(());
    }
    Err(Refusal::new(code, problem).with("count", count as f64).with("limit", limit as f64))
}

pub fn at_most(count: usize, limit: usize) -> Checked {
    counted("too-many", "has {count} entries; the limit is {limit}", count, limit)
}

pub fn next_id(id: u32) -> Checked {
    in_range(id.into(), 0.0, (u32::MAX - 8).into()).map_err(|refusal| refusal.about("the next id"))
}

/// A factor must leave the fastest body within the limit.
pub fn velocity_factor(factor: f64, largest_component: f64) -> Checked {
    let most = COMPONENT / largest_component.max(1.0);
    within("factor", factor, -most, most)
}

pub fn direction(field: &str, value: DVec2) -> Checked<DVec2> {
    vector(field, value, COMPONENT)?;
    (value / value.abs().max_element()).try_normalize().ok_or_else(|| {
        Refusal::new("zero-direction", "is [0, 0]; it must have a direction").inside(field)
    })
}

pub fn restitution(field: &str, value: f64) -> Checked {
    within(field, value, 0.0, 1.0)
}

fn vector(field: &str, value: DVec2, most: f64) -> Checked {
    (0..2).try_for_each(|axis| {
        in_range(value[axis], -most, most).map_err(|refusal| refusal.in_list(field, axis))
    })
}

fn size_and_mass(radius: f64, mass: f64) -> Checked {
    within("radius", radius, RADIUS.0, RADIUS.1)?;
    within("mass", mass, MASS.0, MASS.1)
}

fn each<Item>(
    list: &str,
    items: &[Item],
    limit: usize,
    check: impl Fn(&Item) -> Checked,
) -> Checked {
    at_most(items.len(), limit).map_err(|refusal| refusal.inside(list))?;
    (0..items.len()).try_for_each(|i| check(&items[i]).map_err(|refusal| refusal.in_list(list, i)))
}

impl Rectangle {
    fn check(&self) -> Checked {
        vector("min", self.min, COMPONENT)?;
        vector("max", self.max, COMPONENT)?;
        if self.max.cmpgt(self.min).all() {
            return Ok(());
        }
        let problem = "is {max}; it must be above min, {min}, in both x and y";
        Err(Refusal::new("empty-rectangle", problem)
            .with("min", self.min)
            .with("max", self.max)
            .inside("max"))
    }
}

impl Body {
    pub(crate) fn check(&self) -> Checked {
        vector("position", self.position, COMPONENT)?;
        vector("velocity", self.velocity, COMPONENT)?;
        size_and_mass(self.radius, self.mass)?;
        if self.fixed && self.velocity != DVec2::ZERO {
            let problem = "is {velocity}; it must be [0, 0] for a fixed body";
            return Err(Refusal::new("fixed-body-moves", problem)
                .with("velocity", self.velocity)
                .inside("velocity"));
        }
        let characters = self.label.as_ref().map_or(0, |label| label.chars().count());
        let problem = "has {count} characters; the limit is {limit}";
        counted("too-long", problem, characters, LABEL_CHARACTERS)
            .map_err(|refusal| refusal.inside("label"))
    }
}

impl Fill {
    fn check(&self) -> Checked {
        within("count", self.count.into(), 0.0, BODIES as f64)?;
        size_and_mass(self.radius, self.mass)?;
        within("temperature", self.temperature, 0.0, TEMPERATURE)?;
        self.region
            .map_or(Ok(()), |region| region.check().map_err(|refusal| refusal.inside("region")))
    }
}

impl Settings {
    pub(crate) fn check(&self) -> Checked {
        vector("gravity", self.gravity, GRAVITY)?;
        restitution("restitution", self.restitution)?;
        restitution("wallRestitution", self.restitution_at_walls())?;
        if let Some(bounds) = self.bounds {
            bounds.check().map_err(|refusal| refusal.inside("box"))?;
        }
        each("walls", &self.walls, WALLS, Wall::check)
    }
}

impl Wall {
    pub(crate) fn check(&self) -> Checked {
        vector("from", self.from, COMPONENT)?;
        vector("to", self.to, COMPONENT)?;
        if self.from.distance(self.to) >= RADIUS.0 {
            return Ok(());
        }
        let problem = "is {to}; it must be at least {least} from the wall's other end";
        Err(Refusal::new("wall-too-short", problem)
            .with("from", self.from)
            .with("to", self.to)
            .with("least", RADIUS.0)
            .inside("to"))
    }
}

impl Scene {
    pub(crate) fn body_count(&self) -> usize {
        self.bodies.len() + self.fills.iter().map(|fill| fill.count as usize).sum::<usize>()
    }

    /// Checks each value by itself. Overlaps need a grid, so the engine finds those.
    pub(crate) fn check(&self) -> Checked {
        self.settings.check()?;
        each("bodies", &self.bodies, BODIES, Body::check)?;
        each("fills", &self.fills, FILLS, Fill::check)?;
        let problem = "bring the scene to {count} bodies; the limit is {limit}";
        counted("too-many", problem, self.body_count(), BODIES)
            .map_err(|refusal| refusal.inside("fills"))
    }
}
