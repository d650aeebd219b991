//! What must be true of a state between any two steps.

use super::State;
use super::particle::Kind;
use crate::scene::Rectangle;

impl State {
    pub fn validate(&self) -> Result<(), &'static str> {
        let require = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
        let next = self.schedule.calendar.first().0;
        let is_current = !self.schedule.has_stale();
        require(!is_current || next >= self.now, "an event lies in the past")?;
        for (slot, own) in (0..).zip(&self.bodies.particles).filter(|(_, own)| own.moves()) {
            require(self.bodies.find(own.id) == Some(slot), "an id names another slot")?;
            require(self.bodies.members(&slot).contains(&slot), "a group has lost a member")?;
            let must_be_group = self.bodies.is_rod(own) || self.has_pivot(&[slot]);
            require(own.is_in_group() || !must_be_group, "a rod or a pivoted body is loose")?;
            if own.kind == Kind::Held {
                let island = self.islands.of(own);
                require(
                    island.members[own.member as usize].slot == slot,
                    "an island has lost a member",
                )?;
                require(!is_current || next <= island.tick, "an island has no event")?;
            }
            let (place, mut is_found) = (self.position(own, self.now), false);
            self.visit_bodies(Rectangle::around(place, 0.0), self.now, &mut |other| {
                is_found |= other == slot
            });
            require(is_found || !is_current, "the grid has lost a body")?;
        }
        Ok(())
    }
}
