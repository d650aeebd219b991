//! How the fields of a record must stand to each other. Overlaps are the engine's to find.

use glam::DVec2;

use super::{
    Body, Burst, Fill, Force, Pair, Pivot, Pocket, ROUND, Rectangle, STRAIGHT, Scene, Settings,
    Spring, Tether, Wall, limits,
};
use crate::error::{Checked, Error};
use crate::format::record::{Rules, missing};
use crate::format::{Object, Range, counted, record};

/// Refuses a field that makes no sense together with the one at the path `other`.
pub fn incompatible(other: &str, why: &str) -> Error {
    Error::new("incompatible", &format!("cannot go with {{other}}: {why}")).with("other", other)
}

/// Refuses a deceleration under gravity.
pub fn check_table(deceleration: f64, gravity: DVec2) -> Checked {
    if deceleration == 0.0 || gravity == DVec2::ZERO {
        return Ok(());
    }
    Err(incompatible("gravity", "a table is seen from above").inside("deceleration"))
}

/// Refuses a sticky wall or fixed body that moves: what stuck to it could not stay fixed.
fn check_stands_still(stick: Option<bool>, motions: &[(&str, bool)]) -> Checked {
    match motions.iter().find(|(_, moves)| *moves && stick == Some(true)) {
        Some((key, _)) => Err(incompatible(key, "a driven thing cannot be sticky").inside("stick")),
        None => Ok(()),
    }
}

fn check_two_bodies([first, second]: [u32; 2]) -> Checked {
    if first != second {
        return Ok(());
    }
    Err(incompatible("between[0]", "they must be two different bodies").in_list("between", 1))
}

impl Rules for Settings {
    fn check_relations(&self) -> Checked {
        check_table(self.deceleration, self.gravity)
    }
}

impl Rules for Pocket {}

impl Rules for Pair {
    fn check_relations(&self) -> Checked {
        if self.passes() && self.stick == Some(true) {
            return Err(incompatible("restitution", "below 0 the two pass through").inside("stick"));
        }
        check_two_bodies(self.between)
    }
}

impl Rules for Burst {
    fn check_relations(&self) -> Checked {
        check_two_bodies(self.between)
    }
}

fn check_ends(between: Option<[u32; 2]>, body: Option<u32>, anchor: Option<DVec2>) -> Checked {
    let surplus = |key| incompatible("between", "it has only two ends").inside(key);
    match (between, body, anchor) {
        (Some(between), None, None) => check_two_bodies(between),
        (Some(_), Some(_), _) => Err(surplus("body")),
        (Some(_), None, Some(_)) => Err(surplus("anchor")),
        (None, Some(_), Some(_)) => Ok(()),
        (None, Some(_), None) => Err(missing("anchor")),
        (None, None, _) => Err(missing("body")),
    }
}

impl Rules for Tether {
    fn check_relations(&self) -> Checked {
        check_ends(self.between, self.body, self.anchor)
    }
}

impl Rules for Spring {
    fn check_relations(&self) -> Checked {
        check_ends(self.between, self.body, self.anchor)
    }
}

impl Rules for Force {
    fn check_relations(&self) -> Checked {
        if self.values.len() != self.times.len() {
            return Err(incompatible("times", "each time needs one value").inside("values"));
        }
        if self.times.len() < 2 {
            return Err(Error::new("missing", "is missing; it is required")
                .in_list("times", self.times.len()));
        }
        check_order("times", &self.times)
    }
}

impl Rules for Pivot {
    fn check_relations(&self) -> Checked {
        self.stops.map_or(Ok(()), |stops| check_order("stops", &stops.to_array()))
    }
}

fn check_order(key: &str, values: &[f64]) -> Checked {
    let Some(index) = values.windows(2).position(|pair| pair[1] < pair[0]) else { return Ok(()) };
    Err(incompatible(&format!("{key}[{index}]"), "they must be in rising order")
        .in_list(key, index + 1))
}

impl Rules for Fill {}

impl Rules for Rectangle {
    fn check_relations(&self) -> Checked {
        if self.max.cmpgt(self.min).all() {
            return Ok(());
        }
        let problem = "is {max}; it must be above min, {min}, in both x and y";
        Err(Error::new("empty-rectangle", problem)
            .with("min", self.min)
            .with("max", self.max)
            .inside("max"))
    }
}

const ONLY_A_CIRCLE: &str = "only a whole circle can spin";

impl Wall {
    fn check_round(&self, has_end: bool) -> Checked {
        let keys = [("centre", self.centre.is_some()), ("radius", self.radius.is_some())];
        let ends = [("start", self.start.is_some()), ("end", self.end.is_some())];
        let given = keys.iter().chain(&ends).find(|key| key.1).map_or("centre", |key| key.0);
        if has_end {
            return Err(incompatible("from", "a wall is straight or round").inside(given));
        }
        let needed = ends.iter().filter(|_| self.start.or(self.end).is_some());
        if let Some((key, _)) = keys.iter().chain(needed).find(|key| !key.1) {
            return Err(missing(key));
        }
        if self.span().is_some_and(|(_, span)| span == 0.0) {
            return Err(incompatible("start", "the two angles must differ").inside("end"));
        }
        if self.spin != 0.0 && self.span().is_some() {
            return Err(incompatible("start", ONLY_A_CIRCLE).inside("spin"));
        }
        Ok(())
    }
}

