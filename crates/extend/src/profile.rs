//! Between an agent's file and its profile.

use majlis_protocol::{AgentProfile, Member};
use serde_json::Value;

use crate::front_matter::{self, Fields, scalar};

const LONGEST_NAME: usize = 40;
const LONGEST_DESCRIPTION: usize = 1024;

/// A name is also a file's name, an address and a signature, so it holds no sign that means something in those.
pub fn is_good_name(name: &str) -> bool {
    let lower = name.to_lowercase();
    let is_taken = [Member::User, Member::Commander, Member::System]
        .iter()
        .any(|member| member.to_string().to_lowercase() == lower)
        || lower.strip_prefix("worker-").is_some_and(|number| number.parse::<u64>().is_ok());
    name.starts_with(char::is_alphanumeric)
        && name.ends_with(char::is_alphanumeric)
        && name.chars().all(|c| c.is_alphanumeric() || " -_".contains(c))
        && name.chars().count() <= LONGEST_NAME
        && !is_taken
}

/// The error follows "because". A restriction that cannot be understood is never dropped.
pub fn read(name: &str, text: &str, known_tools: &[String]) -> Result<AgentProfile, String> {
    let (fields, instructions) = front_matter::read(text)?;
    let description = scalar(&fields, "description")?.ok_or("its header has no `description`")?;
    if description.chars().count() > LONGEST_DESCRIPTION {
        return Err(format!("its `description` is over {LONGEST_DESCRIPTION} characters"));
    }
    let tools = list(&fields, "tools")?.map(|tools| tools.iter().map(|tool| tool.to_lowercase()).collect::<Vec<_>>());
    if let Some(unknown) = tools.iter().flatten().find(|tool| !known_tools.contains(tool)) {
        return Err(format!("there is no tool \"{unknown}\" (there are {})", known_tools.join(", ")));
    }
    let (model, skills) = (scalar(&fields, "model")?, list(&fields, "skills")?.unwrap_or_default());
    Ok(AgentProfile { name: name.to_owned(), description, model, tools, skills, instructions })
}

/// A model may wrap the file in a code fence, name tools that do not exist, or leave the header out.
pub fn salvage(answer: &str, wish: &str, known_tools: &[String]) -> AgentProfile {
    let (lead, file) = answer.split_at(answer.find("---").unwrap_or(0));
    let file = file.rsplit_once("```").filter(|_| lead.contains("```")).map_or(file, |(fenced, _)| fenced);
    let (fields, instructions) = front_matter::read(file).unwrap_or_else(|_| (Fields::new(), answer.trim().to_owned()));
    let text = |key| scalar(&fields, key).ok().flatten();
    let known = |tools: Vec<String>| tools.into_iter().filter(|tool| known_tools.contains(tool)).collect();
    AgentProfile {
        name: text("name").filter(|name| is_good_name(name)).unwrap_or("assistant".into()),
        description: text("description").unwrap_or(wish.trim().into()).chars().take(LONGEST_DESCRIPTION).collect(),
        tools: list(&fields, "tools").ok().flatten().map(known),
        instructions,
        ..AgentProfile::default()
    }
}

/// Keeps whatever else the header of the `earlier` text holds.
pub fn write(profile: &AgentProfile, earlier: &str) -> Result<String, String> {
    let mut fields = front_matter::read(earlier).map(|(fields, _)| fields).unwrap_or_default();
    let values = [
        ("description", Some(profile.description.trim().into())),
        ("model", profile.model.clone().map(Value::from)),
        ("tools", profile.tools.clone().map(Value::from)),
        ("skills", Some(profile.skills.clone()).filter(|skills| !skills.is_empty()).map(Value::from)),
    ];
    for (key, value) in values {
        match value {
            Some(value) => fields.insert(key.into(), value),
            None => fields.shift_remove(key),
        };
    }
    front_matter::write(&fields, &profile.instructions)
}

/// A YAML list, or names with commas or spaces between them. A key with nothing after it is an empty list.
fn list(fields: &Fields, key: &str) -> Result<Option<Vec<String>>, String> {
    let names = match fields.get(key) {
        None => return Ok(None),
        Some(Value::Null) => Some(Vec::new()),
        Some(Value::String(text)) => Some(text.split([',', '，', '،', '、', ';', ' ', '\n']).collect()),
        Some(Value::Array(items)) => items.iter().map(Value::as_str).collect(),
        Some(_) => None,
    };
    let names = names.ok_or_else(|| format!("its `{key}` is not a list of names"))?;
    Ok(Some(names.into_iter().map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()))
}
