//! Refuses a call for which there is too little memory. Running out in the middle of one would end it with a
//! trap, after which its world could be neither read nor freed.

use std::hint::black_box;

use crate::error::{Checked, Error};

/// For the records, the results and all else that does not grow with the bodies.
const SPARE: usize = 8 << 20;
/// What a body takes at most while it is loaded, with its copy in the first snapshot.
const TO_LOAD: usize = 400;
/// What a step of a heap takes for each of its discs. It is asked for no more than `MOST_TO_RUN`.
const TO_RUN: usize = 2000;
const MOST_TO_RUN: usize = 32 << 20;

pub fn has_room(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let has_room = probe.try_reserve_exact(bytes.saturating_add(SPARE)).is_ok();
    black_box(&mut probe);
    has_room
}

pub fn require(bytes: usize) -> Checked {
    let problem =
        "is full; call free() on each world that is no longer needed, or use fewer bodies";
    let refusal = || Error::new("out-of-memory", problem).about("the engine's memory");
    has_room(bytes).then_some(()).ok_or_else(refusal)
}

pub fn require_to_load(bodies: usize) -> Checked {
    require(TO_LOAD * bodies)
}

pub fn require_to_run(bodies: usize) -> Checked {
    require((TO_RUN * bodies).min(MOST_TO_RUN))
}
