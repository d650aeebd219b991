//! A round wall: a whole circle or an arc, with two sides and no thickness.

use glam::DVec2;

use super::contact_time::{self, NEVER};
use super::cutoffs::{ALLOWED_OVERLAP, SNUG};
use super::parabola::{Parabola, Travel};
use super::turn::direction;

#[derive(Clone, Copy, Debug)]
pub struct Ring {
    pub centre: DVec2,
    pub radius: f64,
    /// Unless it is a whole circle.
    sector: Option<Sector>,
}

/// The directions from `first` anticlockwise to `last`, which are unit vectors.
#[derive(Clone, Copy, Debug)]
struct Sector {
    first: DVec2,
    last: DVec2,
    is_over_half: bool,
}

impl Sector {
    fn covers(&self, offset: DVec2, pad: f64) -> bool {
        let after_first = self.first.perp_dot(offset) >= -pad;
        let before_last = offset.perp_dot(self.last) >= -pad;
        if self.is_over_half { after_first || before_last } else { after_first && before_last }
    }
}

/// The times, ahead or not, at which a place is zero. One that does not exist is not finite.
fn zeros(Travel { place, rate, acceleration }: Travel) -> [f64; 2] {
    let sum = -rate - (rate * rate - 2.0 * acceleration * place).sqrt().copysign(rate);
    [2.0 * place / sum, sum / acceleration]
}

impl Ring {
    /// `span` is the angle at which an arc starts, and the angle that it spans.
    pub fn new(centre: DVec2, radius: f64, span: Option<(f64, f64)>) -> Self {
        let sector = span.map(|(start, span)| Sector {
            first: direction(start),
            last: direction(start + span),
            is_over_half: span > std::f64::consts::PI,
        });
        Self { centre, radius, sector }
    }

    pub fn ends(&self) -> Option<[DVec2; 2]> {
        let Sector { first, last, .. } = self.sector?;
        Some([first, last].map(|direction| self.centre + direction * self.radius))
    }

    /// Whether a point is abreast of the wall, as opposed to past its ends.
    pub fn faces(&self, position: DVec2, pad: f64) -> bool {
        self.sector.is_none_or(|sector| sector.covers(position - self.centre, pad))
    }

    pub fn encloses(&self, position: DVec2) -> bool {
        position.distance_squared(self.centre) < self.radius * self.radius
    }

    /// Whether it crosses the straight line between two points.
    pub fn cuts(&self, [from, to]: [DVec2; 2]) -> bool {
        let (start, way) = (from - self.centre, to - from);
        let place = 0.5 * (start.length_squared() - self.radius * self.radius);
        let shares = zeros(Travel { place, rate: start.dot(way), acceleration: way.dot(way) });
        shares.iter().any(|&s| (0.0..=1.0).contains(&s) && self.faces(from + way * s, 0.0))
    }

    /// How far from the centre a disc on the inside can be.
    pub fn room(&self, disc_radius: f64) -> f64 {
        let room = self.radius - disc_radius;
        if room >= -ALLOWED_OVERLAP * disc_radius { room.max(SNUG * disc_radius) } else { room }
    }

    /// How far a disc can go round either way, at least, before it passes an end.
    pub fn way_to_end(&self, position: DVec2) -> f64 {
        let Some(Sector { first, last, .. }) = self.sector else { return f64::INFINITY };
        let offset = position - self.centre;
        let to = |end: DVec2| offset.distance(end * offset.length());
        to(first).min(to(last))
    }

    /// When a disc meets either face. It looks afresh from each moment that the disc may come abreast
    /// of an arc, so one that arrives level with it is caught.
    pub fn face_time(&self, path: &Parabola, disc_radius: f64, pad: f64, horizon: f64) -> f64 {
        let from = |start: f64, horizon: f64| {
            let then = path.after(start);
            let (relative, room) = (then.from(self.centre), self.room(disc_radius));
            let wait = if !self.encloses(then.position) {
                contact_time::round(&relative, self.radius + disc_radius, pad, horizon - start)
            } else if room > 0.0 {
                contact_time::hollow(&relative, room, pad, horizon - start)
            } else {
                NEVER
            };
            let lands = wait < NEVER && self.faces(then.after(wait).position, pad);
            if lands { start + wait } else { NEVER }
        };
        let mut first = from(0.0, horizon);
        for end in self.sector.iter().flat_map(|sector| [sector.first, sector.last]) {
            for start in zeros(path.from(self.centre).along(end.perp())) {
                if start > 0.0 && start < horizon.min(first) {
                    first = first.min(from(start, horizon.min(first)));
                }
            }
        }
        first
    }
}
