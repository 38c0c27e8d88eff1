//! Shares the width of a page among the columns of a table.

use crate::{
    Error,
    direction::is_chinese,
    model::{Document, Table, Text},
    theme,
};

/// The room on each side of a cell's text, in ems.
pub const PADDING: f32 = 0.6;
/// A longer word, such as an address, is broken rather than given a column of its width. In ems.
const LONGEST_WHOLE_WORD: f32 = 12.0;
const DIGIT_IN_EMS: f32 = 0.6;
const SMALLEST_SIZE: f32 = 6.5;

/// The width of text in digits, where the font is the reader's and so cannot be measured.
pub fn estimate(text: &str) -> f32 {
    let width = |character| match character {
        ' ' | '.' | ',' | ':' | 'i' | 'l' | 'j' | 't' | 'f' | 'r' | 'I' => 0.65,
        'm' | 'w' | 'M' | 'W' | '%' | '@' => 1.55,
        'A'..='Z' => 1.2,
        '\u{64B}'..='\u{652}' => 0.0,
        _ if is_chinese(character) => 1.85,
        _ => 1.0,
    };
    text.chars().map(width).sum()
}

/// In ems.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub longest_word: f32,
    pub longest_line: f32,
}

pub fn estimated_extent(text: &Text, is_header: bool) -> Extent {
    let plain = text.plain();
    let scale = DIGIT_IN_EMS * if is_header || text.spans.iter().any(|span| span.style.bold) { 1.08 } else { 1.0 };
    let words = plain.split(|character: char| character.is_whitespace() || is_chinese(character));
    Extent {
        longest_word: words.map(estimate).fold(0.0, f32::max) * scale,
        longest_line: plain.lines().map(estimate).fold(0.0, f32::max) * scale,
    }
}

#[derive(Clone)]
pub struct Fit {
    /// The size of the type, in points.
    pub size: f32,
    pub widths: Vec<f32>,
}

fn extents(table: &Table, mut measure: impl FnMut(&Text, bool) -> Extent) -> Vec<Extent> {
    let mut extents = vec![Extent { longest_word: 1.0, longest_line: 1.0 }; table.columns.len()];
    for (index, row) in table.rows.iter().enumerate() {
        for (extent, cell) in extents.iter_mut().zip(row) {
            let Extent { longest_word, longest_line } = measure(cell, index == 0);
            // A short cell, such as a date or an amount, stays on one line.
            let whole = if longest_line <= 7.5 { longest_line } else { longest_word.clamp(4.0, LONGEST_WHOLE_WORD) };
            extent.longest_word = extent.longest_word.max(whole);
            extent.longest_line = extent.longest_line.max(longest_line);
        }
    }
    let padded = |width: f32| width + 2.0 * PADDING + 0.05;
    let pad = |it: Extent| Extent { longest_word: padded(it.longest_word), longest_line: padded(it.longest_line) };
    extents.into_iter().map(pad).collect()
}

/// Fills `width`, in type smaller than `size` if words would otherwise be broken.
pub fn fit(table: &Table, width: f32, size: f32, measure: impl FnMut(&Text, bool) -> Extent) -> Fit {
    let extents = extents(table, measure);
    let least: f32 = extents.iter().map(|extent| extent.longest_word).sum();
    let size = ((width / least * 2.0).floor() / 2.0).clamp(SMALLEST_SIZE, size);
    // Columns grow to a common limit, so short ones are whole before long ones take the rest.
    let up_to = |limit: f32| {
        extents.iter().map(move |it| it.longest_line.min(limit * it.longest_line.powf(0.3)).max(it.longest_word))
    };
    let (mut low, mut high) = (0.0, width / size);
    for _ in 0..24 {
        let limit = (low + high) / 2.0;
        if up_to(limit).sum::<f32>() > width / size { high = limit } else { low = limit }
    }
    let total: f32 = up_to(low).sum();
    Fit { size, widths: up_to(low).map(|share| share / total * width).collect() }
}

/// The size of the page, which is turned on its side for a table that would be too small to read.
pub fn page_for(document: &Document) -> Result<(f32, f32), Error> {
    let upright = theme::page_size(false).0 - 2.0 * theme::MARGIN;
    let mut is_landscape = false;
    for table in document.tables() {
        Error::at_most(63, table.columns.len(), "columns in a table", "split the table, or write an XLSX")?;
        is_landscape |= fit(table, upright, 10.0, estimated_extent).size < 7.5;
    }
    Ok(theme::page_size(is_landscape))
}
