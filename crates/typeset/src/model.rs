//! A document as every writer sees it.

use std::{ops::Range, rc::Rc};

#[derive(Default)]
pub struct Document {
    pub blocks: Vec<Block>,
    /// In the order of their first mention.
    pub footnotes: Vec<Text>,
    pub pictures: Vec<Picture>,
    pub language: Language,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Language {
    #[default]
    English,
    Arabic,
    Chinese,
}

pub enum Block {
    Heading { level: usize, text: Text, anchor: String },
    Paragraph(Text),
    List(List),
    Quote { blocks: Vec<Block>, rtl: bool },
    Code(String),
    Rule,
    Table(Table),
    Figure(Figure),
}

pub struct List {
    /// The first number, or none for bullets.
    pub start: Option<u64>,
    pub items: Vec<Item>,
    pub rtl: bool,
}

pub struct Item {
    pub checked: Option<bool>,
    /// Begins with a paragraph, so that the marker has a line to stand on.
    pub blocks: Vec<Block>,
}

pub struct Table {
    pub columns: Vec<Column>,
    /// The header comes first. Each row has a cell for each column.
    pub rows: Vec<Vec<Text>>,
    pub rtl: bool,
}

#[derive(Clone, Copy)]
pub struct Column {
    /// What the author asked for.
    pub align: Option<Align>,
    pub is_numeric: bool,
}

/// A side of the page, whatever the direction of the text.
#[derive(Clone, Copy, PartialEq)]
pub enum Align {
    Left,
    Center,
    Right,
}

pub struct Figure {
    /// An index into the document's pictures.
    pub picture: usize,
    pub caption: Text,
}

pub struct Picture {
    pub bytes: Vec<u8>,
    /// `png` or `jpeg`.
    pub kind: &'static str,
    pub pixels: (u32, u32),
}

#[derive(Clone, Default)]
pub struct Text {
    pub spans: Vec<Span>,
    pub rtl: bool,
}

#[derive(Clone)]
pub struct Span {
    /// A line feed in it breaks the line.
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Default, PartialEq)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub strike: bool,
    pub code: bool,
    /// A safe address, or `#` and the anchor of a heading.
    pub link: Option<Rc<str>>,
    /// An index into the document's footnotes. The span's text is the number to show.
    pub footnote: Option<usize>,
}

impl Document {
    pub fn rtl(&self) -> bool {
        self.language == Language::Arabic
    }

    /// The first heading, for the file's properties.
    pub fn title(&self) -> String {
        let first = self.blocks.iter().find_map(|block| match block {
            Block::Heading { text, .. } => Some(text.words()),
            _ => None,
        });
        first.unwrap_or_default()
    }

    /// Whether the document opens with its only first-level heading.
    pub fn has_title(&self) -> bool {
        let is_top = |block: &Block| matches!(block, Block::Heading { level: 1, .. });
        self.blocks.first().is_some_and(is_top) && !self.blocks.iter().skip(1).any(is_top)
    }

    pub fn tables(&self) -> Vec<&Table> {
        let mut tables = Vec::new();
        visit(&self.blocks, &mut |block| {
            if let Block::Table(table) = block {
                tables.push(table);
            }
        });
        tables
    }
}

/// Calls `visitor` on each block and those inside it, in reading order.
pub fn visit<'a>(blocks: &'a [Block], visitor: &mut dyn FnMut(&'a Block)) {
    for block in blocks {
        visitor(block);
        match block {
            Block::List(list) => list.items.iter().for_each(|item| visit(&item.blocks, visitor)),
            Block::Quote { blocks, .. } => visit(blocks, visitor),
            _ => {}
        }
    }
}

impl Language {
    pub fn tag(self) -> &'static str {
        match self {
            Language::English => "en-US",
            Language::Arabic => "ar-SA",
            Language::Chinese => "zh-CN",
        }
    }

    pub fn word_for_notes(self) -> &'static str {
        match self {
            Language::English => "Notes",
            Language::Arabic => "ملاحظات",
            Language::Chinese => "备注",
        }
    }
}

impl List {
    pub fn marker(&self, index: usize, depth: usize) -> String {
        match (self.items[index].checked, self.start) {
            (Some(checked), _) => checkbox(checked).to_owned(),
            (None, Some(start)) => format!("{}.", start + index as u64),
            (None, None) => bullet(depth).to_owned(),
        }
    }
}

pub fn bullet(depth: usize) -> &'static str {
    ["•", "–"][depth % 2]
}

pub fn checkbox(checked: bool) -> &'static str {
    if checked { "✓" } else { "☐" }
}

impl Table {
    /// Digits line up on the right in either direction.
    pub fn align(&self, column: usize) -> Align {
        match self.columns[column] {
            Column { align: Some(Align::Left), .. } | Column { align: None, is_numeric: false } => {
                Align::start(self.rtl)
            }
            Column { align, .. } => align.unwrap_or(Align::Right),
        }
    }
}

impl Align {
    pub fn start(rtl: bool) -> Align {
        if rtl { Align::Right } else { Align::Left }
    }

    /// How far from the left something lies that leaves `spare` room.
    pub fn offset(self, spare: f32) -> f32 {
        match self {
            Align::Left => 0.0,
            Align::Center => spare / 2.0,
            Align::Right => spare,
        }
    }
}

impl Picture {
    /// Its size in points at 96 pixels an inch, scaled down to fit.
    pub fn fitted(&self, width: f32, height: f32) -> (f32, f32) {
        let (across, down) = (self.pixels.0.max(1) as f32, self.pixels.1.max(1) as f32);
        let scale = (width / across).min(height / down).min(0.75);
        (across * scale, down * scale)
    }
}

impl Text {
    pub fn new(text: &str, rtl: bool) -> Text {
        Text { spans: vec![Span { text: text.to_owned(), style: Style::default() }], rtl }
    }

    pub fn code(text: &str) -> Text {
        Text {
            spans: vec![Span { text: text.to_owned(), style: Style { code: true, ..Style::default() } }],
            rtl: false,
        }
    }

    pub fn push(&mut self, text: &str, style: &Style) {
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.style == *style && style.footnote.is_none() => last.text += text,
            _ => self.spans.push(Span { text: text.to_owned(), style: style.clone() }),
        }
    }

    /// The same text after a marker.
    pub fn after(&self, marker: &str) -> Text {
        let mut text = Text::new(marker, self.rtl);
        text.spans.extend(self.spans.iter().cloned());
        text
    }

    pub fn plain(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }

    /// On one line and without footnote numbers.
    pub fn words(&self) -> String {
        let spans = self.spans.iter().filter(|span| span.style.footnote.is_none());
        spans.map(|span| span.text.replace('\n', " ")).collect()
    }

    pub fn is_blank(&self) -> bool {
        self.spans.iter().all(|span| span.text.trim().is_empty())
    }

    /// The part at these bytes of the plain text.
    pub fn slice(&self, range: Range<usize>) -> Text {
        let mut part = Text { spans: Vec::new(), rtl: self.rtl };
        let mut start = 0;
        for span in &self.spans {
            let within = |at: usize| at.saturating_sub(start).min(span.text.len());
            part.push(&span.text[within(range.start)..within(range.end)], &span.style);
            start += span.text.len();
        }
        part
    }
}
