//! Results go to standard output, progress and errors to standard error. A reader that has gone
//! away, as `head` does, is no reason to abandon a run, so failed writes are ignored.

use std::io::{Write, stderr, stdout};

use majlis_protocol::Problem;
use serde::Serialize;
use serde_json::json;

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    /// Prints the value as JSON, or else the lines that describe it.
    pub fn result<T: Serialize, Lines: IntoIterator<Item = String>>(
        self,
        value: &T,
        describe: impl FnOnce(&T) -> Lines,
    ) {
        if self.json {
            return json_line(value);
        }
        describe(value).into_iter().for_each(|line| text(&format!("{line}\n")));
    }

    pub fn listening(self, address: &str) {
        self.result(&json!({ "type": "listening", "address": address }), |_| {
            [format!("Listening on http://{address}")]
        });
    }

    pub fn problem(self, problem: &Problem) {
        if self.json {
            json_line(&json!({ "type": "error", "message": problem.to_string(), "problem": problem }));
        }
        progress(&problem.to_string(), console::Style::new().red());
    }
}

pub fn json_line(value: &impl Serialize) {
    let mut line = serde_json::to_vec(value).unwrap_or_default();
    line.push(b'\n');
    let _ = stdout().write_all(&line);
}

pub fn text(text: &str) {
    let mut out = stdout().lock();
    let _ = out.write_all(printable(text).as_bytes()).and_then(|()| out.flush());
}

pub fn progress(line: &str, style: console::Style) {
    let _ = writeln!(stderr(), "{}", style.for_stderr().apply_to(printable(line)));
}

/// What the user agrees to must be what they see, so nothing invisible is left out.
pub fn visible(line: &str) -> String {
    line.chars().map(|c| if c.is_control() && c != '\t' { c.escape_default().to_string() } else { c.into() }).collect()
}

/// Text from a model or a file must not be able to drive the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "")
}