impl Rules for Wall {
    fn form(&self, given: Option<&Object>) -> Option<&'static str> {
        let is_round = match given {
            Some(given) => given.get("centre").or(given.get("radius")).is_some(),
            None => self.centre.is_some() || self.radius.or(self.start).or(self.end).is_some(),
        };
        Some(if is_round { ROUND } else { STRAIGHT })
    }

    /// A change that gives all of one form, and nothing of the other, changes the wall's form.
    fn after_reading(&mut self, given: &Object) -> Checked {
        let count = |keys: &[&str]| keys.iter().filter(|key| given.get(key).is_some()).count();
        match (count(&["from", "to"]), count(&["centre", "radius"]), count(&["start", "end"])) {
            (2, 0, 0) => {
                (self.centre, self.radius, self.start, self.end) = Default::default();
                self.spin = if count(&["spin"]) == 0 { 0.0 } else { self.spin };
            }
            (0, 2, _) => {
                (self.from, self.to) = Default::default();
                self.belt_speed = if count(&["beltSpeed"]) == 0 { 0.0 } else { self.belt_speed };
            }
            // Once read, an end at the origin looks like none.
            (1.., ..) if self.form(None) == Some(ROUND) => return self.check_round(true),
            _ => {}
        }
        Ok(())
    }

    fn check_relations(&self) -> Checked {
        let runs = ("beltSpeed", self.belt_speed != 0.0);
        check_stands_still(
            self.stick,
            &[("velocity", self.is_driven()), ("spin", self.spin != 0.0), runs],
        )?;
        limits::rim_speed(self.spin, self.radius.unwrap_or(1.0))?;
        if self.form(None) == Some(ROUND) {
            if runs.1 {
                return Err(incompatible("centre", "a belt is straight").inside("beltSpeed"));
            }
            return self.check_round(self.from != DVec2::ZERO || self.to != DVec2::ZERO);
        }
        if self.spin != 0.0 {
            return Err(incompatible("from", ONLY_A_CIRCLE).inside("spin"));
        }
        if self.from.distance(self.to) >= limits::RADIUS.least {
            return Ok(());
        }
        let problem = "is {to}; it must be at least {least} from the wall's other end";
        Err(Error::new("wall-too-short", problem)
            .with("from", self.from)
            .with("to", self.to)
            .with("least", limits::RADIUS.least)
            .inside("to"))
    }
}

impl Body {
    fn check_shape(&self) -> Checked {
        let scaled = |key, value: Option<f64>, range: Range, by: f64| {
            value.map_or(Ok(()), |value| {
                limits::within(key, value, range.least * by, range.most * by)
            })
        };
        scaled("length", self.length, limits::SLENDERNESS, self.radius)?;
        scaled(
            "inertia",
            self.inertia,
            limits::INERTIA_FACTOR,
            self.mass * self.reach() * self.reach(),
        )?;
        let why = match (self.inertia_factor, self.inertia, self.length) {
            (Some(_), Some(_), _) => incompatible("inertia", "each gives the moment of inertia"),
            (Some(_), _, Some(_)) => incompatible("length", "a rod takes its inertia in kg·m²"),
            _ => return Ok(()),
        };
        Err(why.inside("inertiaFactor"))
    }
}

impl Rules for Body {
    /// So that what `bodies()` returns can be passed back in.
    fn ignored_key(&self) -> Option<&'static str> {
        Some("id")
    }

    fn after_reading(&mut self, given: &Object) -> Checked {
        // A body that is made fixed, or is pocketed, stops.
        let is_made = |flag: bool, key| flag && given.get(key).is_some();
        let stops = is_made(self.fixed, "fixed") || is_made(self.pocketed, "pocketed");
        if stops && given.get("velocity").is_none() {
            self.velocity = DVec2::ZERO;
        }
        if stops && given.get("spin").is_none() {
            self.spin = 0.0;
        }
        // Of the ways to give a moment of inertia, a new one replaces the old.
        let is_given = |key| given.get(key).is_some_and(|value| !value.is_null());
        if is_given("inertiaFactor") && !is_given("inertia") {
            self.inertia = None;
        } else if !is_given("inertiaFactor") && (is_given("inertia") || is_given("length")) {
            self.inertia_factor = None;
        }
        self.label.take_if(|label| label.is_empty());
        Ok(())
    }

    fn check_relations(&self) -> Checked {
        limits::rim_speed(self.spin, self.reach())?;
        self.check_shape()?;
        if self.pocketed && self.fixed {
            return Err(incompatible("fixed", "no pocket takes a fixed body").inside("pocketed"));
        }
        if self.pocketed && (self.velocity != DVec2::ZERO || self.spin != 0.0) {
            let key = if self.velocity == DVec2::ZERO { "spin" } else { "velocity" };
            return Err(incompatible("pocketed", "a pocketed disc is at rest").inside(key));
        }
        let motions = [("velocity", self.velocity != DVec2::ZERO), ("spin", self.spin != 0.0)];
        check_stands_still(self.stick.filter(|_| self.fixed), &motions)
    }
}

impl Rules for Scene {
    fn check_relations(&self) -> Checked {
        record::check(&self.settings)?;
        let problem = "bring the scene to {count} bodies; the limit is {limit}";
        counted("too-many", problem, self.body_count(), limits::BODIES)
            .map_err(|refusal| refusal.inside("fills"))
    }
}

impl Scene {
    pub(crate) fn body_count(&self) -> usize {
        self.bodies.len() + self.fills.iter().map(|fill| fill.count as usize).sum::<usize>()
    }
}
