//! Holds the arguments of a call, or of a plan's step, to what the skill declares.

use majlis_protocol::{Contract, Port, PortKind, Values};
use serde_json::Value;

pub struct Argument<'a> {
    pub port: &'a Port,
    pub is_output: bool,
    pub value: String,
}

/// In the declared order. The error is a sentence without its full stop.
pub fn bind<'a>(contract: &'a Contract, Values(given): &Values) -> Result<Vec<Argument<'a>>, String> {
    let ports =
        || contract.inputs.iter().map(|port| (port, false)).chain(contract.outputs.iter().map(|port| (port, true)));
    if let Some(unknown) = given.keys().find(|name| ports().all(|(port, _)| port.name != **name)) {
        let known: Vec<_> = ports().map(|(port, _)| port.name.as_str()).collect();
        return Err(format!("it has no `{unknown}` (it has {})", known.join(", ")));
    }
    let mut arguments = Vec::new();
    for (port, is_output) in ports() {
        let Port { name, kind, .. } = port;
        match given.get(name).map(as_text).filter(|value| !value.is_empty()) {
            None if port.is_optional => {}
            None => return Err(format!("`{name}` is missing")),
            Some(value) if *kind == PortKind::Number && !value.parse().is_ok_and(f64::is_finite) => {
                return Err(format!("`{name}` must be a number, and is \"{value}\""));
            }
            Some(value) if is_output && ending(*kind).is_some_and(|ending| !value.to_lowercase().ends_with(ending)) => {
                return Err(format!(
                    "`{name}` must end in {}, which is what it is written as",
                    ending(*kind).unwrap_or_default()
                ));
            }
            Some(value) => arguments.push(Argument { port, is_output, value }),
        }
    }
    Ok(arguments)
}

/// That of the form in which a script reads and writes this kind.
pub fn ending(kind: PortKind) -> Option<&'static str> {
    match kind {
        PortKind::Table => Some(".csv"),
        PortKind::Document => Some(".md"),
        _ => None,
    }
}

/// A list is joined with commas.
pub fn as_text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

/// As a model is told of it.
pub fn in_words(Contract { inputs, outputs, .. }: &Contract) -> String {
    let line = |Port { name, kind, description, is_optional }: &Port, is_output: bool| {
        let optional = if *is_optional { ", optional" } else { "" };
        let file = ending(*kind).filter(|_| is_output).map(|ending| format!("{ending} file"));
        let role = if is_output { "output: " } else { "" };
        format!("- {name} ({role}{}{optional}): {description}", file.unwrap_or(kind.in_words()))
    };
    let lines = inputs.iter().map(|port| line(port, false)).chain(outputs.iter().map(|port| line(port, true)));
    lines.collect::<Vec<_>>().join("\n")
}
