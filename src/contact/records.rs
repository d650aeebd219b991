//! The records of a cluster's impacts, and an impact of one contact by itself.

use super::cluster::{Cluster, Contact, Disc, Mover, Other};
use crate::collision::{Collision, CollisionBody, CollisionKind, Struck};
use crate::physics::impact::tangential_impulse;
use crate::solver::Line;

impl Cluster {
    /// A disc as it moves now.
    #[inline(always)]
    fn part(&self, disc: u32) -> CollisionBody {
        let Disc { id, mover, arm, radius, mass, inertia_factor } = self.discs[disc as usize];
        let mover = &self.movers[mover as usize];
        let velocity = mover.velocity_at(arm);
        CollisionBody {
            id,
            fixed: false,
            position: mover.path.position + arm,
            radius,
            mass,
            before: velocity,
            after: velocity,
            inertia_factor,
            spin_before: mover.spin,
            spin_after: mover.spin,
            joined: mover.is_group,
        }
    }

    /// Starts the record of an impulse along the normal that has yet to act.
    #[inline(always)]
    pub fn open_record(&self, contact: &Contact, impulse: f64, energy_taken: f64) -> Collision {
        let (surface, drive) = (self.surface(contact), self.drive(contact));
        let (energy_lost, energy_supplied) =
            surface.accounts(energy_taken, -impulse * drive.dot(contact.normal));
        let b = match contact.other {
            Other::Mover(_) => Struck::Body(self.part(contact.discs[1])),
            Other::Obstacle(index) => self.obstacles[index as usize].record,
        };
        let kind = contact.string.map_or(CollisionKind::Impact, CollisionKind::Jerk);
        let mut record = Collision {
            wall_velocity: b.wall_velocity(drive),
            slip: if contact.string.is_some() { 0.0 } else { -self.sliding(contact) },
            energy_lost,
            energy_supplied,
            ..Collision::new(
                kind,
                self.time,
                self.part(contact.discs[0]),
                b,
                contact.normal,
                impulse,
            )
        };
        record.note_surface(surface);
        record
    }

    /// Completes a record with the present velocities, and keeps it.
    #[inline(always)]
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
    #[inline(always)]
    fn mass_along(&self, contact: &Contact, Line { levers, .. }: Line) -> f64 {
        let mobility = |mover: usize, lever: f64| {
            1.0 / self.movers[mover].mass + lever * lever / self.movers[mover].inertia
        };
        let (first, second) = contact.movers();
        1.0 / (mobility(first, levers[0]) + second.map_or(0.0, |mover| mobility(mover, levers[1])))
    }

    #[inline(always)]
    fn push(&mut self, contact: &Contact, Line { direction, levers }: Line, impulse: f64) {
        let (first, second) = contact.movers();
        let push = |mover: &mut Mover, lever: f64, impulse: f64| {
            mover.path.velocity += direction * (impulse / mover.mass);
            mover.spin += lever * impulse / mover.inertia;
        };
        push(&mut self.movers[first], levers[0], -impulse);
        if let Some(second) = second {
            push(&mut self.movers[second], levers[1], impulse);
        }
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
            let work = -rub * self.drive_along(contact, tangent.direction, true);
            record.note_friction(rub, rub * (slip - 0.5 * rub / mass), work);
            self.push(contact, tangent, rub);
        }
        self.close_record(contact.discs, record);
    }
}
