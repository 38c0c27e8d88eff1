//! Cuts text into passages, which are what a search finds, and those into windows, which are what gets a vector.
//! Lengths are in bytes, which across scripts are closer to the amount that is said than characters are.

use majlis_protocol::one_line;
use unicode_segmentation::UnicodeSegmentation;

const PASSAGE: usize = 1200;
const LONGEST_PASSAGE: usize = 3000;
/// A heading starts a new passage once there is this much above it.
const SHORTEST_PASSAGE: usize = 200;
const WINDOW: usize = 200;
const LONGEST_WINDOW: usize = 600;
pub(crate) const MOST_WINDOWS: usize = 16;

/// A page, slide or sheet, or all of a text that has none.
pub struct Section {
    /// Given back with each hit in it.
    pub place: String,
    pub text: String,
}

/// Each passage with where it starts. One that starts within a table gets that table's header.
pub(crate) fn passages(text: &str) -> Vec<(usize, String)> {
    let mut passages = Vec::<(usize, String)>::new();
    let (mut at, mut header, mut is_boundary) = (0, String::new(), true);
    for line in text.split_inclusive('\n') {
        let is_row = line.starts_with('|');
        for part in parts(line, LONGEST_PASSAGE) {
            let length = passages.last().map_or(usize::MAX / 2, |(_, passage)| passage.len());
            let is_full = length + part.len() > if is_boundary || is_row { PASSAGE } else { LONGEST_PASSAGE };
            if length >= SHORTEST_PASSAGE && (is_full || part.starts_with('#')) && !part.trim().is_empty() {
                passages.push((at, if is_row { header.clone() } else { String::new() }));
            }
            passages.last_mut().into_iter().for_each(|(_, passage)| passage.push_str(part));
            at += part.len();
        }
        // In a sheet, the first row under the column letters that is mostly filled names the columns.
        let is_filled =
            || line.split('|').filter(|cell| !cell.trim().is_empty()).count() * 3 > line.matches('|').count() * 2 - 2;
        let is_header = match header.lines().count() {
            0 | 1 => true,
            2 => is_row && header.starts_with("| Row |") && is_filled(),
            _ => false,
        };
        if !is_row {
            header.clear();
        } else if is_header && header.len() + line.len() < PASSAGE / 2 {
            header += line;
        }
        is_boundary = line.trim().is_empty();
    }
    passages.into_iter().map(|(at, passage)| (at, passage.trim().to_owned())).collect()
}

/// A sentence or two each. Rows of figures say little apart, so a table of those gets one.
pub(crate) fn windows(passage: &str) -> Vec<String> {
    let flowing = one_line(passage);
    let size = WINDOW.max(flowing.chars().count() * 2 / MOST_WINDOWS);
    let weight = |text: &str| text.chars().map(|c| if c >= '\u{2e80}' { 3 } else { 1 }).sum::<usize>();
    let mut windows = Vec::<String>::new();
    for sentence in flowing.split_sentence_bounds().flat_map(|sentence| parts(sentence, LONGEST_WINDOW)) {
        match windows.last_mut() {
            Some(window) if weight(window) + weight(sentence) <= size => window.push_str(sentence),
            _ => windows.push(sentence.to_owned()),
        }
    }
    let has_words = flowing.chars().filter(|c| c.is_alphabetic()).count() * 3 > flowing.chars().count();
    windows.truncate(if has_words { MOST_WINDOWS } else { 1 });
    windows
}

/// Cuts after a sentence where it can, and else after a word.
fn parts(mut text: &str, longest: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let most = &text[..text.floor_char_boundary(longest)];
        let late = |at: &usize| *at > most.len() / 3;
        let sentence = || most.split_sentence_bound_indices().map(|(at, _)| at).last().filter(late);
        let word = || most.rfind(' ').map(|at| at + 1).filter(late);
        let end = if most.len() == text.len() { None } else { sentence().or_else(word) };
        let part;
        (part, text) = text.split_at(end.unwrap_or(most.len()));
        Some(part).filter(|part| !part.is_empty())
    })
}
