//! Lines to paragraphs and tables.

use super::columns::Columns;
use super::letters::is_unspaced;
use super::lines::Line;
use crate::markdown;

const BULLETS: [char; 8] = ['•', '◦', '▪', '●', '■', '○', '‣', '·'];
const LONGEST_HEADING: usize = 150;
/// In ems.
const NARROWEST_PARAGRAPH: f32 = 12.0;
const SINGLE_SPACING: f32 = 1.2;
const WIDEST_SPACING: f32 = 2.8;
const WIDEST_SPACE: f32 = 2.0;

pub struct Block {
    pub text: String,
    pub size: f32,
    pub may_be_heading: bool,
}

pub fn of(lines: Vec<Line>) -> Vec<Block> {
    let spacing = usual_spacing(&lines);
    let (mut blocks, mut prose_start, mut index) = (Vec::new(), 0, 0);
    while index < lines.len() {
        let columns = Columns::at_start_of(&lines[index..]);
        let (is_prose, end) = (columns.is_prose(), index + columns.lines.len().max(1));
        if is_prose || columns.is_table() {
            blocks.extend(paragraphs(&lines[prose_start..index], spacing));
            if is_prose {
                blocks.extend(paragraphs(&columns.untangled(), spacing));
            } else {
                blocks.push(Block {
                    text: markdown::table(&columns.rows()),
                    size: lines[index].size,
                    may_be_heading: false,
                });
            }
            prose_start = end;
        }
        index = end;
    }
    blocks.extend(paragraphs(&lines[prose_start..], spacing));
    blocks
}

/// The text of a ruled cell. A line that nearly fills the cell was broken by it, but a figure stands alone.
pub fn in_cell(lines: &[Line]) -> String {
    let width = |line: &Line| line.right() - line.left();
    let widest = lines.iter().map(width).fold(0.0, f32::max);
    let (mut text, mut runs_on) = (String::new(), false);
    for line in lines {
        let next = line.text();
        join(&mut text, &next, runs_on);
        runs_on =
            width(line) > widest * 0.6 && next.chars().filter(|c| c.is_alphabetic()).count() * 2 > next.chars().count();
    }
    text
}

/// A bullet, or a number or letter with a dot or bracket.
pub fn is_list_label(word: &str) -> bool {
    match word.strip_suffix(['.', ')']).map(|label| label.trim_start_matches('(')) {
        Some(label) => label.chars().count() == 1 || (label.len() == 2 && label.parse::<u8>().is_ok()),
        None => word.strip_prefix(BULLETS).or_else(|| word.strip_prefix(['-', '–'])) == Some(""),
    }
}

/// From one baseline to the next within a paragraph, in ems.
fn usual_spacing(lines: &[Line]) -> f32 {
    let steps = lines.windows(2).map(|pair| (pair[0].baseline - pair[1].baseline) / pair[1].size);
    let mut steps: Vec<_> = steps.filter(|step| (0.9..WIDEST_SPACING).contains(step)).collect();
    steps.sort_by(f32::total_cmp);
    steps.get(steps.len() / 3).map_or(SINGLE_SPACING, |step| step.max(SINGLE_SPACING))
}

fn paragraphs(lines: &[Line], spacing: f32) -> impl Iterator<Item = Block> {
    let continues = move |above: &Line, line: &Line| {
        above.degrees == line.degrees
            && (above.size - line.size).abs() < line.size * 0.08
            && (0.0..line.size * spacing * 1.2).contains(&(above.baseline - line.baseline))
            && line.left() < above.right()
            && above.left() < line.right()
    };
    lines.chunk_by(continues).map(paragraph)
}

/// A line that was broken only because it was full is joined to the next, so that a phrase can be found across both.
fn paragraph(lines: &[Line]) -> Block {
    let widest = lines.iter().map(|line| line.right() - line.left()).fold(0.0, f32::max);
    let (mut text, mut was_full) = (String::new(), false);
    for line in lines {
        let mut next = line.text();
        if let Some(item) = next.strip_prefix(BULLETS).filter(|item| !item.trim().is_empty()) {
            next = format!("- {}", item.trim_start());
        }
        let is_item = next.split_once(' ').is_some_and(|(first, _)| is_list_label(first));
        join(&mut text, &next, was_full && !is_item);
        was_full = line.right() - line.left() > widest * 0.8
            && widest > line.size * NARROWEST_PARAGRAPH
            && line.cells.windows(2).all(|pair| {
                pair[1].left - pair[0].right < line.size * WIDEST_SPACE
                    || pair.iter().any(|cell| is_list_label(&cell.text))
            });
    }
    let (length, letters) = (text.chars().count(), text.chars().filter(|c| c.is_alphabetic()).count());
    let has_a_word = text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    let may_be_heading =
        lines.len() <= 3 && length <= LONGEST_HEADING && has_a_word && letters * 3 > length && !text.starts_with("- ");
    Block { text, size: lines[0].size, may_be_heading }
}

fn join(text: &mut String, next: &str, runs_on: bool) {
    let mut ending = text.chars().rev();
    match (ending.next(), ending.next().is_some_and(char::is_alphanumeric)) {
        (None, _) => {}
        (Some('\u{ad}'), _) => _ = text.pop(),
        (Some('-' | '‐'), true)
            if next.starts_with(char::is_lowercase) && !text.trim_end_matches('-').ends_with(char::is_numeric) =>
        {
            _ = text.pop()
        }
        (Some('-' | '‐'), true) if runs_on => {}
        (Some(last), _) if runs_on && (is_unspaced(last) || next.starts_with(is_unspaced)) => {}
        _ => text.push(if runs_on { ' ' } else { '\n' }),
    }
    *text += next;
}
