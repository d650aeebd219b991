//! Reads a scene's text: its records, and the version that wraps them.

use super::{Overlaps, Scene, Speeds, limits};
use crate::error::Error;
use crate::format::field::counted;
use crate::format::json::Value;
use crate::format::record::{self, Record};
use crate::format::values::choice;
use crate::refusal::Checked;

pub const VERSION: f64 = 1.0;

impl Scene {
    /// Reads a scene from JSON text. Ranges and overlaps are checked by [`World::new`].
    ///
    /// [`World::new`]: crate::World::new
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Ok(scene(text)?)
    }
}

pub fn scene(text: &str) -> Checked<Scene> {
    counted("too-long", "has {count} bytes; the limit is 256 MB", text.len(), limits::TEXT_BYTES)
        .map_err(|refusal| refusal.about("the scene text"))?;
    let object = Value::parse(text)?.object().map_err(|refusal| refusal.about("the scene"))?;
    // A newer format has newer keys, so its version is the cause to name.
    if let Some(version) = object.get("version") {
        check_version(version).map_err(|refusal| refusal.inside("version"))?;
    }
    let mut scene = Scene::blank();
    object.allow_only(&[&["$schema", "version"], scene.keys(), scene.settings.keys()].concat())?;
    record::require_fields(&scene, &object)?;
    if let Some(schema) = object.get("$schema") {
        schema.text().map_err(|refusal| refusal.inside("$schema"))?;
    }
    record::overwrite_fields(&mut scene.settings, &object)?;
    record::overwrite_fields(&mut scene, &object)?;
    Ok(scene)
}

fn check_version(value: Value) -> Checked {
    match value.number()? {
        VERSION => Ok(()),
        newer if newer > VERSION => Err(value.newer_than(VERSION)),
        _ => Err(value.not_one_of(&["1"], "")),
    }
}

choice!(Speeds { Maxwell = "maxwell", Equal = "equal" });
choice!(Overlaps { Refuse = "refuse", Part = "part" });
