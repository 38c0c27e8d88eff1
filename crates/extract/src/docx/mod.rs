//! Word documents, with tracked changes read as accepted.

mod inline;
mod numbering;
mod styles;

use std::collections::{HashMap, HashSet};

use self::inline::Line;
use self::numbering::Numbering;
use self::styles::Styles;
use crate::archive::{Archive, Relations};
use crate::markdown::{self, Blocks, Output, WIDEST_SPAN};
use crate::xml::Element;
use crate::{Result, html};

/// Elements that only wrap paragraphs, rows or cells.
const WRAPPERS: [&str; 5] = ["sdt", "sdtContent", "customXml", "ins", "moveTo"];

pub fn read(bytes: &[u8], out: &mut Output) -> Result<()> {
    let archive = Archive::open(bytes)?;
    let main = archive.main_part()?;
    let (document, parts) = (archive.xml(&main)?, archive.relations(&main)?);
    let styles = archive.optional_xml(parts.first("styles"))?;
    let numbering = archive.optional_xml(parts.first("numbering"))?;
    let mut reader = Reader {
        archive: &archive,
        styles: Styles::new(&styles),
        numbering: Numbering::new(&numbering),
        relations: Relations::default(),
        cited: Default::default(),
        in_table: false,
    };
    out.text(&reader.margins("Header", "headerReference", &document, &parts)?)?;
    reader.relations = archive.relations(&main)?;
    for body in document.all("body") {
        out.text(&reader.blocks(body)?)?;
    }
    for kind in [Note::Footnote, Note::Endnote, Note::Comment] {
        out.text(&reader.notes(kind, &parts)?)?;
    }
    out.text(&reader.margins("Footer", "footerReference", &document, &parts)?)
}

#[derive(Clone, Copy, PartialEq)]
enum Note {
    Footnote,
    Endnote,
    Comment,
}

struct Reader<'a> {
    archive: &'a Archive<'a>,
    styles: Styles<'a>,
    numbering: Numbering<'a>,
    /// Those of the part that is being read.
    relations: Relations,
    /// The ids of the notes that the text refers to, in its order, for each kind of note.
    cited: [Vec<String>; 3],
    in_table: bool,
}

