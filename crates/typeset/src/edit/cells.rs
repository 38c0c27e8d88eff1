//! Sets cells of an existing workbook.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    archive::{Archive, Relation, relations_path},
    formats::{self, Formats},
    grid::{self, Formula},
    stale,
    xml::{Element, Splice, Xml},
};
use crate::{
    Error, Written,
    markdown::printable,
    office::escape,
    value::{self, Kind},
    xlsx::{
        address::{Address, COLUMNS, Region},
        cell::{self, Content},
    },
};

/// Between the two days that workbooks count their dates from.
const DAYS_FROM_1900_TO_1904: f64 = 1462.0;
/// As the place of a splice, appends.
const END: usize = usize::MAX;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// A number, date, percentage, amount or text, read as in a written sheet. Never a formula.
    Typed(String),
    Number(f64),
    Bool(bool),
    /// With or without its `=`.
    Formula(String),
    Empty,
}

type Changes<'a> = BTreeMap<Address, &'a Cell>;

struct Worksheet {
    name: String,
    path: String,
    is_visible: bool,
    xml: Xml,
    formulas: Vec<Formula>,
}

/// Without a `sheet`, changes the first visible one. Formulas that depend on the cells lose their stored results, and
/// are calculated again when the workbook is opened.
pub fn set_cells(xlsx: &[u8], sheet: Option<&str>, cells: &[(String, Cell)]) -> Result<Written, Error> {
    let located = cells.iter().map(|(address, cell)| {
        Address::parse(address.trim()).map(|at| (at, cell)).ok_or_else(|| Error::BadAddress(address.clone()))
    });
    let changes: Changes = located.collect::<Result<_, _>>()?;
    let mut archive = Archive::open(xlsx, "XLSX")?;
    let (main, workbook) = archive.main("workbook")?;
    let relations = archive.relations(&main)?;
    let sheets = worksheets(&mut archive, &workbook, &relations)?;
    let edited = choose(&sheets, sheet)?;
    if changes.is_empty() {
        return Ok(Written { bytes: xlsx.to_vec(), notes: Vec::new() });
    }
    check(&mut archive, &sheets[edited], &changes)?;

    let styles_path = relations.iter().find(|relation| relation.kind == "styles").map(|relation| &relation.path);
    let styles = styles_path.map(|path| archive.read(path)).transpose()?;
    let mut editor = Editor {
        sheet: &sheets[edited],
        formats: styles.as_ref().map(Formats::new),
        counts_from_1904: workbook.root().child("workbookPr").is_some_and(|it| it.flag("date1904")),
    };
    let traced: Vec<_> = sheets.iter().map(|it| stale::Sheet { name: &it.name, formulas: &it.formulas }).collect();
    let stale = stale::find(&traced, edited, changes.keys().copied());
    let none = Changes::new();
    for (index, (sheet, stale)) in sheets.iter().zip(&stale).enumerate() {
        if index == edited || !stale.is_empty() {
            editor.sheet = sheet;
            let xml = editor.edit(if index == edited { &changes } else { &none }, stale)?;
            archive.replace(&sheet.path, xml.ok_or_else(|| archive.damaged("a sheet has no data"))?);
        }
    }
    if let Some((path, xml)) = styles_path.zip(editor.formats.and_then(|formats| formats.changed())) {
        archive.replace(path, xml);
    }
    if stale.iter().any(|regions| !regions.is_empty()) || changes.values().any(|cell| matches!(cell, Cell::Formula(_)))
    {
        archive.replace(&main, recalculating(&workbook));
    }
    let replaced = sheets[edited].formulas.iter().filter(|formula| changes.contains_key(&formula.at));
    let notes: Vec<_> =
        replaced.map(|formula| format!("{} held the formula ={} before.", formula.at, formula.text)).collect();
    if !notes.is_empty() {
        remove_calculation_chain(&mut archive, &main, &relations)?;
    }
    Ok(Written { bytes: archive.finish()?, notes })
}

fn worksheets(archive: &mut Archive, workbook: &Xml, relations: &[Relation]) -> Result<Vec<Worksheet>, Error> {
    let mut unread: HashMap<&str, &str> =
        relations.iter().filter(|it| it.kind == "worksheet").map(|it| (it.id.as_str(), it.path.as_str())).collect();
    let mut paths = HashSet::new();
    let mut sheets = Vec::new();
    for entry in workbook.root().items("sheets") {
        if let Some(path) =
            entry.attribute("id").and_then(|id| unread.remove(id.as_str())).filter(|it| paths.insert(*it))
        {
            let xml = archive.read(path)?;
            sheets.push(Worksheet {
                name: entry.attribute("name").unwrap_or_default(),
                path: path.to_owned(),
                is_visible: entry.attribute("state").is_none_or(|state| state == "visible"),
                formulas: grid::formulas(&xml),
                xml,
            });
        }
    }
    Ok(sheets)
}

