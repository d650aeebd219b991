//! Every tolerance and cut-off that can change a result by more than rounding. All are relative to
//! the scene's own sizes and speeds: r is the smaller radius of a pair, and g the strongest free
//! acceleration among the bodies involved. docs/physics.md lists them for users.

use super::branchless::larger;
use glam::DVec2;

/// The overlap, in r, that input may have. It must stay above all that the engine leaves.
pub const ALLOWED_OVERLAP: f64 = 5e-3;

/// A world with more bodies than this may hold a large pile in motion, whose overlaps are deeper.
pub const DEEPER_OVERLAP_BODIES: usize = 500;

/// The overlap that input may have in a world of so many bodies.
pub fn allowed_overlap(bodies: usize) -> f64 {
    if bodies > DEEPER_OVERLAP_BODIES { 0.025 } else { ALLOWED_OVERLAP }
}

/// The gap, in r, that a free place leaves, so that rounding cannot make it an overlap.
pub const PLACING_CLEARANCE: f64 = 1e-7;

/// How far from touching `collide` lets bodies be, as a share of their radii: textbooks round.
pub const COLLIDE_SLACK: f64 = 0.01;

/// Speeds under this share of the speeds around them are rounding.
pub const SPEED_ROUNDING: f64 = 1e-13;

/// How closely the nearest point of a curved path is found, as a share of the distance to go. A graze
/// that is shallower than its square can be missed.
pub const TURNING_POINT: f64 = 1e-10;

/// A turning group's contact time is right once its parabola strays by this share of a touching gap.
pub const POLISH: f64 = 1e-3;

/// A hop lower than this, in r, ends in lasting contact. A pile's cost in impacts grows as the
/// inverse square root of it.
pub const LOSSY_HOP: f64 = 1e-2;
/// The same where every contact is elastic.
pub const ELASTIC_HOP: f64 = 1e-6;

/// A contact that bears a force still touches with a gap of this, in r, left by its tick.
pub const HAIRLINE: f64 = 1e-6;

/// In lasting contact a body counts as at least this share of the heaviest mass, so that rounding
/// cannot lose the heavy body's weight.
pub const LIGHTEST_SHARE: f64 = 1e-10;

/// Friction that locks itself against a driven thing would need a push without bound. It gives way at
/// this many times the momentum that all the bodies involved would have at their greatest speed, in one
/// ordinary tick.
pub const MOST_FRICTION: f64 = 100.0;

/// Lasting contact that would add this share to the kinetic energy is solved again, with less asked of it.
pub const RUNAWAY: f64 = 1e-4;

/// A group's turning counts at this share where it presses a contact shut, so that the impacts of a
/// free group are exact down to a hop that is so much lower.
pub const SHARE_OF_SWING: f64 = 1e-2;

/// For breaking a group, each step from one disc to the next counts as a gap of at least this, in r.
pub const LEAST_BOND: f64 = 1e-6;

/// A disc inside a round wall of its own size has this much room, in r, so that it has a normal.
pub const SNUG: f64 = 5e-4;

/// Unless a scene sets its own limit, a restitution above 1 gives at most this many times the greatest
/// speed that the scene was given.
pub const MOST_GAIN: f64 = 1e3;

/// The speed under which discs on a table are at rest: the rounding of √(gr) and of the clock.
pub fn stopped_speed(deceleration: f64, radius: f64, time: f64) -> f64 {
    10.0 * SPEED_ROUNDING * (deceleration * radius).sqrt()
        + 4.0 * f64::EPSILON * time * deceleration
}

/// The acceleration with which a disc that goes round inside a circle presses on it.
#[inline(always)]
pub fn whirl(relative_velocity: DVec2, normal: DVec2, hollow: f64) -> f64 {
    let across = relative_velocity.perp_dot(normal);
    if hollow > 0.0 { across * across / hollow } else { 0.0 }
}

/// The gap under which two things touch: the rounding of their sizes, their place and the clock.
#[inline(always)]
pub fn touching_gap(radii: f64, position: DVec2, relative_velocity: DVec2, time: f64) -> f64 {
    1e-12 * radii
        + 4e-15 * position.abs().element_sum()
        + 4.0 * f64::EPSILON * time * relative_velocity.abs().element_sum()
}

