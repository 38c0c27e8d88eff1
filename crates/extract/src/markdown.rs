//! Writing Markdown. Every reader's text passes through [`Output`], so none of it can pass for a mark.

use crate::marks::{HIDDEN, Place, mark};
use crate::unreadable::MOST_TEXT;
use crate::{Extracted, Limit, Result, Unreadable};

/// Wider spans and tables than this are made to do harm, not to be read.
pub const WIDEST_SPAN: usize = 1000;

#[derive(Default)]
pub struct Output {
    pub cells: crate::Cells,
    markdown: String,
    has_text: bool,
}

impl Output {
    pub fn mark(&mut self, place: Place, hidden: bool) {
        self.begin_block();
        self.markdown += &place.to_string().replace(|c: char| c.is_control() || is_line_break(c), " ");
        self.markdown += if hidden { HIDDEN } else { "" };
        self.markdown.push('\n');
    }

    /// A remark about the document, which does not count as its text.
    pub fn note(&mut self, note: &str) {
        self.begin_block();
        self.markdown += &format!("[{note}]\n");
    }

    pub fn text(&mut self, text: &str) -> Result<()> {
        let text = text.trim_end().trim_start_matches(is_line_break);
        if text.is_empty() {
            return Ok(());
        }
        fits(self.markdown.len() + text.len())?;
        self.begin_block();
        self.has_text = true;
        for line in text.lines().flat_map(|line| line.split(is_line_break)) {
            let start = self.markdown.len();
            self.markdown.extend(line.trim_end().split(is_invisible));
            let written = &self.markdown[start..];
            if mark(written.trim_start()).is_some() {
                self.markdown.insert(self.markdown.len() - written.trim_start().len(), '\\');
            }
            self.markdown.push('\n');
        }
        Ok(())
    }

    pub fn finish(self, pages: u32, unread_pages: Vec<u32>) -> Result<Extracted> {
        if !self.has_text && unread_pages.is_empty() {
            return Err(Unreadable::NoText);
        }
        Ok(Extracted { markdown: self.markdown, pages, unread_pages })
    }

    fn begin_block(&mut self) {
        if !self.markdown.is_empty() {
            self.markdown.push('\n');
        }
    }
}

/// Paragraphs with an empty line between them, and list items without.
#[derive(Default)]
pub struct Blocks {
    text: String,
    in_list: bool,
}

impl Blocks {
    pub fn paragraph(&mut self, text: &str) {
        self.push(text.trim(), false);
    }

    pub fn heading(&mut self, level: usize, text: &str) {
        if !text.trim().is_empty() {
            self.push(&format!("{} {}", "#".repeat(level.clamp(1, 6)), one_line(text)), false);
        }
    }

    /// `depth` counts from 0.
    pub fn item(&mut self, depth: usize, label: &str, text: &str) {
        if !text.trim().is_empty() {
            let indent = "    ".repeat(depth.min(8));
            let text = text.trim().replace("\n\n", "\n").replace('\n', &format!("\n{indent}    "));
            self.push(&format!("{indent}{label} {text}"), true);
        }
    }

    /// Text from outside the main flow, such as a footer or a comment.
    pub fn aside(&mut self, label: &str, text: &str) {
        if !text.trim().is_empty() {
            self.push(&format!("{label}: {}", text.trim()), false);
        }
    }

    pub fn finish(self) -> String {
        self.text
    }

    fn push(&mut self, text: &str, is_item: bool) {
        // Text that is past the limit is refused when it is written out, so it need not grow further.
        if text.is_empty() || self.text.len() > MOST_TEXT {
            return;
        }
        if !self.text.is_empty() {
            self.text += if is_item && self.in_list { "\n" } else { "\n\n" };
        }
        self.text += text;
        self.in_list = is_item;
    }
}

/// The first row that is not empty heads the table.
pub fn table(rows: &[Vec<String>]) -> String {
    let width = rows.iter().map(|row| filled_width(row)).max().unwrap_or(0);
    let mut table = String::new();
    for (index, row) in rows.iter().filter(|row| filled_width(row) > 0).enumerate() {
        // Short rows are valid Markdown, and filling them all out to one stray wide row would be quadratic.
        let width = if index == 0 || width <= 64 { width } else { filled_width(row) };
        push_row(&mut table, (0..width).map(|column| row.get(column).map_or("", String::as_str)));
        if index == 0 {
            push_row(&mut table, std::iter::repeat_n("---", width));
        }
    }
    table
}

/// Markdown has no tables within tables, so an inner one becomes a line for each row.
pub fn inner_table(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| row.iter().map(|cell| one_line(cell)).collect::<Vec<_>>().join("; ");
    rows.iter().filter(|row| filled_width(row) > 0).map(line).collect::<Vec<_>>().join("\n")
}

/// How many cells a row has, without the empty ones at its end.
pub fn filled_width(row: &[String]) -> usize {
    row.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |last| last + 1)
}

pub fn push_row<'a>(table: &mut String, cells: impl Iterator<Item = &'a str>) {
    table.push('|');
    for cell in cells {
        table.push(' ');
        push_cell(table, cell);
        table.push_str(" |");
    }
    table.push('\n');
}

pub fn push_cell(table: &mut String, cell: &str) {
    for (index, line) in cell.split(is_line_break).map(str::trim).filter(|line| !line.is_empty()).enumerate() {
        if index > 0 {
            table.push_str("<br>");
        }
        for c in line.chars() {
            if c == '|' {
                // Backslashes before it would otherwise cancel its escape.
                let backslashes = table.len() - table.trim_end_matches('\\').len();
                table.extend(std::iter::repeat_n('\\', backslashes + 1));
            }
            table.push(c);
        }
    }
}

pub fn link(text: &str, address: &str) -> String {
    let label = text.trim();
    if label.is_empty() || address.is_empty() || address.strip_prefix("mailto:").unwrap_or(address) == label {
        return text.to_owned();
    }
    let address = address.replace(' ', "%20").replace('(', "%28").replace(')', "%29").replace(char::is_control, "");
    text.replacen(label, &format!("[{}]({address})", one_line(label)), 1)
}

pub fn picture(description: &str) -> String {
    if description.trim().is_empty() { String::new() } else { format!("[Picture: {}]", one_line(description)) }
}

/// A raised number would otherwise read as one more digit of the number before it.
pub fn raised(text: &str) -> String {
    let is_number = text.trim_start_matches(['-', '−']).starts_with(|c: char| c.is_ascii_digit());
    if is_number { format!("^{text}") } else { text.to_owned() }
}

pub fn struck(text: &str) -> String {
    if text.trim().is_empty() {
        text.to_owned()
    } else {
        text.replacen(text.trim(), &format!("~~{}~~", text.trim()), 1)
    }
}

pub fn comment_label(author: Option<&str>) -> String {
    match author.map(one_line).filter(|author| !author.is_empty()) {
        Some(author) => format!("Comment by {author}"),
        None => "Comment".to_owned(),
    }
}

pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn fits(length: usize) -> Result<()> {
    if length > MOST_TEXT { Err(Unreadable::TooLarge(Limit::Text)) } else { Ok(()) }
}

fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// These show nothing, and would keep a search from finding the word that they are in.
fn is_invisible(c: char) -> bool {
    (c.is_control() && c != '\t') || matches!(c, '\u{ad}' | '\u{200b}' | '\u{feff}')
}
