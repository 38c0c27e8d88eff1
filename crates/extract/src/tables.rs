//! The tables of extracted Markdown as rows again, for a program to work on.

use crate::delimited::title_rows;
use crate::marks::HIDDEN;
use crate::{Place, mark};

pub struct Table {
    pub sheet: Option<String>,
    pub is_hidden: bool,
    /// The header first, and all as wide as the widest. Any title above the header is left out.
    pub rows: Vec<Vec<String>>,
}

pub fn tables(markdown: &str) -> Vec<Table> {
    let (mut tables, mut sheet, mut is_hidden) = (Vec::new(), None, false);
    let lines: Vec<_> = markdown.lines().collect();
    for block in lines.chunk_by(|a, b| a.starts_with("| ") && b.starts_with("| ")) {
        if let Some(Place::Sheet(name)) = mark(block[0]) {
            (sheet, is_hidden) = (Some(name), block[0].ends_with(HIDDEN));
        } else if block.get(1).is_some_and(|rule| rule.starts_with("| ---")) {
            // A sheet's first row and column only give addresses.
            let labels = usize::from(sheet.is_some());
            let rows = block[labels..1].iter().chain(&block[2..]).map(|line| cells(line).skip(labels).collect());
            tables.push(Table { sheet: sheet.clone(), is_hidden, rows: without_title(rows.collect()) });
        }
    }
    tables
}

/// Undoes `markdown::push_row`.
fn cells(line: &str) -> impl Iterator<Item = String> {
    line[1..].split_terminator(" |").map(|cell| {
        let unescape = |piece: &str| match piece.strip_suffix('|') {
            Some(text) => {
                let backslashes = text.len() - text.trim_end_matches('\\').len();
                format!("{}|", &text[..text.len() - backslashes.div_ceil(2)])
            }
            None => piece.to_owned(),
        };
        cell.trim().split_inclusive('|').map(unescape).collect::<String>().replace("<br>", "\n")
    })
}

fn without_title(mut rows: Vec<Vec<String>>) -> Vec<Vec<String>> {
    rows.drain(..title_rows(&rows));
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    rows.iter_mut().for_each(|row| row.resize(width, String::new()));
    // A title that stood to one side had a column to itself.
    for column in (0..width).rev() {
        if rows.iter().all(|row| row[column].is_empty()) {
            rows.iter_mut().for_each(|row| drop(row.remove(column)));
        }
    }
    rows
}
