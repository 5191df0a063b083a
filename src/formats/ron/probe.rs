//! Looks at one field of a file without understanding the rest.
//!
//! This finds the version of a file whose other fields are unknown, and the line of an item that
//! turned out to be wrong, so that reading a sound file need not track lines.

use std::fmt;
use std::marker::PhantomData;

use ron::error::SpannedError;
use ron::extensions::Extensions;
use ron::value::RawValue;
use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::base::limits::Limit;

pub fn options() -> ron::Options {
    // The parser counts a bracket and the item inside it as a level each.
    ron::Options::default()
        .with_default_extension(Extensions::IMPLICIT_SOME)
        .with_recursion_limit(2 * Limit::Nesting.most())
}

/// The file's version and its line.
pub fn version(text: &str) -> Result<Option<(u64, usize)>, SpannedError> {
    let mut version = None;
    let outcome =
        options().from_str_seed(text, Field { name: "version", seed: Keep(&mut version) });
    match (version, outcome) {
        (Some(version), Err(stop)) => Ok(Some((version, stop.span.end.line))),
        (_, outcome) => outcome.map(|()| None),
    }
}

/// The line of the list `field`'s item number `index`.
pub fn line_of_item(text: &str, field: &'static str, index: usize) -> usize {
    line_of_stop(options().from_str_seed(text, Field { name: field, seed: ItemSeeker(index) }))
}

/// The line on which `field` ends.
pub fn line_of_field(text: &str, field: &'static str) -> usize {
    let seed = Keep::<IgnoredAny>(&mut None);
    line_of_stop(options().from_str_seed(text, Field { name: field, seed }))
}

/// The line of the first pile that is written as the tail of `1,000` is.
pub fn line_of_thousands(text: &str) -> Option<usize> {
    let is_tail = |word: &[u8]| matches!(word, [b'0', b'0'..=b'9', b'0'..=b'9', ..]);
    let bytes = text.as_bytes();
    memchr::memchr_iter(b',', bytes).find(|at| is_tail(&bytes[at + 1..]))?;
    let mut piles: Option<Vec<&RawValue>> = None;
    let _stop = options().from_str_seed(text, Field { name: "piles", seed: Keep(&mut piles) });
    let index = piles?.iter().position(|pile| is_tail(pile.trim().get_ron().as_bytes()))?;
    Some(line_of_item(text, "piles", index))
}

/// The error for nesting past the limit, if `text` does.
pub fn too_deep(text: &str) -> Option<SpannedError> {
    let error = options().from_str_seed(text, PhantomData::<IgnoredAny>).err();
    error.filter(|error| error.code == ron::Error::ExceededRecursionLimit)
}

fn line_of_stop(outcome: Result<(), SpannedError>) -> usize {
    outcome.err().map_or(1, |stop| stop.span.end.line)
}

/// An error is the only way to stop the parser early, and it comes back with its place.
fn stop<E: de::Error>() -> Result<(), E> {
    Err(E::custom("found"))
}

/// Skips to the field `name` and hands its value to `seed`.
struct Field<S> {
    name: &'static str,
    seed: S,
}

impl<'de, S: DeserializeSeed<'de, Value = ()>> DeserializeSeed<'de> for Field<S> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_struct("Scenario", &[], self)
    }
}

impl<'de, S: DeserializeSeed<'de, Value = ()>> Visitor<'de> for Field<S> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a scenario")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(name) = fields.next_key::<&str>()? {
            if name == self.name {
                return fields.next_value_seed(self.seed);
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}

/// Keeps a value and stops.
struct Keep<'a, T>(&'a mut Option<T>);

impl<'de, T: de::Deserialize<'de>> DeserializeSeed<'de> for Keep<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        *self.0 = Some(T::deserialize(parser)?);
        stop()
    }
}

/// Stops just after the item of a list that has this index.
struct ItemSeeker(usize);

impl<'de> DeserializeSeed<'de> for ItemSeeker {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, parser: D) -> Result<(), D::Error> {
        parser.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for ItemSeeker {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        for _ in 0..self.0 {
            items.next_element::<IgnoredAny>()?;
        }
        items.next_element_seed(Keep::<IgnoredAny>(&mut None)).map(|_| ())
    }
}
