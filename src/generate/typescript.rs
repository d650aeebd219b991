//! The TypeScript types of inputs and results, the results' decoders, and the inputs' keys.

use super::{described, scene_parts, whole_scene};
use crate::format::describe::{FieldDescription, Kind, RecordDescription, result_fields};
use crate::scene::read::VERSION;
use crate::scene::{Body, Scene, Settings, limits};
use crate::{Collision, CollisionBody, Contact, FirstContact, Impact, Totals, WallName};

const HEADER: &str = "// Written by src/generate. Do not edit.\n";

/// An input may leave fields out and is never changed. A result is whole, and the caller's own.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Input,
    Result,
}

fn results() -> [RecordDescription; 7] {
    let mut body = described::<Body>();
    let comment = ["A scene's bodies count from 0. An id is never given out twice."];
    body.fields.splice(0..0, result_fields::<u32>(&["id"], &comment));
    [
        body,
        described::<Totals>(),
        described::<CollisionBody>(),
        described::<Collision>(),
        described::<Impact>(),
        described::<FirstContact>(),
        described::<Contact>(),
    ]
}

fn name_of(record: &RecordDescription, role: Role) -> &str {
    if (record.name, role) == ("Body", Role::Input) { "BodyInput" } else { record.name }
}

fn side_names() -> Vec<String> {
    WallName::SIDES.iter().map(|side| format!("{side:?}").to_lowercase()).collect()
}

fn union(words: &[impl std::fmt::Debug]) -> String {
    words.iter().map(|word| format!("{word:?}")).collect::<Vec<_>>().join(" | ")
}

fn type_of(kind: &Kind, role: Role) -> String {
    match kind {
        Kind::Number | Kind::WholeNumber => "number".into(),
        Kind::Flag => "boolean".into(),
        Kind::Text => "string".into(),
        Kind::Vector if role == Role::Input => "VectorInput".into(),
        Kind::Vector => "Vector".into(),
        Kind::TwoBodies => "readonly [number, number]".into(),
        Kind::Choice(words) => union(words),
        Kind::WallName => "WallName".into(),
        Kind::Optional(inner) => type_of(inner, role),
        Kind::List(item) if matches!(**item, Kind::List(_)) => {
            format!("readonly ({})[]", type_of(item, role))
        }
        Kind::List(item) => format!("readonly {}[]", type_of(item, role)),
        Kind::Record(record) if record.forms().len() > 1 => format!("Any{}", record.name),
        Kind::Record(record) => name_of(record, role).into(),
    }
}

fn property(description: &FieldDescription, role: Role) -> String {
    let FieldDescription { field, kind, .. } = description;
    let mut comment = description.comment.clone();
    let mut type_text = type_of(kind, role);
    let is_sparse_result = role == Role::Result && field.is_sparse;
    if is_sparse_result {
        let is_number = matches!(kind, Kind::Number);
        comment +=
            if is_number { " Left out while it is 0." } else { " Present only where it is set." };
        if matches!(kind, Kind::Flag) {
            type_text = "true".into();
        }
    } else if field.takes_null && matches!(kind, Kind::Optional(_)) {
        type_text += " | null";
    }
    if let Some(default) = description.default_text().filter(|_| role == Role::Input) {
        comment += &format!(" Default: `{default}`.");
    }
    let may_be_missing = is_sparse_result || (role == Role::Input && !field.is_required);
    let mark = if may_be_missing { "?" } else { "" };
    let comment = if comment.is_empty() { comment } else { format!("/** {comment} */\n") };
    format!("{comment}{}{mark}: {type_text};\n", field.key)
}

fn interface(record: &RecordDescription, role: Role) -> String {
    let opening = match record.name {
        "Scene" => format!("extends Settings {{\n$schema?: string;\nversion?: {VERSION};"),
        _ => "{".into(),
    };
    let properties: String = record.fields.iter().map(|field| property(field, role)).collect();
    let (comment, name) = (&record.comment, name_of(record, role));
    format!("\n/** {comment} */\nexport interface {name} {opening}\n{properties}}}\n")
}