/// The speed that carries a body to a height of `hop` radii against an acceleration.
#[inline(always)]
pub fn hop_speed(acceleration: f64, hop: f64, radius: f64) -> f64 {
    (2.0 * larger(acceleration, 0.0) * hop * radius).sqrt()
}

pub fn lowest_hop(elastic: bool) -> f64 {
    if elastic { ELASTIC_HOP } else { LOSSY_HOP }
}

/// For the impacts of one instant.
pub mod bounce {
    /// A contact that is struck again at one instant, slower than this share of the instant's fastest
    /// approach, has collapsed. This is what ends collapse without gravity.
    pub const COLLAPSE: f64 = 1e-6;

    /// Contacts form a groove if stopping their approach would change some disc's velocity by this many
    /// times as much. The lowest hop is then judged by that change.
    pub const LEAST_LEVERAGE: f64 = 2.0;

    /// Contacts that hold each other to within this angle, in radians, are a wedge. Bouncing out of a
    /// narrower one would take more than π / angle impacts at one instant.
    pub const WEDGE_ANGLE: f64 = 1e-3;
    /// Passes before the first look for a wedge. Later looks come at each doubling.
    pub const FIRST_WEDGE_CHECK: usize = 32;
    /// The look for a wedge needs its unit parting speeds only to within this.
    pub const WEDGE_TOLERANCE: f64 = 0.1;
    /// A wedged cluster that still bounces after this many passes is jammed, and stops bouncing.
    pub const MOST_WEDGED_PASSES: usize = 2048;
    /// Elastic impacts that are not wedged go on after so many passes as a new event of the same instant,
    /// so that their work is kept.
    pub const MOST_ELASTIC_PASSES: usize = 8192;

    /// A restitution above 1 gains only in so many passes. A light bumper between two heavy discs would
    /// otherwise go on until it had brought both up to the limit.
    pub const GAINING_PASSES: usize = 32;

    /// A record shows no loss of energy under this share of its impulse times its parting speed.
    pub const NO_LOSS: f64 = 10.0 * super::SPEED_ROUNDING;

    /// For counting passes, a rough contact's restitution is at most this.
    pub const ROUGH_RESTITUTION: f64 = 0.9;

    /// More lossy passes than any rebound could survive.
    pub fn most_passes(contacts: usize, restitution: f64) -> f64 {
        (100 + 4 * contacts) as f64 + 30.0 / (1.0 - restitution)
    }

    /// Parting every contact at unit speed takes impulses of about 1 / angle² in a wedge, and under
    /// n² in an open row of n. An impulse above this marks a wedge.
    pub fn wedged_impulse(discs: usize) -> f64 {
        let root = (1.0 / WEDGE_ANGLE).max(10.0 * discs as f64);
        root * root
    }
}

