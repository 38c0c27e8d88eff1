//! Sets a document as one long column of strips. A page may end between two strips, and never inside one.

use std::rc::Rc;

use crate::{
    columns::{self, PADDING},
    direction::{is_chinese, is_rtl},
    model::{Align, Block, Document, Figure, List, Table, Text},
    text::{Fonts, Line, Look},
    theme::{self, ACCENT, Color, INK, MUTED, PAPER, RULE, TINT},
};

const BODY: Look = Look::new(10.5, INK);
const PARAGRAPH_GAP: f32 = 8.0;
const BLOCK_GAP: f32 = 12.0;
/// Indents stop here, so that deeply nested text still has room.
const NARROWEST_COLUMN: f32 = 140.0;
/// A row with more lines may be split between pages.
const MOST_LINES_KEPT_TOGETHER: usize = 8;

/// Placed from the left of the column and the top of its strip.
pub enum Mark {
    Line { x: f32, baseline: f32, line: Line },
    Box { x: f32, y: f32, width: f32, height: f32, color: Color },
    Picture { x: f32, width: f32, height: f32, index: usize },
}

#[derive(Default)]
pub struct Strip {
    pub height: f32,
    /// Above it, unless it is first on its page.
    pub gap: f32,
    pub stays_with_next: bool,
    pub marks: Vec<Mark>,
    /// The header of its table, to repeat if it comes first on a page.
    pub header: Option<Rc<[Strip]>>,
    pub heading: Option<Heading>,
}

pub struct Heading {
    pub level: usize,
    pub title: String,
    pub anchor: String,
}

pub struct Galley {
    pub body: Vec<Strip>,
    pub footnotes: Vec<Vec<Strip>>,
}

pub fn set(document: &Document, fonts: &mut Fonts, width: f32, page_height: f32) -> Galley {
    let mut setter = Setter { document, fonts, page_height, strips: Vec::new(), gap: 0.0 };
    let frame = Frame { x: 0.0, width, color: INK, list_depth: 0 };
    let mut blocks = &document.blocks[..];
    if let [Block::Heading { text, anchor, .. }, rest @ ..] = blocks
        && document.has_title()
    {
        setter.title(text, anchor, frame);
        blocks = rest;
    }
    setter.blocks(blocks, frame);
    let body = std::mem::take(&mut setter.strips);
    let footnotes = document.footnotes.iter().enumerate().map(|(index, note)| setter.footnote(index, note, frame));
    Galley { body, footnotes: footnotes.collect() }
}

#[derive(Clone, Copy)]
struct Frame {
    x: f32,
    width: f32,
    color: Color,
    list_depth: usize,
}

impl Frame {
    fn indented(self, by: f32, rtl: bool) -> Frame {
        let by = if self.width - by < NARROWEST_COLUMN { 0.0 } else { by };
        Frame { x: if rtl { self.x } else { self.x + by }, width: self.width - by, ..self }
    }

    fn fill(self, y: f32, height: f32, color: Color) -> Mark {
        Mark::Box { x: self.x, y, width: self.width, height, color }
    }
}

/// Arabic and Chinese need more room between lines than Latin does.
fn leading<'a>(texts: impl IntoIterator<Item = &'a Text>, size: f32) -> f32 {
    let mut spans = texts.into_iter().flat_map(|text| &text.spans);
    let is_tall = spans.any(|span| span.text.contains(|character| is_rtl(character) || is_chinese(character)));
    size * (if is_tall { 1.72 } else { 1.48 } - if size > 12.0 { 0.22 } else { 0.0 })
}

fn baseline(leading: f32, size: f32) -> f32 {
    leading / 2.0 + 0.34 * size
}

/// No line is left alone at the foot or the head of a page.
fn holds_on(index: usize, count: usize) -> bool {
    index + 1 < count && (index == 0 || index + 2 == count)
}

struct Setter<'a> {
    document: &'a Document,
    fonts: &'a mut Fonts,
    page_height: f32,
    strips: Vec<Strip>,
    /// Owed to the next strip.
    gap: f32,
}

