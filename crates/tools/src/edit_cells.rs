use std::sync::Arc;

use majlis_engine::{CallContext, Effect};
use majlis_typeset::Cell;
use majlis_workspace::documents::Format;
use majlis_workspace::{FileError, Remake};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, ToolError, TypedTool};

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

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        let Self { path, sheet, cells } = self;
        if Format::of_name(&path) != Some(Format::Xlsx) {
            return Err("only an .xlsx can be changed in place. Use edit_file for CSV, or write a new workbook.".into());
        }
        let cells = read(&cells)?;
        let change = move |old: &[u8]| {
            let new = majlis_typeset::set_cells(old, sheet.as_deref(), &cells).map_err(FileError::refused)?;
            Ok((new, format!("Cells set: {}.", cells.len())))
        };
        desk.remake(path, Remake::Part, change).await
    }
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
        Ok((address.trim().to_owned(), cell(value)))
    };
    text(cells).lines().filter(|line| !line.trim().is_empty()).map(line).collect()
}

fn cell(value: &str) -> Cell {
    let value = value.trim();
    match value.strip_prefix('`').and_then(|code| code.strip_suffix('`')) {
        Some(formula) if formula.starts_with('=') => Cell::Formula(formula.into()),
        _ if value.is_empty() => Cell::Empty,
        _ => Cell::Typed(value.into()),
    }
}
