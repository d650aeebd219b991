//! Every constant that can change a result by more than rounding. In them r is the smaller radius of a pair, and
//! g the strongest free acceleration among the bodies involved. docs/physics.md states their effects for users.

use glam::DVec2;

use super::branchless::larger;

/// A number under this share of those around it is rounding.
pub const ROUNDING: f64 = 1e-13;
/// A root, or the limit of some friction, is found to this share.
pub const SETTLED: f64 = 1e-10;
/// Problems are solved to this share of the least speed that matters in them.
pub const PRECISION: f64 = 0.08;
/// Things that depend on each other are found in turn: for a few rounds where that soon settles, and else for more.
pub const FEW_ROUNDS: usize = 4;
pub const MOST_ROUNDS: usize = 12;
/// So many touching gaps are still hardly more than rounding.
pub const FEW_GAPS: f64 = 100.0;
/// A turning group's contact time is right once its parabola strays by this share of a touching gap.
pub const POLISH: f64 = 1e-3;

/// A length too small to see, in r: the lowest hop of an elastic contact, and the gap that a tick may leave in
/// a lasting contact. As an angle, it bends a row by a touching gap.
pub const HAIRLINE: f64 = 1e-6;
/// The overlap, in r, that parting or a heap at rest may leave. A disc inside a round wall of its own size has
/// this much room, so that it has a normal.
pub const SNUG: f64 = 5e-4;
/// A hop lower than this, in r, ends in lasting contact.
pub const LOSSY_HOP: f64 = 1e-2;
/// The overlap, in r, that input may have.
pub const ALLOWED_OVERLAP: f64 = 0.025;
/// Things with a gap under this, in r, are near. A heap keeps them apart from the start of a step, and a driven
/// thing stalls when the discs cannot make way for it to go so much further.
pub const NEAR: f64 = 0.05;
/// How far from touching `collide` lets bodies be, as a share of their radii: textbooks round.
pub const COLLIDE_SLACK: f64 = 0.01;
/// A group's turning counts at this share where it presses a contact shut, so that the impacts of a
/// free group are exact down to a hop that is so much lower.
pub const SHARE_OF_SWING: f64 = 1e-2;

/// A tick or a step shrinks until the energy strays by this share, and a tick until no overlap grows by this in r.
pub const MOST_STRAY: f64 = 1e-5;
/// In lasting contact a body counts as at least this share of the heaviest mass, so that rounding
/// cannot lose the heavy body's weight.
pub const LIGHTEST_SHARE: f64 = 1e-10;
/// To the solver, a pivot is so many times as heavy as the heaviest body that may push on it.
pub const PINNED: f64 = 1e26;
/// Friction that locks itself against a driven thing would need a push without bound. It gives way at
/// this many times the momentum that all the bodies involved would have at their greatest speed, in one
/// ordinary tick.
pub const MOST_FRICTION: f64 = 100.0;
/// Unless a scene sets its own limit, a restitution above 1 gives at most this many times the greatest
/// speed that the scene was given.
pub const MOST_GAIN: f64 = 1e3;
/// For each body, the most work that a query of forces spends on the events of its instant.
pub const WORK_FOR_FORCES: i64 = 1000;

/// The speed under which discs on a table are at rest: the rounding of √(gr) and of the clock.
pub fn stopped_speed(deceleration: f64, radius: f64, time: f64) -> f64 {
    10.0 * ROUNDING * (deceleration * radius).sqrt() + 4.0 * f64::EPSILON * time * deceleration
}

/// The acceleration with which a disc that goes round inside a circle presses on it.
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

/// What a rod's angle adds to the size by which its touching gap goes. It is never wrapped, and so loses digits.
pub fn size_of_turning(half_length: f64, angle: f64) -> f64 {
    1e-3 * half_length * angle.abs()
}

/// The speed that carries a body to a height of `hop` radii against an acceleration.
pub fn hop_speed(acceleration: f64, hop: f64, radius: f64) -> f64 {
    (2.0 * larger(acceleration, 0.0) * hop * radius).sqrt()
}

/// In r, on a surface with this loss. It falls smoothly to that of an elastic one.
pub fn lowest_hop(loss: f64) -> f64 {
    (10.0 * loss * LOSSY_HOP).clamp(HAIRLINE, LOSSY_HOP)
}

