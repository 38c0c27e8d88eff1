//! Glyphs to lines of words, cut into cells where a gap is too wide for a space.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::bidi;
use super::glyphs::{Glyph, Glyphs, Kind};
use super::letters::{combining_accent, is_right_to_left, is_unspaced};

// In ems.
const SPACE: f32 = 0.1;
const SPACE_AT_CHANGE_OF_LEVEL: f32 = 0.03;
const SPACE_IN_JOINED_SCRIPT: f32 = 0.15;
const SPACE_IN_UNSPACED_TEXT: f32 = 0.5;
const STACKED: f32 = 0.35;
const CELL_GAP: f32 = 0.9;
const STEP_BACK: f32 = 0.7;
const CHANGE_OF_LEVEL: f32 = 0.1;
const OFF_THE_LINE: f32 = 0.55;

pub struct Line {
    /// From left to right, and never empty.
    pub cells: Vec<Cell>,
    pub baseline: f32,
    pub size: f32,
    pub degrees: i16,
    pub is_right_to_left: bool,
}

pub struct Cell {
    pub text: String,
    pub left: f32,
    pub right: f32,
}

impl Line {
    pub fn left(&self) -> f32 {
        self.cells.first().map_or(0.0, |cell| cell.left)
    }

    pub fn right(&self) -> f32 {
        self.cells.last().map_or(0.0, |cell| cell.right)
    }

    pub fn text(&self) -> String {
        let mut cells: Vec<_> = self.cells.iter().map(|cell| cell.text.as_str()).collect();
        if self.is_right_to_left {
            cells.reverse();
        }
        cells.join(" ")
    }
}

/// Lines come in the order in which they are drawn, which nearly all programs make the order of reading.
pub fn of(glyphs: &Glyphs, mut rest: &[Glyph], page_is_right_to_left: bool) -> Vec<Line> {
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let (own, others) = rest.split_at(line_length(rest));
        lines.extend(line(glyphs, own, page_is_right_to_left));
        rest = others;
    }
    lines
}

fn line_length(glyphs: &[Glyph]) -> usize {
    let mut largest: Option<&Glyph> = None;
    for (index, glyph) in glyphs.iter().enumerate() {
        let anchor = largest.unwrap_or(glyph);
        // Vowel signs are drawn well above and below their letters.
        let reach = if glyph.kind == Kind::Mark || glyph.left == glyph.right { 1.0 } else { OFF_THE_LINE };
        if glyph.degrees != anchor.degrees
            || (glyph.baseline - anchor.baseline).abs() > anchor.size.max(glyph.size) * reach
        {
            return index;
        }
        if reach == OFF_THE_LINE && largest.is_none_or(|largest| glyph.size > largest.size * 1.1) {
            largest = Some(glyph);
        }
    }
    glyphs.len()
}

pub fn is_mostly_right_to_left<'a>(glyphs: &Glyphs, some: impl IntoIterator<Item = &'a Glyph>) -> bool {
    let (rightward, leftward) = directions(glyphs, some);
    leftward > rightward
}

/// How many glyphs are letters that are written rightward, and how many leftward.
fn directions<'a>(glyphs: &Glyphs, some: impl IntoIterator<Item = &'a Glyph>) -> (usize, usize) {
    let letters =
        some.into_iter().filter_map(|glyph| glyphs.letters(glyph).chars().next()).filter(|c| c.is_alphabetic());
    letters.fold((0, 0), |(right, left), c| if is_right_to_left(c) { (right, left + 1) } else { (right + 1, left) })
}

fn line(glyphs: &Glyphs, own: &[Glyph], page_is_right_to_left: bool) -> Option<Line> {
    let (rightward, leftward) = directions(glyphs, own);
    let is_right_to_left = leftward > rightward || (page_is_right_to_left && (leftward > 0 || rightward == 0));
    let mut order = if leftward > 0 { by_place(own) } else { by_pieces(glyphs, own) };
    // Bold type is sometimes made by drawing each glyph twice.
    order.dedup_by(|second, first| {
        (second.left - first.left).abs() < (first.right - first.left) * 0.3
            && glyphs.letters(first) == glyphs.letters(second)
    });
    let mut ink: Vec<_> = order.iter().copied().filter(|glyph| glyph.kind == Kind::Ink).collect();
    let middle = ink.len().checked_sub(1)? / 2;
    let typical = *ink.select_nth_unstable_by(middle, |first, second| first.size.total_cmp(&second.size)).1;

    let mut cells = Vec::new();
    let (mut pieces, mut left, mut right, mut spaced) = (Vec::<&str>::new(), 0.0, f32::NEG_INFINITY, false);
    let mut finish = |pieces: &mut Vec<&str>, left, right| {
        if !pieces.is_empty() {
            let text = if leftward > 0 { reordered(pieces, is_right_to_left) } else { pieces.concat() };
            cells.push(Cell { text: if text.is_ascii() { text } else { text.nfc().collect() }, left, right });
        }
        pieces.clear();
    };
    let accents = accents(glyphs, &mut order);
    let tracking = tracking(glyphs, &order);
    let mut previous: Option<&Glyph> = None;
    for (index, glyph) in order.into_iter().enumerate() {
        let letters = glyphs.letters(glyph);
        match glyph.kind {
            Kind::Space => spaced = true,
            Kind::Mark => pieces.push(letters),
            Kind::Ink => {
                let gap = (glyph.left - right - tracking) / glyph.size.max(typical.size);
                if gap > CELL_GAP {
                    finish(&mut pieces, left, right);
                    left = glyph.left;
                } else if spaced || previous.is_some_and(|previous| is_apart(glyphs, previous, glyph, gap)) {
                    pieces.push(" ");
                }
                pieces.push(accents.get(&index).map_or(letters, String::as_str));
                (right, spaced, previous) = (right.max(glyph.right), false, Some(glyph));
            }
        }
    }
    finish(&mut pieces, left, right);
    Some(Line { cells, baseline: typical.baseline, size: typical.size, degrees: typical.degrees, is_right_to_left })
}

