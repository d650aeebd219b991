//! The scene's part of the JSON Schema. scripts/schema.ts joins it to the set-up's.

use serde_json::{Map, Value, json};

use super::{scene_parts, whole_scene};
use crate::format::describe::{FieldDescription, Kind, RecordDescription};
use crate::format::field::Field;
use crate::format::{Range, optional};
use crate::scene::limits;
use crate::scene::read::VERSION;

/// Definitions that several fields refer to.
const SHARED: [(&str, Kind, Range); 3] = [
    ("vector", Kind::Vector, limits::COMPONENT),
    ("radius", Kind::Number, limits::RADIUS),
    ("mass", Kind::Number, limits::MASS),
];

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/$defs/{}", name.to_lowercase()) })
}

/// Whole numbers read better without a decimal point.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e10 { json!(value as i64) } else { json!(value) }
}

fn spelt_out(kind: &Kind, field: &Field) -> Value {
    let Range { least, most } = field.range;
    let ranged = |name| json!({ "type": name, "minimum": number(least), "maximum": number(most) });
    match kind {
        Kind::Number => ranged("number"),
        Kind::WholeNumber => ranged("integer"),
        Kind::Flag => json!({ "type": "boolean" }),
        Kind::Text => json!({ "type": "string", "maxLength": field.longest }),
        Kind::Vector => {
            json!({ "type": "array", "items": ranged("number"), "minItems": 2, "maxItems": 2 })
        }
        Kind::TwoBodies => {
            let index = spelt_out(&Kind::WholeNumber, &field.within(limits::WHOLE_NUMBER));
            json!({ "type": "array", "items": index, "minItems": 2, "maxItems": 2 })
        }
        Kind::Choice(words) => json!({ "enum": words }),
        Kind::Optional(inner) if field.takes_null => {
            json!({ "anyOf": [of_kind(inner, field), { "type": "null" }] })
        }
        Kind::Optional(inner) => of_kind(inner, field),
        Kind::List(item) => {
            json!({ "type": "array", "items": of_kind(item, field), "maxItems": field.longest })
        }
        Kind::Record(record) => match &record.forms()[..] {
            [only] => reference(only.name),
            forms => json!({ "anyOf": forms.iter().map(|f| reference(f.name)).collect::<Value>() }),
        },
        Kind::WallName => unreachable!("only results name a wall"),
    }
}

fn shared_definitions() -> impl Iterator<Item = (&'static str, Value)> {
    let spell = |(name, kind, range)| (name, spelt_out(&kind, &optional(name).within(range)));
    SHARED.into_iter().map(spell)
}

fn of_kind(kind: &Kind, field: &Field) -> Value {
    let schema = spelt_out(kind, field);
    let shared = shared_definitions().find(|(_, definition)| *definition == schema);
    shared.map_or(schema, |(name, _)| reference(name))
}

fn of_field(description: &FieldDescription) -> (String, Value) {
    let mut schema = of_kind(&description.kind, &description.field);
    schema["description"] = json!(description.comment);
    if let Some(default) = description.default_text() {
        schema["default"] = default.parse().unwrap();
    }
    (description.field.key.into(), schema)
}

fn of_record(record: &RecordDescription) -> Value {
    let required = record.fields.iter().map(|each| each.field).filter(|field| field.is_required);
    json!({
        "description": record.comment,
        "type": "object",
        "properties": record.fields.iter().map(of_field).collect::<Map<_, _>>(),
        "required": required.map(|field| field.key).collect::<Vec<_>>(),
        "additionalProperties": false,
    })
}

pub fn schema() -> String {
    let mut parts = json!({});
    for record in scene_parts().iter().flat_map(RecordDescription::forms).chain([whole_scene()]) {
        parts[record.name.to_lowercase()] = of_record(&record);
    }
    shared_definitions().for_each(|(name, definition)| parts[name] = definition);

    // What `scene::read` and `scene::rules` add to the lists of fields.
    parts["scene"]["properties"]["$schema"] = json!({ "type": "string" });
    parts["scene"]["properties"]["version"] = json!({ "const": number(VERSION) });
    parts["body"]["properties"]["id"] =
        json!({ "description": "Ignored, so that what bodies() returns can be passed back in." });
    parts["tether"]["anyOf"] = json!([
        { "required": ["body", "anchor"], "properties": { "body": true, "anchor": true, "between": false } },
        { "required": ["between"], "properties": { "body": false, "anchor": false, "between": true } },
    ]);
    format!(
        "{:#}\n",
        json!({ "$comment": "Written by src/generate. Do not edit.", "$defs": parts })
    )
}
