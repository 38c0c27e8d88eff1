//! Workbooks: a sheet for each table, and a last one for everything else.

pub mod address;
pub mod cell;
pub mod formula;
mod prose;
mod sheet;
mod styles;
mod table;

use std::collections::HashSet;

pub use styles::FIRST_CUSTOM_FORMAT;
use styles::Styles;

use crate::{
    Error, Written,
    model::{Block, Document, visit},
    office::{Package, RELATIONSHIPS, Relations, escape, when},
};

const SPREADSHEET: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
/// In UTF-16 units.
const LONGEST_NAME: usize = 31;

pub fn write(document: &Document) -> Result<Written, Error> {
    let mut names = Names::default();
    let mut tables = Vec::new();
    let (mut heading, mut headings_kept, mut others) = (String::new(), 0, document.footnotes.len());
    visit(&document.blocks, &mut |block| match block {
        Block::Heading { text, .. } => (heading, others) = (text.words(), others + 1),
        Block::Table(table) => {
            let name = names.claim(&heading);
            headings_kept += usize::from(name == heading);
            tables.push((name, table));
        }
        Block::Rule => {}
        _ => others += 1,
    });

    let mut package = Package::default();
    let mut styles = Styles::new();
    let mut sheets = Vec::new();
    for (name, table) in &tables {
        let in_sheet = |error| match error {
            Error::BadCell { cell, cause } => Error::BadCell { cell: format!("{name}!{cell}"), cause },
            other => other,
        };
        sheets.push((name.clone(), table::sheet(table, &mut styles).map_err(in_sheet)?));
    }
    // A heading that is whole on its sheet's tab needs no other place.
    if others > headings_kept || tables.is_empty() {
        let tabs: Vec<&str> = tables.iter().map(|(name, _)| name.as_str()).collect();
        sheets.push((
            names.claim(document.language.word_for_notes()),
            prose::sheet(document, &tabs, &mut styles, &mut package)?,
        ));
    }

    let mut relations = Relations::default();
    let (mut list, mut defined, mut described) = (String::new(), String::new(), Vec::new());
    let has_formulas = sheets.iter().any(|(_, sheet)| sheet.has_formulas);
    for (index, (name, sheet)) in sheets.into_iter().enumerate() {
        let path = format!("worksheets/sheet{}.xml", index + 1);
        let id = relations.id("worksheet", &path);
        list += &format!(r#"<sheet name="{}" sheetId="{}" r:id="{id}"/>"#, escape(&name), index + 1);
        if let Some(region) = sheet.table {
            let quoted = escape(&quoted(&name));
            let corner = format!("${}${}", address::column_letters(region.last.column), region.last.row);
            defined += &format!(
                r#"<definedName name="_xlnm._FilterDatabase" localSheetId="{index}" hidden="1">{quoted}!$A$1:{corner}</definedName><definedName name="_xlnm.Print_Titles" localSheetId="{index}">{quoted}!$1:$1</definedName>"#
            );
        }
        described.push(format!("\"{name}\" ({})", sheet.table.map_or("the prose".to_owned(), |it| it.to_string())));
        package.add(&format!("xl/{path}"), "spreadsheetml.worksheet", &sheet.xml(index == 0), sheet.relations);
    }
    relations.id("styles", "styles.xml");
    package.add("xl/styles.xml", "spreadsheetml.styles", &styles.xml(), Relations::default());
    let workbook = format!(
        r#"<workbook xmlns="{SPREADSHEET}" xmlns:r="{RELATIONSHIPS}"><bookViews><workbookView/></bookViews><sheets>{list}</sheets>{}<calcPr fullCalcOnLoad="1"/></workbook>"#,
        when(!defined.is_empty(), &format!("<definedNames>{defined}</definedNames>"))
    );
    package.add("xl/workbook.xml", "spreadsheetml.sheet.main", &workbook, relations);

    let mut notes = vec![format!("Sheets: {}.", described.join(", "))];
    if has_formulas {
        notes.push(
            "Formulas are calculated when the workbook is opened, and have no stored result until then.".to_owned(),
        );
    }
    Ok(Written { bytes: package.finish(document, "xl", "workbook.xml")?, notes })
}

/// A sheet's name as a formula spells it.
fn quoted(name: &str) -> String {
    format!("'{}'", name.replace('\'', "''"))
}

#[derive(Default)]
struct Names {
    taken: HashSet<String>,
}

impl Names {
    /// The nearest name to `wanted` that Excel allows and no sheet has.
    fn claim(&mut self, wanted: &str) -> String {
        let words = wanted.split(|character: char| character.is_whitespace() || "[]:*?/\\".contains(character));
        let allowed = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let mut name = String::new();
        for attempt in 1.. {
            let suffix = if attempt == 1 { String::new() } else { format!(" ({attempt})") };
            let mut length = suffix.len();
            let fits = |character: &char| {
                length += character.len_utf16();
                length <= LONGEST_NAME
            };
            let start: String = allowed.chars().take_while(fits).collect();
            name = match start.trim_matches([' ', '\'']) {
                "" => format!("Sheet{}", self.taken.len() + attempt),
                start => format!("{start}{suffix}"),
            };
            // Excel keeps the name History for itself.
            if !name.eq_ignore_ascii_case("history") && self.taken.insert(name.to_lowercase()) {
                break;
            }
        }
        name
    }
}