/// For lasting contact in a small island.
pub mod tick {
    /// A tick lasts at most this share of √(r/g). Errors go as its square.
    pub const LONGEST: f64 = 0.02;
    /// It turns a normal by at most this angle, in radians. Within the tick the energy strays by up
    /// to a quarter of its square, and returns at the end.
    pub const MOST_TURN: f64 = 0.01;
    /// The same for a string or the inside of a round wall, whose pull adds to that error.
    pub const MOST_TURN_IN_HOLLOW: f64 = 0.006;
    /// A group turns by at most this angle.
    pub const MOST_GROUP_TURN: f64 = 0.006;
    /// A light disc under a great pull quivers across it. A tick takes at most this many radians of that
    /// motion, but shrinks to no less than this share of its usual length.
    pub const MOST_QUIVER: f64 = 0.15;
    pub const SHORTEST: f64 = 1e-4;
    /// Pushes of this many times friction's bound, which shrink the tick as many times, are found afresh.
    pub const SUSPECT_PUSH: f64 = 1e3;
    /// A tick that proves too long for that is tried again, shorter by this factor at most.
    pub const QUIVER_SHORTENING: f64 = 8.0;
    /// Where quivering is much of the motion, the tick shrinks until the energy strays by this share.
    pub const MOST_STRAY: f64 = 1e-5;
    pub const MOST_STRAY_SHORTENING: f64 = 20.0;
    /// Without weight, a tick that is still this many times too long for that shrinks as far as one that
    /// impacts cut short.
    pub const WEIGHTLESS_SLACK: f64 = 1.5;
    /// Ticks that impacts keep cutting short shrink by up to this factor.
    pub const MOST_SHORTENING: f64 = 32.0;
    /// Mid-tick normals depend on the forces, so the two are found in turn: until a normal turns by
    /// less than this angle, and at most so many times.
    pub const SETTLED_TURN: f64 = 1e-8;
    pub const MOST_ROUNDS: usize = 4;
    /// A table's friction depends on the forces too. It has settled once it changes by this share.
    pub const SETTLED_TABLE: f64 = 1e-9;
    /// With a table or a hollow, what the rounds leave unsettled would build up.
    pub const MOST_CAREFUL_ROUNDS: usize = 16;
    /// If a lone disc would stop slipping on a flat wall within a tick, the tick shrinks by this factor,
    /// up to so many times. The rest of the slip is then one exact stretch.
    pub const SLIP_SHORTENING: f64 = 16.0;
    pub const MOST_SLIP_SHORTENINGS: usize = 3;
    /// It shrinks likewise if it would stretch a string, or deepen an overlap, by this much in r.
    pub const MOST_SINKING: f64 = 1e-5;
    /// In a corner, a slip is left to an ordinary tick if a fall through so many touching gaps would give as much.
    pub const LEAST_SLIP: f64 = 10.0;
    /// Ticks shrink to this share as a disc nears an arc's end, so that it leaves in the right direction.
    pub const AT_AN_END: f64 = 0.01;
}

/// For ending a rattle that is too dear to follow. Work is in the units of a budget.
pub mod rattle {
    /// An impact is part of a rattle if its two sides have closed by less than this, in r, on their paths.
    pub const CLEARANCE: f64 = super::LOSSY_HOP;
    /// A rattle that costs no more than this for each impact is followed for as long as it lasts.
    pub const WORK_OF_IMPACT: u64 = 100;
    /// One that takes this much more, within the span of one ordinary tick, is too dear.
    pub const MOST_EXCESS: u64 = 60_000;
    /// A few dear events are no rattle.
    pub const MOST_OF_ONE_EVENT: u64 = MOST_EXCESS / 8;
}

/// For deciding that a driven thing stalls.
pub mod squeeze {
    /// It stalls when the discs cannot make way for it to go this much further, in r.
    pub const ROOM: f64 = 0.05;
    /// Only gaps under this, in r, are taken into account.
    pub const REACH: f64 = 2.0 * ROOM;
    /// The discs' moves are found to this share of the room. With more than `UNMET` left, none exist.
    pub const TOLERANCE: f64 = 0.01;
    pub const UNMET: f64 = 0.25;
    /// A driven thing is in a jam if it bears this share of the jam's greatest load.
    pub const SHARE_OF_JAM: f64 = 1e-3;
    /// A thin wedge takes up room too slowly to show at those shares. If a contact outside a pile bears a
    /// force, overlaps by this much in r and still closes at this share of the greatest speed, the tolerance
    /// and the share of a jam shrink by this factor.
    pub const SUNK: f64 = 1e-5;
    pub const SINKING: f64 = 1e-6;
    pub const CLOSER_LOOK: f64 = 1e-3;
    /// A large pile is jammed if its discs would have to move this many times the room, as a root mean square.
    pub const LONGEST_MOVE: f64 = 5.0;
    /// Its moves are found to this share of the room, over the root of its count: a jam spreads what is
    /// unmet over all its layers. Each round has twice the sweeps of the last.
    pub const SWEPT_TOLERANCE: f64 = 0.2;
    pub const FIRST_SWEEPS: usize = 200;
    pub const SWEEP_ROUNDS: usize = 5;
    /// How often strings and the insides of round walls are straightened anew.
    pub const MOST_ROUNDS: usize = 12;
    /// Isolated impacts on driven things do this many times the work of one look before the next.
    pub const PAUSE: u64 = 4;
}

