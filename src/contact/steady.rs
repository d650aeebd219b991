//! Sorts a solved cluster into islands, and stops ticking those whose geometry no longer changes.
//!
//! Lasting contacts link discs into would-be islands, and each of those is made of blocks: discs that
//! press on each other or move as one. Where every block only translates, each gets one exact motion,
//! which is free flight, sliding along its wall, or rest on what bears it. Otherwise the whole island ticks.
//!
//! The forces in such a block stay as they are until a slip ends, so its lone discs may spin up or down
//! steadily. Its groups must not turn. A spring links its ends as a contact does, and they are one block while its
//! length and direction stay as they are.

use glam::{DVec2, DVec3, Vec3Swizzles};

use super::cluster::{Cluster, Contact, IslandPlan};
use super::loads::{Coil, End};
use super::mover::{IslandKind, Move, Mover};
use super::sets::connected_sets;
use crate::physics::cutoffs::{LAST_CREEP, LAST_CREEP_OF_DISC, ROUNDING, hop_speed, stopped_speed};
use crate::physics::{NEVER, Parabola, Shape, Turn, table};

/// What a solver planned for the coming tick.
pub struct Plan {
    pub tick: f64,
    /// Each mover's change of velocity and spin over the tick.
    pub trends: Vec<DVec3>,
    /// Velocities nearer than this are the same.
    pub tolerance: f64,
    /// A slide that friction does not resist goes on at any speed above this.
    pub rounding: f64,
    /// Whether its friction is right enough to go by for longer than the tick.
    pub is_sure: bool,
}

impl Plan {
    /// For the speed of a rim. It is wider, so that a rolling disc which counts as still keeps no spin.
    fn rim_tolerance(&self) -> f64 {
        2.0 * self.tolerance
    }
}

#[derive(Clone, Copy, Default)]
enum Support {
    #[default]
    None,
    /// Flat and parallel, with this normal and this velocity along it.
    Slide(DVec2, DVec2),
    /// Flat and not parallel, which leaves just this velocity.
    Corner(DVec2),
    /// Something curved, with this velocity.
    Rest(DVec2),
    /// Curved things that move against each other.
    Shifting,
}

impl Support {
    fn with(self, cluster: &Cluster, contact: &Contact) -> Self {
        let (drive, normal) = (cluster.drive(contact), contact.normal);
        match self {
            Self::Shifting => self,
            _ if cluster.obstacle(contact).is_some_and(|thing| thing.axle.is_some()) => {
                Self::Shifting
            }
            Self::Rest(velocity) if velocity != drive && !cluster.is_flat(contact) => {
                Self::Shifting
            }
            _ if !cluster.is_flat(contact) => Self::Rest(drive),
            Self::None => Self::Slide(normal, normal * drive.dot(normal)),
            Self::Slide(first, velocity) if first.perp_dot(normal).abs() >= ROUNDING => {
                let along = (drive - velocity).dot(normal) / first.perp_dot(normal);
                Self::Corner(velocity + first.perp() * along + 0.0)
            }
            _ => self,
        }
    }

    /// With a pivot or the anchor of a spring, which has this velocity.
    fn held_at(self, velocity: DVec2) -> Self {
        if let Self::Shifting = self { self } else { Self::Rest(velocity) }
    }

    /// The velocity that it forces on a block.
    fn drive(self) -> DVec2 {
        match self {
            Self::Slide(_, velocity) | Self::Corner(velocity) | Self::Rest(velocity) => velocity,
            Self::None | Self::Shifting => DVec2::ZERO,
        }
    }
}

/// The motion of a block that only translates.
#[derive(Clone, Copy, Default)]
struct Motion {
    path: Parabola,
    /// Seconds until the table has stopped it.
    stops: f64,
    /// The mover's own, and whether its contacts have a say in that.
    turn: Turn,
    is_turned: bool,
}

impl Motion {
    fn displacement(&self, seconds: f64) -> DVec2 {
        self.path.displacement(seconds.min(self.stops))
    }

