//! Reads a scene's text: its records, and the version that wraps them.

use super::{Overlaps, Scene, Speeds, limits};
use crate::error::{Checked, Error};
use crate::format::record::Record;
use crate::format::values::choice;
use crate::format::{Value, counted, record};
use crate::physics::Acts;

pub const VERSION: f64 = 1.0;

impl Scene {
    /// Reads a scene from JSON text. Ranges and overlaps are checked by [`World::new`].
    ///
    /// [`World::new`]: crate::World::new
    pub fn from_json(text: &str) -> Result<Self, Error> {
        scene(text)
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
    let advice = "{newest}; this scene needs a newer Carom";
    match value.number()? {
        VERSION => Ok(()),
        newer if newer > VERSION => {
            Err(value.must_be("newer-version", advice).with("newest", VERSION))
        }
        _ => Err(value.must_be("not-allowed", "1").with("allowed", "1")),
    }
}

choice!(Acts { Both = "both", Push = "push", Pull = "pull" });
choice!(Speeds { Maxwell = "maxwell", Equal = "equal" });
choice!(Overlaps { Refuse = "refuse", Part = "part" });