// For the impacts of one instant.

/// A contact that is struck again at one instant, slower than this share of the instant's fastest
/// approach, has collapsed. This is what ends collapse without gravity.
pub const COLLAPSE: f64 = 1e-6;
/// Contacts form a groove if stopping their approach would change some disc's velocity by this many
/// times as much. The lowest hop is then judged by that change.
pub const LEAST_LEVERAGE: f64 = 2.0;
/// Contacts that hold each other to within this angle, in radians, jam a driven thing.
pub const WEDGE_ANGLE: f64 = 1e-3;
/// After so many passes a restitution above 1 gains no more: a light bumper between two heavy discs would go
/// on until it had brought both up to the limit. Looks for a wedge begin after a quarter of them.
pub const FEW_PASSES: usize = 32;
/// After so many, the instant goes on as a new event, so that its work is kept and counts towards a heap. In
/// a heap's step, a blow is passed on at most so often.
pub const MOST_PASSES: usize = 4096;
/// For counting passes, an impact in which friction acts has at most this restitution.
pub const ROUGH_RESTITUTION: f64 = 0.9;

/// More lossy passes than any rebound could survive.
pub fn most_passes(contacts: usize, loss: f64) -> f64 {
    (100 + 4 * contacts) as f64 + 30.0 / loss
}

/// Bouncing out of a wedge takes about 1 / angle impacts. Under this angle, a surface with this loss leaves
/// nothing to come out with, or else rounding cannot tell the wedge from a perfect fit.
pub fn wedge_angle(loss: f64) -> f64 {
    lowest_hop(loss).min(WEDGE_ANGLE)
}

/// Parting every contact at unit speed takes impulses of about 1 / angle² in a wedge, and under
/// n² in an open row of n. An impulse above this marks a wedge.
pub fn wedged_impulse(angle: f64, discs: usize) -> f64 {
    let root = (1.0 / angle).max(10.0 * discs as f64);
    root * root
}

// For lasting contact on the exact path.

/// A tick lasts at most this share of √(r/g). Errors go as its square.
pub const LONGEST_TICK: f64 = 0.02;
/// It turns a normal by at most this angle, in radians, and a group, a string or a disc in a hollow by less.
pub const MOST_TURN: f64 = 0.01;
pub const MOST_SWING: f64 = 0.006;
/// A light disc under a great pull quivers across it. A tick takes at most this many radians of that motion.
pub const MOST_QUIVER: f64 = 0.15;
/// Mid-tick normals and a table's friction depend on the forces. All are found in turn, to this share.
pub const SETTLED_FORCES: f64 = 1e-9;
/// A tick that proves too long shrinks by up to this factor at a time, and to this share of its usual length.
pub const SHORTENING: f64 = 32.0;
pub const SHORTEST_TICK: f64 = 1e-4;

/// In seconds. The rate of a force that changes faster could overflow, and its impulse meanwhile is nothing.
pub const SHORTEST_RAMP: f64 = 1e-50;
/// For its tick, a spring counts as squeezed to no less than this share of the way that it has been squeezed.
pub const SHORTEST_SPRING: f64 = 0.01;

// For deciding that a driven thing stalls.

/// The discs' moves are found to this share of the room. With more than `UNMET` left, none exist.
pub const ROOM_PRECISION: f64 = 0.01;
pub const UNMET: f64 = 0.25;
/// A large heap is jammed if its discs would have to move this many times the room, as a root mean square.
pub const LONGEST_MOVE: f64 = 5.0;

// For parting overlaps.

/// No move of one round is longer than this, in r, so none carries a centre across a wall.
pub const LONGEST_PUSH: f64 = 0.4;
/// Moves are found exactly for up to so many gaps, and so many stuck discs look for a free place. A group of more is large.
pub const HANDFUL: usize = 40;
/// The work of one zone in the search for a free place, in looks at a neighbour.
pub const WORK_PER_ZONE: u64 = 60;

/// The looks at a neighbour after which there is no room. It is a few seconds' work.
pub fn most_work(bodies: usize) -> u64 {
    50_000_000 + 200 * bodies as u64
}

// For deciding that an island only translates.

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

// For heaps.

