//! Typed access to JSON, one level at a time: a million bodies never become a tree in memory, and
//! every error can quote the text as it was written.

use std::borrow::Cow;

use glam::DVec2;
use serde_json::de::{Read, StrRead};
use serde_json::value::RawValue;

use crate::error::{Checked, Error};

const QUOTED_CHARACTERS: usize = 40;
/// More than any object in the format has, so that a flood of keys is not kept.
const MOST_KEYS: usize = 32;

/// One JSON value, known to be well formed.
#[derive(Clone, Copy)]
pub struct Value<'a>(&'a str);

pub struct Object<'a>(Vec<(Cow<'a, str>, Value<'a>)>);

fn shortened(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

fn is_between_values(byte: u8) -> bool {
    byte <= b' ' || byte == b',' || byte == b':'
}

/// Of the well-formed value that some text starts with. It is 0 at a closing bracket.
fn length_of_value(text: &[u8]) -> usize {
    let (mut length, mut depth, mut is_quoted) = (0, 0, false);
    while let Some(&byte) = text.get(length) {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => length += 1,
            _ if is_quoted => {}
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth == 0 => break,
            b']' | b'}' => depth -= 1,
            _ if depth == 0 && is_between_values(byte) => break,
            _ => {}
        }
        length += 1;
        // Most of a text is digits and letters, which this passes faster than the match does.
        while matches!(text.get(length), Some(b'-'..=b'9' | b'a'..=b'z')) {
            length += 1;
        }
    }
    length
}

#[cfg(not(target_arch = "wasm32"))]
fn parse_number(text: &str) -> Option<f64> {
    text.parse().ok()
}

/// The host rounds as Rust does, whose own way would add 13 KB to the download.
#[cfg(target_arch = "wasm32")]
fn parse_number(text: &str) -> Option<f64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1.0, text), |digits| (-1.0, digits));
    if digits.len() > 15 || !digits.bytes().all(|byte| matches!(byte, b'.' | b'0'..=b'9')) {
        return digits.as_bytes()[0].is_ascii_digit().then(|| js_sys::parse_float(text));
    }
    // Asking the host is slow. So few digits and their power of ten are exact, so this rounds only once.
    let (mut whole, mut scale) = (0.0, 0.0);
    for byte in digits.bytes() {
        (whole, scale) = match byte {
            b'.' => (whole, 1.0),
            _ => (10.0 * whole + f64::from(byte - b'0'), 10.0 * scale),
        };
    }
    Some(sign * whole / f64::max(scale, 1.0))
}

impl<'a> Value<'a> {
    pub fn parse(text: &'a str) -> Checked<Self> {
        serde_json::from_str::<&RawValue>(text.trim_start_matches('\u{feff}'))
            .map(|raw| Self(raw.get()))
            .map_err(|error| {
                Error::new("syntax", "is not valid JSON: {cause}")
                    .about("the scene")
                    .with("cause", &*error.to_string())
                    .with("line", error.line() as f64)
                    .with("column", error.column() as f64)
            })
    }

    pub fn must_be(self, code: &'static str, allowed: &str) -> Error {
        Error::new(code, &format!("is {{value}}; it must be {allowed}"))
            .with("value", &*shortened(self.0))
    }

    fn wrong_type(self, expected: &str, in_words: &str) -> Error {
        self.must_be("wrong-type", in_words).with("expected", expected)
    }

    /// Which of some words it is.
    pub fn choice(self, words: &[&str]) -> Checked<usize> {
        let index = self.text().ok().and_then(|text| words.iter().position(|&word| word == text));
        let listed = |between| format!("\"{}\"", words.join(between));
        let refusal = || self.must_be("not-allowed", &listed("\" or \""));
        index.ok_or_else(|| refusal().with("allowed", &*listed("\", \"")))
    }

    pub fn number(self) -> Checked<f64> {
        parse_number(self.0).ok_or_else(|| self.wrong_type("number", "a number"))
    }

    pub fn whole_number(self) -> Checked<u32> {
        let number = self.number()?;
        let whole = number as u32;
        if f64::from(whole) == number {
            return Ok(whole);
        }
        Err(self.wrong_type("whole-number", "a whole number from 0 to 4294967295"))
    }

    pub fn flag(self) -> Checked<bool> {
        self.0.parse().map_err(|_| self.wrong_type("boolean", "true or false"))
    }

    pub fn text(self) -> Checked<Cow<'a, str>> {
        let inside = self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let text = match inside {
            Some(plain) if !plain.contains('\\') => Some(plain.into()),
            // The library's whole reader would bring 9 KB for its errors about other types.
            Some(_) => StrRead::new(&self.0[1..])
                .parse_str(&mut Vec::new())
                .ok()
                .map(|text| String::from(&*text).into()),
            None => None,
        };
        text.ok_or_else(|| self.wrong_type("text", "text"))
    }

    /// The values inside, if it opens with `bracket`; an object's keys and values alternate.
    fn parts(self, bracket: char) -> Option<impl Iterator<Item = Self>> {
        let mut rest = self.0.strip_prefix(bracket)?;
        Some(std::iter::from_fn(move || {
            let start = rest.bytes().position(|byte| !is_between_values(byte))?;
            let part;
            (part, rest) = rest[start..].split_at(length_of_value(&rest.as_bytes()[start..]));
            (!part.is_empty()).then_some(Self(part))
        }))
    }

    pub fn vector(self) -> Checked<DVec2> {
        match self.parts('[').map(|mut parts| [parts.next(), parts.next(), parts.next()]) {
            Some([Some(x), Some(y), None]) => Ok(DVec2::new(
                x.number().map_err(|refusal| refusal.inside(0))?,
                y.number().map_err(|refusal| refusal.inside(1))?,
            )),
            _ => Err(self.wrong_type("vector", "a pair of numbers, [x, y]")),
        }
    }

    pub fn is_null(self) -> bool {
        self.0 == "null"
    }

    pub fn items(self) -> Checked<impl Iterator<Item = Self>> {
        self.parts('[').ok_or_else(|| self.wrong_type("list", "a list"))
    }

    pub fn object(self) -> Checked<Object<'a>> {
        let mut parts = self.parts('{').ok_or_else(|| self.wrong_type("object", "an object"))?;
        let entries = std::iter::from_fn(|| parts.next().zip(parts.next())).take(MOST_KEYS);
        entries.map(|(key, value)| Ok((key.text()?, value))).collect::<Result<_, _>>().map(Object)
    }
}

impl<'a> Object<'a> {
    /// Refuses a misspelt or repeated key, which would otherwise be lost without a word.
    pub fn allow_only(&self, known: &[&str]) -> Checked {
        for (index, (key, _)) in self.0.iter().enumerate() {
            if !known.contains(&&**key) {
                let refusal = Error::new("unknown-key", "is not a known field; use {known}");
                return Err(refusal.with("known", &*known.join(", ")).inside(&*shortened(key)));
            }
            if self.0[..index].iter().any(|(earlier, _)| earlier == key) {
                return Err(Error::new("repeated-key", "is given twice; keep one").inside(&**key));
            }
        }
        Ok(())
    }

    pub fn remove(&mut self, key: &str) {
        self.0.retain(|(name, _)| name != key);
    }

    pub fn get(&self, key: &str) -> Option<Value<'a>> {
        self.0.iter().find(|(name, _)| name == key).map(|&(_, value)| value)
    }
}
