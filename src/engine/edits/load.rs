//! Turns a scene into the state at time 0.

use super::disturb::rejoin;
use super::{parting, placing, relations};
use crate::engine::state::State;
use crate::error::Checked;
use crate::format::record;
use crate::memory;
use crate::physics::cutoffs::SNUG;
use crate::scene::{Body, Overlaps, Scene};
use crate::solver::Meter;

pub async fn load(scene: Scene, meter: &Meter) -> Checked<State> {
    record::check(&scene)?;
    memory::require_to_load(scene.body_count())?;
    let mut state = State::empty(&scene.settings, scene.body_count())?;
    extend(&mut state, scene.bodies.into_iter(), meter).await;
    relations::check_gravity(&state, scene.settings.gravity)?;
    relations::check_driven(&state, (0, 0))?;
    let joined = &scene.settings.joined;
    if scene.overlaps == Overlaps::Part {
        // Groups move as wholes, unless one names a disc that a fill has yet to make.
        if relations::check_joined(&state, joined).is_ok() {
            rejoin(&mut state, joined);
        }
        parting::part(&mut state, SNUG)?;
        state.lay_out(state.count().max(1));
    }
    placing::check_all(&state, scene.overlaps)?;
    meter.spend_units(state.count()).await;
    for (index, fill) in scene.fills.iter().enumerate() {
        let mut is_clear = |centre, radius| placing::is_clear(&state, centre, radius);
        let discs = fill.discs(scene.settings.bounds, &mut is_clear, meter).await;
        let discs = discs.map_err(|refusal| refusal.in_list("fills", index))?;
        meter.spend_units(discs.len()).await;
        extend(&mut state, discs, meter).await;
    }
    relations::check_fittings(&state, &state.fittings, 0.0)?;
    relations::check_joined(&state, joined)?;
    relations::check_pivots(&state.fittings, joined)?;
    rejoin(&mut state, joined);
    state.ledger.elastic_given = state.elastic(None, 0.0);
    state.scale = state.with_given_speeds(state.scale);
    Ok(state)
}

async fn extend(state: &mut State, bodies: impl ExactSizeIterator<Item = Body>, meter: &Meter) {
    let count = bodies.len();
    for body in bodies {
        state.scale.include(body.given_speed(), body.radius);
        state.set_body(state.count() as u32, &body);
        meter.spend_units(1).await;
    }
    state.lay_out(state.count().max(1));
    meter.spend_units(count).await;
}
