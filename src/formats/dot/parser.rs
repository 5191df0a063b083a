//! DOT's grammar: from tokens to nodes, edges and the attributes that mean something here.

use std::borrow::Cow;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use smallvec::{SmallVec, smallvec};

use super::attribute::flag;
use super::error::{Cause, Fault, GrammarPart};
use super::lexer::{Id, Lexer, Token};
use crate::base::limits::{Limit, OverLimit};
use crate::formats::nodes::NodeNumbers;
use crate::games::stones::{Edge, EdgeId};
use crate::stones::NodeId;

/// An attribute's value. It is shared, as one default can stand for a million nodes.
pub(super) type Setting<'a> = Option<Rc<Id<'a>>>;

/// The attributes of a node or an edge that are not just about its looks.
#[derive(Clone, Default)]
pub(super) struct Attributes<'a> {
    pub label: Setting<'a>,
    pub shape: Setting<'a>,
    pub pos: Setting<'a>,
    pub stones: Setting<'a>,
    pub locked: Setting<'a>,
    pub tint: Setting<'a>,
    /// In our own files, all of a note or of an edge's label.
    pub text: Setting<'a>,
}

type AttributeList<'a> = Vec<(Cow<'a, str>, Rc<Id<'a>>)>;

impl<'a> Attributes<'a> {
    fn set(&mut self, list: AttributeList<'a>) {
        for (key, value) in list {
            match &*key {
                "label" => self.label = Some(value),
                "shape" => self.shape = Some(value),
                "pos" => self.pos = Some(value),
                "locked" => self.locked = Some(value),
                "tint" => self.tint = Some(value),
                "text" => self.text = Some(value),
                // Other attributes are ignored, so a slip here would silently empty the board.
                _ if matches!(&*key.to_ascii_lowercase(), "stones" | "stone") => {
                    self.stones = Some(value);
                }
                _ => {}
            }
        }
    }

    fn overlay(&mut self, newer: &Self) {
        let keep = |old: &mut Setting<'a>, new: &Setting<'a>| *old = new.clone().or(old.take());
        keep(&mut self.label, &newer.label);
        keep(&mut self.shape, &newer.shape);
        keep(&mut self.pos, &newer.pos);
        keep(&mut self.stones, &newer.stones);
        keep(&mut self.locked, &newer.locked);
        keep(&mut self.tint, &newer.tint);
        keep(&mut self.text, &newer.text);
    }
}

/// A digraph with its subgraphs flattened. Nodes are in the order of first mention.
#[derive(Default)]
pub(super) struct Graph<'a> {
    pub text: &'a str,
    pub name: String,
    pub attributes: FxHashMap<Cow<'a, str>, Rc<Id<'a>>>,
    pub nodes: Vec<(Id<'a>, Attributes<'a>)>,
    pub edges: Vec<Edge>,
    /// The `label` and the `text` of each edge that has either, in the order of the file.
    pub edge_labels: Vec<(EdgeId, [Setting<'a>; 2])>,
}

impl Graph<'_> {
    /// Where the edge at `index` stands in the text. Parsing again spares a sound file the memory.
    pub fn offset_of(&self, index: usize) -> Option<usize> {
        run(self.text, index).err()?.at
    }
}

/// The defaults for nodes and edges.
#[derive(Clone, Default)]
struct Defaults<'a> {
    node: Attributes<'a>,
    edge: Attributes<'a>,
}

impl Defaults<'_> {
    fn overlay(&mut self, newer: &Self) {
        self.node.overlay(&newer.node);
        self.edge.overlay(&newer.edge);
    }
}

/// The graph itself, or a subgraph. One with a name can be opened again.
#[derive(Default)]
struct Subgraph<'a> {
    /// Those that it sets itself.
    defaults: Option<Box<Defaults<'a>>>,
    members: Vec<NodeId>,
}

/// What is between one pair of braces: the defaults in force, and the nodes met.
#[derive(Default)]
struct Scope<'a> {
    depth: usize,
    subgraph: usize,
    defaults: Defaults<'a>,
    members: Vec<NodeId>,
}