/// For parting overlaps.
pub mod parting {
    /// Discs are pushed apart until no overlap is deeper than this, in r.
    pub const DEPTH: f64 = 1e-10;
    /// If that takes too long, this is good enough.
    pub const BEARABLE_DEPTH: f64 = 5e-4;
    /// A push goes past touching by this share of the overlap, up to so much in r. That ends the
    /// pushing far sooner.
    pub const OVERSHOOT: f64 = 0.8;
    pub const MOST_OVERSHOOT: f64 = 0.01;
    /// No push is longer than this, in r, so none carries a centre across a wall.
    pub const LONGEST_PUSH: f64 = 0.4;
    /// A disc whose centre is this near another's, in r, goes straight to a free place.
    pub const STACKED: f64 = 0.1;
    /// Rounds of pushing before a disc goes to a free place, and how many of the worst off look for one.
    pub const ROUNDS: usize = 1000;
    pub const MOST_TRIED: usize = 50;

    /// Among large piles, the looks at a neighbour after which the discs in the way go to free places.
    pub const BRIEF_WORK: u64 = 400_000;

    /// `DEPTH` and `BEARABLE_DEPTH` in a world that forms large piles, whose own overlaps need no parting.
    pub fn depths_among_piles(bodies: usize) -> (f64, f64) {
        let overlap = super::pile::large::overlap(bodies);
        (overlap, 1.1 * overlap)
    }

    /// The looks at a neighbour after which there is no room. It is a few seconds' work.
    pub fn most_work(bodies: usize) -> u64 {
        50_000_000 + 200 * bodies as u64
    }
}

/// For deciding that an island only translates.
pub mod steady {
    /// Directions within this angle, in radians, are the same.
    pub const SAME_DIRECTION: f64 = 1e-14;
    /// A disc within this many touching gaps of a wall's end is on the end, and not on the flat.
    pub const END_OF_WALL: f64 = 100.0;

    /// A group on a table has stopped sliding, or turning, once it has less than this to go, in its reach.
    pub const LAST_CREEP: f64 = 1e-10;
    /// The same for a lone disc among others. One that pushes it so slowly would meet it again at each stop.
    pub const LAST_CREEP_OF_DISC: f64 = 1e-12;

    /// Velocities within this many roundings are the same. Under a load it is more, because a light
    /// body's acceleration is then a small difference of the forces that bear a heavy one.
    /// A thin wedge magnifies the solver's error in velocity as much as it does the weight.
    pub fn roundings(bears_load: bool, mass_ratio: f64, leverage: f64) -> f64 {
        let upright = if bears_load { 100.0 + 0.01 * mass_ratio.min(1e10) } else { 10.0 };
        upright.max(10.0 * leverage.min(1e5))
    }
}

/// For large lossy islands.
pub mod pile {
    /// A lossy island in which this many pairs of discs press on each other is a pile.
    pub const LOAD: usize = 16;
    /// So is a lossy packing with this many contacts, loaded or not.
    pub const CONTACTS: usize = 200;
    /// So is a lossy crowd whose impacts have died down to this share of the speed at which its discs
    /// slip past each other. Without gravity to hold them shut, they would chatter on.
    pub const CHATTER: f64 = 1e-2;

    /// A pile takes in whatever comes this near, in r.
    pub const REACH: f64 = 0.4;
    /// Of the walls that a disc is not heading for, it takes in only those this near.
    pub const WALL_REACH: f64 = 0.03;
    /// In one tick, neighbours move against each other by at most this, in r, times the root of the
    /// coarseness. So little crosses the reach unseen.
    pub const MOST_TRAVEL: f64 = 0.8 * REACH;
    /// In one tick, a string or the inside of a round wall bends away from a straight path by at most
    /// this, in r.
    pub const MOST_BEND: f64 = 2e-4;
    /// A tick is solved again, up to so many times, if it bends more than was allowed for, by this in r.
    pub const UNFORESEEN_BEND: f64 = 5e-5;
    pub const BENDING_ROUNDS: usize = 4;
    /// A group turns by at most this angle in a tick, in radians.
    pub const MOST_GROUP_TURN: f64 = 0.02;
    /// The longest tick, as a share of √(r/g).
    pub const LONGEST_TICK: f64 = 0.2;
    /// A pair that would close by less than this in a tick, in r, does not bounce.
    pub const LEAST_CLOSING: f64 = super::LOSSY_HOP * REACH;
    /// Discs lean on each other if their gap is under this many times g × tick².
    pub const LEANING_GAP: f64 = 1.5;

