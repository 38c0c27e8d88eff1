//! Tools, resources and prompts. Whoever calls these has the user's consent already.

use std::sync::Arc;
use std::time::Duration;

use majlis_protocol::{Problem, Values};
use serde::Serialize;
use serde_json::{Value, json};

use crate::fault::Fault;
use crate::link::Link;
use crate::listing::description;
use crate::registry::Entry;
use crate::server::Server;
use crate::{Call, CallError, Content, Hub, text, written};

/// How long a result waits for changed lists. Later ones reach the model a step later.
const LISTS_LIMIT: Duration = Duration::from_secs(3);

/// A connector with the transport that it had when this was made, which is what any consent was for.
#[derive(Clone)]
pub struct Target {
    pub id: String,
    pub name: String,
    /// Another transport has another.
    pub key: String,
}

impl Target {
    pub(crate) fn of(entry: &Entry) -> Self {
        Self { id: entry.id.clone(), name: entry.name.clone(), key: entry.key.clone() }
    }
}

#[derive(Serialize)]
pub struct Resource {
    /// A template's has parts to fill in, such as `{id}`.
    pub uri: String,
    pub name: String,
    pub description: String,
}

impl std::fmt::Display for Resource {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(format!("{}  {}  {}", self.uri, self.name, self.description).trim_end())
    }
}

impl Hub {
    pub fn target(&self, id: &str) -> Result<Target, Problem> {
        Ok(Target::of(&self.entry(id)?))
    }

    pub async fn call_tool(
        &self,
        target: &Target,
        tool: &str,
        arguments: Value,
        call: Call<'_>,
    ) -> Result<Content, CallError> {
        let params = json!({ "name": tool, "arguments": arguments });
        self.request(target, "tools/call", params, call, Content::of_result).await
    }

    pub async fn read_resource(&self, target: &Target, uri: &str, call: Call<'_>) -> Result<Content, CallError> {
        self.request(target, "resources/read", json!({ "uri": uri }), call, Content::of_resource).await
    }

    pub async fn prompt(
        &self,
        target: &Target,
        prompt: &str,
        Values(values): Values,
        call: Call<'_>,
    ) -> Result<Content, CallError> {
        let given = values.into_iter().filter(|(_, value)| !value.is_null() && value != "");
        let as_text = |(name, value): (String, Value)| (name, written(&value));
        let params = json!({ "name": prompt, "arguments": given.map(as_text).collect::<Value>() });
        self.request(target, "prompts/get", params, call, Content::of_prompt).await
    }

    pub async fn resources(&self, target: &Target, call: Call<'_>) -> Result<Vec<Resource>, CallError> {
        let (server, link) = self.reach(target, call).await?;
        let list = async {
            let mut all = match link.list("resources/list", "resources").await {
                // It may have templates only.
                Err(fault) if fault.is_mistake() => Vec::new(),
                listed => listed?,
            };
            all.extend(link.list("resources/templates/list", "resourceTemplates").await.unwrap_or_default());
            Ok(all)
        };
        let resource = |item: &Value| Resource {
            uri: item["uri"].as_str().unwrap_or(text(&item["uriTemplate"])).into(),
            name: text(&item["name"]).into(),
            description: description(item),
        };
        match call.stop.run_until_cancelled(list).await.unwrap_or(Err(Fault::Stopped)) {
            Ok(all) => Ok(all.iter().map(resource).collect()),
            Err(fault) => Err(server.failure(fault, &link).await),
        }
    }

    async fn request(
        &self,
        target: &Target,
        method: &str,
        params: Value,
        call: Call<'_>,
        read: fn(&Value) -> Content,
    ) -> Result<Content, CallError> {
        let (server, link) = self.reach(target, call).await?;
        let mut content = match link.request(method, params, call).await {
            Ok(result) => read(&result),
            Err(fault) => return Err(server.failure(fault, &link).await),
        };
        // Some of the text may have come encoded.
        content.text = server.secrets.blank(&content.text);
        // Word of a changed list, which came just before the result, is handled by a task of its own.
        tokio::task::yield_now().await;
        let refreshing = tokio::spawn(async move { server.refresh_lists(&link).await.is_ok() });
        call.stop.run_until_cancelled(tokio::time::timeout(LISTS_LIMIT, refreshing)).await;
        Ok(content)
    }

    async fn reach(&self, target: &Target, call: Call<'_>) -> Result<(Arc<Server>, Arc<Link>), CallError> {
        let server = self.server(&target.id)?;
        let unusable = |detail: &str| Problem::ConnectorFailed { name: target.name.clone(), detail: detail.into() };
        if server.entry.key != target.key {
            return Err(unusable("its settings have just changed").into());
        } else if !server.entry.is_on {
            return Err(unusable("it is switched off").into());
        }
        let link =
            call.stop.run_until_cancelled(server.link()).await.ok_or(CallError::Stopped { was_sent: false })??;
        Ok((server, link))
    }
}

impl CallError {
    /// For a user who made the request themselves.
    pub fn into_problem(self, target: &Target) -> Problem {
        let (name, caution) = (target.name.clone(), "it may have acted all the same");
        match self {
            Self::Cut(Problem::ConnectorFailed { detail, .. }) => {
                Problem::ConnectorFailed { name, detail: format!("{detail}; {caution}") }
            }
            Self::Failed(problem) | Self::Cut(problem) => problem,
            Self::Mistaken(detail) => Problem::ConnectorFailed { name, detail },
            Self::Stopped { was_sent: true } => {
                Problem::ConnectorFailed { name, detail: format!("it was stopped; {caution}") }
            }
            Self::Stopped { was_sent: false } => Problem::ConnectorFailed { name, detail: "it was stopped".into() },
        }
    }
}
