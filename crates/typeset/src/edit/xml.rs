//! XML elements with their places in the source.

use std::ops::Range;

use quick_xml::{
    Reader,
    escape::unescape,
    events::{Event, attributes::Attributes},
};

struct Node {
    start: usize,
    /// Between the tags. Empty and at the end for `<a/>`.
    inner: Range<usize>,
    end: usize,
    /// The index of the first node that is not inside this one.
    after: usize,
}

/// Flat, so that no depth of nesting can overflow the stack.
pub struct Xml {
    source: String,
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    xml: &'a Xml,
    index: usize,
}

/// Bytes of the source, and what takes their place.
pub type Splice = (Range<usize>, String);

impl Xml {
    pub fn parse(source: String) -> Result<Xml, String> {
        let source = source.strip_prefix('\u{FEFF}').map(str::to_owned).unwrap_or(source);
        let mut reader = Reader::from_str(&source);
        let mut nodes: Vec<Node> = Vec::new();
        let mut open = Vec::new();
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(|cause| cause.to_string())?;
            let end = reader.buffer_position() as usize;
            match event {
                Event::Start(_) | Event::Empty(_) => {
                    open.extend(matches!(event, Event::Start(_)).then_some(nodes.len()));
                    nodes.push(Node { start, inner: end..end, end, after: nodes.len() + 1 });
                }
                Event::End(_) => {
                    let after = nodes.len();
                    let node = &mut nodes[open.pop().ok_or("a tag is closed twice")?];
                    (node.inner.end, node.end, node.after) = (start, end, after);
                }
                Event::Eof if open.is_empty() && !nodes.is_empty() => return Ok(Xml { source, nodes }),
                Event::Eof => return Err("it is cut short".to_owned()),
                _ => {}
            }
        }
    }

    pub fn root(&self) -> Element<'_> {
        Element { xml: self, index: 0 }
    }

    pub fn spliced(&self, splices: Vec<Splice>) -> String {
        self.part_spliced(0..self.source.len(), splices)
    }

    /// Splices must not overlap. Insertions at one place keep their order, and those past the end are appended.
    fn part_spliced(&self, part: Range<usize>, mut splices: Vec<Splice>) -> String {
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        let mut result = String::with_capacity(part.len());
        let mut copied = part.start;
        for (range, replacement) in splices {
            result += &self.source[copied..range.start.clamp(copied, part.end)];
            result += &replacement;
            copied = range.end.clamp(copied, part.end);
        }
        result + &self.source[copied..part.end]
    }
}

impl<'a> Element<'a> {
    fn node(self) -> &'a Node {
        &self.xml.nodes[self.index]
    }

    pub fn range(self) -> Range<usize> {
        self.node().start..self.node().end
    }

    pub fn inner(self) -> &'a str {
        &self.xml.source[self.node().inner.clone()]
    }

    /// The opening tag without its brackets.
    fn tag(self) -> &'a str {
        self.xml.source[self.node().start + 1..self.node().inner.start - 1].trim_end_matches('/')
    }

    fn full_name(self) -> &'a str {
        self.tag().split_ascii_whitespace().next().unwrap_or_default()
    }

    pub fn name(self) -> &'a str {
        &self.full_name()[self.prefix().len()..]
    }

    /// With its colon, or empty.
    pub fn prefix(self) -> &'a str {
        let name = self.full_name();
        &name[..name.find(':').map_or(0, |colon| colon + 1)]
    }

    fn attributes(self) -> impl Iterator<Item = quick_xml::events::attributes::Attribute<'a>> {
        Attributes::new(self.tag(), self.full_name().len()).flatten()
    }

    /// By its name without a prefix.
    pub fn attribute(self, name: &str) -> Option<String> {
        let found = self.attributes().find(|attribute| attribute.key.local_name().into_inner() == name)?;
        Some(unescape(&found.value).ok()?.into_owned())
    }

    pub fn number<T: std::str::FromStr>(self, name: &str) -> Option<T> {
        self.attribute(name)?.parse().ok()
    }

    pub fn flag(self, name: &str) -> bool {
        matches!(self.attribute(name).as_deref(), Some("1" | "true"))
    }

    pub fn text(self) -> String {
        let inner = self.inner();
        match inner.strip_prefix("<![CDATA[").and_then(|rest| rest.strip_suffix("]]>")) {
            Some(literal) => literal.to_owned(),
            None => unescape(inner).unwrap_or(inner.into()).into_owned(),
        }
    }

    pub fn children(self) -> impl Iterator<Item = Element<'a>> {
        let within = move |index: usize| (index < self.node().after).then_some(Element { index, ..self });
        std::iter::successors(within(self.index + 1), move |child| within(child.node().after))
    }

    pub fn all(self, name: &'a str) -> impl Iterator<Item = Element<'a>> {
        self.children().filter(move |child| child.name() == name)
    }

    pub fn child(self, name: &'a str) -> Option<Element<'a>> {
        self.all(name).next()
    }

    /// The children of the child called `list`.
    pub fn items(self, list: &'a str) -> impl Iterator<Item = Element<'a>> {
        self.all(list).flat_map(Element::children)
    }

    pub fn descendants(self) -> impl Iterator<Item = Element<'a>> {
        (self.index + 1..self.node().after).map(move |index| Element { index, ..self })
    }

    /// The element with attributes set or, for none, removed, and with other content.
    pub fn rewritten(self, changes: &[(&str, Option<&str>)], inner: &str) -> String {
        let mut xml = format!("<{}", self.full_name());
        for kept in self.attributes().filter(|it| changes.iter().all(|(name, _)| *name != it.key.into_inner())) {
            xml += &format!(r#" {}="{}""#, kept.key.into_inner(), kept.value.replace('"', "&quot;"));
        }
        for (name, value) in changes {
            xml.extend(value.map(|value| format!(r#" {name}="{value}""#)));
        }
        if inner.is_empty() { xml + "/>" } else { format!("{xml}>{inner}</{}>", self.full_name()) }
    }

    pub fn inner_spliced(self, splices: Vec<Splice>) -> String {
        self.xml.part_spliced(self.node().inner.clone(), splices)
    }
}
