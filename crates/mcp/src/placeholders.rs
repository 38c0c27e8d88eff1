//! What pasted settings hold where a value belongs: another program's `${TOKEN}`, or a manual's `<your token>`.

use majlis_protocol::Problem;

use crate::bad;

const HOMES: [&str; 4] = ["${HOME}", "${env:HOME}", "${userHome}", "$HOME/"];

/// A variable's or a header's value, which is empty if it is for the user to fill in.
pub(crate) fn literal(value: String) -> String {
    let default = value.strip_prefix("${").and_then(|rest| rest.strip_suffix('}')?.split_once(":-"));
    let value = default.map_or(&*value, |(_, default)| default);
    let bare = value.strip_prefix("Bearer ").unwrap_or(value);
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_uppercase() || c == '_');
    let is_placeholder = value.contains("${")
        || value.contains("{env:")
        || bare.strip_prefix('$').is_some_and(is_name)
        || (bare.starts_with('<') && bare.ends_with('>'))
        || ["your_", "your-"].iter().any(|start| bare.to_lowercase().starts_with(start));
    if is_placeholder { String::new() } else { value.to_owned() }
}

/// Of all the ways to name the home folder, only `~` is expanded.
pub(crate) fn with_tilde(word: String) -> String {
    match HOMES.iter().find(|home| word.starts_with(**home)) {
        Some(home) => format!("~{}", &word[home.trim_end_matches('/').len()..]),
        None => word,
    }
}

/// A server would take one for the value itself. Some fill in their own `variables`, so those may stand.
pub(crate) fn refuse_unfilled(text: &str, variables: &[&str]) -> Result<(), Problem> {
    let mut names = text.split("${").skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    match names.find(|name| !variables.contains(name)) {
        Some(name) => Err(bad(format!("nothing fills in ${{{name}}}: put its value in its place"))),
        None => Ok(()),
    }
}
