//! What touches what, and with which forces.

use glam::DVec2;

use crate::collision::WallName;
use crate::engine::state::{Particle, Partner, Slot, State};
use crate::format::result;
use crate::physics::cutoffs::SNUG;
use crate::physics::{Piece, Pieces, Separation, Shape, WHOLE, cutoffs};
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
        /// In N·m, against rolling: `a` gets the negative of it, and `b` gets it.
        couple: f64,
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
    let area = Rectangle::around(state.position(body, time), 1.1 * body.reach);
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
    let own = state.outline(particle, time);
    let rounding = cutoffs::touching_gap(particle.reach, own.centre, DVec2::ZERO, 0.0);
    // `spine` is the point of its own spine that is nearest.
    let mut offer =
        |partner, pieces: Pieces, other: Option<&Particle>, spine, Separation { normal, gap }| {
            let [force, tangential_force, rolling] =
                state.islands.force_at(particle, partner, pieces).unwrap_or_default();
            let size = other.map_or(own.radius, |other| state.bodies.radius(other).min(own.radius));
            let is_first = other.is_none_or(|other| !other.moves() || particle.id < other.id);
            if is_first && (force > 0.0 || gap <= 2.0 * SNUG * size + rounding) {
                let wall = if let Partner::Wall(name, _) = partner { Some(name) } else { None };
                let string = if let Partner::String(index) = partner { Some(index) } else { None };
                let point = if string.is_some() { spine } else { spine + normal * own.radius };
                let (a, b, couple) = (particle.id, other.map(|other| other.id), rolling * size);
                found.push(Contact {
                    a,
                    b,
                    wall,
                    string,
                    point,
                    normal,
                    gap,
                    force,
                    tangential_force,
                    couple,
                });
            }
        };
    let mut offer_all = |partner, other: Option<&Particle>, shape: &Shape| {
        for near in
            own.contacts(shape, rounding).filter(|near| near.separation.gap < 0.1 * own.radius)
        {
            let (point, moves) = (own.at(near.share), other.is_some_and(Particle::moves));
            let is_idle =
                state.islands.force_at(particle, partner, near.pieces).is_none_or(|f| f[0] == 0.0);
            if !((near.is_twin && is_idle)
                || (moves && state.is_screened(point, shape.spine_near(point), time)))
            {
                offer(partner, near.pieces, other, point, near.separation);
            }
        }
    };
    let (area, mut slots) = (Rectangle::around(own.centre, 1.1 * particle.reach), Vec::new());
    state.grid.visit(area, time, &mut |slot| slots.push(slot));
    slots.extend(state.bodies.driven());
    state.bodies.sort_by_id(&mut slots);
    for (slot, other) in slots.into_iter().map(|slot| (slot, &state.bodies[slot])) {
        if other.id != particle.id && state.collide(particle, other) {
            offer_all(Partner::Body(slot), Some(other), &state.outline(other, time).shape());
        }
    }
    state.walls.visit_all(area, time, &mut |name, wall| {
        wall.visit_pieces(|piece, shape| {
            // A rod has its own way with an arc's ends.
            let is_there =
                if own.is_rod() { piece == Piece::Main } else { shape.faces(own.centre, rounding) };
            if is_there {
                offer_all(Partner::Wall(name, piece), None, shape);
            }
        });
    });
    for tie in state.ties(particle) {
        let other = tie.other.map(|slot| &state.bodies[slot]);
        let separation =
            Separation::in_hollow(other.map_or(tie.end.position, place) - own.centre, tie.length);
        offer(Partner::String(tie.index), WHOLE, other, own.centre, separation);
    }
}