fn choose(sheets: &[Worksheet], name: Option<&str>) -> Result<usize, Error> {
    let folded = |name: &str| name.trim().to_lowercase();
    let exact = sheets.iter().position(|sheet| name.map_or(sheet.is_visible, |name| sheet.name == name));
    exact.or_else(|| sheets.iter().position(|sheet| Some(folded(&sheet.name)) == name.map(folded))).ok_or_else(|| {
        let sheets = sheets.iter().map(|sheet| sheet.name.clone()).collect();
        Error::NoSuchSheet { name: name.unwrap_or_default().to_owned(), sheets }
    })
}

/// Refuses changes that would not be seen, or after which Excel would call the file damaged.
fn check(archive: &mut Archive, sheet: &Worksheet, changes: &Changes) -> Result<(), Error> {
    let within =
        |region: Region| changes.range(region.first..=region.last).filter(move |(at, _)| region.contains(**at));
    let refuse = |at: &Address, cause: String| Err(Error::BadCell { cell: at.to_string(), cause });
    let region_of = |element: Element| Region::parse(&element.attribute("ref")?);
    for merged in sheet.xml.root().items("mergeCells").filter_map(region_of) {
        if let Some((at, _)) = within(merged).find(|(at, cell)| **at != merged.first && ***cell != Cell::Empty) {
            return refuse(at, format!("it is hidden in the merged cells {merged}; set {} instead", merged.first));
        }
    }
    for array in sheet.formulas.iter().map(|formula| formula.results).filter(|it| !changes.contains_key(&it.first)) {
        if let Some((at, _)) = within(array).next() {
            return refuse(at, format!("it shows part of the array formula in {array}; set {} as well", array.first));
        }
    }
    for relation in archive.relations(&sheet.path)?.iter().filter(|relation| relation.kind == "table") {
        let table = archive.read(&relation.path)?;
        if let Some(Region { first, last }) = region_of(table.root())
            && table.root().number("headerRowCount") != Some(0)
            && let Some((at, _)) = within(Region { first, last: Address { row: first.row, ..last } }).next()
        {
            return refuse(
                at,
                "it names a column of an Excel table, which formulas refer to; leave it as it is".to_owned(),
            );
        }
    }
    Ok(())
}

struct Editor<'a> {
    sheet: &'a Worksheet,
    formats: Option<Formats<'a>>,
    counts_from_1904: bool,
}

impl Editor<'_> {
    fn edit(&mut self, changes: &Changes, stale: &[Region]) -> Result<Option<String>, Error> {
        let Worksheet { xml, formulas, .. } = self.sheet;
        let Some(data) = xml.root().child("sheetData") else { return Ok(None) };
        let replaced = formulas.iter().filter(|it| changes.contains_key(&it.at)).map(|it| it.results);
        let (stale_cells, stale_arrays): (Vec<Region>, Vec<Region>) =
            stale.iter().copied().chain(replaced).partition(|region| region.first == region.last);
        let stale_cells: HashSet<Address> = stale_cells.iter().map(|region| region.first).collect();
        // Cells that shared the formula of a replaced cell each get their own.
        let orphans = formulas.iter().filter(|it| it.source.is_some_and(|source| changes.contains_key(&source)));
        let orphans: HashMap<Address, &str> = orphans.map(|it| (it.at, it.text.as_str())).collect();

        let mut pending = changes.iter().map(|(&at, &cell)| (at, cell)).peekable();
        let mut rows: Vec<Splice> = Vec::new();
        for row in grid::rows(xml) {
            let start = row.element.range().start;
            rows.push((
                start..start,
                self.new_rows(std::iter::from_fn(|| pending.next_if(|it| it.0.row < row.number)))?,
            ));
            let row_style = row.element.number("s").filter(|_| row.element.flag("customFormat"));
            let arrays: Vec<_> =
                stale_arrays.iter().filter(|it| (it.first.row..=it.last.row).contains(&row.number)).collect();
            let mut cells: Vec<Splice> = Vec::new();
            let mut end = start;
            for (at, element) in row.cells() {
                let place = element.range();
                end = place.end;
                while let Some((new, cell)) = pending.next_if(|it| it.0 < at) {
                    cells.push((place.start..place.start, self.cell(new, cell, row_style)?));
                }
                let is_stale = stale_cells.contains(&at) || arrays.iter().any(|array| array.contains(at));
                if let Some((_, cell)) = pending.next_if(|it| it.0 == at) {
                    cells.push((place, self.cell(at, cell, element.number("s").or(Some(0)))?));
                } else if is_stale || orphans.contains_key(&at) {
                    cells.push((place, refreshed(element, orphans.get(&at).copied(), is_stale)));
                }
            }
            while let Some((new, cell)) = pending.next_if(|it| it.0 <= Address { row: row.number, column: COLUMNS }) {
                cells.push((end..end, self.cell(new, cell, row_style)?));
            }
            if !cells.is_empty() {
                // `spans` is a hint at the row's extent, which may no longer hold.
                rows.push((
                    row.element.range(),
                    row.element.rewritten(&[("spans", None)], &row.element.inner_spliced(cells)),
                ));
            }
        }
        rows.push((END..END, self.new_rows(pending)?));

        let mut splices = vec![(data.range(), data.rewritten(&[], &data.inner_spliced(rows)))];
        if let Some(dimension) = xml.root().child("dimension").filter(|_| !changes.is_empty())
            && let Some(region) = dimension.attribute("ref").and_then(|it| Region::parse(&it))
        {
            let grown = changes.keys().copied().fold(region, Region::including).to_string();
            splices.push((dimension.range(), dimension.rewritten(&[("ref", Some(&grown))], "")));
        }
        Ok(Some(xml.spliced(splices)))
    }

    fn new_rows<'c>(&mut self, cells: impl Iterator<Item = (Address, &'c Cell)>) -> Result<String, Error> {
        let mut xml = String::new();
        for row in cells.collect::<Vec<_>>().chunk_by(|one, next| one.0.row == next.0.row) {
            let prefix = self.sheet.xml.root().prefix();
            let cells: String = row.iter().map(|&(at, cell)| self.cell(at, cell, None)).collect::<Result<_, _>>()?;
            xml += &format!(r#"<{prefix}row r="{}">{cells}</{prefix}row>"#, row[0].0.row);
        }
        Ok(xml)
    }

    /// Without a `style` of its own or its row's, a cell has its column's.
    fn cell(&mut self, at: Address, cell: &Cell, style: Option<usize>) -> Result<String, Error> {
        let root = self.sheet.xml.root();
        let covers = |it: &Element| (it.number("min")..=it.number("max")).contains(&Some(at.column));
        let mut style = style.or_else(|| root.items("cols").find(covers)?.number("style")).unwrap_or(0);
        let content = match cell {
            Cell::Number(number) => Content::Number(*number),
            Cell::Bool(value) => Content::Bool(*value),
            Cell::Formula(text) => Content::Formula(text.clone()),
            Cell::Empty => Content::Empty,
            Cell::Typed(text) => self.typed(text, &mut style),
        };
        cell::xml(root.prefix(), at, style, &content)
    }

    fn typed(&mut self, text: &str, style: &mut usize) -> Content {
        let format = self.formats.as_ref().and_then(|formats| formats.of(*style));
        let Some(value) = value::parse(text).filter(|_| format != Some(formats::TEXT)) else {
            return if text.is_empty() { Content::Empty } else { Content::Text(printable(text)) };
        };
        // In a cell without a format, a date would show as a count of days and 12% as 0.12.
        if let Some(formats) =
            self.formats.as_mut().filter(|_| format == Some(formats::GENERAL) && value.kind != Kind::Plain)
        {
            *style = formats.with_format(*style, value.format);
        }
        let is_shifted = value.kind == Kind::Date && self.counts_from_1904;
        Content::Number(value.number - if is_shifted { DAYS_FROM_1900_TO_1904 } else { 0.0 })
    }
}

