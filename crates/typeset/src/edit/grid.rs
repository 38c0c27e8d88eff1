//! The cells of an existing worksheet.

use std::collections::HashMap;

use super::xml::{Element, Xml};
use crate::xlsx::{
    address::{Address, Region},
    formula,
};

pub struct Row<'a> {
    pub number: u32,
    pub element: Element<'a>,
}

/// A row or cell that does not say where it is follows the one before.
pub fn rows(sheet: &Xml) -> impl Iterator<Item = Row<'_>> {
    sheet.root().items("sheetData").scan(0_u32, |number, element| {
        *number = element.number("r").unwrap_or(number.saturating_add(1));
        Some(Row { number: *number, element })
    })
}

impl<'a> Row<'a> {
    pub fn cells(&self) -> impl Iterator<Item = (Address, Element<'a>)> + use<'a> {
        let row = self.number;
        self.element.all("c").scan(0, move |column, cell| {
            *column = cell.attribute("r").and_then(|it| Address::parse(&it)).map_or(*column + 1, |at| at.column);
            Some((Address { row, column: *column }, cell))
        })
    }
}

pub struct Formula {
    pub at: Address,
    /// The cells that show its result: several for an array.
    pub results: Region,
    /// Spelt out for this cell, even if it is shared. Empty for a what-if table.
    pub text: String,
    /// The cell that holds the text of a shared formula.
    pub source: Option<Address>,
}

pub fn formulas(sheet: &Xml) -> Vec<Formula> {
    let cells = rows(sheet).flat_map(|row| row.cells());
    let found: Vec<(Address, Element)> = cells.filter_map(|(at, cell)| Some((at, cell.child("f")?))).collect();
    let group =
        |element: Element| element.attribute("si").filter(|_| element.attribute("t").as_deref() == Some("shared"));
    let written = found.iter().filter(|(_, element)| !element.inner().is_empty());
    let sources: HashMap<String, (Address, String)> =
        written.filter_map(|&(at, element)| Some((group(element)?, (at, element.text())))).collect();
    let read = |&(at, element): &(Address, Element)| match group(element).and_then(|group| sources.get(&group)) {
        Some((source, text)) => {
            Formula { at, results: Region::of(at), text: formula::moved(text, *source, at), source: Some(*source) }
        }
        None => {
            let results = element.attribute("ref").and_then(|it| Region::parse(&it)).unwrap_or(Region::of(at));
            Formula { at, results, text: element.text(), source: None }
        }
    };
    found.iter().map(read).collect()
}
