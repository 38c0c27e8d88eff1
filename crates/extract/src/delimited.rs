//! CSV and its relatives. Cells stay as they are written.

use std::collections::HashMap;

use majlis_documents::{table, text};

use crate::Result;
use crate::markdown::{self, Output, filled_width};

const ROWS_TO_JUDGE_BY: usize = 50;
const MOST_TITLE_ROWS: usize = 12;

pub fn read(bytes: &[u8], out: &mut Output) -> Result<()> {
    markdown::fits(bytes.len())?;
    let text = text::decode(bytes);
    let mut rows = match stated_separator(&text) {
        Some((separator, rest)) => table::split(rest, separator, usize::MAX),
        None => table::rows(&text, usize::MAX),
    };
    rows.retain(|row| filled_width(row) > 0);
    let (titles, table) = rows.split_at(title_rows(&rows));
    for title in titles {
        out.text(&title[..filled_width(title)].join(", "))?;
    }
    out.text(&markdown::table(table))
}

/// Excel's `sep=;` on the first line.
fn stated_separator(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_once(['\r', '\n'])?;
    let (name, separator) = first.trim_matches('"').split_once('=')?;
    let separator = separator.bytes().next().filter(|first| separator.bytes().all(|other| other == *first))?;
    name.eq_ignore_ascii_case("sep").then_some((separator, rest))
}

/// The rows above the header, which are known by being much narrower than the table.
pub fn title_rows(rows: &[Vec<String>]) -> usize {
    let mut rows_by_width = HashMap::<usize, usize>::new();
    for width in rows.iter().take(ROWS_TO_JUDGE_BY).map(|row| filled_width(row)).filter(|width| *width > 1) {
        *rows_by_width.entry(width).or_default() += 1;
    }
    let usual = rows_by_width.into_iter().map(|(width, rows)| (rows, width)).max();
    let Some((2.., width)) = usual else { return 0 };
    let first = |wide: usize| rows.iter().take(MOST_TITLE_ROWS + 1).position(|row| filled_width(row) >= wide);
    let has_figure = |row: &Vec<String>| row.iter().any(|cell| cell.trim().starts_with(|c: char| c.is_numeric()));
    let start = first(width / 2 + 1).unwrap_or(0);
    // Such lines as "Account, 12345" above a narrow table.
    let is_header = |full: &usize| !has_figure(&rows[*full]) && rows[start..*full].iter().any(has_figure);
    first(width).filter(is_header).unwrap_or(start)
}