/// One end of an edge statement.
enum EdgeEnd {
    Nodes(SmallVec<[NodeId; 4]>),
    /// By its place in `Parser::subgraphs`.
    Subgraph(usize),
}

struct Parser<'a> {
    lexer: Lexer<'a>,
    token: Token<'a>,
    at: usize,
    graph: Graph<'a>,
    node_ids: NodeNumbers,
    subgraphs: Vec<Subgraph<'a>>,
    /// By parent and name.
    subgraph_ids: FxHashMap<(usize, Cow<'a, str>), usize>,
    is_strict: bool,
    /// The edges that a later statement can mean again: by their `key`, or in a strict graph, all.
    edge_ids: FxHashMap<(NodeId, NodeId, u32), u32>,
    key_ids: FxHashMap<Cow<'a, str>, u32>,
    mentions: u128,
    most_edges: usize,
}

pub(super) fn parse(text: &str) -> Result<Graph<'_>, Fault> {
    run(text, Limit::Edges.most())
}

/// Parses `text`, and stops at the statement that makes more than `most_edges`.
fn run(text: &str, most_edges: usize) -> Result<Graph<'_>, Fault> {
    let mut lexer = Lexer::new(text);
    let (at, token) = lexer.next()?;
    let (node_ids, subgraph_ids, edge_ids, key_ids, is_strict, mentions) = Default::default();
    let (graph, subgraphs) = (Graph { text, ..Graph::default() }, vec![Subgraph::default()]);
    #[rustfmt::skip]
    let mut parser = Parser {
        lexer, token, at, graph, node_ids, subgraphs, subgraph_ids, is_strict, edge_ids, key_ids,
        mentions, most_edges,
    };
    parser.file()?;
    Ok(parser.graph)
}