/// A cell with a formula of its own in place of a shared one, or without its stale result, or both.
fn refreshed(cell: Element, own_formula: Option<&str>, is_stale: bool) -> String {
    let mut splices = Vec::new();
    for child in cell.children() {
        match (child.name(), own_formula) {
            ("f", Some(text)) => {
                splices
                    .push((child.range(), child.rewritten(&[("t", None), ("si", None), ("ref", None)], &escape(text))));
            }
            ("v" | "is", _) if is_stale => splices.push((child.range(), String::new())),
            _ => {}
        }
    }
    cell.rewritten(if is_stale { &[("t", None), ("vm", None)] } else { &[] }, &cell.inner_spliced(splices))
}

fn recalculating(workbook: &Xml) -> String {
    let root = workbook.root();
    let splice = match root.child("calcPr") {
        Some(settings) => (settings.range(), settings.rewritten(&[("fullCalcOnLoad", Some("1"))], "")),
        None => {
            // Where the schema wants it.
            let earlier = ["sheets", "functionGroups", "externalReferences", "definedNames"];
            let end = root.children().filter(|it| earlier.contains(&it.name())).last().unwrap_or(root).range().end;
            (end..end, format!(r#"<{}calcPr fullCalcOnLoad="1"/>"#, root.prefix()))
        }
    };
    workbook.spliced(vec![splice])
}

/// Excel calls a workbook damaged if its chain lists a cell that has no formula, and makes a new chain if there is none.
fn remove_calculation_chain(archive: &mut Archive, main: &str, relations: &[Relation]) -> Result<(), Error> {
    let Some(chain) = relations.iter().find(|relation| relation.kind == "calcChain") else { return Ok(()) };
    archive.remove(&chain.path);
    let mentions = [
        (relations_path(main), "Id", chain.id.clone()),
        ("[Content_Types].xml".to_owned(), "PartName", format!("/{}", chain.path)),
    ];
    for (path, attribute, value) in mentions {
        let xml = archive.read(&path)?;
        let entries = xml.root().children().filter(|entry| entry.attribute(attribute).as_ref() == Some(&value));
        archive.replace(&path, xml.spliced(entries.map(|entry| (entry.range(), String::new())).collect()));
    }
    Ok(())
}
