//! The file. Where it holds a type of the scenario, the names in that type are part of the format.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use ron::value::RawValue;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::base::limits::Limit;
use crate::base::words::tr;
use crate::formats::nodes::NodeNumbers;
use crate::games::Game;
use crate::games::rule::RuleSetup;
use crate::games::stones::{self, EdgeId, Tint};
use crate::scenario::{Framing, Goal};
use crate::stones::NodeId;

#[derive(Default, Deserialize)]
#[serde(rename = "Scenario", default, deny_unknown_fields)]
pub struct File<'a> {
    /// Checked before the rest is read.
    #[serde(rename = "version")]
    pub _version: u64,
    pub title: String,
    pub notes: String,
    pub game: Option<Game>,
    pub rules: Rules,
    pub rule: Option<RuleSetup>,
    pub other_scripts: Vec<String>,
    pub framing: Framing,
    pub nim: Nim,
    pub colour_by_value: bool,
    pub puzzle: Option<Puzzle>,
    #[serde(borrow, deserialize_with = "nodes")]
    pub nodes: Vec<Node<'a>>,
    #[serde(deserialize_with = "edges")]
    pub edges: Edges,
    #[serde(borrow, deserialize_with = "stones")]
    pub stones: Vec<Label<'a>>,
    #[serde(deserialize_with = "piles")]
    pub piles: Vec<u64>,
    pub input: String,
    #[serde(deserialize_with = "canvas_notes")]
    pub canvas_notes: Vec<CanvasNote>,
    /// Each is read as a file of its own.
    #[serde(borrow, deserialize_with = "set")]
    pub set: Option<Vec<&'a RawValue>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Nim {
    pub plain: bool,
    pub misere: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CanvasNote {
    pub text: String,
    pub at: (f32, f32),
}

#[derive(Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub moves: u64,
    pub misere: bool,
    pub one_pile: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { moves: 2, misere: false, one_pile: false }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    #[serde(default)]
    pub game: Option<Game>,
    pub goal: Goal,
    #[serde(default)]
    pub show_values: bool,
    #[serde(default)]
    pub hints: Vec<String>,
    #[serde(default)]
    pub lesson: String,
}

/// `"a"`, or `(label: "a", at: (0, 0), locked: true)`.
#[derive(Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Node<'a> {
    #[serde(borrow)]
    pub label: Label<'a>,
    #[serde(default)]
    pub at: Option<(f32, f32)>,
    #[serde(default)]
    pub locked: bool,
    #[serde(default)]
    pub colour: Option<Tint>,
}

/// `("a", "b")`, or `(from: "a", to: "b", locked: true)`.
#[derive(Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Edge<'a> {
    #[serde(borrow)]
    pub from: Label<'a>,
    #[serde(borrow)]
    pub to: Label<'a>,
    #[serde(default)]
    pub label: Option<String>,
    #[serde(default)]
    pub locked: bool,
}

/// The edges, packed as they are read: ten million would not fit as they are written.
#[derive(Default)]
pub struct Edges {
    /// The labels of the ends, in the order of their first mention, which numbers them.
    pub ends: Vec<String>,
    numbers: NodeNumbers,
    pub list: Vec<stones::Edge>,
    pub labels: Vec<(EdgeId, String)>,
}

impl Edges {
    /// Frees the rest.
    pub fn into_lists(self) -> (Vec<stones::Edge>, Vec<(EdgeId, String)>) {
        (self.list, self.labels)
    }

    #[inline]
    fn number(&mut self, Label(end): Label) -> NodeId {
        let number = self.numbers.of(&end);
        self.ends.extend((number.index() == self.ends.len()).then(|| end.into_owned()));
        number
    }
}

impl<'a> Extend<Edge<'a>> for Edges {
    fn extend<I: IntoIterator<Item = Edge<'a>>>(&mut self, edges: I) {
        for Edge { from, to, label, locked } in edges {
            let (from, to) = (self.number(from), self.number(to));
            self.labels.extend(label.map(|label| (EdgeId(self.list.len() as u32), label)));
            self.list.push(stones::Edge { from, to, locked });
        }
    }
}

/// Text in quotes, or a bare whole number.
pub struct Label<'a>(pub Cow<'a, str>);