    fn trend(&self, tick: f64) -> DVec2 {
        self.path.acceleration * tick.min(self.stops)
    }
}

#[derive(Clone, Copy, Default)]
struct Block {
    mass: f64,
    /// These three are relative to its first disc, so that equal values stay exactly as they are.
    momentum: DVec2,
    free_force: DVec2,
    table_force: f64,
    /// Whether its discs differ in their deceleration.
    is_uneven: bool,
    /// Whether friction acts in it, and whether the table slows a group in it.
    is_gripped: bool,
    has_sliding_group: bool,
    /// Whether a load or a pivot acts on it.
    is_loaded: bool,
    support: Support,
}

/// Whether a contact holds its two sides in one motion, as opposed to being open.
fn joins(cluster: &Cluster, plan: &Plan, contact: &Contact) -> bool {
    if !contact.lasting || contact.force > 0.0 {
        return contact.lasting;
    }
    let still = |change: DVec2| {
        let size =
            if cluster.is_flat(contact) { change.dot(contact.normal) } else { change.length() };
        size.abs() <= plan.tolerance
    };
    contact.gap <= contact.rounding + plan.tolerance * plan.tick
        && still(cluster.relative_velocity(contact))
        && still(cluster.rate_across(contact, |mover| plan.trends[mover]))
}

/// Whether a spring's ends move as one.
fn is_still(cluster: &Cluster, plan: &Plan, coil: &Coil) -> bool {
    let [own, other] = coil.pair().map(|mover| plan.trends[mover].xy());
    let trend = match coil.end {
        End::Mover(_) => other - own,
        End::Fixed(_, turn) if turn.swings() => return false,
        End::Fixed(..) => own,
    };
    coil.velocity(&cluster.movers).length().max(trend.length()) <= plan.tolerance
}

fn gather_blocks(
    cluster: &Cluster,
    block_of: &[usize],
    joined: &[&Contact],
    still: &[&Coil],
) -> Vec<Block> {
    let mut blocks = vec![Block::default(); block_of.len()];
    for (mover, &block) in cluster.movers.iter().zip(block_of) {
        let (first, block) = (&cluster.movers[block], &mut blocks[block]);
        block.mass += mover.mass;
        block.momentum += (mover.motion.xy() - first.motion.xy()) * mover.mass;
        block.free_force += (mover.given() - first.given()) * mover.mass;
        block.table_force += (mover.deceleration - first.deceleration) * mover.mass;
        block.is_uneven |= mover.deceleration != first.deceleration;
        block.has_sliding_group |= mover.is_group && mover.deceleration > 0.0;
    }
    for contact in joined {
        let block = &mut blocks[block_of[contact.first_mover()]];
        block.is_gripped |= contact.is_gripped();
        if contact.obstacle.is_some() {
            block.support = block.support.with(cluster, contact);
            block.free_force -= contact.normal.perp() * contact.tangential_force;
        }
    }
    for point in cluster.loads.points() {
        blocks[block_of[point.mover]].is_loaded = true;
    }
    let anchors = still.iter().filter_map(|coil| match coil.end {
        End::Fixed(path, _) => Some((coil.point.mover, path.velocity)),
        End::Mover(_) => None,
    });
    let pivoted = (0..block_of.len()).filter(|&mover| cluster.movers[mover].is_pivoted);
    for (mover, velocity) in anchors.chain(pivoted.map(|mover| (mover, DVec2::ZERO))) {
        let block = &mut blocks[block_of[mover]];
        (block.support, block.is_loaded) = (block.support.held_at(velocity), true);
    }
    blocks
}

/// The speed under which the table has stopped a disc or a group.
fn least_speed(cluster: &Cluster, deceleration: f64, radius: f64, is_group: bool) -> f64 {
    let creep = if is_group { LAST_CREEP } else { LAST_CREEP_OF_DISC };
    stopped_speed(deceleration, radius, cluster.time) + hop_speed(deceleration, creep, radius)
}

