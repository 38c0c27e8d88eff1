//! Cuts results to the budget, and says how to get the rest.

use majlis_engine::{CallContext, ToolOutput, tokens};
use majlis_protocol::Detail;
use majlis_workspace::search::Found;

use crate::typed::ToolError;

/// Room for the lines around a page.
const FRAME_TOKENS: u64 = 150;

pub(crate) fn fit<'a>(text: &'a str, cx: &CallContext) -> &'a str {
    tokens::head(text, cx.budget.saturating_sub(FRAME_TOKENS))
}

/// A page of `rest`, which begins at character `start` of `total`, and the character that it ends at.
pub(crate) fn page(rest: &str, start: u64, total: u64, cx: &CallContext) -> Result<(String, u64), ToolError> {
    if start > 0 && start >= total {
        return Err(format!("there are only {total} characters. Give a start below that.").into());
    }
    let mut text = fit(rest, cx);
    // A figure cut in two could be misread, so a page ends with a line where it can.
    if let Some(line_end) = text.rfind('\n').filter(|at| text.len() < rest.len() && *at > text.len() / 2) {
        text = &text[..=line_end];
    }
    let end = start + text.chars().count() as u64;
    let place = match (start, end == total) {
        (0, true) => format!("All {total} characters."),
        (_, true) => format!("Characters {start} to {end} of {total}: the end."),
        (_, false) => format!("Characters {start} to {end} of {total}. For more, call again with start {end}."),
    };
    Ok((format!("[{place}]\n{text}"), end))
}

/// One line for each match that fits, then what was left out and what could not be searched.
pub(crate) fn search_result(found: &Found, lines: impl Iterator<Item = String>, cx: &CallContext) -> ToolOutput {
    let all: String = lines.map(|line| line + "\n").collect();
    let shown = fit(&all, cx);
    let mut text = shown[..shown.rfind('\n').map_or(0, |at| at + 1)].to_owned();
    let Found { files_searched, files_matched, matches, unreadable, binary, scans, .. } = *found;
    text += &match text.lines().count() as u64 {
        _ if matches == 0 => format!("[No match. Files searched: {files_searched}."),
        listed if listed < matches => {
            format!("[{listed} of {matches} matches in {files_matched} files. Narrow the search for the rest.")
        }
        _ => format!("[Matches: {matches}. Files searched: {files_searched}."),
    };
    for (count, why) in [(binary, "not plain text"), (unreadable, "unreadable"), (scans, "scanned pages")] {
        if count > 0 {
            text += &format!(" Skipped as {why}: {count}.");
        }
    }
    ToolOutput::done(text + "]").with(Detail::Searched { files: files_searched, matches })
}
