//! The settings that are synced. Any that is not named here stays on its computer, so a new one does until it is added.

use majlis_protocol::{Problem, Settings};
use serde_json::Value;

const SYNCED: [&str; 16] = [
    "appearance.language",
    "appearance.theme",
    "limits.command_seconds",
    "limits.consent_seconds",
    "limits.foreground_seconds",
    "limits.silence_seconds",
    "limits.steps",
    "memory.learns",
    "memory.remembers",
    "models.cheap",
    "models.embedding",
    "models.fallbacks",
    "models.main",
    "models.picture",
    "skills.off",
    "web.search",
];

/// Each that may be synced now, with no value if it has its default, which must not pass for a choice.
pub(crate) fn fields(settings: &Settings) -> Result<Vec<(&'static str, Option<String>)>, Problem> {
    let (all, defaults) = (json(settings)?, json(&Settings::default())?);
    let field = |name| {
        let value = all.pointer(&pointer(name)).filter(|value| !names_this_computer(value))?;
        Some((name, (Some(value) != defaults.pointer(&pointer(name))).then(|| value.to_string())))
    };
    Ok(SYNCED.into_iter().filter_map(field).collect())
}

pub(crate) fn with(settings: &Settings, name: &str, value: Option<&str>) -> Result<Settings, Problem> {
    let (mut all, defaults) = (json(settings)?, json(&Settings::default())?);
    let value = value.map(crate::decode).transpose()?.or(defaults.pointer(&pointer(name)).cloned());
    *all.pointer_mut(&pointer(name)).ok_or(Problem::NewerData)? = value.unwrap_or_default();
    serde_json::from_value(all).map_err(|_| Problem::NewerData)
}

/// A model or a search service that runs here.
fn names_this_computer(value: &Value) -> bool {
    let is_here =
        |url: &str| !url.contains("://") || majlis_net::parse_url(url).is_ok_and(|url| majlis_net::is_loopback(&url));
    match value {
        Value::Array(values) => values.iter().any(names_this_computer),
        _ => ["base_url", "url"].iter().filter_map(|field| value[field].as_str()).any(is_here),
    }
}

fn pointer(name: &str) -> String {
    format!("/{}", name.replace('.', "/"))
}

fn json(settings: &Settings) -> Result<Value, Problem> {
    serde_json::to_value(settings).map_err(Problem::storage)
}
