//! Writes the JSON Schema and www/engine/generated/ from the engine's records. The files are
//! committed, so that a build needs no native step, and this test fails if they are out of date.
//!
//! `CAROM_GENERATE=1 cargo test --lib generate` renews them.

mod schema;
mod typescript;

use std::process::Command;
use std::{env, fs};

use crate::format::describe::{Describe, RecordDescription};
use crate::scene::{
    Body, Burst, Fill, Force, Pair, Pivot, Pocket, Rectangle, Scene, Settings, Spring, Tether, Wall,
};

fn described<T: Describe>() -> RecordDescription {
    T::kind().inner_record().expect("it is a record").clone()
}

/// The records that a scene is made of.
fn scene_parts() -> [RecordDescription; 11] {
    [
        described::<Rectangle>(),
        described::<Wall>(),
        described::<Pair>(),
        described::<Tether>(),
        described::<Burst>(),
        described::<Pocket>(),
        described::<Force>(),
        described::<Spring>(),
        described::<Pivot>(),
        described::<Body>(),
        described::<Fill>(),
    ]
}

/// A scene as its JSON has it, with the settings' fields beside its own.
fn whole_scene() -> RecordDescription {
    let mut scene = described::<Scene>();
    scene.fields.splice(0..0, described::<Settings>().fields);
    scene
}

/// Leaves out what the formatter may change.
fn without_layout(text: &str) -> String {
    text.replace(|character: char| character.is_whitespace() || ",+".contains(character), "")
}

#[test]
fn the_generated_files_are_up_to_date() {
    for (path, text) in [
        ("www/scene.schema.json", schema::schema()),
        ("www/engine/generated/types.ts", typescript::types()),
        ("www/engine/generated/decode.ts", typescript::decoders()),
        ("www/engine/generated/input.ts", typescript::input_tables()),
    ] {
        if env::var_os("CAROM_GENERATE").is_some() {
            fs::write(path, &text).unwrap();
            let biome =
                Command::new("node_modules/.bin/biome").args(["format", "--write", path]).status();
            assert!(biome.expect("./build.sh installs Biome").success());
        }
        assert!(
            without_layout(&fs::read_to_string(path).unwrap()) == without_layout(&text),
            "{path} is out of date; run CAROM_GENERATE=1 cargo test --lib generate"
        );
    }
}
