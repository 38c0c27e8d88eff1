use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::{CallContext, Effect, Tool, ToolOutput, ToolSpec, read_arguments};
use majlis_mcp::{Content, Offer, Target};
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Access;

const NAME: &str = "read_resource";

/// Read a document or other resource that a connector holds. With no uri, list them.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ReadResource {
    connector: String,
    /// Fill in any part in braces.
    uri: Option<String>,
}

struct Reader {
    holders: Vec<Target>,
    access: Arc<Access>,
}

pub(super) fn tool(offers: &[Arc<Offer>], access: &Arc<Access>) -> Option<Arc<dyn Tool>> {
    let holders: Vec<_> =
        offers.iter().filter(|offer| offer.listing.has_resources).map(|it| it.target.clone()).collect();
    (!holders.is_empty()).then(|| Arc::new(Reader { holders, access: access.clone() }) as _)
}

impl Reader {
    fn ids(&self) -> Vec<&str> {
        self.holders.iter().map(|holder| holder.id.as_str()).collect()
    }
}

#[async_trait]
impl Tool for Reader {
    fn spec(&self) -> ToolSpec {
        let mut spec = ToolSpec::of::<ReadResource>(NAME);
        spec.parameters["properties"]["connector"]["enum"] = self.ids().into();
        spec
    }

    /// Nothing holds a server to reading only.
    fn effect(&self) -> Effect {
        Effect::Changes
    }

    async fn call(&self, arguments: Value, cx: &CallContext) -> ToolOutput {
        let ReadResource { connector, uri } = match read_arguments(NAME, arguments) {
            Ok(read) => read,
            Err(advice) => return *advice,
        };
        let Some(target) = self.holders.iter().find(|holder| holder.id == connector) else {
            return ToolOutput::failed(format!(
                "\"{connector}\" holds no resources. Use one of: {}.",
                self.ids().join(", ")
            ));
        };
        let hub = &self.access.hub;
        if let Some(uri) = uri.filter(|uri| !uri.is_empty()) {
            let visit = self.access.visit(target, "resources/read", cx);
            return visit.make(&json!({ "uri": uri }), hub.read_resource(target, &uri, visit.call())).await;
        }
        let visit = self.access.visit(target, "resources/list", cx);
        let list = async {
            let lines: Vec<_> = hub.resources(target, visit.call()).await?.iter().map(ToString::to_string).collect();
            let text = if lines.is_empty() { "[It lists no resources.]".into() } else { lines.join("\n") };
            Ok(Content { text, ..Content::default() })
        };
        visit.make(&json!({}), list).await
    }
}
