//! JSON as it is copied from an editor, a web page or a chat.

use serde_json::Value;

pub(crate) fn parse(text: &str) -> serde_json::Result<Value> {
    let read = |text: &str| {
        let text = strict(text);
        // What is copied from the middle of a file has no outer braces.
        serde_json::from_str(&if text.trim_start().starts_with('"') { strict(&format!("{{{text}}}")) } else { text })
    };
    // Curled quotation marks are straightened only as a last resort, since a value may hold one.
    read(text).or_else(|cause| read(&text.replace(['“', '”'], "\"")).or(Err(cause)))
}

/// Takes out comments, trailing commas and a Markdown fence.
fn strict(text: &str) -> String {
    let mut rest = text.trim_start_matches('\u{feff}').trim().trim_matches('`').trim_start_matches(char::is_alphabetic);
    let (mut kept, mut in_string) = (String::new(), false);
    while let Some(c) = rest.chars().next() {
        let after = |end| rest.split_once(end).map_or("", |(_, after)| after);
        let mut length = c.len_utf8();
        match c {
            '\\' if in_string => length += rest[1..].chars().next().map_or(0, char::len_utf8),
            '"' => in_string = !in_string,
            '/' if !in_string && (rest.starts_with("//") || rest.starts_with("/*")) => {
                rest = if rest.starts_with("//") { after("\n") } else { after("*/") };
                kept.push('\n');
                continue;
            }
            // A web page indents with spaces that do not break.
            _ if !in_string && c.is_whitespace() && !c.is_ascii() => {
                rest = &rest[length..];
                continue;
            }
            '}' | ']' if !in_string && kept.trim_end().ends_with(',') => kept.truncate(kept.trim_end().len() - 1),
            _ => {}
        }
        kept.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    kept
}
