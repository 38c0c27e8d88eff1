use std::sync::Arc;

use majlis_engine::{CallContext, Effect};
use majlis_protocol::Place;
use majlis_typeset::Cell;
use majlis_workspace::documents::{Format, sections};
use majlis_workspace::{Access, FileError, Reading, Remake};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, ToolError, TypedTool};

const ROWS_SHOWN: usize = 20;

/// Change cells of an .xlsx that you have read.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EditCells {
    path: String,
    sheet: Option<String>,
    /// A line for each, as B7: 120 or C7: `=B7*2`
    #[schemars(with = "String")]
    cells: serde_json::Value,
}

impl TypedTool for EditCells {
    const NAME: &'static str = "edit_cells";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let Self { path, sheet, cells } = self;
        if Format::of_name(&path) != Some(Format::Xlsx) {
            return Err("only an .xlsx can be changed in place. Use edit_file for CSV, or write a new workbook.".into());
        }
        let cells = read(&cells)?;
        let sheet = match sheet.filter(|sheet| !sheet.trim().is_empty()) {
            Some(sheet) => sheet,
            None => match &sheets(path.clone(), desk, cx).await?[..] {
                [(only, _)] => only.clone(),
                all => {
                    let names: Vec<_> = all.iter().map(|(name, _)| name).collect();
                    return Err(format!("nothing was changed. Give `sheet`, as one of {names:?}.").into());
                }
            },
        };
        let rows: Vec<_> = cells
            .iter()
            .map(|(address, _)| format!("| {} |", address.trim_start_matches(|c: char| !c.is_ascii_digit())))
            .collect();
        let as_text = cells.iter().filter(|(_, cell)| matches!(cell, Cell::Typed(text) if text.starts_with('=')));
        let as_text: Vec<_> =
            as_text.map(|(address, _)| format!("{address} is text: a formula goes in backticks.")).collect();
        let name = sheet.clone();
        let change = move |old: &[u8]| {
            let written = majlis_typeset::set_cells(old, Some(&name), &cells).map_err(FileError::refused)?;
            Ok((written.bytes, [written.notes, as_text].concat().join(" ")))
        };
        let mut output = desk.remake(path.clone(), Remake::Part, change).await?;
        // A cell's format decides what a value looks like, so the model is shown what the user will see.
        let after = sheets(path, desk, cx).await.unwrap_or_default();
        if let Some((name, table)) = after.iter().find(|(name, _)| name.to_lowercase() == sheet.trim().to_lowercase()) {
            let is_shown = |line: &&str| line.starts_with("| Row |") || rows.iter().any(|row| line.starts_with(row));
            let shown: Vec<_> = table.lines().filter(is_shown).take(ROWS_SHOWN).collect();
            output.text += &format!("\nThe sheet {name} now shows:\n{}", shown.join("\n"));
        }
        Ok(output)
    }
}

/// Each sheet's name and text.
async fn sheets(path: String, desk: &Arc<Desk>, cx: &CallContext) -> Result<Vec<(String, String)>, ToolError> {
    let stop = cx.stop.clone();
    let (_, reading) =
        desk.with_path(path, Access::Read, move |desk, file| file.read_any(&desk.reader, 0, 0, &stop)).await?;
    let Reading::Document(document) = reading else { return Ok(Vec::new()) };
    let sheet = |(place, text): (_, &str)| {
        if let Some(Place::Sheet { name }) = place { Some((name, text.into())) } else { None }
    };
    Ok(sections(&document.text.markdown).into_iter().filter_map(sheet).collect())
}

/// Lines are what every provider's schema can say. An object means the same, and some models send one.
fn read(cells: &serde_json::Value) -> Result<Vec<(String, Cell)>, ToolError> {
    let text = |value: &serde_json::Value| match value {
        serde_json::Value::Null => String::new(),
        value => value.as_str().map_or_else(|| value.to_string(), str::to_owned),
    };
    if let Some(object) = cells.as_object() {
        return Ok(object.iter().map(|(address, value)| (address.clone(), cell(&text(value)))).collect());
    }
    let line = |line: &str| {
        let (address, value) =
            line.split_once(':').ok_or_else(|| format!("\"{line}\" is not of the form B7: value."))?;
        if value.split([',', ';']).skip(1).any(begins_with_address) {
            return Err(format!("\"{line}\" seems to set several cells. Put each on a line of its own.").into());
        }
        Ok((address.trim().to_owned(), cell(value)))
    };
    text(cells).lines().filter(|line| !line.trim().is_empty()).map(line).collect()
}

/// Such as "B3: 8". In a range such as B3:B9, no space follows the colon.
fn begins_with_address(text: &str) -> bool {
    let address = text.trim_start().split_once(": ").map_or("", |(address, _)| address);
    let row = address.trim_start_matches(|c: char| c.is_ascii_uppercase());
    (1..=3).contains(&(address.len() - row.len())) && row.parse::<u32>().is_ok()
}

fn cell(value: &str) -> Cell {
    let value = value.trim();
    match value.strip_prefix('`').and_then(|code| code.strip_suffix('`')) {
        Some(formula) if formula.starts_with('=') => Cell::Formula(formula.into()),
        _ if value.is_empty() => Cell::Empty,
        _ => Cell::Typed(value.into()),
    }
}
