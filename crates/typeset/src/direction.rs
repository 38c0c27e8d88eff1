//! Decides from the prose itself which way each part of a document runs.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

use crate::model::{Block, Document, Language, Style, Text, visit};

pub fn is_chinese(character: char) -> bool {
    matches!(character, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{FF00}'..='\u{FFEF}' | '\u{20000}'..='\u{3FFFF}')
}

pub fn is_rtl(character: char) -> bool {
    character >= '\u{590}' && matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

/// Counts words rather than letters, since Arabic words are the shorter.
#[derive(Default)]
pub struct Tally {
    rtl: f32,
    chinese: f32,
    other: f32,
    starts_rtl: Option<bool>,
}

impl Tally {
    pub fn of(prose: &str) -> Tally {
        let mut tally = Tally::default();
        tally.add(prose);
        tally
    }

    pub fn add(&mut self, prose: &str) {
        for word in prose.split_whitespace().filter(|word| !word.contains("://") && !word.contains('@')) {
            let chinese = word.chars().filter(|&character| is_chinese(character)).count();
            let rtl = word.chars().any(is_rtl);
            if rtl {
                self.rtl += 1.0;
            } else if chinese > 0 {
                self.chinese += chinese as f32 / 2.0;
            } else if word.chars().any(char::is_alphabetic) {
                self.other += 1.0;
            } else {
                continue;
            }
            self.starts_rtl.get_or_insert(rtl);
        }
    }

    fn add_text(&mut self, text: &Text) {
        text.spans.iter().filter(|span| !span.style.code).for_each(|span| self.add(&span.text));
    }

    fn of_text(text: &Text) -> Tally {
        let mut tally = Tally::default();
        tally.add_text(text);
        tally
    }

    fn add_blocks(&mut self, blocks: &[Block]) {
        visit(blocks, &mut |block| match block {
            Block::Heading { text, .. } | Block::Paragraph(text) => self.add_text(text),
            Block::Figure(figure) => self.add_text(&figure.caption),
            // A table's labels speak for it: its data is often names and codes in another script.
            Block::Table(table) => table.rows.iter().take(3).flatten().for_each(|cell| self.add_text(cell)),
            _ => {}
        });
    }

    /// None when there are no words. Arabic prose often holds Latin terms, so its opening and its setting count too.
    pub fn direction(&self, is_amid_rtl: bool) -> Option<bool> {
        let needed = 0.5 - if self.starts_rtl? { 0.2 } else { 0.0 } - if is_amid_rtl { 0.18 } else { 0.0 };
        Some(self.rtl > needed * (self.rtl + self.chinese + self.other))
    }
}

pub fn assign(document: &mut Document) {
    let mut tally = Tally::default();
    tally.add_blocks(&document.blocks);
    document.language = match tally.direction(false) {
        Some(true) => Language::Arabic,
        _ if tally.chinese > tally.other => Language::Chinese,
        _ => Language::English,
    };
    let rtl = document.rtl();
    assign_blocks(&mut document.blocks, rtl);
    document.footnotes.iter_mut().for_each(|note| assign_text(note, rtl));
}

fn assign_text(text: &mut Text, around: bool) {
    text.rtl = Tally::of_text(text).direction(around).unwrap_or(around);
}

fn assign_blocks(blocks: &mut [Block], around: bool) {
    for block in blocks {
        let mut tally = Tally::default();
        match block {
            Block::Heading { text, .. } | Block::Paragraph(text) => assign_text(text, around),
            Block::Figure(figure) => assign_text(&mut figure.caption, around),
            Block::Quote { blocks, rtl } => {
                tally.add_blocks(blocks);
                *rtl = tally.direction(around).unwrap_or(around);
                assign_blocks(blocks, *rtl);
            }
            Block::List(list) => {
                list.items.iter().for_each(|item| tally.add_blocks(&item.blocks));
                list.rtl = tally.direction(around).unwrap_or(around);
                for item in &mut list.items {
                    assign_blocks(&mut item.blocks, list.rtl);
                    follow_list(&mut item.blocks, list.rtl);
                }
            }
            Block::Table(table) => {
                table.rows.iter().take(1).flatten().for_each(|cell| tally.add_text(cell));
                if tally.starts_rtl.is_none() {
                    table.rows.iter().flatten().for_each(|cell| tally.add_text(cell));
                }
                table.rtl = tally.direction(around).unwrap_or(around);
                for cell in table.rows.iter_mut().flatten() {
                    // A cell without words runs left to right, or -5 and phone numbers would be turned round.
                    cell.rtl = Tally::of_text(cell).direction(table.rtl).unwrap_or(false);
                }
            }
            Block::Code(_) | Block::Rule => {}
        }
    }
}

/// All markers of a list stand on one side.
fn follow_list(blocks: &mut [Block], rtl: bool) {
    for block in blocks {
        match block {
            Block::Paragraph(text) => text.rtl = rtl,
            Block::List(list) => {
                list.rtl = rtl;
                list.items.iter_mut().for_each(|item| follow_list(&mut item.blocks, rtl));
            }
            _ => {}
        }
    }
}

/// The embedding level of each byte of `plain`, which is the plain form of `text`.
pub fn levels(text: &Text, plain: &str) -> Vec<Level> {
    if !text.rtl && !plain.chars().any(is_rtl) {
        return vec![Level::ltr(); plain.len()];
    }
    // Stand-ins of the same length make a unit of what must read left to right.
    let mut resolved = plain.as_bytes().to_vec();
    let mut start = 0;
    for span in &text.spans {
        let bytes = &mut resolved[start..start + span.text.len()];
        if span.style.code && !span.text.chars().any(is_rtl) {
            bytes.fill(b'a');
        }
        start += span.text.len();
    }
    // After an Arabic letter, the parts of 2026-03-14 would otherwise swap places.
    for at in 1..resolved.len().saturating_sub(1) {
        if resolved[at] == b'-' && is_iso_date_around(plain.as_bytes(), at) {
            resolved[at] = b'/';
        }
    }
    let resolved = String::from_utf8_lossy(&resolved);
    ParagraphBidiInfo::new(&resolved, Some(if text.rtl { Level::rtl() } else { Level::ltr() })).levels
}

fn is_iso_date_around(bytes: &[u8], hyphen: usize) -> bool {
    let dates = [4, 7].into_iter().filter_map(|offset| bytes.get(hyphen.checked_sub(offset)?..)?.get(..10));
    dates
        .into_iter()
        .any(|date| date.iter().map(|byte| if byte.is_ascii_digit() { &b'0' } else { byte }).eq(b"0000-00-00"))
}

/// The spans cut where the direction changes, each with whether it runs right to left.
pub fn runs(text: &Text) -> Vec<(&str, &Style, bool)> {
    let levels = levels(text, &text.plain());
    let mut runs = Vec::new();
    let mut start = 0;
    for span in &text.spans {
        let mut at = 0;
        for run in levels[start..start + span.text.len()].chunk_by(|one, next| one.is_rtl() == next.is_rtl()) {
            runs.push((&span.text[at..at + run.len()], &span.style, run[0].is_rtl()));
            at += run.len();
        }
        start += span.text.len();
    }
    runs
}
