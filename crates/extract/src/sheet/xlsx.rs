//! Excel workbooks. Sheets are read a row at a time.

use std::collections::HashMap;

use super::number::NumberStyles;
use super::{Address, Sheet};
use crate::archive::{Archive, Relations};
use crate::markdown::{self, Output};
use crate::xml::Element;
use crate::{Cells, Result, Unreadable, drawing};

pub fn read(bytes: &[u8], out: &mut Output) -> Result<()> {
    let archive = Archive::open(bytes)?;
    let main = archive.main_part()?;
    let (workbook, parts) = (archive.xml(&main)?, archive.relations(&main)?);
    let from_1904 = workbook.child("workbookPr").is_some_and(|settings| settings.is_set("date1904"));
    let mut book = Book {
        strings: shared_strings(&archive, &parts)?,
        styles: number_styles(&archive.optional_xml(parts.first("styles"))?, from_1904),
        archive: &archive,
    };
    book.styles.cells = out.cells;
    for tab in workbook.all("sheets").flat_map(Element::children) {
        let hidden = tab.attribute("state").is_some_and(|state| state != "visible");
        let mut sheet = Sheet::new(&unescape(tab.attribute("name").unwrap_or_default().to_owned()), hidden);
        // A tab for a macro module has no part.
        if let Some(path) = parts.target(tab, "id") {
            book.fill(&mut sheet, path)?;
        }
        sheet.write(out)?;
    }
    Ok(())
}

struct Book<'a> {
    archive: &'a Archive<'a>,
    strings: Vec<String>,
    styles: NumberStyles,
}

impl Book<'_> {
    fn fill(&self, sheet: &mut Sheet, path: &str) -> Result<()> {
        let relations = self.archive.relations(path)?;
        let (mut next, mut next_row) = (Address::default(), 0);
        let mut shared_formulas = HashMap::new();
        self.archive.stream(path, &["c", "extLst"], |element| {
            let index = |name| element.number::<u32>(name).and_then(|number| number.checked_sub(1));
            match element.name.as_str() {
                "c" => {
                    let address = element.attribute("r").and_then(Address::parse).unwrap_or(next);
                    next = Address { column: address.column.saturating_add(1), ..address };
                    let formula = formula(&element, address, &mut shared_formulas);
                    let value = self.value(&element)?;
                    match (value, formula) {
                        (None, Some(formula)) if self.styles.cells == Cells::Stored => {
                            if !is_total(&formula, address) {
                                return Err(Unreadable::Uncomputed);
                            }
                        }
                        (value, formula) => sheet.set(address, &value.or(formula).unwrap_or_default())?,
                    }
                }
                "row" => {
                    next = Address { row: index("r").unwrap_or(next_row), column: 0 };
                    next_row = next.row.saturating_add(1);
                    if element.is_set("hidden") {
                        sheet.hidden_rows.add(next.row..=next.row);
                    }
                }
                "col" if element.is_set("hidden") => {
                    sheet.hidden_columns.add(index("min").unwrap_or(0)..=index("max").unwrap_or(0));
                }
                "mergeCell" => sheet.merged.extend(element.attribute("ref").map(str::to_owned)),
                "hyperlink" => {
                    let link = element.attribute("ref").zip(relations.target(&element, "id"));
                    sheet.remarks.extend(link.map(|(cell, address)| format!("Link on {cell}: {address}")));
                }
                _ => {}
            }
            Ok(())
        })?;
        self.comments(sheet, &relations)?;
        self.drawings(sheet, &relations)
    }

    /// Nothing if no value is stored.
    fn value(&self, cell: &Element) -> Result<Option<String>> {
        if let Some(text) = cell.child("is") {
            return Ok(Some(rich_text(text)));
        }
        let Some(value) = cell.child("v").map(Element::text) else { return Ok(None) };
        Ok(Some(match (cell.attribute("t"), value.trim()) {
            (Some("str"), _) => unescape(value),
            (_, "") => return Ok(None),
            (Some("s"), index) => {
                index.parse().ok().and_then(|index: usize| self.strings.get(index)).ok_or(Unreadable::Damaged)?.clone()
            }
            (Some("b"), "0" | "false") => "FALSE".to_owned(),
            (Some("b"), _) => "TRUE".to_owned(),
            (Some("d"), date) => date.trim_end_matches('Z').trim_end_matches("T00:00:00").replacen('T', " ", 1),
            (_, number) => match number.parse() {
                Ok(number) => self.styles.show(number, cell.number("s").unwrap_or(0)),
                Err(_) => value,
            },
        }))
    }

    fn comments(&self, sheet: &mut Sheet, relations: &Relations) -> Result<()> {
        let part = self.archive.optional_xml(relations.first("comments"))?;
        let authors: Vec<_> = part.below("author").map(Element::text).collect();
        for comment in part.below("comment") {
            let author = comment.number("authorId").and_then(|id: usize| authors.get(id)).map(String::as_str);
            if let (Some(address), Some(text)) =
                (comment.attribute("ref").and_then(Address::parse), comment.child("text"))
            {
                // A thread of comments has its id where the author would be.
                sheet.comment(address, author.filter(|author| !author.starts_with("tc=")), &rich_text(text));
            }
        }
        Ok(())
    }

    fn drawings(&self, sheet: &mut Sheet, relations: &Relations) -> Result<()> {
        for body in self.archive.optional_xml(relations.first("drawing"))?.below("txBody") {
            let text = markdown::one_line(&drawing::plain_text(body));
            sheet.remarks.extend((!text.is_empty()).then(|| format!("Text box: {text}")));
        }
        Ok(())
    }
}

