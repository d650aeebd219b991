//! Turns a scene into the state at time 0.

use super::placing;
use super::state::State;
use crate::format::record;
use crate::refusal::Checked;
use crate::scene::{Body, Scene};

pub fn load(scene: Scene) -> Checked<State> {
    record::check(&scene)?;
    let mut state = State::empty(&scene.settings, scene.body_count());
    extend(&mut state, scene.bodies);
    placing::check_all(&state)?;
    for (index, fill) in scene.fills.iter().enumerate() {
        let mut is_clear = |centre, radius| placing::is_clear(&state, centre, radius);
        let discs = fill.discs(scene.settings.bounds, &mut is_clear);
        extend(&mut state, discs.map_err(|refusal| refusal.in_list("fills", index))?);
    }
    Ok(state)
}

fn extend(state: &mut State, bodies: Vec<Body>) {
    for body in bodies {
        state.bodies.set(state.count() as u32, &body, 0.0);
    }
    state.lay_out(state.count().max(1));
}
