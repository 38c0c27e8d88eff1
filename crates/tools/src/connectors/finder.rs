//! The two tools that stand in for connectors' own when there are too many.

use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::{CallContext, Effect, Tool, ToolOutput, ToolSpec, read_arguments};
use majlis_knowledge::shortlist;
use majlis_mcp::Offer;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::shortened;
use super::tool::ConnectorTool;

const SEARCH: &str = "search_connectors";
const CALL: &str = "call_connector";
const MOST_FOUND: usize = 6;
/// For the connectors' names and a taste of their tools, in the search's description.
const OVERVIEW_BYTES: usize = 800;

/// Find tools of the user's connectors, with their arguments. Then use one through call_connector.
#[derive(Deserialize, JsonSchema)]
struct SearchConnectors {
    /// What the tool should do, or a connector's name alone to list all its tools.
    query: String,
}

/// Call a tool that search_connectors found.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct CallConnector {
    /// Its full name.
    tool: String,
    #[serde(default)]
    arguments: Map<String, Value>,
}

struct Searcher {
    tools: Arc<[Arc<ConnectorTool>]>,
    overview: String,
}

struct Forwarder(Arc<[Arc<ConnectorTool>]>);

pub(super) fn tools(offers: &[Arc<Offer>], tools: Vec<Arc<ConnectorTool>>) -> [Arc<dyn Tool>; 2] {
    let taste = |offer: &Arc<Offer>| {
        let names: Vec<_> = offer.listing.tools.iter().map(|tool| tool.name.as_str()).collect();
        let start = format!("{} ({} tools", offer.target.id, names.len());
        match (OVERVIEW_BYTES / offers.len()).saturating_sub(start.len() + 8) {
            ..8 => format!("{start})"),
            room => format!("{start}: {})", shortened(&names.join(", "), room)),
        }
    };
    let overview = shortened(&offers.iter().map(taste).collect::<Vec<_>>().join("; "), OVERVIEW_BYTES);
    let tools: Arc<[_]> = tools.into();
    [Arc::new(Searcher { tools: tools.clone(), overview }), Arc::new(Forwarder(tools))]
}

#[async_trait]
impl Tool for Searcher {
    fn spec(&self) -> ToolSpec {
        let spec = ToolSpec::of::<SearchConnectors>(SEARCH);
        ToolSpec { description: format!("{} Connectors: {}", spec.description, self.overview), ..spec }
    }

    fn effect(&self) -> Effect {
        Effect::ReadOnly
    }

    async fn call(&self, arguments: Value, _: &CallContext) -> ToolOutput {
        read_arguments(SEARCH, arguments)
            .map_or_else(|advice| *advice, |SearchConnectors { query }| ToolOutput::done(self.find(query.trim())))
    }
}

impl Searcher {
    fn find(&self, query: &str) -> String {
        let prefix = format!("{query}__");
        let all: Vec<_> =
            self.tools.iter().map(|tool| tool.name.as_str()).filter(|name| name.starts_with(&prefix)).collect();
        if !all.is_empty() {
            return format!("{}\n[Search for one by its name to see its arguments.]", all.join("\n"));
        }
        let places = match self.tools.iter().position(|tool| tool.name == query) {
            Some(place) => vec![place],
            None => {
                let texts = self.tools.iter().map(|tool| format!("{} {}", spaced(&tool.name), tool.description()));
                shortlist(&spaced(query), texts, MOST_FOUND)
            }
        };
        let found: Vec<_> = places.into_iter().map(|place| describe(&self.tools[place])).collect();
        if found.is_empty() {
            "[No tool matches. Try other words, or a connector's name.]".into()
        } else {
            found.join("\n\n")
        }
    }
}

fn spaced(name: &str) -> String {
    name.replace(['_', '-'], " ")
}

fn describe(tool: &ConnectorTool) -> String {
    match &tool.listed().left_out {
        Some(cause) => format!("{} cannot be used, because {cause}.", tool.name),
        None => format!("{}: {}\nArguments: {}", tool.name, tool.description(), tool.listed().schema()),
    }
}

#[async_trait]
impl Tool for Forwarder {
    fn spec(&self) -> ToolSpec {
        ToolSpec::of::<CallConnector>(CALL)
    }

    fn effect(&self) -> Effect {
        Effect::Changes
    }

    async fn call(&self, mut arguments: Value, cx: &CallContext) -> ToolOutput {
        // Some models write an object whose fields they were not told of as a string.
        if let Some(inner) = arguments["arguments"].as_str().and_then(|text| serde_json::from_str(text).ok()) {
            arguments["arguments"] = inner;
        }
        let CallConnector { tool, arguments } = match read_arguments(CALL, arguments) {
            Ok(call) => call,
            Err(advice) => return *advice,
        };
        match self.0.iter().find(|known| known.name == tool) {
            Some(tool) => tool.call(arguments.into(), cx).await,
            None => ToolOutput::failed(format!("there is no tool \"{tool}\". Find its full name with {SEARCH}.")),
        }
    }
}
