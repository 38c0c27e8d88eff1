//! HTML as a tree of limited depth.

use htmd::node::NodeType;

use super::hidden::Hidden;
use crate::unreadable::{DEEPEST, damaged};
use crate::xml::{Element, Node};
use crate::{Limit, Result, Unreadable};

/// The parser's time grows with the square of the depth. Pages that only forget some end tags stay far below this.
const MOST_UNCLOSED: usize = 5000;
const NESTING_TAGS: [&str; 12] =
    ["div", "span", "section", "article", "blockquote", "center", "ul", "ol", "table", "font", "b", "i"];

pub fn parse(html: &str) -> Result<Element> {
    if is_nested_without_end(html) {
        return Err(Unreadable::TooLarge(Limit::Nesting));
    }
    let tree = htmd::HtmlToMarkdown::new().html_to_tree(html).map_err(damaged)?;
    Ok(copy(tree.root(), 0))
}

fn is_nested_without_end(html: &str) -> bool {
    let mut unclosed = 0_usize;
    html.split('<').any(|tag| {
        let name = tag.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        if NESTING_TAGS.iter().any(|nesting| nesting.eq_ignore_ascii_case(name)) {
            unclosed = if tag.starts_with('/') { unclosed.saturating_sub(1) } else { unclosed + 1 };
        }
        unclosed > MOST_UNCLOSED
    })
}

fn copy(source: htmd::node::Node, depth: usize) -> Element {
    let mut element = without_content(&source);
    // Text directly in a table or row would not be read, so those go on to their cells.
    if depth >= DEEPEST && !matches!(element.name.as_str(), "table" | "thead" | "tbody" | "tfoot" | "tr") {
        element.nodes = flattened(source);
        return element;
    }
    for child in children(&source) {
        match child.node_type() {
            NodeType::Element => element.nodes.push(Node::Element(copy(child, depth + 1))),
            NodeType::Text => element.nodes.extend(child.text().map(|text| Node::Text(text.to_string()))),
            _ => {}
        }
    }
    element
}

/// Below the depth limit the text is kept, and of its structure only where blocks begin.
fn flattened(source: htmd::node::Node) -> Vec<Node> {
    let (mut nodes, mut ahead) = (Vec::new(), vec![source]);
    while let Some(node) = ahead.pop() {
        let element = without_content(&node);
        if matches!(node.node_type(), NodeType::Text) {
            nodes.extend(node.text().map(|text| Node::Text(text.to_string())));
        } else if !Hidden::default().hides(&element) {
            let first = ahead.len();
            ahead.extend(children(&node));
            ahead[first..].reverse();
            if super::is_block(&element.name) || element.name == "br" {
                nodes.push(Node::Element(element));
            }
        }
    }
    nodes
}

fn children<'a>(node: &htmd::node::Node<'a>) -> impl Iterator<Item = htmd::node::Node<'a>> + use<'a> {
    std::iter::successors(node.first_child(), htmd::node::Node::next_sibling)
}

fn without_content(node: &htmd::node::Node) -> Element {
    let attributes = node.attrs().iter().map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    Element { name: node.tag_name().unwrap_or_default().to_owned(), attributes, nodes: Vec::new() }
}
