//! OpenDocument text, with tracked changes read as accepted.

use std::collections::{HashMap, HashSet};

use crate::archive::Archive;
use crate::markdown::{self, Blocks, Output, WIDEST_SPAN};
use crate::xml::{Element, Node};
use crate::{Result, numerals};

const LEVELS: usize = 10;

pub fn read(bytes: &[u8], out: &mut Output) -> Result<()> {
    let archive = Archive::open(bytes)?;
    let (content, shared) = (archive.xml("content.xml")?, archive.optional_xml(Some("styles.xml"))?);
    let named = |kind| {
        let styles = shared.below(kind).chain(content.all("automatic-styles").flat_map(move |styles| styles.all(kind)));
        styles.filter_map(|style| Some((style.attribute("name")?, style))).collect()
    };
    let mut reader = Reader {
        styles: named("style"),
        list_styles: named("list-style"),
        outline: shared.below("outline-style").next(),
        ..Reader::default()
    };
    out.text(&reader.margins("Header", &shared))?;
    for body in content.all("body").flat_map(Element::children) {
        out.text(&reader.blocks(body))?;
    }
    out.text(&std::mem::take(&mut reader.notes).finish())?;
    out.text(&reader.margins("Footer", &shared))
}

/// The paragraphs of a spreadsheet's cell or comment.
pub fn plain_text(container: &Element) -> String {
    let mut reader = Reader::default();
    container.all("p").map(|paragraph| reader.inline(paragraph)).collect::<Vec<_>>().join("\n")
}

#[derive(Default)]
struct Reader<'a> {
    styles: HashMap<&'a str, &'a Element>,
    list_styles: HashMap<&'a str, &'a Element>,
    outline: Option<&'a Element>,
    heading_counts: [u32; LEVELS],
    list_counts: HashMap<String, [u32; LEVELS]>,
    notes: Blocks,
    note_count: usize,
    /// Text boxes, which follow the paragraph that they are anchored in.
    boxes: Vec<String>,
    in_table: bool,
}

