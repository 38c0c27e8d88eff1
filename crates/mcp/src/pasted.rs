//! The `mcpServers` JSON that other programs and servers' own pages use, in its common variants.

use std::path::Path;

use majlis_protocol::{ConnectorForm, ConnectorTransport, NamedSecret, Problem};
use majlis_workspace::shell;
use serde_json::{Map, Value};

use crate::placeholders::{literal, with_tilde};
use crate::{bad, items, lenient, written};

const ROOTS: [&str; 5] = ["mcpServers", "servers", "context_servers", "mcp_servers", "mcp"];

/// Those marked as disabled are left out. A value that only points elsewhere, as `${TOKEN}` does, comes out empty.
pub fn read_pasted(text: &str) -> Result<Vec<ConnectorForm>, Problem> {
    let json = lenient::parse(text).map_err(|cause| bad(format!("they are not JSON ({cause})")))?;
    let holds_servers = |it: &&Value| it.is_array() || (it.is_object() && transport(it).is_none());
    let mut root = &json;
    while let Some(inner) = ROOTS.iter().map(|name| &root[name]).find(holds_servers) {
        root = inner;
    }
    if let Some(form) = form(None, root) {
        return Ok(vec![form]);
    }
    let named = root.as_object().into_iter().flatten().map(|(name, server)| (Some(name.as_str()), server));
    let forms: Vec<_> = named
        .chain(items(root).map(|server| (None, server)))
        .filter(|(_, server)| server["disabled"] != true && server["enabled"] != false)
        .filter_map(|(name, server)| form(name, server))
        .collect();
    Some(forms)
        .filter(|forms| !forms.is_empty())
        .ok_or(bad("they name no enabled server with a \"command\" or a \"url\""))
}

fn form(name: Option<&str>, server: &Value) -> Option<ConnectorForm> {
    let transport = transport(server)?;
    let name = name.or(server["name"].as_str()).map(str::to_owned);
    Some(ConnectorForm {
        name: name.or_else(|| crate::transport::place(&transport).ok()).unwrap_or_default(),
        transport,
    })
}

fn transport(server: &Value) -> Option<ConnectorTransport> {
    let first = |names: &[&str]| {
        names.iter().filter_map(|name| server[name].as_str()).find(|it| !it.trim().is_empty()).map(str::to_owned)
    };
    if let Some(url) = first(&["url", "serverUrl", "httpUrl", "baseUrl"]) {
        let oauth = |name| server["oauth"][name].as_str().map(str::to_owned);
        let (client_id, client_secret) = (oauth("clientId"), oauth("clientSecret").map(literal));
        let headers = secrets(server["headers"].as_object().or(server["requestInit"]["headers"].as_object()));
        return Some(ConnectorTransport::Remote { url, headers, client_id, client_secret });
    }
    let (local, program) = match &server["command"] {
        Value::Null => return server.get("transport").and_then(transport),
        inner @ Value::Object(_) => (inner, &inner["path"]),
        program => (server, program),
    };
    let variables = secrets(local["env"].as_object().or(local["environment"].as_object()));
    let command = command(program, &local["args"])?;
    Some(ConnectorTransport::Local { command, variables, folder: first(&["cwd"]).map(with_tilde) })
}

/// People write a whole line where the program alone belongs, and where the list of arguments does.
fn command(program: &Value, arguments: &Value) -> Option<String> {
    let quoted = |words: &Value| shell::line(items(words).map(written).map(with_tilde));
    let has_arguments = items(arguments).next().is_some();
    let is_path = |text: &str| text.split(' ').next().is_some_and(|start| start.contains(['/', '\\']));
    let start = match program {
        Value::String(path) if Path::new(path).exists() || (has_arguments && is_path(path)) => {
            shell::line([with_tilde(path.clone())])
        }
        Value::String(line) => with_tilde(line.clone()),
        Value::Array(_) => quoted(program),
        _ => return None,
    };
    let rest = arguments.as_str().map_or_else(|| quoted(arguments), str::to_owned);
    Some(format!("{start} {rest}").trim().to_owned())
}

fn secrets(values: Option<&Map<String, Value>>) -> Vec<NamedSecret> {
    let values = values.into_iter().flatten().filter(|(_, value)| !value.is_null());
    values.map(|(name, value)| NamedSecret { name: name.clone(), value: Some(literal(written(value))) }).collect()
}
