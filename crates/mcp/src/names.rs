//! Names that every provider takes. Each depends on nothing but what it names, so it holds when others come and go.
//!
//! An id never holds `__` nor ends in `_`, and no built-in tool holds `__`. So a tool's name says whose it is.

use xxhash_rust::xxh3::xxh3_64;

const CUSTOM: &str = "custom_";
const LONGEST_SERVER: usize = 24;
const LONGEST_TOOL: usize = 64;
const MARK_LENGTH: usize = 9;

/// The id of a server that the user named so.
pub fn custom_id(name: &str) -> String {
    let name = name.trim();
    let name = name.strip_prefix(CUSTOM).unwrap_or(name);
    let plain = plain_words(name);
    let is_faithful = name.is_ascii() && (1..=LONGEST_SERVER).contains(&plain.len());
    format!("{CUSTOM}{}", if is_faithful { plain } else { marked(name, LONGEST_SERVER) })
}

/// What a model calls a connector's tool.
pub fn tool_name(connector: &str, tool: &str) -> String {
    let room = LONGEST_TOOL.saturating_sub(connector.len() + 2);
    match (1..=room).contains(&tool.len()) && tool.chars().all(|c| is_word(c) || c == '_') {
        true => format!("{connector}__{tool}"),
        false => format!("{connector}__{}", marked(tool, room)),
    }
}

/// What is legal of a name and fits, then a hash of the whole.
fn marked(name: &str, room: usize) -> String {
    let plain = plain_words(name);
    let start = crate::head(&plain, room.saturating_sub(MARK_LENGTH)).trim_end_matches('_');
    format!("{start}_{:08x}", xxh3_64(name.as_bytes()) >> 32).trim_start_matches('_').to_owned()
}

fn plain_words(name: &str) -> String {
    name.split(|c| !is_word(c)).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_")
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-'
}
