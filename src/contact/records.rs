//! The records of a cluster's impacts, and an impact of one contact by itself.

use glam::DVec2;

use super::cluster::{Cluster, Contact};
use super::mover::Disc;
use super::obstacle::Obstacle;
use crate::collision::{Collision, CollisionBody, CollisionKind, PlainDisc, Struck};
use crate::physics::tangential_impulse;
use crate::solver::Line;

impl Cluster {
    /// A disc as it moves now.
    #[inline(always)]
    fn part(&self, disc: u32) -> CollisionBody {
        let Disc { id, mover, arm, radius, mass, inertia_factor, length, .. } =
            self.discs[disc as usize];
        let mover = &self.movers[mover as usize];
        let (position, velocity) = (mover.position + arm, mover.velocity_at(arm));
        let plain = CollisionBody::plain(PlainDisc { id, position, velocity, radius, mass });
        let (spin_before, spin_after) = (mover.motion.z, mover.motion.z);
        let (joined, pivoted) = (mover.has_several, mover.is_pivoted);
        CollisionBody { inertia_factor, spin_before, spin_after, joined, pivoted, length, ..plain }
    }

    /// Starts the record of an impulse along the normal that has yet to act.
    pub fn open_record(&self, contact: &Contact, impulse: f64, energy_taken: f64) -> Collision {
        let (surface, drive) = (self.surface(contact), self.drive(contact));
        let (energy_lost, energy_supplied) =
            surface.accounts(energy_taken, -impulse * drive.dot(contact.normal));
        let b = self
            .obstacle(contact)
            .map_or_else(|| Struck::Body(self.part(contact.discs[1])), |obstacle| obstacle.record);
        let kind = contact.string.map_or(CollisionKind::Impact, CollisionKind::Jerk);
        let a = self.part(contact.discs[0]);
        let mut record = Collision {
            wall_velocity: b.wall_velocity(drive),
            slip: if contact.string.is_some() { 0.0 } else { -self.sliding(contact) },
            energy_lost,
            energy_supplied,
            ..Collision::new(kind, self.time, a, b, contact.normal, impulse)
        };
        record.note_surface(surface);
        if contact.seat.is_some() {
            self.note_offsets(&mut record, contact);
        }
        record
    }

    #[cold]
    fn note_offsets(&self, record: &mut Collision, contact: &Contact) {
        let arms = contact.arms;
        let offset = |side: usize| arms[side] - self.discs[contact.discs[side] as usize].arm;
        record.a.offset = offset(0);
        let own = record.a.position + record.a.offset;
        let Struck::Body(b) = &mut record.b else { return };
        let nearest = match self.obstacle(contact) {
            None => return b.offset = if b.length > 0.0 { offset(1) } else { DVec2::ZERO },
            // In a heap it has turned since the step began.
            Some(&Obstacle { axle: Some(axle), .. }) => axle + arms[1],
            Some(obstacle) => obstacle.shape.spine_near(own),
        };
        if b.length > 0.0 {
            b.offset = nearest - b.position;
        } else {
            (b.position, b.before, b.after) = (nearest, self.drive(contact), self.drive(contact));
        }
    }

    /// Completes a record with the present velocities, and keeps it.
    pub fn close_record(&mut self, [first, second]: [u32; 2], mut record: Collision) {
        let close = |body: &mut CollisionBody, disc: u32| {
            let CollisionBody { after, spin_after, .. } = self.part(disc);
            (body.after, body.spin_after) = (after, spin_after);
        };
        close(&mut record.a, first);
        if let Struck::Body(b @ CollisionBody { fixed: false, .. }) = &mut record.b {
            close(b, second);
        }
        self.ledger.record(record);
    }

    /// The impulse along a line that changes a contact's speed there by 1 m/s.
    fn mass_along(&self, contact: &Contact, Line { levers, .. }: Line) -> f64 {
        let mobility = |(mover, lever): (usize, f64)| {
            let mover = &self.movers[mover];
            1.0 / mover.anchored(mover.mass, mover.mass) + lever * lever / mover.inertia
        };
        1.0 / contact.sides().zip(levers).map(mobility).sum::<f64>()
    }

    /// Returns the kinetic energy that it takes.
    pub fn push(&mut self, contact: &Contact, line: Line, impulse: f64) -> f64 {
        let sides = contact.sides().zip(line.levers).zip([-impulse, impulse]);
        sides.fold(0.0, |taken, ((mover, lever), impulse)| {
            let mover = &mut self.movers[mover];
            let before = mover.motion;
            mover.motion += mover.response(line.direction, lever) * impulse;
            taken + mover.energy_taken_from(before)
        })
    }

    /// Applies the law of impact to one contact, as if its two sides touched nothing else.
    pub fn strike(&mut self, contact: &Contact, approach: f64) {
        let (surface, touch) = (self.surface(contact), self.touch(contact));
        let impulse =
            (1.0 + surface.restitution) * approach * self.mass_along(contact, touch.line());
        let taken = 0.5 * impulse * (1.0 - surface.restitution) * approach;
        let mut record = self.open_record(contact, impulse, taken);
        self.push(contact, touch.line(), impulse);
        if surface.is_rough() {
            let (tangent, slip) = (self.tangent(contact, touch), -self.sliding(contact));
            let mass = self.mass_along(contact, tangent);
            let rub = tangential_impulse(slip, mass, impulse, surface);
            let work = -rub * self.drive_along(contact, tangent, true);
            record.note_friction(rub, rub * (slip - 0.5 * rub / mass), work);
            self.push(contact, tangent, rub);
        }
        self.close_record(contact.discs, record);
    }
}
