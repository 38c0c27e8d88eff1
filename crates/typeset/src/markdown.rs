//! Markdown to the model.

use std::collections::{BTreeSet, HashMap, HashSet};

use pulldown_cmark::{Alignment, Event, LinkType, OffsetIter, Options, Parser, Tag};

use crate::{
    DEEPEST_NESTING, Error, columns,
    direction::{self, is_chinese},
    model::{Align, Block, Column, Document, Figure, Item, List, Picture, Style, Table, Text, visit},
    value,
};

/// A line shorter than this was ended on purpose, as in an address, and not wrapped by an editor.
const SHORTEST_WRAPPED_LINE: f32 = 50.0;

type Loader<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

/// The document, and notes on what could not be set as it was written.
pub fn parse(source: &str, load: Loader) -> Result<(Document, Vec<String>), Error> {
    let source = source.trim_start_matches('\u{FEFF}');
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    let mut reader = Reader {
        source,
        events: Parser::new_ext(source, options).into_offset_iter(),
        load,
        depth: 0,
        checked: None,
        pictures: Vec::new(),
        picture_by_path: HashMap::new(),
        footnote_by_label: HashMap::new(),
        definitions: Vec::new(),
        is_in_footnote: false,
        anchors: HashMap::new(),
        notes: BTreeSet::new(),
    };
    let blocks = reader.blocks(true)?;
    let mut footnotes = vec![Text::default(); reader.footnote_by_label.len()];
    let mut defined = HashSet::new();
    for (label, text) in reader.definitions {
        match reader.footnote_by_label.get(&label) {
            Some(&index) if defined.insert(index) => footnotes[index] = text,
            Some(_) => drop(reader.notes.insert(format!("Footnote [^{label}] is defined twice; the first was used."))),
            None => drop(reader.notes.insert(format!("Nothing refers to footnote [^{label}], so it was left out."))),
        }
    }
    let mut document = Document { blocks, footnotes, pictures: reader.pictures, ..Document::default() };
    direction::assign(&mut document);
    Ok((document, reader.notes.into_iter().collect()))
}

/// Text without the characters that no document may hold.
pub fn printable(text: &str) -> String {
    let kept = text.chars().filter_map(|character| match character {
        '\n' | '\t' => Some(character),
        '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{FFFE}' | '\u{FFFF}' => None,
        _ => (!character.is_control()).then_some(character),
    });
    kept.collect()
}

struct Reader<'a> {
    source: &'a str,
    events: OffsetIter<'a>,
    load: Loader<'a>,
    depth: usize,
    /// The box of the list item being read.
    checked: Option<bool>,
    pictures: Vec<Picture>,
    picture_by_path: HashMap<String, usize>,
    footnote_by_label: HashMap<String, usize>,
    definitions: Vec<(String, Text)>,
    is_in_footnote: bool,
    anchors: HashMap<String, usize>,
    notes: BTreeSet<String>,
}

/// Finished blocks and the text that follows them, since a picture cuts a paragraph in two.
struct Flow {
    blocks: Vec<Block>,
    text: Text,
    takes_pictures: bool,
}

impl Flow {
    fn new(takes_pictures: bool) -> Flow {
        Flow { blocks: Vec::new(), text: Text::default(), takes_pictures }
    }

    fn end_paragraph(&mut self) {
        let text = finished(std::mem::take(&mut self.text));
        if !text.is_blank() {
            self.blocks.push(Block::Paragraph(text));
        }
    }

    fn push(&mut self, block: Block) {
        self.end_paragraph();
        self.blocks.push(block);
    }
}

impl<'a> Reader<'a> {
    fn blocks(&mut self, takes_pictures: bool) -> Result<Vec<Block>, Error> {
        let mut flow = Flow::new(takes_pictures);
        self.read(&mut flow, &Style::default())?;
        flow.end_paragraph();
        Ok(flow.blocks)
    }

    fn text(&mut self) -> Result<Text, Error> {
        let mut flow = Flow::new(false);
        self.read(&mut flow, &Style::default())?;
        Ok(finished(flow.text))
    }

