//! Results as flat lists of numbers, in the order that www/api/decode.ts reads them.

use glam::DVec2;

use crate::{Body, Collision, CollisionBody, Impact, Settings, Struck, Totals};

#[derive(Default)]
pub struct Numbers(pub Vec<f64>);

impl Numbers {
    fn numbers(&mut self, values: &[f64]) -> &mut Self {
        self.0.extend_from_slice(values);
        self
    }

    fn vectors(&mut self, values: &[DVec2]) -> &mut Self {
        values.iter().fold(self, |list, value| list.numbers(&value.to_array()))
    }

    fn flag(&mut self, value: bool) -> &mut Self {
        self.numbers(&[value.into()])
    }

    fn disc(
        &mut self,
        id: u32,
        places: &[DVec2],
        radius: f64,
        mass: f64,
        fixed: bool,
    ) -> &mut Self {
        self.numbers(&[id.into()]).vectors(places).numbers(&[radius, mass]).flag(fixed)
    }

    pub fn body(mut self, (id, body): (u32, Body)) -> Self {
        self.disc(id, &[body.position, body.velocity], body.radius, body.mass, body.fixed)
            .flag(body.ghost)
            .flag(body.label.is_some());
        self
    }

    #[inline(always)]
    pub fn motion(mut self, (_, Body { position, velocity, radius, .. }): (u32, Body)) -> Self {
        self.0.extend([position.x, position.y, velocity.x, velocity.y, radius]);
        self
    }

    fn collision_body(&mut self, body: &CollisionBody) -> &mut Self {
        self.disc(body.id, &[body.position], body.radius, body.mass, body.fixed)
            .vectors(&[body.before, body.after])
    }

    pub fn collision(mut self, collision: Collision) -> Self {
        self.numbers(&[collision.index as f64, collision.time]).collision_body(&collision.a);
        match collision.b {
            Struck::Body(body) => self.flag(true).collision_body(&body),
            Struck::Wall(name) => self.flag(false).numbers(&[name.number().into()]),
        }
        .vectors(&[collision.point(), collision.normal + 0.0])
        .numbers(&[collision.impulse, collision.restitution, collision.energy_lost])
        .flag(collision.simultaneous);
        self
    }

    pub fn totals(mut self, totals: Totals) -> Self {
        self.numbers(&[totals.kinetic, totals.potential, totals.dissipated])
            .vectors(&[totals.momentum])
            .numbers(&[totals.collisions as f64]);
        self
    }

    pub fn settings(mut self, settings: &Settings) -> Self {
        self.vectors(&[settings.gravity])
            .numbers(&[settings.restitution])
            .flag(settings.wall_restitution.is_some())
            .numbers(settings.wall_restitution.as_slice())
            .flag(settings.bounds.is_some());
        let corners = settings.bounds.iter().map(|bounds| [bounds.min, bounds.max]);
        for points in corners.chain(settings.walls.iter().map(|wall| [wall.from, wall.to])) {
            self.vectors(&points);
        }
        self
    }

    pub fn impact(mut self, impact: &Impact) -> Self {
        self.flag(impact.approaching)
            .vectors(&[impact.normal, impact.tangent + 0.0, impact.contact_point])
            .vectors(&impact.before)
            .numbers(&impact.normal_before)
            .numbers(&impact.tangential)
            .numbers(&impact.normal_after)
            .numbers(&impact.tangential)
            .vectors(&impact.after)
            .numbers(&[impact.impulse])
            .vectors(&impact.momentum)
            .numbers(&impact.kinetic)
            .numbers(&[impact.energy_lost]);
        self
    }
}