/// The gap between all the letters of a title that is spaced out, in points.
fn tracking(glyphs: &Glyphs, order: &[&Glyph]) -> f32 {
    let is_letter = |glyph: &Glyph| glyphs.letters(glyph).starts_with(|c: char| c.is_ascii_alphabetic());
    let pairs = order.windows(2).filter(|pair| is_letter(pair[0]) && is_letter(pair[1]));
    let mut gaps = Vec::new();
    for pair in pairs {
        let gap = pair[1].left - pair[0].right;
        if gap < pair[0].size * SPACE_AT_CHANGE_OF_LEVEL {
            return 0.0;
        }
        gaps.extend((gap < pair[0].size * SPACE_IN_UNSPACED_TEXT).then_some(gap));
    }
    gaps.sort_by(f32::total_cmp);
    if gaps.len() < 4 { 0.0 } else { gaps[gaps.len() / 2] }
}

fn is_apart(glyphs: &Glyphs, first: &Glyph, second: &Glyph, gap: f32) -> bool {
    let has = |kind: fn(char) -> bool| [first, second].map(|glyph| glyphs.letters(glyph).starts_with(kind));
    let changes_level = (first.baseline - second.baseline).abs() > first.size.max(second.size) * CHANGE_OF_LEVEL;
    if gap > SPACE_IN_UNSPACED_TEXT || second.left < first.left - second.size * STEP_BACK {
        true
    } else if changes_level && has(|c| c.is_ascii_digit()) == [true; 2] {
        // A fraction, a power or a footnote's number must not read as more digits.
        true
    } else if gap < -STACKED && has(|c| c.is_ascii_alphanumeric()) == [true; 2] {
        true
    } else if gap <= SPACE_AT_CHANGE_OF_LEVEL || has(is_unspaced).contains(&true) {
        false
    } else if has(is_right_to_left).contains(&true) {
        gap > SPACE_IN_JOINED_SCRIPT
    } else {
        changes_level || gap > SPACE
    }
}

/// How a cell of a line with right-to-left letters reads.
fn reordered(pieces: &[&str], from_the_right: bool) -> String {
    let is_list_number = from_the_right && pieces.len() <= 3 && pieces[0] == ".";
    if is_list_number || pieces.iter().any(|piece| piece.starts_with(is_right_to_left)) {
        bidi::in_reading_order(pieces, from_the_right)
    } else {
        pieces.concat()
    }
}

/// Right-to-left text is drawn in either direction, so only the places count. A mark follows the letter that it is on.
fn by_place(own: &[Glyph]) -> Vec<&Glyph> {
    let (marks, mut bases): (Vec<_>, Vec<_>) = own.iter().partition(|glyph| glyph.kind == Kind::Mark);
    bases.sort_by(|first, second| (first.left + first.right).total_cmp(&(second.left + second.right)));
    let base_of = |mark: &Glyph| {
        let after = bases.partition_point(|base| base.left + base.right < mark.left * 2.0);
        let distance = |index: &usize| (bases[*index].left - mark.left).max(mark.left - bases[*index].right);
        let near =
            (after.saturating_sub(2)..bases.len().min(after + 2)).filter(|index| bases[*index].kind == Kind::Ink);
        near.min_by(|first, second| distance(first).total_cmp(&distance(second))).unwrap_or(after)
    };
    let mut order: Vec<_> =
        bases.iter().copied().enumerate().chain(marks.iter().map(|mark| (base_of(mark), *mark))).collect();
    order.sort_by_key(|(index, _)| *index);
    order.into_iter().map(|(_, glyph)| glyph).collect()
}

/// Sorts runs of glyphs and not single ones, so that texts which overlap do not mix their letters.
fn by_pieces<'a>(glyphs: &Glyphs, own: &'a [Glyph]) -> Vec<&'a Glyph> {
    let follows = |first: &Glyph, second: &Glyph| {
        second.left > first.left - second.size * STEP_BACK && second.left < first.right + second.size * CELL_GAP
    };
    let mut pieces: Vec<_> = own.chunk_by(follows).collect();
    pieces.sort_by(|first, second| first[0].left.total_cmp(&second[0].left));
    pieces.dedup_by(|second, first| {
        (second[0].left - first[0].left).abs() < first[0].size * SPACE
            && first.iter().map(|glyph| glyphs.letters(glyph)).eq(second.iter().map(|glyph| glyphs.letters(glyph)))
    });
    pieces.into_iter().flatten().collect()
}

/// Takes out the accents that are drawn over the letter after them, and gives those letters by their new index.
fn accents(glyphs: &Glyphs, order: &mut Vec<&Glyph>) -> BTreeMap<usize, String> {
    let accented = |accent: &Glyph, base: &Glyph| {
        let mark = combining_accent(glyphs.letters(accent))?;
        let is_under = base.left < (accent.left + accent.right) / 2.0 && base.right > accent.left;
        is_under.then(|| format!("{}{mark}", glyphs.letters(base).replace('ı', "i")))
    };
    let (mut letters, mut kept, mut index) = (BTreeMap::new(), 0, 0);
    while index < order.len() {
        if let Some(letter) = order.get(index + 1).and_then(|base| accented(order[index], base)) {
            letters.insert(kept, letter);
            index += 1;
        }
        order[kept] = order[index];
        (kept, index) = (kept + 1, index + 1);
    }
    order.truncate(kept);
    letters
}
