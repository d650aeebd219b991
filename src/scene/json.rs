//! Typed access to JSON, one level at a time: a million bodies never become a tree in memory, and
//! every error can quote the text as it was written.

use std::fmt;

use glam::DVec2;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::limits;
use crate::error::Error;

const QUOTED_CHARACTERS: usize = 40;
/// More than any object in the format has, so that a flood of keys is not kept.
const MOST_KEYS: usize = 32;

/// One JSON value, known to be well formed.
#[derive(Clone, Copy)]
pub struct Value<'a>(&'a str);

pub struct Object<'a>(Vec<(String, Value<'a>)>);

/// Keeps the items of a list up to the largest limit, and counts the rest.
struct List<'a> {
    items: Vec<Value<'a>>,
    count: usize,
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

    pub fn text(self) -> Result<String, Error> {
        serde_json::from_str(self.0).map_err(|_| self.must_be("text"))
    }

    pub fn vector(self) -> Result<DVec2, Error> {
        match serde_json::from_str::<List>(self.0).as_ref().map(|list| list.items.as_slice()) {
            Ok(&[x, y]) => Ok(DVec2::new(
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
        let list: List = serde_json::from_str(self.0).map_err(|_| self.must_be("a list"))?;
        limits::at_most("", list.count, limit)?;
        let mut items = Vec::with_capacity(list.count);
        for (index, item) in list.items.into_iter().enumerate() {
            items.push(read(item).map_err(|error| error.in_list("", index))?);
        }
        Ok(items)
    }

    pub fn object(self) -> Result<Object<'a>, Error> {
        serde_json::from_str(self.0).map_err(|_| self.must_be("an object"))
    }
}

impl<'a> Object<'a> {
    /// Refuses a misspelt or repeated key, which would otherwise be lost without a word.
    pub fn only(self, known: &[&str]) -> Result<Self, Error> {
        for (index, (key, _)) in self.0.iter().enumerate() {
            if !known.contains(&key.as_str()) {
                let problem = format!("is not a known field; use {}", known.join(", "));
                return Err(Error::invalid(shortened(key), problem));
            }
            if self.0[..index].iter().any(|(earlier, _)| earlier == key) {
                return Err(Error::invalid(key, "is given twice; keep one"));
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

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<Map: MapAccess<'a>>(mut self, mut map: Map) -> Result<Self, Map::Error> {
        while let Some((key, raw)) = map.next_entry::<String, &RawValue>()? {
            if self.0.len() < MOST_KEYS {
                self.0.push((key, Value(raw.get())));
            }
        }
        Ok(self)
    }
}

impl<'a> Deserialize<'a> for List<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(List { items: Vec::new(), count: 0 })
    }
}

impl<'a> Visitor<'a> for List<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a list")
    }

    fn visit_seq<Seq: SeqAccess<'a>>(mut self, mut items: Seq) -> Result<Self, Seq::Error> {
        while let Some(raw) = items.next_element::<&RawValue>()? {
            if self.count < limits::BODIES {
                self.items.push(Value(raw.get()));
            }
            self.count += 1;
        }
        Ok(self)
    }
}
