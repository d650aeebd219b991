//! What a particle finds in something that it touches: its surface, its shape and its motion.

use glam::DVec2;

use super::State;
use super::particle::{Particle, Partner, Slot};
use crate::collision::{Collision, Struck};
use crate::contact::Obstacle;
use crate::physics::{OwnSurface, Separation, Surface, Turn};
use crate::scene::Rectangle;

impl State {
    /// The surface where a moving body touches something: the pair's, else the lower of their own, else
    /// the scene's.
    #[inline(always)]
    pub fn surface(&self, body: &Particle, partner: Partner) -> Surface {
        match partner {
            Partner::Body(_) if self.has_one_surface() => self.laws.surface,
            _ => self.surface_in_full(body, partner),
        }
    }

    /// Whether the scene's surface holds between all bodies, and none is fixed and sticky.
    pub fn has_one_surface(&self) -> bool {
        (self.bodies.surfaced == 0) & self.fittings.pairs.is_empty() & !self.laws.surface.sticks
    }

    /// Whether all bodies are smooth spheres without spin, of the scene's restitution.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.has_one_surface()
            & self.bodies.own.entries().is_empty()
            & !self.laws.surface.is_rough()
            & !self.bodies.any_has_turned()
    }

    #[inline(never)]
    fn surface_in_full(&self, body: &Particle, partner: Partner) -> Surface {
        let (mut usual, mut pair) = (self.laws.surface, OwnSurface::default());
        let (theirs, moves) = match partner {
            Partner::Body(slot) => {
                let other = &self.bodies[slot];
                self.fittings.pair([body.id, other.id]).inspect(|given| pair = given.surface());
                (self.bodies.own(other.id).surface, other.moves())
            }
            Partner::Wall(name, _) => {
                usual = self.laws.wall_surface();
                (self.walls.placed(name).map_or(pair, |placed| placed.wall.surface()), false)
            }
            Partner::String(index) => {
                return Surface::smooth(self.fittings.strings[index as usize].restitution);
            }
        };
        let mut surface = pair.over(self.bodies.own(body.id).surface.lower(theirs).over(usual));
        surface.sticks &= theirs.takes_hold(moves, body.ghost);
        if surface.sticks {
            surface.restitution = 0.0;
        }
        surface
    }

    /// Whether there is anything that the grid and the tree of walls do not hold.
    #[inline(always)]
    pub fn has_far_partners(&self) -> bool {
        self.fittings.has_links()
            | !self.fittings.pockets.is_empty()
            | !self.walls.driven().is_empty()
            | (self.bodies.driven().len() > 0)
    }

    /// Whether a moving body and a solid one keep out of each other.
    #[inline(always)]
    pub fn collide(&self, body: &Particle, solid: &Particle) -> bool {
        body.meets(solid) && !body.is_joined_to(solid) && !self.fittings.pass([body.id, solid.id])
    }

    /// Whether a wall lies between two centres at a time.
    pub fn is_screened(&self, first: DVec2, second: DVec2, time: f64) -> bool {
        let mut is_screened = false;
        self.walls.visit_all(Rectangle::spanning(first, second), time, &mut |_, wall| {
            is_screened |= wall.screens(first, second);
        });
        is_screened
    }

    /// The moving body that a partner is, or that it leads to.
    pub fn mover_in(&self, particle: &Particle, partner: Partner) -> Option<Slot> {
        self.body_in(particle, partner).filter(|&slot| self.bodies[slot].moves())
    }

    pub fn body_in(&self, particle: &Particle, partner: Partner) -> Option<Slot> {
        match partner {
            Partner::Body(slot) => Some(slot),
            Partner::Wall(..) => None,
            Partner::String(index) => self.tie(particle, index)?.other,
        }
    }

    /// The impact of a particle on a body or a wall now, yet to be solved, and the radius of the hollow
    /// that it is in. It is `None` if the partner is gone.
    pub fn meeting(&self, particle: &Particle, partner: Partner) -> Option<(Collision, f64)> {
        let a = self.part(particle, self.now);
        if let Some(slot) = self.mover_in(particle, partner) {
            let b = self.part(&self.bodies[slot], self.now);
            let normal = Separation::of_circles(b.position - a.position, 0.0).normal;
            let impact = Collision::meeting(self.now, a, Struck::Body(b), normal, DVec2::ZERO);
            return Some((impact, 0.0));
        }
        let obstacle = self.obstacle(particle, partner)?;
        let Obstacle { shape, velocity, record, .. } = obstacle;
        let normal = shape.separation(a.position, a.radius).normal;
        let hollow = shape.hollow(a.position, a.radius);
        let rim = velocity + normal.perp() * obstacle.rim_speed(normal, hollow);
        let impact = Collision::meeting(self.now, a, record, normal, rim);
        Some((Collision { wall_velocity: record.wall_velocity(velocity), ..impact }, hollow))
    }

    /// A partner that no impact moves, as it is now. It is `None` if it is gone.
    pub fn obstacle(&self, particle: &Particle, partner: Partner) -> Option<Obstacle> {
        let of_body = |slot: Slot| {
            let body = &self.bodies[slot];
            let (centre, Turn { spin, .. }) = (self.centre_path(body), self.turn(body, self.now));
            let turns = spin != 0.0 && (body.is_in_group() || self.bodies.is_rod(body));
            Obstacle {
                velocity: centre.velocity,
                spin,
                axle: turns.then_some(centre.position),
                ..Obstacle::still(
                    self.outline(body, self.now).shape(),
                    Struck::Body(self.part(body, self.now)),
                )
            }
        };
        Some(match partner {
            Partner::Body(slot) => of_body(slot),
            Partner::Wall(name, piece) => match self.walls.placed(name) {
                Some(placed) => {
                    let shape = placed.shape_at(self.now).piece(piece)?;
                    let (velocity, spin, belt) =
                        (placed.velocity(), placed.wall.spin, placed.belt());
                    Obstacle { velocity, spin, belt, ..Obstacle::still(shape, Struck::Wall(name)) }
                }
                None => Obstacle::still(self.walls.side(name)?, Struck::Wall(name)),
            },
            Partner::String(index) => {
                let tie = self.tie(particle, index)?;
                let end = tie.other.map_or(Obstacle::still(tie.shape(), Struck::Nothing), of_body);
                Obstacle { shape: tie.shape(), spin: end.axle.map_or(0.0, |_| end.spin), ..end }
            }
        })
    }
}
