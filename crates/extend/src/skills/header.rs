//! What a SKILL.md says.

use majlis_protocol::{Contract, Port, PortKind, one_line};
use serde_json::Value;

use crate::folders;
use crate::front_matter::{self, Fields, scalar};

pub(crate) const LARGEST_FILE: u64 = 512 << 10;

pub struct SkillText {
    /// The header's own, which should be its folder's.
    pub name: Option<String>,
    pub description: String,
    pub body: String,
    pub contract: Option<Contract>,
    pub tools: Option<String>,
    pub is_manual: bool,
}

impl SkillText {
    /// The error follows "because". A restriction that cannot be understood is never dropped.
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.len() as u64 > LARGEST_FILE {
            return Err(format!("it is over the limit of {} KB", LARGEST_FILE >> 10));
        }
        let (fields, body) = front_matter::read(text)?;
        let description = scalar(&fields, "description")?.ok_or("its header has no `description`")?;
        let tools = match fields.get("allowed-tools") {
            Some(Value::Array(tools)) => {
                let names: Option<Vec<_>> = tools.iter().map(Value::as_str).collect();
                Some(names.ok_or("its `allowed-tools` is not a list of names")?.join(", "))
            }
            _ => scalar(&fields, "allowed-tools")?,
        };
        Ok(Self {
            name: scalar(&fields, "name").ok().flatten(),
            description: one_line(&description),
            body,
            contract: contract(&fields)?,
            tools,
            is_manual: flag(fields.get("disable-model-invocation"))
                .ok_or("its `disable-model-invocation` is neither true nor false")?,
        })
    }
}

pub fn is_good_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
        && name.chars().count() <= 64
}

fn flag(value: Option<&Value>) -> Option<bool> {
    match value {
        None | Some(Value::Null) => Some(false),
        Some(Value::String(word)) => word.to_lowercase().parse().ok(),
        Some(other) => other.as_bool(),
    }
}

/// Other tools' skills have `inputs` in forms of their own, so they count only beside `run`.
fn contract(fields: &Fields) -> Result<Option<Contract>, String> {
    let Some(script) = scalar(fields, "run")? else { return Ok(None) };
    if !folders::is_inside(&script) {
        return Err("its `run` is not a file in its folder".into());
    }
    let (inputs, outputs) = (ports(fields, "inputs")?, ports(fields, "outputs")?);
    match outputs.iter().find(|output| !output.kind.is_path() || inputs.iter().any(|input| input.name == output.name)) {
        Some(Port { name, .. }) => Err(format!("its output `{name}` is not a file or folder with a name of its own")),
        None => Ok(Some(Contract { script, inputs, outputs })),
    }
}

fn ports(fields: &Fields, key: &str) -> Result<Vec<Port>, String> {
    let port = |(name, value): (&String, &Value)| {
        let kind = serde_json::from_value::<PortKind>(value.get("type").unwrap_or(value).clone());
        let kind = kind.ok().filter(|_| is_good_name(name)).ok_or_else(|| {
            format!(
                "`{name}` in its `{key}` needs a plain name and a `type`: table, document, file, folder, text or number"
            )
        })?;
        let is_optional =
            flag(value.get("optional")).ok_or(format!("`optional` of `{name}` is neither true nor false"))?;
        let description = value["description"].as_str().unwrap_or_default().trim().to_owned();
        Ok(Port { name: name.clone(), kind, description, is_optional })
    };
    match fields.get(key) {
        None | Some(Value::Null) => Ok(Vec::new()),
        Some(Value::Object(ports)) => ports.iter().map(port).collect(),
        Some(_) => Err(format!("its `{key}` is not a list of names, each with its `type`")),
    }
}
