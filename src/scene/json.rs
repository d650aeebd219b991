//! Typed access to JSON, one level at a time: a million bodies never become a tree in memory, and
//! every error can quote the text as it was written.

use std::borrow::Cow;

use glam::DVec2;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::limits;
#[cfg(target_arch = "wasm32")]
use crate::bindings::unescape;
use crate::error::Error;

const QUOTED_CHARACTERS: usize = 40;
/// More than any object in the format has, so that a flood of keys is not kept.
const MOST_KEYS: usize = 32;

/// One JSON value, known to be well formed.
#[derive(Clone, Copy)]
pub struct Value<'a>(&'a str);

pub struct Object<'a>(Vec<(Cow<'a, str>, Value<'a>)>);

#[cfg(not(target_arch = "wasm32"))]
fn unescape(json: &str) -> Option<String> {
    serde_json::from_str(json).ok()
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

impl<'a> Value<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Error> {
        serde_json::from_str::<&RawValue>(text.trim_start_matches('\u{feff}'))
            .map(|raw| Self(raw.get()))
            .map_err(|error| Error::Syntax(error.to_string()))
    }

    pub fn must_be(self, allowed: &str) -> Error {
        Error::must_be("", &shortened(self.0), allowed)
    }

    pub fn number(self) -> Result<f64, Error> {
        self.0.parse().map_err(|_| self.must_be("a number"))
    }

    pub fn whole_number(self) -> Result<u32, Error> {
        let number = self.number()?;
        let whole = number as u32;
        if f64::from(whole) == number {
            return Ok(whole);
        }
        Err(self.must_be("a whole number from 0 to 4294967295"))
    }

    pub fn flag(self) -> Result<bool, Error> {
        self.0.parse().map_err(|_| self.must_be("true or false"))
    }

    pub fn text(self) -> Result<Cow<'a, str>, Error> {
        let inside = self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let text = match inside {
            Some(plain) if !plain.contains('\\') => Some(plain.into()),
            _ => unescape(self.0).map(Cow::Owned),
        };
        text.ok_or_else(|| self.must_be("text"))
    }

    /// The values inside, if it opens with `bracket`; an object's keys and values alternate.
    fn parts(self, bracket: char) -> Option<impl Iterator<Item = Self>> {
        let mut rest = self.0.strip_prefix(bracket)?;
        Some(std::iter::from_fn(move || {
            rest = rest.trim_start_matches([' ', '\t', '\r', '\n', ',', ':']);
            if rest.starts_with([']', '}']) {
                return None;
            }
            let part =
                <&RawValue>::deserialize(&mut serde_json::Deserializer::from_str(rest)).ok()?.get();
            rest = &rest[part.len()..];
            Some(Self(part))
        }))
    }

    pub fn vector(self) -> Result<DVec2, Error> {
        match self.parts('[').map(|mut parts| [parts.next(), parts.next(), parts.next()]) {
            Some([Some(x), Some(y), None]) => Ok(DVec2::new(
                x.number().map_err(|error| error.inside("[0]"))?,
                y.number().map_err(|error| error.inside("[1]"))?,
            )),
            _ => Err(self.must_be("a pair of numbers, [x, y]")),
        }
    }

    pub fn nullable<T>(self, read: fn(Self) -> Result<T, Error>) -> Result<Option<T>, Error> {
        if self.0 == "null" { Ok(None) } else { read(self).map(Some) }
    }

    pub fn list<T>(
        self,
        limit: usize,
        read: fn(Self) -> Result<T, Error>,
    ) -> Result<Vec<T>, Error> {
        let parts = || self.parts('[').ok_or_else(|| self.must_be("a list"));
        let count = parts()?.count();
        limits::at_most("", count, limit)?;
        let mut items = Vec::with_capacity(count);
        for (index, item) in parts()?.enumerate() {
            items.push(read(item).map_err(|error| error.in_list("", index))?);
        }
        Ok(items)
    }

    pub fn object(self) -> Result<Object<'a>, Error> {
        let mut parts = self.parts('{').ok_or_else(|| self.must_be("an object"))?;
        let entries = std::iter::from_fn(|| parts.next().zip(parts.next())).take(MOST_KEYS);
        entries.map(|(key, value)| Ok((key.text()?, value))).collect::<Result<_, _>>().map(Object)
    }
}

impl<'a> Object<'a> {
    /// Refuses a misspelt or repeated key, which would otherwise be lost without a word.
    pub fn only(self, known: &[&str]) -> Result<Self, Error> {
        for (index, (key, _)) in self.0.iter().enumerate() {
            if !known.contains(&&**key) {
                let problem = format!("is not a known field; use {}", known.join(", "));
                return Err(Error::invalid(shortened(key), problem));
            }
            if self.0[..index].iter().any(|(earlier, _)| earlier == key) {
                return Err(Error::invalid(&**key, "is given twice; keep one"));
            }
        }
        Ok(self)
    }

    pub fn without(mut self, key: &str) -> Self {
        self.0.retain(|(name, _)| name != key);
        self
    }

    fn find(&self, key: &str) -> Option<Value<'a>> {
        self.0.iter().find(|(name, _)| name == key).map(|&(_, value)| value)
    }

    pub fn require(&self, keys: &[&str]) -> Result<(), Error> {
        match keys.iter().find(|key| self.find(key).is_none()) {
            Some(&key) => Err(Error::invalid(key, "is missing; it is required")),
            None => Ok(()),
        }
    }

    /// Overwrites `target` if the key is there.
    pub fn read<T>(
        &self,
        key: &str,
        target: &mut T,
        read: fn(Value<'a>) -> Result<T, Error>,
    ) -> Result<(), Error> {
        if let Some(value) = self.find(key) {
            *target = read(value).map_err(|error| error.inside(key))?;
        }
        Ok(())
    }
}