/// The one velocity and acceleration that a block would have if it only translated.
fn exact_motion(cluster: &Cluster, plan: &Plan, first: usize, block: &Block) -> Motion {
    let mean = cluster.movers[first].motion.xy() + block.momentum / block.mass;
    let free = cluster.movers[first].given() + block.free_force / block.mass;
    let (velocity, acceleration) = match block.support {
        Support::None | Support::Shifting => (mean, free),
        Support::Corner(velocity) | Support::Rest(velocity) => (velocity, DVec2::ZERO),
        Support::Slide(normal, drive) => {
            let along = |vector: DVec2, negligible: f64| {
                let part = vector.dot(normal.perp());
                // Adding zero turns −0 into 0.
                if part.abs() > negligible { normal.perp() * part + 0.0 } else { DVec2::ZERO }
            };
            let unsure = if block.is_gripped { plan.tolerance / plan.tick } else { 0.0 };
            (
                along(mean, if block.is_gripped { plan.tolerance } else { plan.rounding }) + drive,
                along(free, ROUNDING * free.length() + unsure),
            )
        }
    };
    let mut path = Parabola { position: DVec2::ZERO, velocity, acceleration };
    let mut stops = NEVER;
    let deceleration = cluster.movers[first].deceleration + block.table_force / block.mass;
    if deceleration > 0.0 {
        path.acceleration = DVec2::ZERO;
        // A block that is driven along is steady only at a constant velocity.
        if block.support.drive() == DVec2::ZERO {
            let radius = cluster.movers[first].radius;
            let least = least_speed(cluster, deceleration, radius, block.has_sliding_group);
            path.velocity = if velocity.length() > least { velocity } else { DVec2::ZERO };
            let push = if block.is_loaded { acceleration } else { DVec2::ZERO };
            (path.acceleration, stops) = table::pushed(path.velocity, push, deceleration);
        }
    }
    Motion { path, stops, turn: Turn::default(), is_turned: false }
}

/// The turning that a mover would have if its island were steady.
fn exact_turn(cluster: &Cluster, plan: &Plan, index: usize, is_turned: bool) -> Turn {
    let Mover { motion: DVec3 { z: spin, .. }, radius, deceleration, is_group, .. } =
        cluster.movers[index];
    let beyond = |rate: f64, least: f64| if rate.abs() * radius > least { rate } else { 0.0 };
    let mut turn = Turn::default();
    if !is_turned {
        turn.spin = beyond(spin, least_speed(cluster, deceleration, radius, is_group));
        turn.acceleration = table::slowing(DVec2::X * turn.spin, deceleration / radius).x + 0.0;
    } else if !is_group {
        turn.spin = beyond(spin, plan.rim_tolerance());
        // A trend that only takes away a spin too small to count must not go on past zero.
        let is_spent = turn.spin == 0.0 && spin * plan.trends[index].z < 0.0;
        if plan.is_sure && !is_spent {
            turn.acceleration = beyond(plan.trends[index].z, plan.tolerance) / plan.tick;
        }
    }
    turn
}

/// Seconds until a speed that changes at a steady rate is zero.
fn time_to_zero(speed: f64, rate: f64) -> f64 {
    if speed * rate < 0.0 { -speed / rate } else { NEVER }
}

/// Seconds until a contact in a steady island reaches the end of its wall, or stops slipping or rolling.
fn time_to_change(cluster: &Cluster, plan: &Plan, contact: &Contact) -> f64 {
    let position = cluster.circle(contact, 0).0;
    let path = Parabola { position, ..cluster.movers[contact.first_mover()].path() };
    let to_end = |shape: &Shape| shape.time_to_end(&path.seen_at(cluster.drive(contact)));
    let end = cluster.shape(contact).map_or(NEVER, to_end);
    if !slips(cluster, plan, contact) {
        return end;
    }
    let slips = cluster.slips(contact).filter(|(speed, _)| speed.abs() > plan.tolerance);
    slips.map(|(speed, rate)| time_to_zero(speed, rate)).fold(end, f64::min)
}

