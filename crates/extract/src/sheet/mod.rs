//! A sheet as a table in which every cell's address can be read off.

mod biff;
pub mod number;
pub mod ods;
pub mod xls;
pub mod xlsx;

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use crate::markdown::{self, Output};
use crate::{Place, Result};

/// What a cell adds to the Markdown besides its text, and so to the count towards the limit.
const CELL_FRAME: usize = 8;
/// A table with more places than this for each filled cell is written as a list of cells.
const EMPTIEST_TABLE: usize = 40;
const SMALL_TABLE: usize = 10_000;

/// Both count from 0.
#[derive(Clone, Copy, Default, Eq, Ord, PartialEq, PartialOrd)]
struct Address {
    row: u32,
    column: u32,
}

impl Address {
    fn parse(address: &str) -> Option<Self> {
        let (letters, digits) = address.split_at(address.find(|c: char| c.is_ascii_digit())?);
        let add = |sum: u32, letter: char| sum.checked_mul(26)?.checked_add(letter.to_digit(36)?.checked_sub(9)?);
        let column = letters.chars().filter(|c| *c != '$').try_fold(0, add)?;
        Some(Self { row: digits.parse::<u32>().ok()?.checked_sub(1)?, column: column.checked_sub(1)? })
    }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", column_letters(self.column), u64::from(self.row) + 1)
    }
}

fn column_letters(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    if column < 26 { last.to_string() } else { format!("{}{last}", column_letters(column / 26 - 1)) }
}

/// Only filled cells are kept, so the cost does not depend on how far apart they are.
#[derive(Default)]
struct Sheet {
    name: String,
    hidden: bool,
    /// Each range is a part of `text`.
    cells: Vec<(Address, Range<u32>)>,
    text: String,
    hidden_rows: Spans,
    hidden_columns: Spans,
    merged: Vec<String>,
    remarks: Vec<String>,
}

impl Sheet {
    fn new(name: &str, hidden: bool) -> Self {
        Self { name: name.to_owned(), hidden, ..Self::default() }
    }

    fn has_room(&self, cells: usize, text: &str) -> Result<()> {
        let more = cells.saturating_mul(text.len() + CELL_FRAME);
        markdown::fits(more.saturating_add(self.text.len() + self.cells.len() * CELL_FRAME))
    }

    fn set(&mut self, address: Address, text: &str) -> Result<()> {
        let text = text.trim();
        if !text.is_empty() {
            self.has_room(1, text)?;
            let start = self.text.len() as u32;
            self.text += text;
            self.cells.push((address, start..self.text.len() as u32));
        }
        Ok(())
    }

    fn comment(&mut self, address: Address, author: Option<&str>, text: &str) {
        self.remarks.push(format!("{} on {address}: {}", markdown::comment_label(author), markdown::one_line(text)));
    }

    fn write(mut self, out: &mut Output) -> Result<()> {
        out.mark(Place::Sheet(self.name.clone()), self.hidden);
        self.cells.sort_by_key(|(address, _)| *address);
        self.cells.dedup_by_key(|(address, _)| *address);
        self.hidden_rows.sort();
        self.hidden_columns.sort();
        let mut columns = BTreeSet::new();
        columns.extend(self.cells.iter().map(|(address, _)| address.column));
        let places = self.rows().count().saturating_mul(columns.len());
        if places == 0 {
            out.note("This sheet has no filled cells.");
        } else if places > SMALL_TABLE.max(self.cells.len() * EMPTIEST_TABLE) {
            out.text(&self.list())?;
        } else {
            out.text(&self.table(&Vec::from_iter(columns))?)?;
        }
        if !self.merged.is_empty() {
            out.text(&format!("Merged cells: {}", self.merged.join(", ")))?;
        }
        out.text(&self.remarks.join("\n"))
    }

    fn rows(&self) -> impl Iterator<Item = &[(Address, Range<u32>)]> {
        self.cells.chunk_by(|(first, _), (second, _)| first.row == second.row)
    }

    fn text_at(&self, range: &Range<u32>) -> &str {
        &self.text[range.start as usize..range.end as usize]
    }

    fn table(&self, columns: &[u32]) -> Result<String> {
        let mut table = String::new();
        let letters: Vec<_> =
            columns.iter().map(|column| self.hidden_columns.label(*column, column_letters(*column))).collect();
        markdown::push_row(&mut table, std::iter::once("Row").chain(letters.iter().map(String::as_str)));
        markdown::push_row(&mut table, std::iter::repeat_n("---", columns.len() + 1));
        for cells in self.rows() {
            let row = cells[0].0.row;
            let number = self.hidden_rows.label(row, (u64::from(row) + 1).to_string());
            let mut cells = cells.iter().peekable();
            let texts = columns.iter().map(|column| {
                cells.next_if(|(address, _)| address.column == *column).map_or("", |(_, text)| self.text_at(text))
            });
            markdown::push_row(&mut table, std::iter::once(number.as_str()).chain(texts));
            markdown::fits(table.len())?;
        }
        Ok(table)
    }

    fn list(&self) -> String {
        let mut list = String::new();
        for (address, text) in &self.cells {
            list += &format!("- {address}: ");
            markdown::push_cell(&mut list, self.text_at(text));
            list.push('\n');
        }
        list
    }
}

/// Rows or columns that are hidden.
#[derive(Default)]
struct Spans(Vec<RangeInclusive<u32>>);

impl Spans {
    fn add(&mut self, span: RangeInclusive<u32>) {
        self.0.push(span);
    }

    fn sort(&mut self) {
        self.0.sort_by_key(|span| *span.end());
    }

    fn label(&self, index: u32, name: String) -> String {
        let nearest = self.0.get(self.0.partition_point(|span| *span.end() < index));
        if nearest.is_some_and(|span| span.contains(&index)) { name + crate::marks::HIDDEN } else { name }
    }
}
