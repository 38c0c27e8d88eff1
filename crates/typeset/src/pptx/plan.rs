//! Decides what goes on which slide. Text is measured in the bundled fonts, which are no narrower than Office's.

use super::master::{
    Area, BODY, BODY_SIZE, COVER_TITLE, COVER_TITLE_SIZE, INDENT, LEVELS, Layout, PARAGRAPH_GAP, TITLE, TITLE_SIZE,
    level_scale,
};
use crate::{
    columns::{self, Fit, PADDING},
    direction::is_chinese,
    model::{Block, Document, Figure, Table, Text},
    text::{Fonts, Look},
    theme::INK,
};

/// Type shrinks this far to save a slide from running over.
const SIZES: [f32; 3] = [BODY_SIZE, 20.0, 18.0];
const GAP: f32 = 16.0;
pub const CAPTION_SIZE: f32 = 14.0;
/// Above and below a cell's text, in ems.
pub const CELL_INSET: f32 = 0.4;

pub struct Slide<'a> {
    pub layout: Layout,
    pub title: Text,
    pub title_size: f32,
    pub shapes: Vec<(Area, Shape<'a>)>,
}

pub enum Shape<'a> {
    Text { paragraphs: Vec<Paragraph>, size: f32 },
    Table { table: &'a Table, fit: Fit, rows: Vec<(f32, Vec<Text>)> },
    Picture(&'a Figure),
    Caption(&'a Text),
}

#[derive(Clone)]
pub struct Paragraph {
    pub text: Text,
    pub role: Role,
    /// How many lists and quotes it lies in.
    pub depth: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Plain,
    Subheading,
    Quote,
    Code,
    Bullet,
    Number(u64),
    Task(bool),
}

impl Paragraph {
    pub fn size(&self, body: f32) -> f32 {
        (body * if self.role == Role::Code { 0.75 } else { level_scale(self.depth.saturating_sub(1)) }).round()
    }
}

enum Content<'a> {
    Paragraph(Paragraph),
    Table(&'a Table),
    Figure(&'a Figure),
}

fn flatten<'a>(blocks: &'a [Block], role: Role, depth: usize, contents: &mut Vec<Content<'a>>) {
    let paragraph = |text: &Text, role, depth: usize| {
        Content::Paragraph(Paragraph { text: text.clone(), role, depth: depth.min(LEVELS) })
    };
    for block in blocks {
        match block {
            Block::Heading { text, .. } => contents.push(paragraph(text, Role::Subheading, depth)),
            Block::Paragraph(text) => contents.push(paragraph(text, role, depth)),
            Block::Code(code) => contents.push(paragraph(&Text::code(code), Role::Code, depth)),
            Block::Quote { blocks, .. } => flatten(blocks, Role::Quote, depth + 1, contents),
            Block::Table(table) => contents.push(Content::Table(table)),
            Block::Figure(figure) => contents.push(Content::Figure(figure)),
            Block::Rule => {}
            Block::List(list) => {
                for (index, item) in (0..).zip(&list.items) {
                    let number = list.start.map(|start| Role::Number(start + index));
                    let marker = item.checked.map(Role::Task).or(number).unwrap_or(Role::Bullet);
                    if let [Block::Paragraph(text), rest @ ..] = &item.blocks[..] {
                        contents.push(paragraph(text, marker, depth + 1));
                        flatten(rest, role, depth + 1, contents);
                    }
                }
            }
        }
    }
}

/// The slides, and the titles of those that ran over.
pub fn slides(document: &Document) -> (Vec<Slide<'_>>, Vec<String>) {
    let mut planner = Planner { document, fonts: Fonts::new(), slides: Vec::new(), continued: Vec::new() };
    let mut blocks = &document.blocks[..];
    let mut opening = Text::default();
    // Among other first-level headings, one with a list or a table under it is a slide like them.
    let is_slide = |rest: &[Block]| {
        !document.has_title()
            && !matches!(rest.iter().find(|block| !is_short(block)), None | Some(Block::Heading { .. } | Block::Rule))
    };
    if let [Block::Heading { level: 1, text, .. }, rest @ ..] = blocks
        && !is_slide(rest)
    {
        blocks = &rest[planner.cover(text, rest)..];
        opening = text.clone();
    }
    let level_of = |block: &Block| if let Block::Heading { level, .. } = block { Some(*level) } else { None };
    let top = blocks.iter().filter_map(level_of).min();
    let starts_slide = |block: &Block| matches!(block, Block::Rule) || (top.is_some() && level_of(block) == top);
    for section in blocks.chunk_by(|_, next| !starts_slide(next)) {
        let (title, body) = match section {
            [Block::Heading { text, .. }, body @ ..] | [Block::Rule, Block::Heading { text, .. }, body @ ..] => {
                (text.clone(), body)
            }
            [Block::Rule] => continue,
            [Block::Rule, body @ ..] => (Text::default(), body),
            body => (opening.clone(), body),
        };
        let mut contents = Vec::new();
        flatten(body, Role::Plain, 0, &mut contents);
        planner.section(&title, &contents);
    }
    if !document.footnotes.is_empty() {
        let note = |(number, text): (u64, &Text)| {
            Content::Paragraph(Paragraph { text: text.clone(), role: Role::Number(number), depth: 1 })
        };
        let notes: Vec<_> = (1..).zip(&document.footnotes).map(note).collect();
        planner.section(&Text::new(document.language.word_for_notes(), document.rtl()), &notes);
    }
    (planner.slides, planner.continued)
}

fn leading(text: &Text, size: f32) -> f32 {
    size * if text.spans.iter().any(|span| span.text.contains(is_chinese)) { 1.36 } else { 1.24 }
}

struct Planner<'a> {
    document: &'a Document,
    fonts: Fonts,
    slides: Vec<Slide<'a>>,
    continued: Vec<String>,
}

impl<'a> Planner<'a> {
    /// Returns how many of the `following` blocks became the subtitle.
    fn cover(&mut self, title: &Text, following: &[Block]) -> usize {
        let mut paragraphs = Vec::new();
        let mut lines = 0;
        // A heading with next to nothing under it, and then a rule, is a subtitle and not a slide.
        let has_subheading = matches!(following.iter().skip(1).find(|block| !is_short(block)), Some(Block::Rule));
        for (index, block) in following.iter().enumerate() {
            let text = match block {
                Block::Paragraph(text) => text,
                Block::Heading { level: 2.., text, .. } if index == 0 && has_subheading => text,
                _ => break,
            };
            lines += self.fonts.lines(text, Look::new(BODY_SIZE, INK), BODY.width).len();
            if lines > 4 {
                break;
            }
            paragraphs.push(Paragraph { text: text.clone(), role: Role::Plain, depth: 0 });
        }
        let taken = paragraphs.len();
        let subtitle = (taken > 0).then_some((BODY, Shape::Text { paragraphs, size: BODY_SIZE }));
        self.add(Layout::Cover, title.clone(), subtitle.into_iter().collect());
        taken
    }

    fn add(&mut self, layout: Layout, title: Text, shapes: Vec<(Area, Shape<'a>)>) {
        let is_large = matches!(layout, Layout::Cover | Layout::Section);
        let (area, mut size) = if is_large { (COVER_TITLE, COVER_TITLE_SIZE) } else { (TITLE, TITLE_SIZE) };
        while size > 14.0
            && self.fonts.lines(&title, Look::bold(size, INK), area.width).len() as f32 * size * 1.2 > area.height
        {
            size -= 2.0;
        }
        self.slides.push(Slide { layout, title, title_size: size, shapes });
    }

    fn section(&mut self, title: &Text, contents: &[Content<'a>]) {
        if contents.is_empty() {
            return self.add(Layout::Section, title.clone(), Vec::new());
        }
        let pages = self.beside_picture(contents).map(|page| vec![page]).unwrap_or_else(|| {
            let attempts = SIZES.map(|size| self.stack(contents, BODY, size));
            attempts.into_iter().min_by_key(Vec::len).unwrap_or_default()
        });
        let count = pages.len();
        if count > 1 {
            self.continued.push(title.words());
        }
        for (number, shapes) in (1..).zip(pages) {
            let mut title = title.clone();
            let layout = match shapes.iter().any(|(_, shape)| matches!(shape, Shape::Text { .. })) {
                _ if title.is_blank() => Layout::Untitled,
                true => Layout::Content,
                false => Layout::TitleOnly,
            };
            if count > 1 && layout != Layout::Untitled {
                title.push(&format!(" ({number}/{count})"), &Default::default());
            }
            self.add(layout, title, shapes);
        }
    }

    /// Text on one side and its one picture on the other, if they fit so.
    fn beside_picture(&mut self, contents: &[Content<'a>]) -> Option<Page<'a>> {
        let ([picture @ Content::Figure(_), text @ ..] | [text @ .., picture @ Content::Figure(_)]) = contents else {
            return None;
        };
        let is_all_text = text.iter().all(|content| matches!(content, Content::Paragraph(_)));
        let Some(Content::Paragraph(first)) = text.first().filter(|_| is_all_text && text.len() > 1) else {
            return None;
        };
        let (narrow, wide) = (Area { width: 310.0, ..BODY }, Area { width: 505.0, ..BODY });
        let on_right = |area: Area| Area { x: BODY.x + BODY.width - area.width, ..area };
        let (for_text, for_picture) = if first.text.rtl { (on_right(narrow), wide) } else { (narrow, on_right(wide)) };
        let mut pages =
            SIZES.into_iter().map(|size| self.stack(text, for_text, size)).find(|pages| pages.len() == 1)?;
        pages.extend(self.stack(std::slice::from_ref(picture), for_picture, BODY_SIZE));
        Some(pages.into_iter().flatten().collect())
    }

    fn stack(&mut self, contents: &[Content<'a>], area: Area, size: f32) -> Vec<Page<'a>> {
        let mut stack = Stack { fonts: &mut self.fonts, area, size, pages: Vec::new(), page: Vec::new() };
        for (index, content) in contents.iter().enumerate() {
            match content {
                Content::Paragraph(paragraph) => stack.paragraph(paragraph, contents.get(index + 1)),
                Content::Table(table) => stack.table(table),
                Content::Figure(figure) => stack.figure(self.document, figure),
            }
        }
        stack.turn();
        stack.pages
    }
}

fn is_short(block: &Block) -> bool {
    matches!(block, Block::Paragraph(text) if columns::estimate(&text.plain()) < 50.0)
}

type Page<'a> = Vec<(Area, Shape<'a>)>;

/// Lays contents one under another, on as many slides as they need.
struct Stack<'a, 'f> {
    fonts: &'f mut Fonts,
    area: Area,
    size: f32,
    pages: Vec<Page<'a>>,
    page: Page<'a>,
}

impl<'a> Stack<'a, '_> {
    /// What is left under the last shape.
    fn free(&self) -> Area {
        let y = self.page.last().map_or(self.area.y, |(last, _)| last.y + last.height + GAP);
        Area { y, height: self.area.y + self.area.height - y, ..self.area }
    }

    fn turn(&mut self) {
        let free = self.free();
        if let Some((area, Shape::Text { .. })) = self.page.last_mut() {
            area.height += GAP + free.height;
        }
        if !self.page.is_empty() {
            self.pages.push(std::mem::take(&mut self.page));
        }
    }

    fn make_room(&mut self, height: f32) {
        if height > self.free().height {
            self.turn();
        }
    }

    /// The text in parts of at most `most` lines, each with its number of lines.
    fn parts(&mut self, text: &Text, look: Look, width: f32, most: usize) -> Vec<(usize, Text)> {
        let lines = self.fonts.lines(text, look, width);
        let part = |lines: &[crate::text::Line]| text.slice(lines[0].text.start..lines[lines.len() - 1].text.end);
        lines.chunks(most.max(1)).map(|lines| (lines.len(), part(lines))).collect()
    }

    fn paragraph(&mut self, paragraph: &Paragraph, next: Option<&Content>) {
        let size = paragraph.size(self.size);
        let (leading, gap) = (leading(&paragraph.text, size), PARAGRAPH_GAP * size);
        let look = Look { bold: paragraph.role == Role::Subheading, ..Look::new(size, INK) };
        let width = (self.area.width - INDENT * paragraph.depth as f32).max(4.0 * size);
        let for_next = match next {
            _ if paragraph.role != Role::Subheading => 0.0,
            Some(Content::Figure(_)) => self.area.height * 0.75,
            Some(_) => 4.0 * leading,
            None => 0.0,
        };
        let parts = self.parts(&paragraph.text, look, width, ((self.area.height - gap) / leading) as usize);
        for (index, (lines, text)) in parts.into_iter().enumerate() {
            let is_marked = matches!(paragraph.role, Role::Bullet | Role::Number(_) | Role::Task(_));
            let role = if index > 0 && is_marked { Role::Plain } else { paragraph.role };
            let part = Paragraph { text, role, depth: paragraph.depth };
            let height = gap + lines as f32 * leading;
            self.make_room(height + for_next - GAP);
            let free = self.free();
            match self.page.last_mut() {
                Some((area, Shape::Text { paragraphs, .. })) => {
                    area.height += height;
                    paragraphs.push(part);
                }
                _ => self.page.push((Area { height, ..free }, Shape::Text { paragraphs: vec![part], size: self.size })),
            }
        }
    }

    fn table(&mut self, table: &'a Table) {
        let fit = columns::fit(table, self.area.width, self.size - 4.0, columns::estimated_extent);
        let header = self.row(&table.rows[0], Look::bold(fit.size, INK), &fit, f32::MAX).swap_remove(0);
        let tallest = (self.area.height - header.0).max(self.area.height / 3.0);
        let look = Look::new(fit.size, INK);
        let rows: Vec<_> = table.rows[1..].iter().flat_map(|row| self.row(row, look, &fit, tallest)).collect();
        let whole = header.0 + rows.iter().map(|row| row.0).sum::<f32>();
        let opening = header.0 + rows.iter().take(2).map(|row| row.0).sum::<f32>();
        self.make_room(if whole <= self.area.height { whole } else { opening });
        let mut rows = rows.into_iter().peekable();
        loop {
            let free = self.free();
            let mut taken = vec![header.clone()];
            let mut height = header.0;
            while let Some(row) = rows.next_if(|row| taken.len() == 1 || height + row.0 <= free.height) {
                height += row.0;
                taken.push(row);
            }
            self.page.push((Area { height, ..free }, Shape::Table { table, fit: fit.clone(), rows: taken }));
            if rows.peek().is_none() {
                return;
            }
            self.turn();
        }
    }

    /// One row with its height, or several if it is taller than `tallest`.
    fn row(&mut self, cells: &[Text], look: Look, fit: &Fit, tallest: f32) -> Vec<(f32, Vec<Text>)> {
        let leading = cells.iter().map(|cell| leading(cell, look.size)).fold(0.0, f32::max);
        let insets = 2.0 * CELL_INSET * look.size;
        let mut rows: Vec<(f32, Vec<Text>)> = Vec::new();
        for (column, (cell, width)) in cells.iter().zip(&fit.widths).enumerate() {
            let parts =
                self.parts(cell, look, width - 2.0 * PADDING * look.size, ((tallest - insets) / leading) as usize);
            for (index, (lines, part)) in parts.into_iter().enumerate() {
                if index == rows.len() {
                    rows.push((0.0, vec![Text::default(); cells.len()]));
                }
                rows[index].0 = rows[index].0.max(insets + lines as f32 * leading);
                rows[index].1[column] = part;
            }
        }
        rows
    }

    fn figure(&mut self, document: &Document, figure: &'a Figure) {
        let lines = self.fonts.lines(&figure.caption, Look::new(CAPTION_SIZE, INK), self.area.width).len();
        let caption =
            if figure.caption.is_blank() { 0.0 } else { (8.0 + lines as f32 * CAPTION_SIZE * 1.36).min(120.0) };
        let picture = &document.pictures[figure.picture];
        self.make_room(picture.fitted(self.area.width, self.area.height * 0.65).1 + caption);
        let free = self.free();
        let (width, height) = picture.fitted(free.width, free.height - caption);
        self.page
            .push((Area { x: free.x + (free.width - width) / 2.0, y: free.y, width, height }, Shape::Picture(figure)));
        if caption > 0.0 {
            let area = Area { y: free.y + height + 8.0, height: caption - 8.0, ..free };
            self.page.push((area, Shape::Caption(&figure.caption)));
        }
    }
}