    /// The deepest overlap, in r, that the solver may leave at the end of a tick.
    pub const OVERLAP: f64 = 8e-4;
    /// The share of an overlap that is pushed out in each tick, and the depth, in r, that is left.
    pub const RECOVERY: f64 = 0.2;
    pub const IGNORED_OVERLAP: f64 = 1e-5;
    /// A pile whose contacts slip slower than this, in √(gr), keeps the overlaps that it has.
    pub const CALM: f64 = 1e-3;

    /// The sweeps allowed in a time of √(r/g), and in any tick. With many fewer, a deep pile sways
    /// and never rests.
    pub const SWEEP_RATE: f64 = 2000.0;
    pub const FEWEST_SWEEPS: usize = 20;
    /// Past this many rows, and within this mass ratio, sweeping is cheaper than factorising.
    pub const MANY_ROWS: usize = 400;
    pub const LIKE_MASSES: f64 = 20.0;
    /// Where sweeps fall short, factorising solves to this share of their tolerance.
    pub const FINISH: f64 = 0.01;

    /// What takes the place of some of those in a large pile of like masses.
    pub mod large {
        /// A pile or a world is large past so many discs.
        pub const DISCS: usize = 200;
        /// In a large world, the crowd round so many pairs that press on each other is a pile.
        pub const LOAD: usize = 2;
        /// Factorising is so dear here that sweeps pay up to a wider mass ratio.
        pub const LIKE_MASSES: f64 = 1e5;
        /// Only its fastest pair goes this far. The calendar catches the little that crosses the reach.
        pub const MOST_TRAVEL: f64 = 2.6;
        /// A disc counts this share of the speeds at its neighbour towards its own reach. One that has just
        /// come takes this share of its neighbour's reach.
        pub const REACH_HANDED_ON: f64 = 0.8;
        /// Overlaps are best pushed out while it still moves, and loses more energy than that gives back.
        /// Much more would rock a deep one.
        pub const RECOVERY: f64 = 0.4;
        /// It is slow while its contacts slip slower than this, in √(gr).
        pub const SLOW: f64 = 0.05;
        /// It does not rest with an overlap past a small pile's, and pushes overlaps out to this depth. If it
        /// has been slow for so many ticks, it is jammed and keeps them.
        pub const IGNORED_OVERLAP: f64 = 5e-4;
        pub const JAMMED_TICKS: f64 = 600.0;
        /// With no forces to start from, as when it has just been loaded, it gets this many times the sweeps.
        pub const COLD_START: f64 = 20.0;
        /// After so many tries at one tick, no overlap is pushed out, and the lanes hold friction as it is.
        pub const HOPEFUL_TRIES: usize = 3;

        pub fn coarseness(discs_in_world: usize) -> f64 {
            (discs_in_world as f64 / 300.0).min(1.5)
        }

        /// It stays under the `allowed_overlap` of the same world.
        pub fn overlap(discs_in_world: usize) -> f64 {
            let thousands = (discs_in_world as f64 / 1000.0).min(1.0);
            0.018 * thousands * thousands
        }

        /// The reach of a disc around which neighbours `travel` so many radii in a tick. In any more, a
        /// third disc could lie between two that count as neighbours.
        #[inline(always)]
        pub fn reach(travel: f64) -> f64 {
            (2.0 * travel).clamp(0.2, 2.0)
        }

        /// The sweeps grow with its depth past 1,000 discs, and for as long as it is slow and yet does not rest. Friction
        /// damps a sway, so a rough one needs fewer.
        pub fn sweep_rate(discs: usize, is_rough: bool, slow_ticks: f64) -> f64 {
            let least = if is_rough { 6.0 } else { 8.0 } * (discs.max(1000) as f64).sqrt();
            least * (1.0 + slow_ticks / 120.0).min(8.0)
        }

