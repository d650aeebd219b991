//! When a rod next meets something, or something meets a rod. Each pair of pieces is tried by itself.

use glam::DVec2;

use super::look::Search;
use crate::collision::WallName;
use crate::engine::state::{Expected, Figure, Partner, Slot, State};
use crate::physics::cutoffs::NEAR;
use crate::physics::swing::{self, Outlook};
use crate::physics::{Parabola, Piece, Pieces, Shape, Swing, WHOLE};

/// When a round piece of one figure meets the whole of another.
fn outlook(round: &Figure, piece: Piece, whole: &Figure, pad: f64, horizon: f64) -> Outlook {
    let ((path, swing), (centre, turning)) = (round.point(piece), whole.point(Piece::Main));
    let (swings, radii) = ([&swing, &turning], round.radius + whole.radius);
    if whole.half != DVec2::ZERO {
        return swing::outlook_on_rod(&(path - centre), swings, whole.half, radii, pad, horizon);
    }
    let point = Shape::Circle { centre: DVec2::ZERO, radius: 0.0 };
    swing::outlook(&(path - centre), swings, &point, radii, pad, horizon)
}

/// Whether a contact is on the side of the first figure, so that the round piece is the other's.
fn is_side(own: &Figure, pieces: Pieces) -> bool {
    pieces[0] == Piece::Main && own.half != DVec2::ZERO
}

/// Either body may be a rod, or neither.
pub fn meet_body(state: &State, search: &mut Search, slot: Slot) {
    let (body, partner) = (&state.bodies[slot], Partner::Body(slot));
    let (own, other) = (search.figure(state), state.figure(body));
    let (outline, shape, pad) =
        (own.outline(), other.outline().shape(), own.touching_gap(&other, state.now));
    let way = own.most_way(&other, search.wait.min(own.lasts).min(other.lasts)) + 2.0 * pad;
    for (&pieces, gap) in outline.pieces_against(&shape).iter().zip(outline.gaps(&other.outline()))
    {
        if gap > way || state.islands.force_at(search.particle, partner, pieces).is_some() {
            continue;
        }
        let (separation, share) = outline.separation(pieces[0], &outline.target(&shape, pieces));
        let (touches, point) = (separation.gap <= pad, outline.at(share));
        if touches && body.moves() && state.is_screened(point, shape.spine_near(point), state.now) {
            continue;
        }
        search.touches |=
            touches && search.left != Some(partner) && state.collide(search.particle, body);
        let found = if is_side(&own, pieces) {
            outlook(&other, pieces[1], &own, pad, search.wait)
        } else {
            outlook(&own, pieces[0], &other, pad, search.wait)
        };
        search.follow(found, Expected::Body(slot, body.version));
    }
}

pub fn meet_wall(
    state: &State,
    search: &mut Search,
    name: WallName,
    wall: &Shape,
    velocity: DVec2,
) {
    let (own, partner) = (search.figure(state), Partner::Wall(name, Piece::Main));
    let (outline, pad) = (own.outline(), own.touching_gap_at_wall(wall, velocity, state.now));
    let carried = |position| Parabola { position, velocity, acceleration: DVec2::ZERO };
    let way = own.most_way(&Figure::round(carried(DVec2::ZERO), 0.0), search.wait.min(own.lasts))
        + 2.0 * pad;
    for &pieces in outline.pieces_against(wall) {
        if state.islands.force_at(search.particle, partner, pieces).is_some() {
            continue;
        }
        let target = outline.target(wall, pieces);
        let (separation, share) = outline.separation(pieces[0], &target);
        if let (Shape::Ring(ring), WHOLE) = (wall, pieces) {
            // Its side meets a round wall only from outside, and abreast of it. Until that can be, it only looks again.
            let point = outline.at(share);
            let is_inside = ring.encloses(point);
            if is_inside || (separation.gap < own.radius && !ring.faces(point, pad)) {
                let way =
                    separation.gap.abs().max(0.5 * ring.way_to_end(point)).max(NEAR * own.radius);
                let mut rim = Figure::round(carried(ring.centre), 0.0);
                (rim.turn.spin, rim.turn.arm) = (own.turn.spin, DVec2::X * ring.radius);
                if ring.ends().is_some() {
                    search.offer(own.time_to_move(&rim, way), search.another_look());
                }
                continue;
            }
        }
        search.touches |= separation.gap <= pad;
        if separation.gap > way && !matches!(wall, Shape::Ring(_)) {
            continue;
        }
        let found = match target {
            Shape::Circle { centre, radius } => outlook(
                &Figure::round(carried(centre), radius),
                Piece::Main,
                &own,
                pad,
                search.wait,
            ),
            _ => {
                let (path, swing) = own.point(pieces[0]);
                swing::outlook(
                    &path.seen_at(velocity),
                    [&swing, &Swing::NONE],
                    wall,
                    own.radius,
                    pad,
                    search.wait,
                )
            }
        };
        search.follow(found, Expected::Wall(name, Piece::Main));
    }
}