    /// Reads to the end of the element that is open.
    fn read(&mut self, flow: &mut Flow, style: &Style) -> Result<(), Error> {
        // The document, a paragraph and a cell are not the author's nesting.
        if self.depth > DEEPEST_NESTING + 2 {
            return Err(Error::TooDeep);
        }
        self.depth += 1;
        while let Some((event, range)) = self.events.next() {
            match event {
                Event::End(_) => break,
                // The stars of 2*3*4 are signs, and without them it would be another number.
                Event::Start(tag @ (Tag::Emphasis | Tag::Strong | Tag::Strikethrough))
                    if self.source[..range.start].ends_with(char::is_numeric)
                        && self.source[range.clone()].trim_start_matches(['*', '~']).starts_with(char::is_numeric) =>
                {
                    let written = &self.source[range];
                    let length = written.len() - written.trim_start_matches(['*', '~']).len();
                    let sign = &written[..if tag == Tag::Emphasis { 1 } else { length.min(2) }];
                    flow.text.push(sign, style);
                    self.read(flow, style)?;
                    flow.text.push(sign, style);
                }
                Event::Start(tag) => self.element(tag, flow, style)?,
                Event::InlineHtml(html) | Event::Html(html) if is_line_break(&html) => flow.text.push("\n", style),
                Event::Code(code) => flow.text.push(&printable(&code), &Style { code: true, ..style.clone() }),
                Event::Text(text)
                | Event::Html(text)
                | Event::InlineHtml(text)
                | Event::InlineMath(text)
                | Event::DisplayMath(text) => flow.text.push(&printable(&text), style),
                Event::SoftBreak => {
                    flow.text.push(soft_break(&self.source[..range.start], &self.source[range.end..]), style);
                }
                Event::HardBreak => flow.text.push("\n", style),
                Event::Rule => flow.push(Block::Rule),
                Event::TaskListMarker(checked) => self.checked = Some(checked),
                // Word does not allow a footnote inside a footnote.
                Event::FootnoteReference(label) if self.is_in_footnote => flow.text.push(&format!("[{label}]"), style),
                Event::FootnoteReference(label) => {
                    let next = self.footnote_by_label.len();
                    let index = *self.footnote_by_label.entry(label.to_lowercase()).or_insert(next);
                    flow.text.push(&(index + 1).to_string(), &Style { footnote: Some(index), ..Style::default() });
                }
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn element(&mut self, tag: Tag, flow: &mut Flow, style: &Style) -> Result<(), Error> {
        match tag {
            Tag::Paragraph | Tag::HtmlBlock => {
                flow.end_paragraph();
                self.read(flow, style)?;
                flow.end_paragraph();
            }
            Tag::Heading { level, .. } => {
                let text = self.text()?;
                flow.push(Block::Heading { level: level as usize, anchor: self.anchor(&text), text });
            }
            Tag::BlockQuote(_) => flow.push(Block::Quote { blocks: self.blocks(flow.takes_pictures)?, rtl: false }),
            Tag::CodeBlock(_) => {
                let mut code = String::new();
                while let Some((Event::Text(text), _)) = self.events.next() {
                    code += &printable(&text);
                }
                flow.push(Block::Code(code.trim_end().to_owned()));
            }
            Tag::List(start) => flow.push(Block::List(self.list(start, flow.takes_pictures)?)),
            Tag::Table(alignments) => flow.push(Block::Table(self.table(&alignments)?)),
            Tag::FootnoteDefinition(label) => {
                let was_in_footnote = std::mem::replace(&mut self.is_in_footnote, true);
                let blocks = self.blocks(false)?;
                self.is_in_footnote = was_in_footnote;
                self.definitions.push((label.to_lowercase(), as_lines(&blocks)));
            }
            Tag::Emphasis => self.read(flow, &Style { italic: true, ..style.clone() })?,
            Tag::Strong => self.read(flow, &Style { bold: true, ..style.clone() })?,
            Tag::Strikethrough => self.read(flow, &Style { strike: true, ..style.clone() })?,
            Tag::Link { link_type, dest_url, .. } => {
                let address = if link_type == LinkType::Email { &format!("mailto:{dest_url}") } else { &*dest_url };
                let link = safe_address(address).map(Into::into);
                let is_shown_as_text = link.is_none() && !address.is_empty() && link_type != LinkType::Autolink;
                self.read(flow, &Style { link, ..style.clone() })?;
                if is_shown_as_text {
                    flow.text.push(&format!(" ({})", printable(address)), style);
                }
            }
            Tag::Image { dest_url, title, .. } => self.picture(&dest_url, &title, flow, style)?,
            _ => self.read(flow, style)?,
        }
        Ok(())
    }

    /// The anchor that GitHub would give, which is what authors link to.
    fn anchor(&mut self, heading: &Text) -> String {
        let mut anchor = heading.words().to_lowercase().replace(' ', "-");
        anchor.retain(|character| character.is_alphanumeric() || matches!(character, '-' | '_'));
        match *self.anchors.entry(anchor.clone()).and_modify(|repeats| *repeats += 1).or_default() {
            0 => anchor,
            repeats => format!("{anchor}-{repeats}"),
        }
    }

    fn list(&mut self, start: Option<u64>, takes_pictures: bool) -> Result<List, Error> {
        let outer = self.checked.take();
        let mut items = Vec::new();
        while let Some((Event::Start(Tag::Item), _)) = self.events.next() {
            let mut blocks = self.blocks(takes_pictures)?;
            if !matches!(blocks.first(), Some(Block::Paragraph(_))) {
                blocks.insert(0, Block::Paragraph(Text::default()));
            }
            items.push(Item { checked: self.checked.take(), blocks });
        }
        self.checked = outer;
        Ok(List { start, items, rtl: false })
    }

    fn table(&mut self, alignments: &[Alignment]) -> Result<Table, Error> {
        let mut rows = Vec::new();
        while let Some((Event::Start(_), line)) = self.events.next() {
            let mut row = Vec::new();
            let mut end = line.start;
            while let Some((Event::Start(_), cell)) = self.events.next() {
                end = cell.end;
                row.push(self.text()?);
            }
            // The parser drops surplus cells without a word.
            if self.source.get(end..line.end).is_some_and(|rest| rest.chars().any(char::is_alphanumeric)) {
                return Err(Error::LongRow(self.source[line].trim().chars().take(80).collect()));
            }
            row.resize(alignments.len(), Text::default());
            rows.push(row);
        }
        let column = |(index, alignment): (usize, &Alignment)| {
            let cells = rows.iter().skip(1).map(|row| row[index].words()).filter(|cell| !cell.is_empty());
            let votes: isize = cells.map(|cell| if value::looks_numeric(&cell) { 1 } else { -1 }).sum();
            let align = match alignment {
                Alignment::None => None,
                Alignment::Left => Some(Align::Left),
                Alignment::Center => Some(Align::Center),
                Alignment::Right => Some(Align::Right),
            };
            Column { align, is_numeric: votes > 0 }
        };
        Ok(Table { columns: alignments.iter().enumerate().map(column).collect(), rows, rtl: false })
    }

    fn picture(&mut self, path: &str, title: &str, flow: &mut Flow, style: &Style) -> Result<(), Error> {
        let description = self.text()?;
        let caption = if title.is_empty() { description } else { Text::new(&printable(title), false) };
        let is_remote = path.starts_with("//") || (path.contains("://") && !path.starts_with("file:"));
        if flow.takes_pictures && !is_remote {
            flow.push(Block::Figure(Figure { picture: self.load(path)?, caption }));
            return Ok(());
        }
        let label = if caption.is_blank() { printable(path) } else { caption.words() };
        let link = style.link.clone().or_else(|| safe_address(path).map(Into::into));
        flow.text.push(&label, &Style { link, ..style.clone() });
        self.notes.insert(if is_remote {
            format!("The picture {path} is remote, so it became a link. Save it as a file to show it.")
        } else {
            format!("The picture {path} is in a table, heading or footnote, so only its description is shown.")
        });
        Ok(())
    }

    fn load(&mut self, path: &str) -> Result<usize, Error> {
        if let Some(&index) = self.picture_by_path.get(path) {
            return Ok(index);
        }
        let error = |cause: String| Error::Picture { path: path.chars().take(200).collect(), cause };
        let decoded = percent_decoded(path);
        let bytes = (self.load)(path).or_else(|cause| if decoded == path { Err(cause) } else { (self.load)(&decoded) });
        let bytes = bytes.map_err(error)?;
        if !majlis_documents::picture::is_picture(&bytes) {
            return Err(error("it is not a PNG, JPEG, GIF or WebP file".to_owned()));
        }
        let prepared = majlis_documents::picture::prepare(bytes).map_err(|cause| error(cause.to_string()))?;
        // Measured again, since preparing may have turned it upright.
        let upright = image::ImageReader::new(std::io::Cursor::new(&prepared.bytes)).with_guessed_format();
        let pixels = upright.ok().and_then(|reader| reader.into_dimensions().ok()).unwrap_or(prepared.size);
        let kind = if prepared.mime == "image/jpeg" { "jpeg" } else { "png" };
        self.picture_by_path.insert(path.to_owned(), self.pictures.len());
        self.pictures.push(Picture { bytes: prepared.bytes, kind, pixels });
        Ok(self.pictures.len() - 1)
    }
}

fn is_line_break(html: &str) -> bool {
    matches!(html.trim().to_ascii_lowercase().as_str(), "<br>" | "<br/>" | "<br />")
}

fn soft_break(before: &str, after: &str) -> &'static str {
    let line = before.rsplit('\n').next().unwrap_or_default();
    if columns::estimate(line) < SHORTEST_WRAPPED_LINE || after.starts_with("**") {
        "\n"
    } else if line.ends_with(is_chinese) && after.trim_start().starts_with(is_chinese) {
        ""
    } else {
        " "
    }
}

/// Trims the ends, and makes `**注意：**正文` bold, which CommonMark leaves as asterisks for want of a space.
fn finished(text: Text) -> Text {
    let mut mended = Text::default();
    for span in &text.spans {
        let parts: Vec<&str> = span.text.split("**").collect();
        let is_paired = parts.len() % 2 == 1
            && parts.iter().skip(1).step_by(2).all(|bold| !bold.is_empty() && bold.trim() == *bold);
        if span.style.code || !is_paired || !span.text.contains(is_chinese) {
            mended.push(&span.text, &span.style);
        } else {
            for (index, part) in parts.iter().enumerate() {
                mended.push(part, &Style { bold: span.style.bold || index % 2 == 1, ..span.style.clone() });
            }
        }
    }
    let plain = mended.plain();
    let end = plain.trim_end_matches([' ', '\n']).len();
    let start = end - plain[..end].trim_start_matches([' ', '\n']).len();
    if end - start == plain.len() { mended } else { mended.slice(start..end) }
}

fn as_lines(blocks: &[Block]) -> Text {
    let mut lines = Text::default();
    let mut add = |separator: &str, text: &Text| {
        lines.push(separator, &Style::default());
        text.spans.iter().for_each(|span| lines.push(&span.text, &span.style));
    };
    visit(blocks, &mut |block| match block {
        Block::Heading { text, .. } | Block::Paragraph(text) => add("\n", text),
        Block::Code(code) => add("\n", &Text::code(code)),
        Block::Table(table) => {
            let cells = table.rows.iter().flat_map(|row| row.iter().enumerate());
            cells.for_each(|(column, cell)| add(if column == 0 { "\n" } else { " | " }, cell));
        }
        _ => {}
    });
    finished(lines)
}

/// The address as a valid URI, if following it can do no harm.
fn safe_address(address: &str) -> Option<String> {
    if let Some(anchor) = address.strip_prefix('#') {
        return Some(format!("#{}", printable(&percent_decoded(anchor)).to_lowercase()));
    }
    let lower = address.to_ascii_lowercase();
    let rest = ["https://", "http://", "mailto:", "tel:"].iter().find_map(|scheme| lower.strip_prefix(scheme))?;
    let encode = |byte: u8| match byte {
        b'!'..=b'~' if !b"\"<>\\^`{|}".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    (!rest.is_empty()).then(|| address.bytes().map(encode).collect())
}

fn percent_decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}