fn slips(cluster: &Cluster, plan: &Plan, contact: &Contact) -> bool {
    contact.is_gripped() && cluster.slips(contact).any(|(speed, _)| speed.abs() > plan.tolerance)
}

/// Whether a block goes, or sets off, along a rough wall that it is pulled along. How fast it speeds up then rests on its friction.
fn rolls_on_slope(block: &Block, first: &Mover, motion: &Motion) -> bool {
    let Support::Slide(normal, drive) = block.support else { return false };
    let is_pulled = normal.perp_dot(first.given()).abs() > ROUNDING * first.given().length();
    let moves = motion.path.velocity != drive || motion.path.acceleration != DVec2::ZERO;
    block.is_gripped && is_pulled && moves
}

/// Whether a disc that is left to itself follows its block's motion.
fn needs_no_hold(mover: &Mover, block: &Block, motion: &Motion) -> bool {
    if block.is_gripped || block.has_sliding_group || block.is_loaded {
        return false;
    }
    if mover.deceleration > 0.0 || block.is_uneven {
        let slows_by_itself = !block.is_uneven && block.support.drive() == DVec2::ZERO;
        return slows_by_itself || motion.path.velocity == DVec2::ZERO;
    }
    matches!(block.support, Support::None) || mover.free.xy() == DVec2::ZERO
}

pub fn form_islands(cluster: &mut Cluster, plan: &Plan) {
    let count = cluster.movers.len();
    let coils = || cluster.loads.coils.iter().filter(|coil| coil.is_active());
    let lasting = cluster.contacts.iter().filter(|c| c.lasting).map(Contact::pair);
    let linked_to = connected_sets(count, lasting.chain(coils().map(Coil::pair)));
    let (still, moving): (Vec<&Coil>, Vec<&Coil>) =
        coils().partition(|coil| is_still(cluster, plan, coil));
    let are_joined: Vec<bool> = cluster.contacts.iter().map(|c| joins(cluster, plan, c)).collect();
    let joined: Vec<&Contact> =
        cluster.contacts.iter().zip(&are_joined).filter_map(|(c, &is)| is.then_some(c)).collect();
    let pairs =
        joined.iter().map(|contact| contact.pair()).chain(still.iter().map(|coil| coil.pair()));
    let block_of = connected_sets(count, pairs);
    let blocks = gather_blocks(cluster, &block_of, &joined, &still);
    let mut motions: Vec<Motion> =
        block_of.iter().map(|&first| exact_motion(cluster, plan, first, &blocks[first])).collect();
    for contact in joined {
        for mover in contact.sides() {
            motions[mover].is_turned |= contact.is_gripped() || cluster.movers[mover].is_group;
        }
    }
    for point in cluster.loads.points() {
        motions[point.mover].is_turned |= point.arm != DVec2::ZERO;
    }
    for (index, motion) in motions.iter_mut().enumerate() {
        motion.turn = exact_turn(cluster, plan, index, motion.is_turned);
    }
    let mut ticking = ticking_sets(cluster, plan, &linked_to, &are_joined, &motions);
    for (first, (block, &set)) in blocks.iter().zip(&linked_to).enumerate() {
        let is_in_doubt =
            !plan.is_sure && rolls_on_slope(block, &cluster.movers[first], &motions[first]);
        ticking[set] |= is_in_doubt || matches!(block.support, Support::Shifting);
    }
    moving.iter().for_each(|coil| ticking[linked_to[coil.point.mover]] = true);
    // What a changing force cannot move stays quite still, but only for the tick.
    for pull in cluster.loads.pulls.iter().filter(|pull| pull.rate != DVec2::ZERO) {
        let Motion { path, stops, .. } = &mut motions[pull.point.mover];
        ticking[linked_to[pull.point.mover]] |=
            [path.velocity, path.acceleration] != [DVec2::ZERO; 2];
        *stops = stops.min(plan.tick);
    }

    // Linked sets and blocks are both named by their first disc, so one table serves.
    let mut island_of = vec![None; count];
    for (index, mover) in cluster.movers.iter_mut().enumerate() {
        let (first, lasts) = if ticking[linked_to[index]] {
            (linked_to[index], plan.tick)
        } else {
            let Parabola { velocity, acceleration, .. } = motions[index].path;
            let turn = motions[index].turn;
            let before = mover.motion;
            mover.motion = velocity.extend(turn.spin);
            mover.acceleration = acceleration.extend(turn.acceleration);
            cluster.ledger.dissipated += mover.energy_taken_from(before);
            if needs_no_hold(mover, &blocks[block_of[index]], &motions[index]) {
                continue;
            }
            let is_on_table = mover.deceleration > 0.0;
            let spin_stops =
                if is_on_table { time_to_zero(turn.spin, turn.acceleration) } else { NEVER };
            (block_of[index], motions[index].stops.min(spin_stops))
        };
        let island = *island_of[first].get_or_insert_with(|| {
            let kind =
                if ticking[linked_to[index]] { IslandKind::Ticking } else { IslandKind::Steady };
            cluster.islands.push(IslandPlan { lasts, kind, stride: None });
            cluster.islands.len() as u32 - 1
        });
        let plan = &mut cluster.islands[island as usize];
        plan.lasts = plan.lasts.min(lasts);
        mover.island = Some(island);
    }

    for (index, joined) in are_joined.into_iter().enumerate() {
        let contact = &cluster.contacts[index];
        let mover = &cluster.movers[contact.first_mover()];
        if ticking[linked_to[contact.first_mover()]] {
            continue;
        }
        let island = mover.island.filter(|_| joined).map(|island| island as usize);
        if let Some(island) = island {
            let seconds = cluster.islands[island].lasts.min(time_to_change(cluster, plan, contact));
            cluster.islands[island].lasts = seconds;
        }
        cluster.contacts[index].lasting = island.is_some();
    }
}