/// What to show in a cell whose result was never worked out.
fn formula(cell: &Element, address: Address, shared: &mut HashMap<u32, (Address, String)>) -> Option<String> {
    let formula = cell.child("f")?;
    let (text, group) = (formula.text(), formula.number("si"));
    if text.is_empty() {
        let (origin, text) = shared.get(&group?)?;
        return Some(format!("={text} (filled from {origin})"));
    }
    shared.extend(group.map(|group| (group, (address, text.clone()))));
    Some(format!("={}", text.trim_start_matches('=')))
}

/// Whether it only adds up cells above it, and so holds nothing that the table lacks without it.
fn is_total(formula: &str, own: Address) -> bool {
    let formula = formula.to_ascii_uppercase().replace(' ', "");
    let range = ["=SUM(", "=SUBTOTAL(9,", "=SUBTOTAL(109,"].iter().find_map(|start| formula.strip_prefix(start));
    let is_above = |end| Address::parse(end).is_some_and(|end| end.column == own.column && end.row < own.row);
    range
        .and_then(|range| range.strip_suffix(')')?.split_once(':'))
        .is_some_and(|(from, to)| is_above(from) && is_above(to))
}

fn shared_strings(archive: &Archive, parts: &Relations) -> Result<Vec<String>> {
    let (mut strings, mut size) = (Vec::new(), 0);
    if let Some(path) = parts.first("sharedStrings").filter(|path| archive.has(path)) {
        archive.stream(path, &["si"], |element| {
            if element.name == "si" {
                let text = rich_text(&element);
                size += text.len() + super::CELL_FRAME;
                strings.push(text);
            }
            markdown::fits(size)
        })?;
    }
    Ok(strings)
}

fn number_styles(part: &Element, from_1904: bool) -> NumberStyles {
    let code = |format: &Element| Some((format.number("numFmtId")?, format.attribute("formatCode")?.to_owned()));
    let codes = part.all("numFmts").flat_map(Element::children).filter_map(code).collect();
    let format_ids =
        part.all("cellXfs").flat_map(|styles| styles.all("xf")).map(|style| style.number("numFmtId").unwrap_or(0));
    NumberStyles::new(format_ids.collect(), &codes, from_1904)
}

/// Leaves out the pronunciation guides that can follow the text.
fn rich_text(string: &Element) -> String {
    let pieces = string.children().filter_map(|piece| match piece.name.as_str() {
        "t" => Some(piece),
        "r" => piece.child("t"),
        _ => None,
    });
    unescape(pieces.map(Element::text).collect())
}

/// Excel writes characters that XML cannot hold as `_x000D_`.
fn unescape(text: String) -> String {
    if !text.contains("_x") {
        return text;
    }
    let (mut plain, mut rest) = (String::new(), text.as_str());
    while let Some((before, after)) = rest.split_once("_x") {
        plain += before;
        let code = after.get(..5).and_then(|code| u32::from_str_radix(code.strip_suffix('_')?, 16).ok());
        rest = match code.and_then(char::from_u32) {
            Some(c) => {
                plain.push(c);
                &after[5..]
            }
            None => {
                plain += "_x";
                after
            }
        };
    }
    plain + rest
}