pub fn types() -> String {
    let mut text = format!(
        "{HEADER}
        /** `[x, y]` in SI units, with y up. */
        export type Vector = [x: number, y: number];

        /** A vector as input, which is never changed or kept. */
        export type VectorInput = readonly [x: number, y: number];

        /** A side of the box, or the id of a wall. A scene's walls have the ids from 0 up. */
        export type WallName = {} | number;\n",
        union(&side_names())
    );
    let inputs = scene_parts().into_iter().chain([described::<Settings>(), described::<Scene>()]);
    for record in inputs {
        let forms = record.forms();
        text.extend(forms.iter().map(|form| interface(form, Role::Input)));
        if let [first, second] = &forms[..] {
            let (name, first, second) = (record.name, first.name, second.name);
            text += &format!("\nexport type Any{name} = {first} | {second};\n");
        }
    }
    text.extend(results().map(|record| interface(&record, Role::Result)));
    text
}

/// An expression that reads one value from the cursor `next`.
fn reading(kind: &Kind) -> String {
    match kind {
        Kind::Number | Kind::WholeNumber => "next.number()".into(),
        Kind::Flag => "next.flag()".into(),
        Kind::Text => "next.text()".into(),
        Kind::Vector | Kind::TwoBodies => "next.vector()".into(),
        Kind::Choice(words) => format!("next.choice({words:?} as const)"),
        Kind::WallName => "next.nameOrId(BOX_SIDES)".into(),
        Kind::Optional(inner) => format!("next.flag() ? {} : null", reading(inner)),
        Kind::List(item) => format!("next.list(() => {})", reading(item)),
        Kind::Record(record) => format!("read{}(next)", record.name),
    }
}

fn decoder(record: &RecordDescription) -> String {
    let RecordDescription { name, fields, .. } = record;
    assert!(fields.is_sorted_by_key(|each| each.field.is_sparse), "sparse fields come last");
    let (mut always, mut sparse) = (String::new(), String::new());
    for FieldDescription { field, kind, .. } in fields {
        if !field.is_sparse {
            always += &format!("{}: {},\n", field.key, reading(kind));
            continue;
        }
        let value = match kind {
            Kind::Flag => "true".into(),
            Kind::Optional(inner) => reading(inner),
            _ => reading(kind),
        };
        sparse += &format!("if (next.flag()) result.{} = {value};\n", field.key);
    }
    if let [first, second] = &record.forms()[..] {
        let both = format!("types.{} & types.{}", first.name, second.name);
        return format!(
            "\nexport function read{name}(next: Cursor): types.Any{name} {{
            const result = {{{always}}} as {both};\n{sparse}return result;\n}}\n"
        );
    }
    format!(
        "\nexport function read{name}(next: Cursor): types.{name} {{
        const result: types.{name} = {{\n{always}}};\n{sparse}return result;\n}}\n"
    )
}

pub fn decoders() -> String {
    let mut text = format!(
        "{HEADER}import type {{ Cursor }} from \"../cursor.ts\";
        import type * as types from \"./types.ts\";

        const BOX_SIDES = {:?} as const;\n",
        side_names()
    );
    let settings = described::<Settings>();
    let parts = settings.fields.iter().filter_map(|field| field.kind.inner_record());
    text.extend(parts.chain([&settings]).chain(&results()).map(decoder));
    text
}

pub fn input_tables() -> String {
    let mut text = format!(
        "{HEADER}
        export const MOST_BODIES = {};
        export const LONGEST_SCENE_TEXT = {};

        /** An input's keys, each with the keys of the record or the list of records that it holds. */
        export interface Keys {{ readonly [key: string]: Keys | null; }}\n",
        limits::BODIES,
        limits::TEXT_BYTES
    );
    let table_name = |record: &RecordDescription| format!("{}_KEYS", record.name.to_uppercase());
    for record in scene_parts().into_iter().chain([described::<Settings>(), whole_scene()]) {
        let entries = record.fields.iter().map(|FieldDescription { field, kind, .. }| {
            format!("{}: {},\n", field.key, kind.inner_record().map_or("null".into(), table_name))
        });
        let entries: String = entries.collect();
        text += &format!("\nexport const {}: Keys = {{\n{entries}}};\n", table_name(&record));
    }
    text
}
