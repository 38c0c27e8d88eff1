//! What a server offers. It is cached, so that a run can offer the tools without starting the server.

use std::collections::HashSet;

use majlis_protocol::{ConnectorPrompt, FormField, FormInput};
use majlis_store::FileCache;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::link::Link;
use crate::{head, items, text, tool_name};

const LONGEST_DESCRIPTION: usize = 4096;

/// Says why no model can be given a schema.
pub(crate) type Objection = fn(&Value) -> Option<String>;

#[derive(Default, Serialize, Deserialize)]
pub struct Listing {
    pub tools: Vec<ListedTool>,
    pub prompts: Vec<ConnectorPrompt>,
    pub has_resources: bool,
    /// It needs the handshake of before 2026. Knowing so saves a probe that some servers meet with silence.
    pub(crate) is_legacy: bool,
}

#[derive(Serialize, Deserialize)]
pub struct ListedTool {
    /// The server's own name for it.
    pub name: String,
    pub description: String,
    /// Left as text, since most are never offered.
    pub(crate) schema: Box<RawValue>,
    /// Why models are not offered it, to follow "because".
    pub left_out: Option<String>,
}

impl ListedTool {
    pub fn schema(&self) -> Value {
        serde_json::from_str(self.schema.get()).unwrap_or_default()
    }

    /// About the bytes that offering it adds to a request.
    pub fn size(&self) -> usize {
        self.name.len() + self.description.len() + self.schema.get().len()
    }
}

impl Listing {
    pub(crate) async fn fetch(link: &Link, objection: Objection) -> Result<Self, Fault> {
        let offers = link.capabilities();
        // Some servers have tools without saying so.
        let tools = match link.list("tools/list", "tools").await {
            Err(Fault::Refused(_)) if offers.tools.is_none() => Vec::new(),
            tools => tools?,
        };
        let prompts = match offers.prompts {
            Some(_) => link.list("prompts/list", "prompts").await.unwrap_or_default(),
            None => Vec::new(),
        };
        let mut names = HashSet::new();
        let tools = tools.iter().filter_map(|tool| {
            let name = tool["name"].as_str()?;
            let schema =
                Some(&tool["inputSchema"]).filter(|it| !it.is_null()).cloned().unwrap_or(json!({ "type": "object" }));
            let is_new = names.insert(tool_name(&link.id, name));
            Some(ListedTool {
                name: name.to_owned(),
                description: description(tool),
                left_out: if is_new { objection(&schema) } else { Some("another tool has its name".into()) },
                schema: to_raw_value(&schema).ok()?,
            })
        });
        Ok(Self {
            tools: tools.collect(),
            prompts: prompts.iter().map(prompt).collect(),
            has_resources: offers.resources.is_some(),
            is_legacy: link.is_legacy(),
        })
    }

    pub(crate) fn cached(cache: &FileCache, key: &str) -> Option<Self> {
        serde_json::from_str(&cache.get(&cache_name(key))?.0).ok()
    }

    pub(crate) fn is_cached(cache: &FileCache, key: &str) -> bool {
        cache.get(&cache_name(key)).is_some()
    }

    /// Says whether it differs from what was cached.
    pub(crate) fn keep(&self, cache: &FileCache, key: &str) -> bool {
        let (name, text) = (cache_name(key), serde_json::to_string(self).unwrap_or_default());
        let is_new = cache.get(&name).is_none_or(|(kept, _)| kept != text);
        if is_new {
            cache.put(&name, &text);
        }
        is_new
    }

    pub(crate) fn forget(cache: &FileCache, key: &str) {
        cache.forget(&cache_name(key));
    }
}

fn cache_name(key: &str) -> String {
    format!("connector-{key}.json")
}

pub(crate) fn description(item: &Value) -> String {
    head(item["description"].as_str().unwrap_or(text(&item["title"])).trim(), LONGEST_DESCRIPTION).to_owned()
}

fn prompt(prompt: &Value) -> ConnectorPrompt {
    let argument = |argument: &Value| FormField {
        name: text(&argument["name"]).into(),
        title: argument["title"].as_str().unwrap_or(text(&argument["name"])).into(),
        description: text(&argument["description"]).into(),
        is_required: argument["required"] == true,
        input: FormInput::Text { default: None },
    };
    let arguments = items(&prompt["arguments"]).map(argument).collect();
    ConnectorPrompt { name: text(&prompt["name"]).into(), description: description(prompt), arguments }
}
