//! What a particle finds in something that it touches: its surface, its shape and its motion.

use glam::DVec2;

use super::particle::{Particle, Partner, Slot};
use super::state::State;
use crate::collision::{CollisionBody, Struck, WallName};
use crate::contact::Obstacle;
use crate::physics::cutoffs;
use crate::physics::impact::Surface;
use crate::physics::parabola::Parabola;
use crate::physics::shape::{Piece, Shape};

/// One of a particle's strings, as the particle sees it.
pub struct Tie {
    pub index: u32,
    /// The body at the other end, unless that is an anchor.
    pub other: Option<Slot>,
    /// The motion of the other end.
    pub end: Parabola,
    pub length: f64,
}

impl Tie {
    pub fn shape(&self) -> Shape {
        Shape::Anchor { point: self.end.position, length: self.length }
    }

    /// The slack under which it is taut, for a particle on this path.
    pub fn touching_gap(&self, path: &Parabola, time: f64) -> f64 {
        cutoffs::touching_gap(self.length, path.position, path.velocity - self.end.velocity, time)
    }
}

impl State {
    /// The surface where a moving body touches something: the pair's, else the lower of their own, else
    /// the scene's.
    #[inline(always)]
    pub(super) fn surface(&self, body: &Particle, partner: Partner) -> Surface {
        match partner {
            Partner::Body(_) if self.has_one_surface() => {
                Surface { restitution: self.laws.restitution }
            }
            _ => self.surface_in_full(body, partner),
        }
    }

    /// Whether the scene's restitution holds between all bodies.
    #[inline(always)]
    pub(super) fn has_one_surface(&self) -> bool {
        self.bodies.with_own().is_empty() & !self.fittings.has_pairs()
    }

    #[inline(never)]
    fn surface_in_full(&self, body: &Particle, partner: Partner) -> Surface {
        let own = self.bodies.own(body.id).restitution;
        let restitution = match partner {
            Partner::Body(slot) => {
                let other = self.bodies[slot].id;
                let pair = self.fittings.pair([body.id, other]).and_then(|pair| pair.restitution);
                let lower = Surface::lower(own, self.bodies.own(other).restitution);
                pair.or(lower).unwrap_or(self.laws.restitution)
            }
            Partner::Wall(name, _) => {
                let walls = self.walls.placed(name).and_then(|placed| placed.wall.restitution);
                Surface::lower(own, walls).unwrap_or(self.laws.wall_restitution())
            }
            Partner::String(index) => self.fittings.strings()[index as usize].restitution,
        };
        Surface { restitution }
    }

    /// Whether a crowd may be taken tick by tick: some impact must lose energy. A table ends chatter by
    /// itself, so there every impact keeps its own time.
    pub(super) fn allows_piles(&self) -> bool {
        let is_lossy = self.laws.restitution < 1.0
            || (!self.walls.is_empty() && self.laws.wall_restitution() < 1.0)
            || self.walls.any_is_lossy()
            || self.bodies.any_is_lossy()
            || self.fittings.has_lossy_pair();
        is_lossy && self.laws.deceleration == 0.0 && !self.bodies.any_slows()
    }

    /// Whether there is anything that the grid and the tree of walls do not hold.
    #[inline(always)]
    pub(super) fn has_far_partners(&self) -> bool {
        self.fittings.has_strings_or_pockets()
            | !self.walls.driven().is_empty()
            | (self.bodies.driven().len() > 0)
    }

    /// Visits each driven wall and body, with its shape at a time and its velocity.
    pub(super) fn visit_driven(&self, time: f64, visit: &mut dyn FnMut(Partner, Shape, DVec2)) {
        for (id, placed) in self.walls.driven() {
            let partner = Partner::Wall(WallName::with_id(*id), Piece::Main);
            visit(partner, placed.shape_at(time), placed.velocity());
        }
        for slot in self.bodies.driven() {
            let body = &self.bodies[slot];
            visit(Partner::Body(slot), body.shape_at(time), body.velocity);
        }
    }

    /// A string as one of its bodies sees it now. It is `None` while the other end is out of play.
    pub(super) fn tie(&self, particle: &Particle, index: u32) -> Option<Tie> {
        let string = self.fittings.strings().get(index as usize)?;
        let mut tie = Tie { index, other: None, end: Parabola::default(), length: string.length };
        if let Some([first, second]) = string.between {
            let slot = self.bodies.find(if first == particle.id { second } else { first })?;
            let other = Some(&self.bodies[slot]).filter(|body| body.moves() || body.is_fixed())?;
            (tie.other, tie.end) = (Some(slot), self.path(other, self.now));
        } else {
            tie.end.position = string.anchor?;
        }
        Some(tie)
    }

    pub(super) fn ties(&self, particle: &Particle) -> impl Iterator<Item = Tie> {
        self.fittings.strings_of(particle.id).filter_map(|index| self.tie(particle, index))
    }

    /// The moving body that a partner is, or that it leads to.
    #[inline(always)]
    pub(super) fn mover_in(&self, particle: &Particle, partner: Partner) -> Option<Slot> {
        self.body_in(particle, partner).filter(|&slot| self.bodies[slot].moves())
    }

    #[inline(always)]
    pub(super) fn body_in(&self, particle: &Particle, partner: Partner) -> Option<Slot> {
        match partner {
            Partner::Body(slot) => Some(slot),
            Partner::Wall(..) => None,
            Partner::String(index) => self.tie(particle, index)?.other,
        }
    }

    /// A partner that no impact moves, as it is now. It is `None` if it is gone.
    #[inline(always)]
    pub(super) fn obstacle(&self, particle: &Particle, partner: Partner) -> Option<Obstacle> {
        let record = |slot: Slot| {
            let body = &self.bodies[slot];
            let position = self.path(body, self.now).position;
            Struck::Body(CollisionBody { position, ..body.record(body.velocity) })
        };
        let (shape, velocity, record) = match partner {
            Partner::Body(slot) => {
                let body = &self.bodies[slot];
                (body.shape_at(self.now), body.velocity, record(slot))
            }
            Partner::Wall(name, piece) => match self.walls.placed(name) {
                Some(wall) => {
                    (wall.shape_at(self.now).piece(piece)?, wall.velocity(), Struck::Wall(name))
                }
                None => (self.walls.side(name)?, DVec2::ZERO, Struck::Wall(name)),
            },
            Partner::String(index) => {
                let tie = self.tie(particle, index)?;
                (tie.shape(), tie.end.velocity, tie.other.map_or(Struck::Nothing, record))
            }
        };
        Some(Obstacle { shape, velocity, record })
    }
}