        /// They grow again with the work that is `owed` to its overlaps, once that is no longer small beside
        /// its kinetic energy and the work that would `lift` it by r.
        pub fn urgency(owed: f64, lift: f64, kinetic: f64) -> f64 {
            (owed / (0.002 * lift + 0.05 * kinetic)).clamp(1.0, 4.0)
        }
    }

    /// For the settled part of a large pile. Speeds are in √(gr).
    pub mod bed {
        /// A disc may be part of it under this speed, where this share of a neighbour's counts as its own.
        pub const SETTLED: f64 = 0.02;
        pub const HANDED_ON: f64 = 0.7;
        /// It is laid only while some disc moves faster than this, and wakes when such a disc is beside it.
        pub const STIRRED: f64 = 0.3;
        /// It holds at least this share of the pile, and no overlap deeper than this, in r.
        pub const LEAST_SHARE: f64 = 0.85;
        pub const OVERLAP: f64 = 3e-3;
        /// It wakes after so many ticks in any case.
        pub const TICKS: f64 = 10.0;
        /// Its forces are then out of date, so the pile gets this many times the sweeps.
        pub const SWEEPS_ON_WAKING: f64 = 3.0;
        /// Each bed cuts the count of slow ticks to this share: more sweeps would not bring rest.
        pub const SLOW_TICKS_KEPT: f64 = 0.8;
    }

    /// From 0.1 to 1. It scales the tick, and its square the overlap: a small pile affords finer ones.
    pub fn coarseness(discs: usize) -> f64 {
        (discs as f64 / 500.0).clamp(0.1, 1.0)
    }

    /// Enough sweeps of impacts for a blow to die down by itself. What is left of it is absorbed.
    pub fn bounce_sweeps(restitution: f64) -> usize {
        (4.0 / (1.0 - restitution)).clamp(8.0, 64.0) as usize
    }

    /// A pile whose speeds stay under this is at rest. `fall_speed` is √(gr).
    pub fn rest_speed(fall_speed: f64, top_speed: f64) -> f64 {
        1e-4 * fall_speed + 1e-9 * top_speed
    }

    /// The speed to which a tick is solved: small beside the pile's own motion, and too small to
    /// reach the allowed overlap, in r, within the tick.
    pub fn tolerance(
        typical_speed: f64,
        rest_speed: f64,
        overlap: f64,
        radius: f64,
        tick: f64,
    ) -> f64 {
        (0.08 * typical_speed).max(0.01 * rest_speed).min(0.6 * overlap * radius / tick)
    }
}

pub mod solver {
    /// Impacts and small islands are solved to this share of the speed that counts as rounding.
    pub const PRECISION: f64 = 0.1;
    /// Sweeps to try before factorising.
    pub const FIRST_SWEEPS: usize = 3;
    /// A pile is never solved to the end, and gains by sweeping boldly: each sweep carries on at least
    /// this share of the last, until one changes this many times as much as the best before it.
    pub const BOLD_MOMENTUM: f64 = 0.8;
    pub const BOLD_SETBACK: f64 = 3.0;
    /// Added to each pivot, as a share of it, so that redundant contacts can be factorised.
    pub const REGULARISATION: f64 = 1e-13;
    pub const MOST_FACTORISATIONS: usize = 200;
    /// A factorisation that leaves the same rows active, and more than this share of the error, has
    /// reached rounding.
    pub const LEAST_PROGRESS: f64 = 0.5;
    /// The most numbers that a factorisation may hold, 64 MB, and the sweeps used in its place.
    pub const LARGEST_FACTOR: usize = 1 << 23;
    pub const SWEEPS_INSTEAD: usize = 2000;
    /// Friction's limits follow the pushes, so the two are found in turn: until the limits change by
    /// this share, or so many rounds on end have kept more than this share of the least error.
    pub const SETTLED_FRICTION: f64 = 1e-10;
    pub const SLOWEST_SETTLING: f64 = 0.9;
    pub const MOST_IDLE_ROUNDS: usize = 4;
    /// A round teaches nothing if less than this share of its misses is new.
    pub const LEAST_NOVELTY: f64 = 1e-10;
    pub const ROUNDS_REMEMBERED: usize = 6;
    pub const MOST_FRICTION_ROUNDS: usize = 24;
}