impl Reader<'_> {
    fn blocks(&mut self, container: &Element) -> String {
        let mut blocks = Blocks::default();
        container.children().for_each(|element| self.block(element, &mut blocks));
        blocks.finish()
    }

    fn block(&mut self, element: &Element, blocks: &mut Blocks) {
        let outer_boxes = std::mem::take(&mut self.boxes);
        match element.name.as_str() {
            "h" => {
                let level = element.number("outline-level").unwrap_or(1).clamp(1, LEVELS);
                let label = next_label(self.outline, &mut self.heading_counts, level - 1, None).unwrap_or_default();
                blocks.heading(level, &format!("{label} {}", self.inline(element)));
            }
            "p" if self.is_title(element) => blocks.heading(1, &self.inline(element)),
            "p" => blocks.paragraph(&self.inline(element)),
            "list" => {
                let style = element.attribute("style-name").unwrap_or_default();
                if !element.is_set("continue-numbering") && element.attribute("continue-list").is_none() {
                    self.list_counts.remove(style);
                }
                self.list(element, style, 0, blocks);
            }
            "table" => blocks.paragraph(&self.table(element)),
            "tracked-changes" => {}
            name if name.ends_with("-source") => {}
            _ if element.attribute("display") == Some("none") => {}
            _ => element.children().for_each(|child| self.block(child, blocks)),
        }
        std::mem::replace(&mut self.boxes, outer_boxes).iter().for_each(|text| blocks.paragraph(text));
    }

    fn list(&mut self, list: &Element, style: &str, depth: usize, blocks: &mut Blocks) {
        for item in list.children() {
            for (index, element) in item.children().filter(|element| element.name != "soft-page-break").enumerate() {
                if element.name == "list" {
                    self.list(element, style, (depth + 1).min(LEVELS - 1), blocks);
                } else if index == 0 && item.name == "list-item" {
                    let counts = self.list_counts.entry(style.to_owned()).or_default();
                    let label =
                        next_label(self.list_styles.get(style).copied(), counts, depth, item.number("start-value"));
                    let text = self.inline(element);
                    match element.number("outline-level") {
                        Some(level) => blocks.heading(level, &format!("{} {text}", label.unwrap_or_default())),
                        None => blocks.item(depth, label.as_deref().unwrap_or("-"), &text),
                    }
                } else {
                    self.block(element, blocks);
                }
            }
        }
    }

    fn table(&mut self, table: &Element) -> String {
        let is_inner = std::mem::replace(&mut self.in_table, true);
        let mut rows = Vec::new();
        for source in table.below("table-row") {
            let mut row = Vec::new();
            for cell in source.children() {
                let text = if cell.name == "table-cell" { self.blocks(cell) } else { String::new() };
                let room = if text.len() > WIDEST_SPAN { 1 } else { WIDEST_SPAN.saturating_sub(row.len()).max(1) };
                row.extend(std::iter::repeat_n(text, cell.number("number-columns-repeated").unwrap_or(1).min(room)));
            }
            row.truncate(markdown::filled_width(&row));
            rows.push(row);
        }
        self.in_table = is_inner;
        if is_inner { markdown::inner_table(&rows) } else { markdown::table(&rows) }
    }

    fn inline(&mut self, parent: &Element) -> String {
        let mut text = String::new();
        for node in &parent.nodes {
            match node {
                Node::Text(words) => text += &words.replace('\n', " "),
                Node::Element(element) => text += &self.inline_element(element),
            }
        }
        text
    }

    fn inline_element(&mut self, element: &Element) -> String {
        match element.name.as_str() {
            "s" => " ".repeat(element.number("c").unwrap_or(1).min(16)),
            "tab" => "\t".to_owned(),
            "line-break" => "\n".to_owned(),
            "a" => {
                let address = element.attribute("href").filter(|address| !address.starts_with('#'));
                markdown::link(&self.inline(element), address.unwrap_or_default())
            }
            "note" => {
                let text = element.child("note-body").map(|body| self.blocks(body));
                self.cite(&text.unwrap_or_default())
            }
            "annotation" => {
                let label = markdown::comment_label(element.child("creator").map(Element::text).as_deref());
                let text = self.blocks(element);
                self.cite(&format!("{label}: {text}"))
            }
            "frame" | "custom-shape" | "rect" | "g" => {
                let text = self.blocks(element);
                self.boxes.push(text);
                markdown::picture(
                    &element.child("desc").or_else(|| element.child("title")).map(Element::text).unwrap_or_default(),
                )
            }
            "ruby-text" | "hidden-text" => String::new(),
            _ => {
                let style =
                    element.attribute("style-name").and_then(|name| self.styles.get(name)?.child("text-properties"));
                let setting = |name| style.and_then(|style| style.attribute(name));
                if setting("display") == Some("none") {
                    String::new()
                } else if setting("text-line-through-style").is_some_and(|line| line != "none") {
                    markdown::struck(&self.inline(element))
                } else if setting("text-position").is_some_and(|position| position.starts_with("super")) {
                    markdown::raised(&self.inline(element))
                } else {
                    self.inline(element)
                }
            }
        }
    }

    fn cite(&mut self, note: &str) -> String {
        self.note_count += 1;
        let label = format!("[^{}]", self.note_count);
        self.notes.item(0, &format!("{label}:"), note);
        label
    }

    fn is_title(&self, paragraph: &Element) -> bool {
        let name = paragraph.attribute("style-name").unwrap_or_default();
        let is_automatic = name.strip_prefix('P').is_some_and(|number| number.parse::<u32>().is_ok());
        let parent = self.styles.get(name).and_then(|style| style.attribute("parent-style-name"));
        name == "Title" || (is_automatic && parent == Some("Title"))
    }

    /// Headers or footers, without those that repeat another.
    fn margins(&mut self, label: &str, shared: &Element) -> String {
        let (mut blocks, mut seen) = (Blocks::default(), HashSet::new());
        let margins = shared.below("master-page").flat_map(Element::children);
        for margin in margins.filter(|margin| margin.name.starts_with(&label.to_lowercase())) {
            let text = self.blocks(margin);
            if margin.attribute("display") != Some("false") && seen.insert(text.clone()) {
                blocks.aside(label, &text);
            }
        }
        blocks.finish()
    }
}

/// Counts one more item, and gives its label if its level is numbered.
fn next_label(
    style: Option<&Element>,
    counts: &mut [u32; LEVELS],
    depth: usize,
    restart: Option<u32>,
) -> Option<String> {
    let level = |depth: usize| style?.children().find(|level| level.number("level") == Some(depth + 1));
    let own = level(depth)?;
    let following =
        if counts[depth] == 0 { own.number("start-value").unwrap_or(1) } else { counts[depth].saturating_add(1) };
    counts[depth] = restart.unwrap_or(following);
    counts[depth + 1..].fill(0);
    own.attribute("num-format").filter(|format| !format.is_empty())?;
    let numeral = |outer: usize| {
        numerals::write(
            counts[outer].max(1),
            level(outer).and_then(|level| level.attribute("num-format")).unwrap_or_default(),
        )
    };
    let shown = own.number("display-levels").unwrap_or(1).clamp(1, depth + 1);
    let numerals: Vec<_> = (depth + 1 - shown..=depth).map(numeral).collect();
    let affix = |name| own.attribute(name).unwrap_or_default();
    Some(format!("{}{}{}", affix("num-prefix"), numerals.join("."), affix("num-suffix")))
}
