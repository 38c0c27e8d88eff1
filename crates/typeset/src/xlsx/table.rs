//! A table as a sheet that begins at A1, so that an author knows each cell's address.

use super::{
    address::{Address, COLUMNS, ROWS, Region},
    cell::{self, Content},
    formula::{self, Kind},
    sheet::{self, LINE_HEIGHT, Sheet},
    styles::{Look, Role, Styles},
};
use crate::{
    Error,
    columns::estimate,
    model::{Align, Table, Text},
    value,
};

/// Headers over digits that are not amounts.
const LABEL_WORDS: [&str; 12] =
    ["phone", "telephone", "tel", "mobile", "fax", "whatsapp", "zip", "postcode", "postal", "isbn", "sku", "version"];
const LABEL_PARTS: [&str; 7] = ["هاتف", "جوال", "فاكس", "电话", "手机", "邮编", "传真"];
const WIDEST: f32 = 60.0;

pub fn sheet(table: &Table, styles: &mut Styles) -> Result<Sheet, Error> {
    Error::at_most(ROWS as usize, table.rows.len(), "rows in a table", "split the table")?;
    Error::at_most(COLUMNS as usize, table.columns.len(), "columns in a table", "split the table")?;
    let shown: Vec<Vec<String>> = table.rows.iter().map(|row| row.iter().map(sheet::shown).collect()).collect();
    let columns = 0..table.columns.len();
    let holds_labels: Vec<bool> = columns.clone().map(|column| holds_labels(&shown, column)).collect();
    let last = Address { row: table.rows.len() as u32, column: table.columns.len() as u32 };
    let mut sheet = Sheet {
        rtl: table.rtl,
        widths: columns.map(|column| width(table, &shown, column)).collect(),
        table: Some(Region { first: Address { row: 1, column: 1 }, last }),
        ..Sheet::default()
    };
    // The latest number format in each column.
    let mut formats = vec![String::new(); table.columns.len()];
    for (row, (cells, shown)) in (1..).zip(table.rows.iter().zip(shown)) {
        let (mut xml, mut lines) = (String::new(), 1.0_f32);
        for (column, (text, shown)) in cells.iter().zip(shown).enumerate() {
            let at = Address { row, column: column as u32 + 1 };
            let role = if row == 1 { Role::TableHeader } else { Role::TableCell };
            let mut look = sheet::look(text, role, table.align(column));
            let is_label = row == 1 || text.spans.iter().any(|span| span.style.code);
            let value = value::parse(&shown)
                .filter(|it| !(is_label || (holds_labels[column] && it.kind == value::Kind::Plain)));
            let content = if row > 1 && is_formula(text) {
                sheet.has_formulas = true;
                look = Look { is_quoted: false, format: result_format(&shown, &formats), ..look };
                Content::Formula(shown)
            } else if let Some(value) = value {
                look = Look { is_quoted: false, format: value.format, rtl: false, ..look };
                Content::Number(value.number)
            } else if shown.is_empty() {
                Content::Empty
            } else {
                let needed = sheet::lines(&shown, sheet.widths[column]);
                lines = lines.max(needed);
                look.wraps = needed > 1.0;
                Content::Text(shown)
            };
            if matches!(content, Content::Number(_) | Content::Formula(_)) {
                formats[column].clone_from(&look.format);
            }
            // Leaves room for the filter's button, which lies at the end of the header.
            look.indent = match table.align(column) {
                Align::Center => 0,
                align => 1 + usize::from(align != Align::start(table.rtl)),
            };
            sheet.link(at, text);
            xml += &cell::xml("", at, styles.id(look), &content)?;
        }
        sheet.add_row(row, lines * LINE_HEIGHT + if row == 1 { 9.0 } else { 5.0 }, &xml);
    }
    Ok(sheet)
}

fn is_formula(text: &Text) -> bool {
    matches!(&text.spans[..], [span] if span.style.code && span.text.len() > 1 && span.text.starts_with('='))
}

fn holds_labels(shown: &[Vec<String>], column: usize) -> bool {
    let header = shown[0][column].to_lowercase();
    let words: Vec<&str> = header.split(|character: char| !character.is_alphanumeric()).collect();
    let is_about_digits =
        words.iter().any(|word| LABEL_WORDS.contains(word)) || LABEL_PARTS.iter().any(|it| header.contains(it));
    // "Mobile" may also head a column of sales, which are shorter than phone numbers or have separators.
    let is_code =
        |cell: &String| cell.is_empty() || (cell.len() >= 5 && !cell.contains([',', '.'])) || header == "version";
    (is_about_digits && shown[1..].iter().all(|row| is_code(&row[column])))
        || shown[1..].iter().any(|row| value::casts_doubt(&row[column]))
}

fn width(table: &Table, shown: &[Vec<String>], column: usize) -> f32 {
    let cells = table.rows.iter().zip(shown).skip(1);
    let widths = cells.map(|(row, shown)| match is_formula(&row[column]) {
        true => 12.0,
        false => shown[column].lines().map(estimate).fold(0.0, f32::max),
    });
    let header = (estimate(&shown[0][column]) * 1.1).min(30.0) + 1.5;
    (widths.fold(header, f32::max) * 1.05 + 4.5).clamp(10.0, WIDEST)
}

/// The format of what a formula adds up, so that a total of money looks like money. Empty if that is not plain to see.
fn result_format(text: &str, formats: &[String]) -> String {
    let mut found: Vec<&str> = Vec::new();
    let mut is_product = false;
    for (kind, token) in formula::tokens(text) {
        match kind {
            Kind::Function if ["SUM", "AVERAGE", "MIN", "MAX", "MEDIAN"].contains(&token.to_uppercase().as_str()) => {}
            Kind::Reference => {
                let column = formula::region(token).map_or(0, |region| region.first.column as usize - 1);
                found.extend(formats.get(column).map(String::as_str));
            }
            Kind::Other if !matches!(token, "/" | "^" | "&") => is_product |= token == "*",
            _ => return String::new(),
        }
    }
    let money = found.iter().find(|format| format.contains('"'));
    let common =
        found.first().filter(|first| !is_product && !first.contains('y') && found.iter().all(|it| it == *first));
    money.or(common).copied().unwrap_or_default().to_owned()
}
