//! A YAML header between two lines of dashes, and the text after it.

use serde_json::{Map, Value};

pub type Fields = Map<String, Value>;

/// These limit or direct what runs, so they are never guessed at.
const EXACT_KEYS: [&str; 8] =
    ["allowed-tools", "disable-model-invocation", "run", "inputs", "outputs", "tools", "skills", "model"];

/// Keys come out in lower case. The error follows "because".
pub fn read(text: &str) -> Result<(Fields, String), String> {
    let mut lines = text.trim_start().lines();
    if lines.next().map(str::trim_end) != Some("---") {
        return Err("it does not begin with a line of three dashes, which opens its header".into());
    }
    let lines: Vec<_> = lines.collect();
    let end = lines.iter().position(|line| line.trim_end() == "---");
    let end = end.ok_or("its header is not closed by a second line of three dashes")?;
    let header = &lines[..end];
    // The empty first line keeps the line numbers of errors those of the file.
    let fields = parse(&format!("\n{}\n", mended(header).join("\n")))
        .map_err(|cause| format!("its header is not valid YAML ({})", cause.without_snippet()))?;
    let fields = fields.into_iter().flatten().map(|(key, value)| (key.to_lowercase(), value)).collect();
    Ok((fields, lines[end + 1..].join("\n").trim().to_owned()))
}

pub fn write(fields: &Fields, body: &str) -> Result<String, String> {
    let header = serde_saphyr::to_string(fields).map_err(|cause| cause.to_string())?;
    Ok(format!("---\n{}\n---\n\n{}\n", header.trim_end(), body.trim()))
}

fn parse(yaml: &str) -> Result<Option<Fields>, serde_saphyr::Error> {
    serde_saphyr::from_str(yaml)
}

/// People write prose without the quotes that YAML needs for a colon, a # or a leading sign. The lines keep their places.
fn mended(header: &[&str]) -> Vec<String> {
    let is_continued = |_: &&str, line: &&str| line.is_empty() || line.starts_with([' ', '\t', '-', '#']);
    let mend = |entry: &[&str]| {
        let whole = entry.join("\n");
        let Some((key, value)) = whole.split_once(':') else { return whole };
        let lines: Vec<_> = value.lines().filter(|line| !line.starts_with('#')).map(str::trim).collect();
        let (name, prose) = (key.to_lowercase(), lines.join(" ").trim().to_owned());
        let count = |sign| prose.matches(sign).count();
        let is_torn = match prose.chars().next() {
            Some('[') => count('[') != count(']'),
            Some('{') => count('{') != count('}'),
            Some(quote @ ('"' | '\'')) => count(quote) < 2,
            _ => false,
        };
        let is_cut = name == "description" && prose.contains(" #") && !prose.starts_with(['"', '\'', '|', '>']);
        if is_torn || EXACT_KEYS.contains(&name.as_str()) || (!is_cut && parse(&whole).is_ok()) {
            return whole;
        }
        format!("{key}: {}{}", Value::from(prose), "\n".repeat(entry.len() - 1))
    };
    header.chunk_by(is_continued).map(mend).collect()
}

pub fn scalar(fields: &Fields, key: &str) -> Result<Option<String>, String> {
    match fields.get(key) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(text)) => Ok(Some(text.trim().to_owned()).filter(|text| !text.is_empty())),
        Some(_) => Err(format!("its `{key}` is not plain text")),
    }
}
