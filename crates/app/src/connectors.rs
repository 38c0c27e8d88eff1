//! The MCP servers that the user added.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use majlis_engine::ToolSource;
use majlis_mcp::{Call, Caller, Hub};
use majlis_protocol::{Event, Member, Problem, Values};
use majlis_room::Bus;
use majlis_store::Vault;
use majlis_tools::{ConnectorTools, Desk};
use tokio_util::sync::CancellationToken;

use crate::App;

pub(crate) struct Connectors(Arc<Hub>);

impl std::ops::Deref for Connectors {
    type Target = Hub;

    fn deref(&self) -> &Hub {
        &self.0
    }
}

impl Connectors {
    pub fn new(home: &Path, vault: Vault, bus: Arc<Bus>) -> Self {
        let bus = Arc::downgrade(&bus);
        let tell = move || bus.upgrade().iter().for_each(|bus| bus.tell(Event::Connectors));
        Self(Arc::new(Hub::new(home, vault, majlis_providers::schema_objection, tell)))
    }

    /// The tools of all that are on, for a member who acts as `agent`. No connector's trouble fails a run.
    pub async fn tools(&self, desk: &Arc<Desk>, agent: Member) -> Option<Arc<dyn ToolSource>> {
        if self.fetch_missing_lists().await.is_err() {
            tracing::warn!("the connectors cannot be read");
        }
        Some(Arc::new(ConnectorTools::new(self.0.clone(), desk.clone(), agent)))
    }
}

impl App {
    /// For requests that the user types, which are their own consent.
    pub fn hub(&self) -> &Hub {
        &self.connectors
    }

    /// Such a request has the time limit of an agent's.
    pub fn call_by<'a>(&self, caller: &'a dyn Caller, stop: &'a CancellationToken) -> Result<Call<'a>, Problem> {
        Ok(Call { caller, stop, patience: Duration::from_secs(self.settings.load()?.limits.command_seconds.into()) })
    }

    pub(crate) async fn prompt_text(&self, id: &str, prompt: &str, arguments: Values) -> Result<String, Problem> {
        let (target, stop) = (self.connectors.target(id)?, CancellationToken::new());
        let content = self.connectors.prompt(&target, prompt, arguments, self.call_by(&(), &stop)?).await;
        Ok(content.map_err(|error| error.into_problem(&target))?.text)
    }
}
