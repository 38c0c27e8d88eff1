//! OpenDocument spreadsheets, which store each cell's text as it is shown.

use std::collections::HashSet;

use super::{Address, Sheet};
use crate::archive::Archive;
use crate::markdown::Output;
use crate::xml::Element;
use crate::{Cells, Result, Unreadable, odt};

pub fn read(bytes: &[u8], out: &mut Output) -> Result<()> {
    let mut hidden_styles = HashSet::new();
    let (mut sheet, mut next) = (None::<Sheet>, Address::default());
    let whole = ["style", "table-row", "tracked-changes", "shapes", "dde-links"];
    Archive::open(bytes)?.stream("content.xml", &whole, |element| {
        match (element.name.as_str(), &mut sheet) {
            ("style", _) if hides_its_sheet(&element) => {
                hidden_styles.extend(element.attribute("name").map(str::to_owned))
            }
            ("table", sheet) => {
                let hidden = element.attribute("style-name").is_some_and(|style| hidden_styles.contains(style));
                let following = Sheet::new(element.attribute("name").unwrap_or_default(), hidden);
                next = Address::default();
                sheet.replace(following).map_or(Ok(()), |finished| finished.write(out))?;
            }
            ("table-column", Some(sheet)) => {
                let end = next.column.saturating_add(count(&element, "number-columns-repeated"));
                if is_hidden(&element) {
                    sheet.hidden_columns.add(next.column..=end - 1);
                }
                next.column = end;
            }
            ("table-row", Some(sheet)) => {
                let end = next.row.saturating_add(count(&element, "number-rows-repeated"));
                if is_hidden(&element) {
                    sheet.hidden_rows.add(next.row..=end - 1);
                }
                fill_rows(sheet, &element, next.row..end, out.cells)?;
                next.row = end;
            }
            _ => {}
        }
        Ok(())
    })?;
    sheet.map_or(Ok(()), |sheet| sheet.write(out))
}

fn fill_rows(sheet: &mut Sheet, source: &Element, rows: std::ops::Range<u32>, cells: Cells) -> Result<()> {
    let mut first = Address { row: rows.start, column: 0 };
    for cell in source.children() {
        let columns = first.column..first.column.saturating_add(count(cell, "number-columns-repeated"));
        let text = match (cell.name.as_str(), cells) {
            ("table-cell", Cells::Shown) => shown(cell),
            ("table-cell", Cells::Stored) => stored(cell)?,
            _ => String::new(),
        };
        // A sheet ends with an empty cell that is repeated thousands of millions of times.
        if !text.trim().is_empty() && !columns.is_empty() {
            sheet.has_room(rows.len().saturating_mul(columns.len()), &text)?;
            for row in rows.clone() {
                columns.clone().try_for_each(|column| sheet.set(Address { row, column }, &text))?;
            }
        }
        let last = Address {
            row: first.row.saturating_add(count(cell, "number-rows-spanned") - 1),
            column: first.column.saturating_add(count(cell, "number-columns-spanned") - 1),
        };
        if last != first {
            sheet.merged.push(format!("{first}:{last}"));
        }
        for comment in cell.all("annotation") {
            sheet.comment(first, comment.child("creator").map(Element::text).as_deref(), &odt::plain_text(comment));
        }
        first.column = columns.end;
    }
    Ok(())
}

fn stored(cell: &Element) -> Result<String> {
    let (kind, shown) = (cell.attribute("value-type"), shown(cell));
    Ok(match (cell.number("value"), cell.attribute("date-value")) {
        (Some(number), _) if kind != Some("string") => {
            super::number::stored(number, kind == Some("percentage"), &shown)
        }
        (_, Some(date)) => date.trim_end_matches("T00:00:00").replacen('T', " ", 1),
        _ if kind.is_none() && cell.child("p").is_none() && cell.attribute("formula").is_some() => {
            return Err(Unreadable::Uncomputed);
        }
        _ => shown,
    })
}

/// Programs other than spreadsheets may store only a value, or only a formula.
fn shown(cell: &Element) -> String {
    if cell.child("p").is_some() {
        return odt::plain_text(cell);
    }
    let value = ["string-value", "date-value", "time-value", "boolean-value", "value"]
        .iter()
        .find_map(|name| cell.attribute(name));
    match (value, cell.attribute("value-type"), cell.attribute("formula")) {
        (Some(value), Some("percentage"), _) => {
            value.parse().map_or_else(|_| value.to_owned(), |share: f64| super::number::general(share * 100.0) + "%")
        }
        (Some(value), Some("currency"), _) => format!("{value} {}", cell.attribute("currency").unwrap_or_default()),
        (Some(value), ..) => value.to_owned(),
        (None, _, Some(formula)) => {
            formula.trim_start_matches("of:").replace("[.", "").replace(":.", ":").replace(']', "")
        }
        (None, ..) => String::new(),
    }
}

fn count(element: &Element, attribute: &str) -> u32 {
    element.number(attribute).unwrap_or(1).max(1)
}

fn hides_its_sheet(style: &Element) -> bool {
    style.child("table-properties").and_then(|table| table.attribute("display")) == Some("false")
}

fn is_hidden(line: &Element) -> bool {
    line.attribute("visibility").is_some_and(|visibility| visibility != "visible")
}