impl<'de: 'a, 'a> Deserialize<'de> for Label<'a> {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_any(LabelVisitor)
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Node<'a> {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_any(NodeVisitor)
    }
}

impl<'de: 'a, 'a> Deserialize<'de> for Edge<'a> {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_any(EdgeVisitor)
    }
}

struct LabelVisitor;

impl<'de> Visitor<'de> for LabelVisitor {
    type Value = Label<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(tr!("a label in double quotes"))
    }

    fn visit_borrowed_str<E>(self, text: &'de str) -> Result<Self::Value, E> {
        Ok(Label(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Label(text.to_owned().into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self::Value, E> {
        Ok(Label(number.to_string().into()))
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        Err(E::custom(tr!("a label needs double quotes round it")))
    }
}

struct NodeVisitor;

impl<'a> From<Label<'a>> for Node<'a> {
    fn from(label: Label<'a>) -> Self {
        Self { label, at: None, locked: false, colour: None }
    }
}

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(tr!(r#"a node such as `"a"` or `(label: "a", at: (0, 0))`"#))
    }

    fn visit_borrowed_str<E: de::Error>(self, text: &'de str) -> Result<Self::Value, E> {
        LabelVisitor.visit_borrowed_str(text).map(Node::from)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        LabelVisitor.visit_str(text).map(Node::from)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Self::Value, E> {
        LabelVisitor.visit_u64(number).map(Node::from)
    }

    fn visit_unit<E: de::Error>(self) -> Result<Self::Value, E> {
        LabelVisitor.visit_unit().map(Node::from)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        Node::deserialize(MapAccessDeserializer::new(fields))
    }
}

struct EdgeVisitor;

impl<'de> Visitor<'de> for EdgeVisitor {
    type Value = Edge<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(tr!(r#"an edge such as `("a", "b")`"#))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut ends: A) -> Result<Self::Value, A::Error> {
        match (ends.next_element()?, ends.next_element()?, ends.next_element::<IgnoredAny>()?) {
            (Some(from), Some(to), None) => Ok(Edge { from, to, label: None, locked: false }),
            _ => Err(de::Error::custom(tr!("an edge has two ends, as in `(\"a\", \"b\")`"))),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        Edge::deserialize(MapAccessDeserializer::new(fields))
    }
}

/// A list that is refused as soon as it passes its limit.
struct Capped<T, List = Vec<T>>(Limit, PhantomData<(T, List)>);

impl<'de, T: Deserialize<'de>, List: Default + Extend<T>> Visitor<'de> for Capped<T, List> {
    type Value = List;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(tr!("a list"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<List, A::Error> {
        let (mut list, mut count) = (List::default(), 0);
        while let Some(item) = items.next_element()? {
            count = self.0.check(count + 1).map_err(de::Error::custom)?;
            list.extend([item]);
        }
        Ok(list)
    }
}

fn nodes<'de: 'a, 'a, D: Deserializer<'de>>(parser: D) -> Result<Vec<Node<'a>>, D::Error> {
    parser.deserialize_seq(Capped::<Node>(Limit::Nodes, PhantomData))
}

fn edges<'de, D: Deserializer<'de>>(parser: D) -> Result<Edges, D::Error> {
    parser.deserialize_seq(Capped::<Edge, _>(Limit::Edges, PhantomData))
}

fn stones<'de: 'a, 'a, D: Deserializer<'de>>(parser: D) -> Result<Vec<Label<'a>>, D::Error> {
    parser.deserialize_seq(Capped::<Label>(Limit::Stones, PhantomData))
}

fn canvas_notes<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<CanvasNote>, D::Error> {
    parser.deserialize_seq(Capped::<CanvasNote>(Limit::Notes, PhantomData))
}

fn set<'de: 'a, 'a, D: Deserializer<'de>>(
    parser: D,
) -> Result<Option<Vec<&'a RawValue>>, D::Error> {
    parser.deserialize_seq(Capped::<&RawValue>(Limit::Scenarios, PhantomData)).map(Some)
}

fn piles<'de, D: Deserializer<'de>>(parser: D) -> Result<Vec<u64>, D::Error> {
    parser.deserialize_seq(Capped::<u64>(Limit::Piles, PhantomData))
}
