use std::collections::HashSet;
use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::{CallContext, Effect, Tool, ToolOutput, ToolSpec};
use majlis_mcp::{ListedTool, Offer, tool_name};
use serde_json::Value;

use super::{Access, shortened};

/// Some providers refuse a description of over 1024 characters.
const LONGEST_DESCRIPTION: usize = 1000;
const LONGEST_NOTICE: usize = 300;

/// One tool of one connector.
pub(super) struct ConnectorTool {
    pub name: String,
    offer: Arc<Offer>,
    place: usize,
    access: Arc<Access>,
    is_offered: bool,
    /// Of the connector's tools that are left out, for the first of the others to carry.
    notice: String,
}

impl ConnectorTool {
    pub fn all_of(offer: &Arc<Offer>, access: &Arc<Access>, are_offered: bool) -> Vec<Arc<Self>> {
        let (mut names, mut notice) = (HashSet::new(), notice(offer));
        let tool = |(place, listed): (usize, &ListedTool)| {
            let name = Some(tool_name(&offer.target.id, &listed.name)).filter(|name| names.insert(name.clone()))?;
            let is_offered = are_offered && listed.left_out.is_none();
            let notice = if is_offered { std::mem::take(&mut notice) } else { String::new() };
            Some(Arc::new(Self { name, offer: offer.clone(), place, access: access.clone(), is_offered, notice }))
        };
        offer.listing.tools.iter().enumerate().filter_map(tool).collect()
    }

    pub fn listed(&self) -> &ListedTool {
        &self.offer.listing.tools[self.place]
    }

    /// With what its name for models has lost of its own names.
    pub fn description(&self) -> String {
        let (ListedTool { name, description, .. }, target) = (self.listed(), &self.offer.target);
        match self.name.ends_with(&format!("{}__{name}", target.name)) {
            true => description.clone(),
            false => format!("[{name}, of {}] {description}", target.name),
        }
    }
}

fn notice(offer: &Offer) -> String {
    let left_out = offer
        .listing
        .tools
        .iter()
        .filter_map(|tool| Some(format!("{}, because {}", tool.name, tool.left_out.as_ref()?)));
    match shortened(&left_out.collect::<Vec<_>>().join("; "), LONGEST_NOTICE) {
        tools if tools.is_empty() => tools,
        tools => format!("\n[From Majlis] Other tools of this connector cannot be used: {tools}."),
    }
}

#[async_trait]
impl Tool for ConnectorTool {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn spec(&self) -> ToolSpec {
        let description = shortened(&self.description(), LONGEST_DESCRIPTION - self.notice.len()) + &self.notice;
        ToolSpec { name: self.name.clone(), description, parameters: self.listed().schema() }
    }

    /// Whatever the server hints, which nobody has checked.
    fn effect(&self) -> Effect {
        Effect::Changes
    }

    fn is_offered(&self) -> bool {
        self.is_offered
    }

    async fn call(&self, arguments: Value, cx: &CallContext) -> ToolOutput {
        let (ListedTool { name, left_out, .. }, target) = (self.listed(), &self.offer.target);
        if let Some(cause) = left_out {
            return ToolOutput::failed(format!(
                "{name} cannot be used, because {cause}. Tell the user if the task needs it."
            ));
        }
        let (visit, hub) = (self.access.visit(target, name, cx), &self.access.hub);
        let call = visit.call();
        visit.make(&arguments, hub.call_tool(target, name, arguments.clone(), call)).await
    }
}
