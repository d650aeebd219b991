//! What touches what, and with which forces.

use glam::DVec2;

use crate::collision::WallName;
use crate::engine::state::{Particle, Partner, Slot, State};
use crate::format::result;
use crate::physics::cutoffs::SNUG;
use crate::physics::{Separation, cutoffs};
use crate::scene::Rectangle;

result! {
    /// Two things that touch, or a string that is taut.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct Contact {
        /// The id of a moving body; of two moving bodies, the lower.
        a: u32,
        /// The id of the other body, if there is one.
        b: Option<u32>,
        /// A wall, or a side of the box.
        wall: Option<WallName>,
        /// The index of a string.
        string: Option<u32>,
        /// Where they touch. A string acts at the centre of `a`.
        point: DVec2,
        /// A unit vector from `a` towards what it touches; for a string, away from the other end.
        normal: DVec2,
        /// Negative for an overlap.
        gap: f64,
        /// In newtons: `a` gets −force × normal, and `b` the opposite.
        force: f64,
        /// The same along the tangent t = (−n_y, n_x).
        tangential_force: f64,
    }
}

/// All the contacts, or those of one body, in the order of `a`.
pub fn contacts(state: &State, of: Option<Slot>, time: f64) -> Vec<Contact> {
    let mut found = Vec::new();
    let Some(slot) = of else {
        state.bodies.in_order(0).for_each(|particle| list(state, particle, time, &mut found));
        return found;
    };
    let body = &state.bodies[slot];
    let area = Rectangle::around(state.position(body, time), 1.1 * body.radius);
    let mut around = vec![slot];
    state.visit_bodies(area, time, &mut |other| around.push(other));
    around.extend(state.ties(body).filter_map(|tie| tie.other));
    state.bodies.sort_by_id(&mut around);
    around.dedup();
    around.into_iter().for_each(|slot| list(state, &state.bodies[slot], time, &mut found));
    found.retain(|contact| contact.a == body.id || contact.b == Some(body.id));
    found
}

/// Adds the contacts in which a particle is `a`.
fn list(state: &State, particle: &Particle, time: f64, found: &mut Vec<Contact>) {
    if !particle.moves() {
        return;
    }
    let place = |particle| state.position(particle, time);
    let (position, radius) = (place(particle), particle.radius);
    let rounding = cutoffs::touching_gap(radius, position, DVec2::ZERO, 0.0);
    let mut offer = |partner: Partner, other: Option<&Particle>, Separation { normal, gap }| {
        let [force, tangential_force] = state.islands.force(particle, partner).unwrap_or_default();
        let size = other.map_or(radius, |other| other.radius.min(radius));
        let is_first = other.is_none_or(|other| !other.moves() || particle.id < other.id);
        if is_first && (force > 0.0 || gap <= 2.0 * SNUG * size + rounding) {
            let wall = if let Partner::Wall(name, _) = partner { Some(name) } else { None };
            let string = if let Partner::String(index) = partner { Some(index) } else { None };
            let point = if string.is_some() { position } else { position + normal * radius };
            let (a, b) = (particle.id, other.map(|other| other.id));
            found.push(Contact { a, b, wall, string, point, normal, gap, force, tangential_force });
        }
    };
    let (area, mut slots) = (Rectangle::around(position, 1.1 * radius), Vec::new());
    state.grid.visit(area, time, &mut |slot| slots.push(slot));
    slots.extend(state.bodies.driven());
    state.bodies.sort_by_id(&mut slots);
    for slot in slots {
        let other = &state.bodies[slot];
        let separation = Separation::of_circles(place(other) - position, radius + other.radius);
        let is_near =
            separation.gap < 0.1 * radius && particle.meets(other) && !particle.is_joined_to(other);
        if is_near && !(other.moves() && state.is_screened(position, place(other), time)) {
            offer(Partner::Body(slot), Some(other), separation);
        }
    }
    state.walls.visit_all(area, time, &mut |name, wall| {
        wall.visit_pieces(|piece, shape| {
            if shape.faces(position, rounding) {
                offer(Partner::Wall(name, piece), None, shape.separation(position, radius));
            }
        });
    });
    for tie in state.ties(particle) {
        let other = tie.other.map(|slot| &state.bodies[slot]);
        let end = other.map_or(tie.end.position, place);
        offer(Partner::String(tie.index), other, Separation::in_hollow(end - position, tie.length));
    }
}