/// A lossy set is a heap past this pace, and a packing of so many touching pairs is one from the start.
pub const BUSY: f64 = 600.0;
pub const PACKED: usize = 200;
/// A set becomes a heap in no fewer impacts than this, and stays one down to this share of that pace.
pub const MARGIN: f64 = 4.0;
/// So many impacts count for as much as moving contact that lasts for the time of a short fall.
pub const LASTING: f64 = 6.0;
/// A tick counts as at least this share of that time, so that a set which crawls soon becomes a heap.
pub const LEAST_TICK: f64 = 2e-3;
/// One that great forces keep short adds to the pace however few the contacts are, by up to this.
pub const CRAWL: f64 = 6.0;
/// A step lasts at most this share of √(r/g). In it no disc goes further than this, in r, against another.
/// Both are doubled while only springs act between the discs. None goes further round a hollow than this angle.
pub const LONGEST_STEP: f64 = 0.2;
pub const MOST_TRAVEL: f64 = 2.0;
pub const MOST_STEP_TURN: f64 = 0.1;
/// For both, a rod counts as a disc of up to so many times its radius, since it is followed along its arcs. In a step
/// it turns by no more than this angle, and its tips leave their straight ways by no more than this, in r.
pub const MOST_GIRTH: f64 = 3.5;
pub const MOST_ROD_TURN: f64 = 0.6;
pub const MOST_ROD_SAG: f64 = 0.8;
/// It takes at most so many radians of the springs' swing that holds the energy, of their quickest, and of any one's turn.
pub const SPRING_STEP: [f64; 3] = [0.1, 1.0, 0.3];
/// For the pace, so many damped springs count as one touching pair.
pub const SPRINGS_PER_PAIR: usize = 3;
/// So does each moving rod within this many of one rod's reaches, if that makes more.
pub const CROWD_RANGE: f64 = 6.0;
/// The speculative distance leaves room for impacts to raise the spread of velocities by this factor. A
/// step in which they raise it more ends early.
pub const HEADROOM: f64 = 1.3;
/// The fringe is so many times that distance deep. Whatever meets it from outside does so exactly, and only a
/// blow that gets through it within a step ends that step early.
pub const FRINGE: u8 = 2;
/// A step is taken again, down to so many halvings, if it leaves an overlap or adds energy.
pub const MOST_HALVINGS: u32 = 6;
/// How far, in r, discs may sink into each other in a step.
pub const OVERLAP: f64 = 0.02;
/// A contact whose sides go less than this against each other, in r, keeps its normal and cannot dip between two looks.
pub const SHORT_WAY: f64 = 0.25;
/// One that goes further may be so deep half way, in r, before shifts see to that.
pub const CORNER_CUT: f64 = 0.4 * OVERLAP;
/// A dip is looked for as if it were at most this deep, in r, which bounds the looks at about a hundred.
pub const DEEPEST_DIP: f64 = 4.0;
/// To keep its energy, a step holds back at most this share of any motion.
pub const MOST_HELD_BACK: f64 = 0.5;
/// A step is solved in about so many sweeps for each layer of discs, and at first in up to so many times that if light
/// discs bear heavy ones.
pub const SWEEPS: f64 = 2.0;
pub const STIFF_SWEEPS: f64 = 5.0;
/// In √(gr): a heap is slow under the first speed, and at rest under the second.
pub const SLOW: f64 = 0.05;
pub const REST: f64 = 1e-4;
/// One that has been slow for so many steps, and that no shifts can free, is jammed.
pub const JAMMED_STEPS: u32 = 600;

// For the solver.

pub const MOST_FACTORISATIONS: usize = 200;
/// The most numbers that a factorisation may hold, 64 MB.
pub const LARGEST_FACTOR: usize = 1 << 23;
/// In place of a larger one, and in one round of a heap's step.
pub const MOST_SWEEPS: usize = 1000;
/// A round that leaves more than this share of the error is getting nowhere.
pub const LEAST_PROGRESS: f64 = 0.9;
/// In a heap each sweep carries on at least this share of the last, until one changes this many times as much
/// as the best before it. That halves the sweeps.
pub const BOLD_MOMENTUM: f64 = 0.8;
pub const BOLD_SETBACK: f64 = 3.0;
/// It takes contacts from so many parts of the heap in turn.
pub const STRANDS: usize = 32;