impl<'a> Parser<'a> {
    fn advance(&mut self) -> Result<Token<'a>, Fault> {
        let next;
        (self.at, next) = self.lexer.next()?;
        Ok(std::mem::replace(&mut self.token, next))
    }

    /// Passes the keyword or mark `text`, if that is what comes next.
    fn skip(&mut self, text: &str) -> Result<bool, Fault> {
        let found = matches!(self.token, Token::Keyword(it) | Token::Mark(it) if it == text);
        if found {
            self.advance()?;
        }
        Ok(found)
    }

    fn expect(&mut self, text: &'static str) -> Result<(), Fault> {
        if self.skip(text)? { Ok(()) } else { Err(self.unexpected(GrammarPart::Mark(text))) }
    }

    fn unexpected(&self, wanted: GrammarPart) -> Fault {
        Fault::new(self.at, Cause::Expected(wanted, self.token.text()))
    }

    fn optional_id(&mut self) -> Result<Option<Id<'a>>, Fault> {
        let token = matches!(self.token, Token::Id(_)).then(|| self.advance()).transpose()?;
        Ok(if let Some(Token::Id(id)) = token { Some(id) } else { None })
    }

    fn id(&mut self, wanted: GrammarPart) -> Result<Id<'a>, Fault> {
        self.optional_id()?.ok_or_else(|| self.unexpected(wanted))
    }

    fn within(&self, limit: Limit, found: u128) -> Result<(), Fault> {
        limit.check(found).map(drop).map_err(|over| Fault::new(self.at, over))
    }

    fn file(&mut self) -> Result<(), Fault> {
        self.is_strict = self.skip("strict")?;
        if self.token == Token::Keyword("graph") {
            return Err(Fault::new(self.at, Cause::Undirected("digraph")));
        }
        self.expect("digraph")?;
        self.graph.name = self.optional_id()?.map(|name| name.raw.into()).unwrap_or_default();
        self.body(&mut Scope::default())?;
        match self.token {
            Token::End => Ok(()),
            Token::Keyword("strict" | "graph" | "digraph") => {
                Err(Fault::new(self.at, Cause::SecondGraph))
            }
            _ => Err(self.unexpected(GrammarPart::End)),
        }
    }

    fn body(&mut self, scope: &mut Scope<'a>) -> Result<(), Fault> {
        self.within(Limit::Nesting, scope.depth as u128 + 1)?;
        self.expect("{")?;
        while !self.skip("}")? {
            if self.token == Token::End {
                return Err(self.unexpected(GrammarPart::Mark("}")));
            } else if self.token == Token::Mark(";") {
                self.plain_edges(scope)?;
                self.advance()?;
            } else {
                self.statement(scope)?;
            }
        }
        Ok(())
    }

    /// Takes the edges that follow a `;` quickly, for as long as nothing but their ends matters.
    fn plain_edges(&mut self, scope: &mut Scope<'a>) -> Result<(), Fault> {
        let Attributes { label, locked, .. } = &scope.defaults.edge;
        let is_plain = !self.is_strict && label.is_none() && locked.is_none();
        while is_plain
            && self.mentions < self.most_edges as u128
            && let Some([from, to]) = self.lexer.plain_edge()
        {
            (self.at, self.mentions) = (from.at, self.mentions + 1);
            let (from, to) = (self.mention(from, scope)?, self.mention(to, scope)?);
            self.graph.edges.push(Edge::new(from, to));
        }
        Ok(())
    }

    fn statement(&mut self, scope: &mut Scope<'a>) -> Result<(), Fault> {
        if let Token::Keyword(kind @ ("graph" | "node" | "edge")) = self.token {
            self.advance()?;
            if self.token != Token::Mark("[") {
                return Err(self.unexpected(GrammarPart::Mark("[")));
            }
            let list = self.attribute_lists()?;
            let own = self.subgraphs[scope.subgraph].defaults.get_or_insert_default();
            match kind {
                "node" => own.node.set(list),
                "edge" => own.edge.set(list),
                _ if scope.depth == 0 => self.graph.attributes.extend(list),
                _ => {}
            }
            scope.defaults.overlay(own);
            return Ok(());
        }
        let first = match self.optional_id()? {
            Some(key) if self.skip("=")? => {
                let value = self.value()?;
                self.graph.attributes.extend((scope.depth == 0).then_some((key.raw, value)));
                return Ok(());
            }
            name => self.end(name, scope)?,
        };
        let mut chain: SmallVec<[_; 2]> = smallvec![(self.at, first)];
        while self.token == Token::Mark("->") {
            let at = self.at;
            self.advance()?;
            let name = self.optional_id()?;
            chain.push((at, self.end(name, scope)?));
        }
        if self.token == Token::Mark("--") {
            return Err(Fault::new(self.at, Cause::Undirected("->")));
        }
        let list = self.attribute_lists()?;
        let key = list.iter().rfind(|(name, _)| name == "key").map(|(_, key)| {
            let fresh = self.key_ids.len() as u32;
            *self.key_ids.entry(key.raw.clone()).or_insert(fresh)
        });
        let mut own = Attributes::default();
        own.set(list);
        if let [(_, EdgeEnd::Nodes(nodes))] = &chain[..] {
            nodes.iter().for_each(|node| self.graph.nodes[node.index()].1.overlay(&own));
        }
        let key = if self.is_strict { Some(0) } else { key };
        chain.windows(2).try_for_each(|pair| {
            self.link([&pair[0].1, &pair[1].1], pair[1].0, key, [&own, &scope.defaults.edge])
        })
    }

    /// Joins each node of one end to each of the other. An edge with its `key` is made only once.
    fn link(
        &mut self,
        ends: [&EdgeEnd; 2],
        at: usize,
        key: Option<u32>,
        [own, default]: [&Attributes<'a>; 2],
    ) -> Result<(), Fault> {
        let is_empty = |end: &&EdgeEnd| matches!(end, EdgeEnd::Subgraph(i) if self.subgraphs[*i].members.is_empty());
        if ends.iter().any(is_empty) {
            return Ok(());
        }
        for end in ends {
            if let EdgeEnd::Subgraph(i) = *end {
                self.subgraphs[i].members.sort_unstable();
                self.subgraphs[i].members.dedup();
            }
        }
        let [tails, heads] = ends.map(|end| match end {
            EdgeEnd::Nodes(nodes) => &nodes[..],
            EdgeEnd::Subgraph(i) => &self.subgraphs[*i].members,
        });
        // Edges that are merged count too, or a short file could keep the parser busy for ever.
        self.mentions += tails.len() as u128 * heads.len() as u128;
        let over = |found| Fault::new(at, OverLimit { limit: Limit::Edges, found });
        Limit::Edges.check(self.mentions).map_err(|_| over(self.mentions))?;
        let locked = flag(own.locked.as_ref().or(default.locked.as_ref()), "locked")?;
        let words = [own.label.clone().or_else(|| default.label.clone()), own.text.clone()];
        let edges = &mut self.graph.edges;
        for (&from, &to) in tails.iter().flat_map(|from| heads.iter().map(move |to| (from, to))) {
            let fresh = edges.len() as u32;
            let id =
                key.map_or(fresh, |key| *self.edge_ids.entry((from, to, key)).or_insert(fresh));
            if own.label.is_some() || (id == fresh && words.iter().any(Option::is_some)) {
                self.graph.edge_labels.push((EdgeId(id), words.clone()));
            }
            match edges.get_mut(id as usize) {
                Some(edge) if own.locked.is_some() => edge.locked = locked,
                Some(_) => {}
                None => edges.push(Edge { from, to, locked }),
            }
        }
        if edges.len() > self.most_edges { Err(over(self.mentions)) } else { Ok(()) }
    }

    /// A list of nodes that starts with `name`, or without one, a subgraph.
    fn end(&mut self, name: Option<Id<'a>>, scope: &mut Scope<'a>) -> Result<EdgeEnd, Fault> {
        let Some(name) = name else { return self.subgraph(scope) };
        let mut nodes: SmallVec<_> = smallvec![self.node(name, scope)?];
        while self.skip(",")? {
            let name = self.id(GrammarPart::Node)?;
            nodes.push(self.node(name, scope)?);
        }
        Ok(EdgeEnd::Nodes(nodes))
    }

    fn node(&mut self, name: Id<'a>, scope: &mut Scope<'a>) -> Result<NodeId, Fault> {
        let node = self.mention(name, scope)?;
        while self.skip(":")? {
            self.id(GrammarPart::Word)?;
        }
        Ok(node)
    }

    #[inline]
    fn mention(&mut self, name: Id<'a>, scope: &mut Scope<'a>) -> Result<NodeId, Fault> {
        let node = self.node_ids.of(&name.raw);
        if node.index() == self.graph.nodes.len() {
            self.within(Limit::Nodes, node.index() as u128 + 1)?;
            self.graph.nodes.push((name, scope.defaults.node.clone()));
        }
        scope.members.extend((scope.depth > 0).then_some(node));
        Ok(node)
    }

    fn subgraph(&mut self, outer: &mut Scope<'a>) -> Result<EdgeEnd, Fault> {
        let name = match self.skip("subgraph")? {
            true => self.optional_id()?,
            false if self.token == Token::Mark("{") => None,
            false => return Err(self.unexpected(GrammarPart::Node)),
        };
        let fresh = self.subgraphs.len();
        let known =
            |name: Id<'a>| *self.subgraph_ids.entry((outer.subgraph, name.raw)).or_insert(fresh);
        let subgraph = name.map_or(fresh, known);
        self.subgraphs.extend((subgraph == fresh).then(Subgraph::default));
        let mut defaults = outer.defaults.clone();
        self.subgraphs[subgraph].defaults.iter().for_each(|own| defaults.overlay(own));
        let mut scope = Scope { depth: outer.depth + 1, subgraph, defaults, members: Vec::new() };
        self.body(&mut scope)?;
        if outer.depth > 0 {
            outer.members.extend(&scope.members);
        }
        self.subgraphs[subgraph].members.extend(scope.members);
        Ok(EdgeEnd::Subgraph(subgraph))
    }

    fn attribute_lists(&mut self) -> Result<AttributeList<'a>, Fault> {
        let mut list = Vec::new();
        while self.skip("[")? {
            while !self.skip("]")? {
                let key = self.id(GrammarPart::Word)?;
                self.expect("=")?;
                list.push((key.raw, self.value()?));
                while self.skip(",")? || self.skip(";")? {}
            }
        }
        Ok(list)
    }

    fn value(&mut self) -> Result<Rc<Id<'a>>, Fault> {
        self.id(GrammarPart::Word).map(Rc::new)
    }
}
