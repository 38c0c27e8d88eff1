//! Connectors' tools. A few are offered as they are. Many would crowd the request, so the model then searches for them.

mod call;
mod finder;
mod resources;
mod tool;

use std::sync::Arc;

use majlis_engine::{Tool, ToolSource};
use majlis_mcp::{Hub, Offer};
use majlis_protocol::Member;

use crate::Desk;
use tool::ConnectorTool;

/// The bytes of names, descriptions and schemas that are offered as they are.
const OFFER_BUDGET: usize = 12 << 10;
const MOST_OFFERED: usize = 40;

/// One member's way to the connectors.
pub struct ConnectorTools(Arc<Access>);

struct Access {
    hub: Arc<Hub>,
    desk: Arc<Desk>,
    /// On whose behalf calls are made, and so whom consent is given to.
    agent: Member,
}

impl ConnectorTools {
    pub fn new(hub: Arc<Hub>, desk: Arc<Desk>, agent: Member) -> Self {
        Self(Arc::new(Access { hub, desk, agent }))
    }
}

impl ToolSource for ConnectorTools {
    fn version(&self) -> u64 {
        self.0.hub.version()
    }

    fn tools(&self) -> Vec<Arc<dyn Tool>> {
        let offers: Vec<Arc<Offer>> = self.0.hub.offers().unwrap_or_default().into_iter().map(Arc::new).collect();
        let usable = || offers.iter().flat_map(|offer| &offer.listing.tools).filter(|tool| tool.left_out.is_none());
        let all_fit =
            usable().count() <= MOST_OFFERED && usable().map(|tool| tool.size()).sum::<usize>() <= OFFER_BUDGET;
        let own: Vec<_> = offers.iter().flat_map(|offer| ConnectorTool::all_of(offer, &self.0, all_fit)).collect();
        let mut tools: Vec<_> = own.iter().map(|tool| tool.clone() as Arc<dyn Tool>).collect();
        if !all_fit {
            tools.extend(finder::tools(&offers, own));
        }
        tools.extend(resources::tool(&offers, &self.0));
        tools
    }
}

/// The first `limit` bytes, with a mark if that is not all.
fn shortened(text: &str, limit: usize) -> String {
    if text.len() <= limit { text.into() } else { format!("{}…", &text[..text.floor_char_boundary(limit)]) }
}