/// Flags each linked set that departs from its exact motions, or has a contact about to close.
fn ticking_sets(
    cluster: &Cluster,
    plan: &Plan,
    linked_to: &[usize],
    are_joined: &[bool],
    motions: &[Motion],
) -> Vec<bool> {
    let departs = |index: usize| {
        let (mover, motion, trend) = (&cluster.movers[index], &motions[index], plan.trends[index]);
        let spin = (mover.motion.z - motion.turn.spin).abs();
        let spin = spin.max((trend.z - motion.turn.acceleration * plan.tick).abs());
        !mover.motion.xy().abs_diff_eq(motion.path.velocity, plan.tolerance)
            || !trend.xy().abs_diff_eq(motion.trend(plan.tick), plan.tolerance)
            || (motion.is_turned && spin * mover.radius > plan.rim_tolerance())
    };
    let mut ticking = vec![false; linked_to.len()];
    for point in cluster.loads.points() {
        ticking[linked_to[point.mover]] |= departs(point.mover);
    }
    for (contact, &joined) in cluster.contacts.iter().zip(are_joined).filter(|(c, _)| c.lasting) {
        let set = linked_to[contact.first_mover()];
        let closes_after = |ticks: f64| {
            let seconds = ticks * plan.tick;
            let moved = |i: usize| {
                Move::new(motions[i].displacement(seconds), motions[i].turn.angle_in(seconds))
            };
            let then = cluster.separation(contact, seconds, &contact.of_sides(moved));
            then.gap < contact.gap.min(0.0) - contact.rounding
        };
        ticking[set] = ticking[set]
            || contact.sides().any(departs)
            || (!plan.is_sure && slips(cluster, plan, contact))
            || (!joined && (closes_after(1.0) || closes_after(2.0)));
    }
    ticking
}
