//! The `mcpServers` JSON that other programs and servers' own pages use, in its common variants.

use majlis_protocol::{ConnectorForm, ConnectorTransport, NamedSecret, Problem};
use majlis_workspace::shell;
use serde_json::{Map, Value};

use crate::{bad, items};

const ROOTS: [&str; 4] = ["mcpServers", "servers", "context_servers", "mcp"];

/// Those marked as disabled are left out. A value that only points elsewhere, as `${TOKEN}` does, comes out empty.
pub fn read_pasted(text: &str) -> Result<Vec<ConnectorForm>, Problem> {
    let text = strict(text);
    // What is copied from the middle of a file has no outer braces.
    let text = if text.trim_start().starts_with('"') { strict(&format!("{{{text}}}")) } else { text };
    let json: Value = serde_json::from_str(&text).map_err(|cause| bad(format!("they are not JSON ({cause})")))?;
    let mut root = &json;
    while let Some(inner) = ROOTS.iter().map(|name| &root[name]).find(|it| it.is_object() && transport(it).is_none()) {
        root = inner;
    }
    if let Some(transport) = transport(root) {
        let name = root["name"].as_str().map(str::to_owned).or_else(|| crate::transport::place(&transport).ok());
        return Ok(vec![ConnectorForm { name: name.unwrap_or_default(), transport }]);
    }
    let servers = root.as_object().into_iter().flatten();
    let forms: Vec<_> = servers
        .filter(|(_, server)| server["disabled"] != true && server["enabled"] != false)
        .filter_map(|(name, server)| Some(ConnectorForm { name: name.clone(), transport: transport(server)? }))
        .collect();
    Some(forms)
        .filter(|forms| !forms.is_empty())
        .ok_or(bad("they name no enabled server with a \"command\" or a \"url\""))
}

fn transport(server: &Value) -> Option<ConnectorTransport> {
    let first = |names: &[&str]| names.iter().find_map(|name| server[name].as_str()).map(str::to_owned);
    if let Some(url) = first(&["url", "serverUrl", "httpUrl"]) {
        let oauth = |name| server["oauth"][name].as_str().map(str::to_owned);
        let (client_id, client_secret) = (oauth("clientId"), oauth("clientSecret").map(literal));
        return Some(ConnectorTransport::Remote {
            url,
            headers: secrets(server["headers"].as_object()),
            client_id,
            client_secret,
        });
    }
    let arguments: Vec<_> = items(&server["args"]).map(word).collect();
    let command = match &server["command"] {
        // A whole command line, where the program alone belongs.
        Value::String(line) if arguments.is_empty() && !std::path::Path::new(line).exists() => line.clone(),
        Value::String(program) => shell::line([program].into_iter().chain(&arguments)),
        Value::Array(words) => shell::line(words.iter().map(word).chain(arguments)),
        _ => return None,
    };
    let variables = secrets(server["env"].as_object().or(server["environment"].as_object()));
    Some(ConnectorTransport::Local { command, variables, folder: first(&["cwd"]) })
}

fn secrets(values: Option<&Map<String, Value>>) -> Vec<NamedSecret> {
    let values = values.into_iter().flatten().filter(|(_, value)| !value.is_null());
    values.map(|(name, value)| NamedSecret { name: name.clone(), value: Some(literal(word(value))) }).collect()
}

fn literal(value: String) -> String {
    if value.contains("${") || value.contains("{env:") { String::new() } else { value }
}

fn word(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// Takes out comments, trailing commas and a Markdown fence.
fn strict(text: &str) -> String {
    let mut rest = text.trim().trim_matches('`').trim_start_matches(char::is_alphabetic);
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
            '}' | ']' if !in_string && kept.trim_end().ends_with(',') => kept.truncate(kept.trim_end().len() - 1),
            _ => {}
        }
        kept.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    kept
}
