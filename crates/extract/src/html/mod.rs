//! HTML, as a reader of the page sees it.

mod hidden;
mod parse;
mod table;

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use majlis_documents::text;

use self::hidden::Hidden;
pub use self::parse::parse;
use crate::Result;
use crate::markdown::{self, Blocks, Output};
use crate::xml::{Element, Node};

/// Browsers look at 1,024 bytes, but Office puts more than that before the declaration.
const BYTES_BEFORE_CHARSET: usize = 4096;

pub fn read(bytes: &[u8], out: &mut Output) -> Result<()> {
    markdown::fits(bytes.len())?;
    let page = parse(&decode(bytes))?;
    if page.below("h1").next().is_none()
        && let Some(title) = page.below("head").find_map(|head| head.child("title"))
    {
        let mut blocks = Blocks::default();
        blocks.heading(1, &title.text());
        out.text(&blocks.finish())?;
    }
    out.text(&to_markdown(&page))
}

pub fn to_markdown(page: &Element) -> String {
    Flow::of(page, &Hidden::in_page(page))
}

/// A page that was saved again as UTF-8 often keeps its old declaration, so valid UTF-8 wins over that.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let is_utf8 = !bytes.is_ascii() && str::from_utf8(bytes).is_ok();
    match declared_encoding(bytes) {
        Some(encoding) if !is_utf8 && encoding.output_encoding() != UTF_8 => encoding.decode(bytes).0,
        _ => text::decode(bytes),
    }
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(BYTES_BEFORE_CHARSET)]).to_ascii_lowercase();
    let tags = head.split('<').filter_map(|tag| tag.split('>').next());
    tags.filter(|tag| tag.starts_with("meta") || tag.starts_with("?xml")).find_map(|tag| {
        let value = tag.split_once("charset").or_else(|| tag.split_once("encoding"))?.1;
        let label = value.trim_start_matches([' ', '=', '"', '\'']).split([' ', '"', '\'', ';', '/']).next()?;
        Encoding::for_label(label.as_bytes())
    })
}

/// The content of one element: finished blocks, and the paragraph that is being written.
struct Flow<'a> {
    hidden: &'a Hidden,
    blocks: Blocks,
    line: String,
}

impl<'a> Flow<'a> {
    fn of(element: &Element, hidden: &'a Hidden) -> String {
        let mut flow = Self { hidden, blocks: Blocks::default(), line: String::new() };
        flow.content(element);
        flow.end_paragraph();
        flow.blocks.finish()
    }

    fn content(&mut self, element: &Element) {
        for node in &element.nodes {
            match node {
                Node::Text(text) => self.words(text),
                Node::Element(child) if !self.hidden.hides(child) => self.element(child),
                Node::Element(_) => {}
            }
        }
    }

    fn words(&mut self, text: &str) {
        for c in text.chars() {
            if !c.is_ascii_whitespace() && c != '\u{a0}' {
                self.line.push(c);
            } else if !self.line.ends_with([' ', '\n']) {
                self.line.push(' ');
            }
        }
    }

    fn element(&mut self, element: &Element) {
        match element.name.as_str() {
            "br" => self.line.push('\n'),
            "img" => self.line += &markdown::picture(element.attribute("alt").unwrap_or_default()),
            "input" => self.input(element),
            "a" => {
                let address = element.attribute("href").unwrap_or_default().trim();
                let leads_away = !["#", "javascript:", "data:"].iter().any(|start| address.starts_with(start));
                self.inline(element, |text| markdown::link(text, if leads_away { address } else { "" }));
            }
            "code" | "kbd" => self.inline(element, |text| format!("`{text}`")),
            "s" | "strike" | "del" => self.inline(element, markdown::struck),
            "sup" => self.inline(element, markdown::raised),
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" => {
                self.end_paragraph();
                self.blocks.heading(element.name[1..].parse().unwrap_or(1), &Self::of(element, self.hidden));
            }
            "ul" | "ol" | "menu" => self.list(element),
            "pre" => self.block(&fenced(&self.verbatim(element))),
            "blockquote" => {
                let quoted: Vec<_> = Self::of(element, self.hidden).lines().map(|line| format!("> {line}")).collect();
                self.block(&quoted.join("\n"));
            }
            "table" => self.block(&table::to_markdown(element, self.hidden)),
            name if is_block(name) => {
                self.end_paragraph();
                self.content(element);
                self.end_paragraph();
            }
            _ => self.content(element),
        }
    }

    fn inline(&mut self, element: &Element, dress: impl FnOnce(&str) -> String) {
        // A block inside ends the paragraph, and what is left of the element is then dressed alone.
        if has_block(element) {
            self.end_paragraph();
            return self.block(&dress(&Self::of(element, self.hidden)));
        }
        let start = self.line.len();
        self.content(element);
        let text = self.line.split_off(start);
        self.line += &if text.trim().is_empty() { text } else { dress(&text) };
    }

    fn input(&mut self, input: &Element) {
        match input.attribute("type").unwrap_or("text").to_ascii_lowercase().as_str() {
            "checkbox" | "radio" => self.words(if input.attribute("checked").is_some() { "[x] " } else { "[ ] " }),
            "hidden" | "password" => {}
            _ => self.words(input.attribute("value").unwrap_or_default()),
        }
    }

    fn list(&mut self, list: &Element) {
        self.end_paragraph();
        let mut number: i64 = list.number("start").unwrap_or(1);
        for node in &list.nodes {
            match node {
                Node::Element(item) if self.hidden.hides(item) => {}
                Node::Element(item) if item.name == "li" => {
                    self.end_paragraph();
                    number = item.number("value").unwrap_or(number);
                    let label = if list.name == "ol" { format!("{number}.") } else { "-".to_owned() };
                    self.blocks.item(0, &label, &Self::of(item, self.hidden));
                    number = number.saturating_add(1);
                }
                Node::Element(other) => self.element(other),
                Node::Text(text) => self.words(text),
            }
        }
        self.end_paragraph();
    }

    fn verbatim(&self, element: &Element) -> String {
        let text = |node: &Node| match node {
            Node::Text(text) => text.clone(),
            Node::Element(child) if self.hidden.hides(child) => String::new(),
            Node::Element(child) if child.name == "br" => "\n".to_owned(),
            Node::Element(child) => self.verbatim(child),
        };
        element.nodes.iter().map(text).collect()
    }

    fn block(&mut self, text: &str) {
        self.end_paragraph();
        self.blocks.paragraph(text);
    }

    fn end_paragraph(&mut self) {
        self.blocks.paragraph(&self.line);
        self.line.clear();
    }
}

fn fenced(code: &str) -> String {
    let longest_run = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    if code.trim().is_empty() { String::new() } else { format!("{fence}\n{}\n{fence}", code.trim_matches('\n')) }
}

fn has_block(element: &Element) -> bool {
    element.children().any(|child| is_block(&child.name) || has_block(child))
}

#[rustfmt::skip]
fn is_block(name: &str) -> bool {
    matches!(
        name,
        "address" | "article" | "aside" | "blockquote" | "body" | "caption" | "center" | "dd" | "details" | "div"
            | "dl" | "dt" | "fieldset" | "figcaption" | "figure" | "footer" | "form" | "h1" | "h2" | "h3" | "h4" | "h5"
            | "h6" | "header" | "hr" | "legend" | "li" | "main" | "menu" | "ol" | "option" | "p" | "pre" | "section"
            | "summary" | "table" | "td" | "th" | "tr" | "ul"
    )
}
