//! How the fields of a record must stand to each other. Overlaps are the engine's to find.

use glam::DVec2;

use super::{Body, Fill, Rectangle, Scene, Settings, Wall, limits};
use crate::format::field::counted;
use crate::format::json::Object;
use crate::format::record::{self, Rules};
use crate::refusal::{Checked, Refusal};

impl Rules for Settings {}

impl Rules for Fill {}

impl Rules for Rectangle {
    fn check_relations(&self) -> Checked {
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

impl Rules for Wall {
    fn check_relations(&self) -> Checked {
        if self.from.distance(self.to) >= limits::RADIUS.least {
            return Ok(());
        }
        let problem = "is {to}; it must be at least {least} from the wall's other end";
        Err(Refusal::new("wall-too-short", problem)
            .with("from", self.from)
            .with("to", self.to)
            .with("least", limits::RADIUS.least)
            .inside("to"))
    }
}

impl Rules for Body {
    /// So that what `bodies()` returns can be passed back in.
    fn ignored_key(&self) -> Option<&'static str> {
        Some("id")
    }

    fn after_reading(&mut self, given: &Object) {
        // A body that is made fixed stops.
        if self.fixed && given.get("velocity").is_none() {
            self.velocity = DVec2::ZERO;
        }
        self.label.take_if(|label| label.is_empty());
    }

    fn check_relations(&self) -> Checked {
        if !self.fixed || self.velocity == DVec2::ZERO {
            return Ok(());
        }
        let problem = "is {velocity}; it must be [0, 0] for a fixed body";
        Err(Refusal::new("fixed-body-moves", problem)
            .with("velocity", self.velocity)
            .inside("velocity"))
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
