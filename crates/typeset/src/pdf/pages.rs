//! Deals strips onto pages, with each footnote under the line that first mentions it.

use std::collections::VecDeque;

use super::strips::{Galley, Mark, Strip};

/// Between the text and its footnotes, with the rule in the middle.
pub const FOOTNOTE_GAP: f32 = 16.0;

#[derive(Default)]
pub struct Page<'a> {
    /// Each with its distance from the top of the column.
    pub strips: Vec<(f32, &'a Strip)>,
    pub footnotes_top: Option<f32>,
}

pub fn deal(galley: &Galley, height: f32) -> Vec<Page<'_>> {
    let mut dealer = Dealer {
        galley,
        height,
        pages: Vec::new(),
        page: Page::default(),
        used: 0.0,
        footnotes: VecDeque::new(),
        footnotes_height: 0.0,
        footnotes_seen: 0,
    };
    for group in galley.body.chunk_by(|strip, _| strip.stays_with_next) {
        // A group too tall to keep whole still keeps its beginning together, which is where a heading is.
        let opening = if height_of(group) > height * 0.9 { group.len().min(4) } else { group.len() };
        dealer.place(&group[..opening]);
        group[opening..].chunks(1).for_each(|strip| dealer.place(strip));
    }
    dealer.turn_page();
    while !dealer.footnotes.is_empty() {
        dealer.turn_page();
    }
    dealer.pages
}

fn height_of<'a>(strips: impl IntoIterator<Item = &'a Strip>) -> f32 {
    strips.into_iter().map(|strip| strip.gap + strip.height).sum()
}

/// How many footnotes there are up to the last that these strips mention.
fn footnotes_reached(strips: &[Strip]) -> usize {
    let runs = strips.iter().flat_map(|strip| &strip.marks).flat_map(|mark| match mark {
        Mark::Line { line, .. } => &line.runs[..],
        _ => &[],
    });
    runs.filter_map(|run| run.style.footnote).max().map_or(0, |index| index + 1)
}

struct Dealer<'a> {
    galley: &'a Galley,
    height: f32,
    pages: Vec<Page<'a>>,
    page: Page<'a>,
    used: f32,
    /// Mentioned and not yet placed.
    footnotes: VecDeque<&'a Strip>,
    footnotes_height: f32,
    footnotes_seen: usize,
}

impl<'a> Dealer<'a> {
    fn place(&mut self, group: &'a [Strip]) {
        let reached = footnotes_reached(group).max(self.footnotes_seen);
        let mentioned = self.galley.footnotes[self.footnotes_seen..reached].iter().flatten();
        let added = height_of(mentioned.clone());
        // Longer footnotes run on to the next page.
        let footnotes = (self.footnotes_height + added).min(self.height / 2.0);
        let reserved = if footnotes > 0.1 { footnotes + FOOTNOTE_GAP } else { 0.0 };
        if self.used + height_of(group) + reserved > self.height && !self.page.strips.is_empty() {
            self.turn_page();
        }
        for strip in group {
            if self.used + strip.gap + strip.height > self.height && !self.page.strips.is_empty() {
                self.turn_page();
            }
            if self.page.strips.is_empty() {
                strip.header.iter().flat_map(|header| header.iter()).for_each(|header| self.put(header));
            }
            self.put(strip);
        }
        self.footnotes.extend(mentioned);
        self.footnotes_height += added;
        self.footnotes_seen = reached;
    }

    fn put(&mut self, strip: &'a Strip) {
        let top = if self.page.strips.is_empty() { 0.0 } else { self.used + strip.gap };
        self.page.strips.push((top, strip));
        self.used = top + strip.height;
    }

    fn turn_page(&mut self) {
        let mut taken = Vec::new();
        let mut needed = 0.0;
        let room = self.height - self.used - FOOTNOTE_GAP + 0.1;
        while let Some(strip) = self.footnotes.pop_front_if(|strip| needed + strip.gap + strip.height <= room) {
            needed += strip.gap + strip.height;
            taken.push(strip);
        }
        self.footnotes_height = if self.footnotes.is_empty() { 0.0 } else { self.footnotes_height - needed };
        if !taken.is_empty() {
            self.used = self.height - needed;
            self.page.footnotes_top = Some(self.used);
            taken.into_iter().for_each(|strip| self.put(strip));
        }
        self.pages.push(std::mem::take(&mut self.page));
        self.used = 0.0;
    }
}