impl Setter<'_> {
    fn space(&mut self, gap: f32) {
        // What follows a heading stays close to it.
        let follows_heading = self.strips.last().is_some_and(|last| last.stays_with_next);
        self.gap = self.gap.max(if follows_heading { gap.min(PARAGRAPH_GAP) } else { gap });
    }

    fn push(&mut self, strip: Strip) {
        self.strips.push(Strip { gap: std::mem::take(&mut self.gap), ..strip });
    }

    fn blocks(&mut self, blocks: &[Block], frame: Frame) {
        for block in blocks {
            match block {
                Block::Heading { level, text, anchor } => {
                    let size = theme::HEADING_SIZES[level - 1];
                    self.space(size * 1.25);
                    self.heading(
                        *level,
                        text,
                        anchor,
                        Look::bold(size, if *level > 4 { MUTED } else { ACCENT }),
                        frame,
                    );
                    self.gap = 5.0;
                }
                Block::Paragraph(text) => {
                    self.text(text, Look { color: frame.color, ..BODY }, Align::start(text.rtl), frame);
                    self.gap = if frame.list_depth > 0 { 3.5 } else { PARAGRAPH_GAP };
                }
                Block::List(list) => self.list(list, frame),
                Block::Quote { blocks, rtl } => self.quote(blocks, *rtl, frame),
                Block::Code(code) => self.code(code, frame),
                Block::Table(table) => self.table(table, frame),
                Block::Figure(figure) => self.figure(figure, frame),
                Block::Rule => {
                    self.space(BLOCK_GAP);
                    self.push(Strip { height: 0.7, marks: vec![frame.fill(0.0, 0.7, RULE)], ..Strip::default() });
                    self.gap = BLOCK_GAP;
                }
            }
        }
    }

    /// Returns the strips that it added, of which there is at least one.
    fn text(&mut self, text: &Text, look: Look, align: Align, frame: Frame) -> &mut [Strip] {
        let first = self.strips.len();
        let height = leading([text], look.size);
        let lines = self.fonts.lines(text, look, frame.width);
        let count = lines.len();
        for (index, line) in lines.into_iter().enumerate() {
            let x = frame.x + align.offset(frame.width - line.width);
            let marks = vec![Mark::Line { x, baseline: baseline(height, look.size), line }];
            self.push(Strip { height, marks, stays_with_next: holds_on(index, count), ..Strip::default() });
        }
        &mut self.strips[first..]
    }

    fn heading(&mut self, level: usize, text: &Text, anchor: &str, look: Look, frame: Frame) {
        let strips = self.text(text, look, Align::start(text.rtl), frame);
        strips.iter_mut().for_each(|strip| strip.stays_with_next = true);
        strips[0].heading = Some(Heading { level, title: text.words(), anchor: anchor.to_owned() });
    }

    fn title(&mut self, text: &Text, anchor: &str, frame: Frame) {
        self.heading(1, text, anchor, Look::bold(theme::TITLE_SIZE, ACCENT), frame);
        self.push(Strip { height: 9.0, marks: vec![frame.fill(7.0, 1.2, ACCENT)], ..Strip::default() });
        self.gap = 14.0;
    }

    /// Puts a marker beside the strip at `first`, ending `distance` before the text begins.
    fn hang(&mut self, first: usize, line: Line, distance: f32, frame: Frame, rtl: bool) {
        let strip = &mut self.strips[first];
        if let Some(&Mark::Line { baseline, .. }) = strip.marks.first() {
            let x = if rtl { frame.x + frame.width + distance } else { frame.x - distance - line.width };
            strip.marks.insert(0, Mark::Line { x, baseline, line });
        }
    }

    fn list(&mut self, list: &List, frame: Frame) {
        let look = Look { color: ACCENT, ..BODY };
        let marker = |index| self.fonts.line(&Text::new(&list.marker(index, frame.list_depth), list.rtl), look);
        let markers: Vec<Line> = (0..list.items.len()).map(marker).collect();
        let widest = markers.iter().map(|marker| marker.width).fold(11.0, f32::max);
        let inner = Frame { list_depth: frame.list_depth + 1, ..frame.indented(widest + 9.0, list.rtl) };
        for (item, marker) in list.items.iter().zip(markers) {
            let first = self.strips.len();
            self.blocks(&item.blocks, inner);
            self.hang(first, marker, 7.0, inner, list.rtl);
        }
        if frame.list_depth == 0 {
            self.space(PARAGRAPH_GAP);
        }
    }

    fn quote(&mut self, blocks: &[Block], rtl: bool, frame: Frame) {
        const BAR: f32 = 2.5;
        self.space(BLOCK_GAP);
        let first = self.strips.len();
        self.blocks(blocks, Frame { color: MUTED, ..frame.indented(15.0, rtl) });
        let x = if rtl { frame.x + frame.width - BAR } else { frame.x };
        for (index, strip) in self.strips[first..].iter_mut().enumerate() {
            let above = if index == 0 { 0.0 } else { strip.gap + 0.4 };
            strip.marks.push(Mark::Box { x, y: -above, width: BAR, height: strip.height + above, color: RULE });
        }
        self.space(BLOCK_GAP);
    }

    fn code(&mut self, code: &str, frame: Frame) {
        const INSET: f32 = 8.0;
        self.space(BLOCK_GAP);
        let first = self.strips.len();
        self.push(Strip { height: INSET, stays_with_next: true, ..Strip::default() });
        let inner = Frame { x: frame.x + INSET, width: frame.width - 2.0 * INSET, ..frame };
        if let [.., last] = self.text(&Text::code(code), Look::new(9.5, INK), Align::Left, inner) {
            last.height += INSET;
        }
        for strip in &mut self.strips[first..] {
            // The overlap hides the seams that viewers draw between boxes.
            strip.marks.push(frame.fill(0.0, strip.height + 0.6, TINT));
        }
        self.gap = BLOCK_GAP;
    }

    fn figure(&mut self, figure: &Figure, frame: Frame) {
        self.space(BLOCK_GAP);
        let (width, height) = self.document.pictures[figure.picture].fitted(frame.width, self.page_height * 0.72);
        let picture = Mark::Picture { x: frame.x + (frame.width - width) / 2.0, width, height, index: figure.picture };
        let has_caption = !figure.caption.is_blank();
        self.push(Strip { height, marks: vec![picture], stays_with_next: has_caption, ..Strip::default() });
        if has_caption {
            self.gap = 5.0;
            self.text(&figure.caption, Look::new(9.0, MUTED), Align::Center, frame);
        }
        self.gap = BLOCK_GAP;
    }

    fn table(&mut self, table: &Table, frame: Frame) {
        self.space(BLOCK_GAP);
        let fit = columns::fit(table, frame.width, 9.5, |cell, is_header| self.fonts.extent(cell, is_header));
        let header: Rc<[Strip]> = self.row(table, 0, &fit, frame).into();
        let is_repeatable = header.iter().map(|strip| strip.height).sum::<f32>() < self.page_height / 3.0;
        for index in 0..table.rows.len() {
            for strip in self.row(table, index, &fit, frame) {
                let stays_with_next = strip.stays_with_next || holds_on(index, table.rows.len());
                let header = (index > 0 && is_repeatable).then(|| header.clone());
                self.push(Strip { stays_with_next, header, ..strip });
            }
        }
        self.gap = BLOCK_GAP + 2.0;
    }

    /// A strip for each line of the tallest cell.
    fn row(&mut self, table: &Table, index: usize, fit: &columns::Fit, frame: Frame) -> Vec<Strip> {
        let cells = &table.rows[index];
        let look = if index == 0 { Look::bold(fit.size, PAPER) } else { Look::new(fit.size, INK) };
        let (leading, inset) = (leading(cells, fit.size) * 0.94, fit.size * 0.42);
        let mut strips: Vec<Strip> = Vec::new();
        let mut start = 0.0;
        for (column, (cell, &width)) in cells.iter().zip(&fit.widths).enumerate() {
            let padding = (PADDING * fit.size).min(width / 4.0);
            let left = frame.x + padding + if table.rtl { frame.width - start - width } else { start };
            let room = width - 2.0 * padding;
            for (number, mut line) in self.fonts.lines(cell, look, room).into_iter().enumerate() {
                let above = if number == 0 { inset } else { 0.0 };
                if number == strips.len() {
                    strips.push(Strip { height: above + leading, ..Strip::default() });
                }
                if index == 0 {
                    line.runs.iter_mut().for_each(|run| run.color = PAPER);
                }
                let x = left + table.align(column).offset(room - line.width);
                strips[number].marks.push(Mark::Line { x, baseline: above + baseline(leading, fit.size), line });
            }
            start += width;
        }
        let count = strips.len();
        for (number, strip) in strips.iter_mut().enumerate() {
            let is_last = number + 1 == count;
            strip.height += if is_last { inset } else { 0.0 };
            strip.stays_with_next = !is_last && (count <= MOST_LINES_KEPT_TOGETHER || holds_on(number, count));
            if index.is_multiple_of(2) {
                let overlap = if is_last { 0.0 } else { 0.6 };
                strip.marks.push(frame.fill(0.0, strip.height + overlap, if index == 0 { ACCENT } else { TINT }));
            }
            if is_last && index > 0 {
                strip.marks.push(frame.fill(strip.height - 0.5, 0.5, RULE));
            }
        }
        strips
    }

    fn footnote(&mut self, index: usize, note: &Text, frame: Frame) -> Vec<Strip> {
        let look = Look::new(8.5, MUTED);
        let inner = frame.indented(16.0, note.rtl);
        self.gap = 2.0;
        self.text(note, look, Align::start(note.rtl), inner);
        let number = self.fonts.line(&Text::new(&format!("{}.", index + 1), note.rtl), look);
        self.hang(0, number, 5.0, inner, note.rtl);
        std::mem::take(&mut self.strips)
    }
}
