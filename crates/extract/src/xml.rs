//! XML as a tree, whole or a piece at a time. Names are compared without their prefix.

use std::io::BufRead;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::unreadable::{DEEPEST, LARGEST_PART, MOST_ELEMENTS, damaged};
use crate::{Limit, Result, Unreadable};

#[derive(Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub nodes: Vec<Node>,
}

pub enum Node {
    Element(Element),
    Text(String),
}

impl Element {
    pub fn attribute(&self, name: &str) -> Option<&str> {
        let exact = self.attributes.iter().find(|(key, _)| key == name);
        exact.map(|(_, value)| value.as_str()).or_else(|| self.prefixed(name))
    }

    /// Tells `r:id` from a plain `id` beside it.
    pub fn prefixed(&self, name: &str) -> Option<&str> {
        let is_named = |key: &str| key.strip_suffix(name).is_some_and(|prefix| prefix.ends_with(':'));
        self.attributes.iter().find(|(key, _)| is_named(key)).map(|(_, value)| value.as_str())
    }

    pub fn number<T: std::str::FromStr>(&self, attribute: &str) -> Option<T> {
        self.attribute(attribute)?.trim().parse().ok()
    }

    pub fn is_set(&self, attribute: &str) -> bool {
        matches!(self.attribute(attribute), Some("1" | "true"))
    }

    pub fn children(&self) -> impl DoubleEndedIterator<Item = &Element> {
        self.nodes.iter().filter_map(|node| match node {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        self.children().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &str) -> Option<&Element> {
        self.children().find(|child| child.name == name)
    }

    pub fn at(&self, path: &[&str]) -> Option<&Element> {
        path.iter().try_fold(self, |element, name| element.child(name))
    }

    /// The `val` of a child, which is how Office writes most settings.
    pub fn setting(&self, name: &str) -> Option<&str> {
        self.child(name)?.attribute("val")
    }

    /// The outermost elements of this name at any depth, in the order of the document.
    pub fn below<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Element> {
        let mut ahead: Vec<_> = self.children().rev().collect();
        std::iter::from_fn(move || {
            loop {
                let element = ahead.pop()?;
                if element.name == name {
                    return Some(element);
                }
                ahead.extend(element.children().rev());
            }
        })
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for node in &self.nodes {
            match node {
                Node::Text(more) => text += more,
                Node::Element(element) => text += &element.text(),
            }
        }
        text
    }

    fn push_text(&mut self, text: &str) {
        match self.nodes.last_mut() {
            Some(Node::Text(last)) => last.push_str(text),
            _ => self.nodes.push(Node::Text(text.to_owned())),
        }
    }
}

pub fn parse(text: &str) -> Result<Element> {
    let mut root = None;
    stream(
        text.as_bytes(),
        |_| true,
        |element| {
            root.get_or_insert(element);
            Ok(())
        },
    )?;
    root.ok_or(Unreadable::Damaged)
}

/// Visits the elements that `is_whole` names with all that is in them, and those around them without their content.
pub fn stream(
    source: impl BufRead,
    is_whole: impl Fn(&str) -> bool,
    mut visit: impl FnMut(Element) -> Result<()>,
) -> Result<()> {
    let mut reader = Reader::from_reader(source.take(LARGEST_PART));
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut open, mut depth, mut held) = (Vec::new(), Vec::<Element>::new(), 0, 0);
    loop {
        buffer.clear();
        // The limits are on what is held at one time.
        if open.is_empty() {
            reader.get_mut().set_limit(LARGEST_PART);
            held = 0;
        }
        let event = reader.read_event_into(&mut buffer);
        if reader.get_ref().limit() == 0 {
            return Err(Unreadable::TooLarge(Limit::Part));
        }
        match (event.map_err(damaged)?, open.last_mut()) {
            (Event::Start(_), _) if held == MOST_ELEMENTS => return Err(Unreadable::TooLarge(Limit::Elements)),
            (Event::Start(_), _) if depth == DEEPEST => return Err(Unreadable::TooLarge(Limit::Nesting)),
            (Event::Start(tag), parent) => {
                (depth, held) = (depth + 1, held + 1);
                let element = opened(&tag)?;
                if parent.is_some() || is_whole(&element.name) { open.push(element) } else { visit(element)? }
            }
            (Event::End(_), _) => {
                depth = depth.saturating_sub(1);
                match (open.pop(), open.last_mut()) {
                    (Some(element), Some(parent)) => parent.nodes.push(Node::Element(element)),
                    (Some(element), None) => visit(element)?,
                    (None, _) => {}
                }
            }
            (Event::Text(text), Some(parent)) => parent.push_text(&text.xml10_content()),
            (Event::CData(text), Some(parent)) => parent.push_text(&text),
            (Event::GeneralRef(name), Some(parent)) => {
                parent.push_text(&quick_xml::escape::unescape(&format!("&{};", &*name)).map_err(damaged)?);
            }
            (Event::Eof, _) => return if depth == 0 { Ok(()) } else { Err(Unreadable::Damaged) },
            _ => {}
        }
    }
}

fn opened(tag: &BytesStart) -> Result<Element> {
    let mut attributes = Vec::new();
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(damaged)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?;
        attributes.push((attribute.key.into_inner().to_owned(), value.into_owned()));
    }
    Ok(Element { name: tag.local_name().into_inner().to_owned(), attributes, nodes: Vec::new() })
}