impl Reader<'_> {
    fn blocks(&mut self, container: &Element) -> Result<String> {
        let (mut blocks, mut line) = (Blocks::default(), Line::default());
        for element in unwrapped(container) {
            match element.name.as_str() {
                "p" => {
                    self.inline(element, &mut line)?;
                    // With its end deleted, a paragraph runs on into the next.
                    if !element.at(&["pPr", "rPr"]).is_some_and(is_deleted) {
                        self.paragraph(element, &mut line, &mut blocks);
                    }
                }
                "tbl" => blocks.paragraph(&self.table(element)?),
                "altChunk" => blocks.paragraph(&self.imported(element)?),
                _ => {}
            }
        }
        self.paragraph(&Element::default(), &mut line, &mut blocks);
        Ok(blocks.finish())
    }

    fn paragraph(&mut self, paragraph: &Element, line: &mut Line, blocks: &mut Blocks) {
        let (text, boxes) = line.take();
        let style = self.styles.of_paragraph(paragraph);
        let label = style.list.and_then(|list| self.numbering.next(list, style.depth));
        match (style.heading, label) {
            _ if text.trim().is_empty() => {}
            (Some(level), Some(label)) if label != "-" => blocks.heading(level, &format!("{label} {text}")),
            (Some(level), _) => blocks.heading(level, &text),
            (None, Some(label)) => blocks.item(style.depth, &label, &text),
            (None, None) => blocks.paragraph(&text),
        }
        boxes.iter().for_each(|text| blocks.paragraph(text));
    }

    fn table(&mut self, table: &Element) -> Result<String> {
        let is_inner = std::mem::replace(&mut self.in_table, true);
        let count = |element: &Element, path| element.at(path).and_then(|setting| setting.number::<usize>("val"));
        let mut rows = Vec::new();
        for source in unwrapped(table) {
            if source.name != "tr" || source.child("trPr").is_some_and(is_deleted) {
                continue;
            }
            let (mut row, mut column) = (Vec::new(), count(source, &["trPr", "gridBefore"]).unwrap_or(0));
            for cell in unwrapped(source).into_iter().filter(|cell| cell.name == "tc") {
                row.resize(column.min(WIDEST_SPAN).max(row.len()), String::new());
                row.push(self.blocks(cell)?);
                column = column.saturating_add(count(cell, &["tcPr", "gridSpan"]).unwrap_or(1));
            }
            rows.push(row);
        }
        self.in_table = is_inner;
        Ok(if is_inner { markdown::inner_table(&rows) } else { markdown::table(&rows) })
    }

    /// Report generators leave content in another format for Word to convert.
    fn imported(&self, chunk: &Element) -> Result<String> {
        match self.relations.target(chunk, "id") {
            Some(path) if crate::Format::of_name(path) == Some(crate::Format::Html) => {
                Ok(html::to_markdown(&html::parse(&html::decode(&self.archive.bytes(path)?))?))
            }
            _ => {
                Ok("[Content in another format stands here and was not read. Saving the file in Word converts it.]"
                    .into())
            }
        }
    }

    /// Headers or footers, without those that repeat another.
    fn margins(&mut self, label: &str, reference: &str, document: &Element, parts: &Relations) -> Result<String> {
        let (mut blocks, mut seen) = (Blocks::default(), HashSet::new());
        for path in document.below(reference).filter_map(|reference| parts.target(reference, "id")) {
            self.relations = self.archive.relations(path)?;
            let text = self.blocks(&self.archive.optional_xml(Some(path))?)?;
            // A page number alone says nothing here, where there are no pages.
            if !text.trim().bytes().all(|byte| byte.is_ascii_digit()) && seen.insert(text.clone()) {
                blocks.aside(label, &text);
            }
        }
        Ok(blocks.finish())
    }

    /// The label that stands in the text for a note, numbered in the order of the text as Word does.
    fn cite(&mut self, kind: Note, reference: &Element) -> String {
        let cited = &mut self.cited[kind as usize];
        cited.push(reference.attribute("id").unwrap_or_default().to_owned());
        kind.label(cited.len())
    }

    fn notes(&mut self, kind: Note, parts: &Relations) -> Result<String> {
        let Some(path) = parts.first(kind.part()) else { return Ok(String::new()) };
        self.relations = self.archive.relations(path)?;
        let part = self.archive.optional_xml(Some(path))?;
        let mut notes: HashMap<_, _> = part.children().filter_map(|note| Some((note.attribute("id")?, note))).collect();
        let mut blocks = Blocks::default();
        for (id, number) in self.cited[kind as usize].clone().iter().zip(1..) {
            let Some(note) = notes.remove(id.as_str()) else { continue };
            let mut text = self.blocks(note)?;
            if kind == Note::Comment {
                text = format!("{}: {text}", markdown::comment_label(note.attribute("author")));
            }
            blocks.item(0, &format!("{}:", kind.label(number)), &text);
        }
        Ok(blocks.finish())
    }
}

impl Note {
    fn part(self) -> &'static str {
        match self {
            Self::Footnote => "footnotes",
            Self::Endnote => "endnotes",
            Self::Comment => "comments",
        }
    }

    fn label(self, number: usize) -> String {
        match self {
            Self::Footnote => format!("[^{number}]"),
            Self::Endnote => format!("[^e{number}]"),
            Self::Comment => format!("[^c{number}]"),
        }
    }
}

fn unwrapped(container: &Element) -> Vec<&Element> {
    let content = |child| if is_wrapper(child) { unwrapped(child) } else { vec![child] };
    container.children().flat_map(content).collect()
}

fn is_wrapper(element: &Element) -> bool {
    WRAPPERS.contains(&element.name.as_str())
}

fn is_deleted(properties: &Element) -> bool {
    properties.child("del").is_some() || properties.child("moveFrom").is_some()
}
