//! A YAML header between two lines of dashes, and the text after it.

use serde_json::{Map, Value};

pub type Fields = Map<String, Value>;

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
    let parse = |lines: Vec<String>| serde_saphyr::from_str::<Option<Fields>>(&format!("\n{}\n", lines.join("\n")));
    let fields = parse(header.iter().map(|line| line.to_string()).collect())
        .or_else(|cause| parse(header.iter().map(|line| quote_prose(line)).collect()).map_err(|_| cause))
        .map_err(|cause| format!("its header is not valid YAML ({})", cause.without_snippet()))?;
    let fields = fields.into_iter().flatten().map(|(key, value)| (key.to_lowercase(), value)).collect();
    Ok((fields, lines[end + 1..].join("\n").trim().to_owned()))
}

pub fn write(fields: &Fields, body: &str) -> Result<String, String> {
    let header = serde_saphyr::to_string(fields).map_err(|cause| cause.to_string())?;
    Ok(format!("---\n{}\n---\n\n{}\n", header.trim_end(), body.trim()))
}

/// People write a colon in a description without the quotes that YAML then needs.
fn quote_prose(line: &str) -> String {
    match line.split_once(':') {
        Some((key, prose))
            if key.eq_ignore_ascii_case("description")
                && !prose.trim_start().starts_with(['"', '\'', '|', '>', '[', '{']) =>
        {
            format!("{key}: {}", Value::from(prose.trim()))
        }
        _ => line.to_owned(),
    }
}

pub fn scalar(fields: &Fields, key: &str) -> Result<Option<String>, String> {
    match fields.get(key) {
        None | Some(Value::Null) => Ok(None),
        Some(Value::String(text)) => Ok(Some(text.trim().to_owned()).filter(|text| !text.is_empty())),
        Some(_) => Err(format!("its `{key}` is not plain text")),
    }
}
