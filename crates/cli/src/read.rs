use console::Style;
use majlis_protocol::Problem;
use serde_json::json;

use crate::output::{self, Output};

/// It needs nothing of the database, so none is opened.
pub fn perform(file: &str, output: Output) -> Result<(), Problem> {
    let (text, unread) = majlis_app::read_whole(&majlis_app::data_folder()?, file)?;
    if output.json {
        output::json_line(&json!({ "path": file, "text": text, "unread": unread }));
    } else {
        output::text(&text);
    }
    unread.inspect(|unread| output::progress(&format!("In {file}, {unread}."), Style::new().yellow()));
    Ok(())
}
