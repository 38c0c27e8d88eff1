//! The MCP servers that the user added.

use std::path::Path;
use std::sync::Arc;

use majlis_engine::ToolSource;
use majlis_protocol::*;
use majlis_room::Bus;
use majlis_store::Vault;
use majlis_tools::Desk;

pub(crate) struct Connectors;

#[allow(unused_variables)]
impl Connectors {
    pub fn new(home: &Path, vault: Vault, bus: Arc<Bus>) -> Self {
        Self
    }

    /// The tools of all that are on, for a member who acts as `agent`.
    pub async fn tools(&self, desk: &Arc<Desk>, agent: Member) -> Option<Arc<dyn ToolSource>> {
        None
    }

    pub async fn forget_agent(&self, agent: Member) -> Result<(), Problem> {
        Ok(())
    }

    pub async fn shut_down(&self) {}

    pub async fn list(&self) -> Result<Vec<Connector>, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn known(&self) -> Result<Vec<KnownConnector>, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn read_pasted(&self, text: String) -> Result<Vec<ConnectorForm>, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn form(&self, id: String) -> Result<ConnectorForm, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn save(&self, form: ConnectorForm, replaces: Option<String>) -> Result<Connector, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn test(&self, id: String) -> Result<Connector, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn switch(&self, id: String, on: bool) -> Result<Connector, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn remove(&self, id: String) -> Result<(), Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn revoke(&self, id: String, agent: Member) -> Result<Connector, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn begin_sign_in(&self, id: String) -> Result<String, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn finish_sign_in(&self, id: String) -> Result<Connector, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn sign_out(&self, id: String) -> Result<Connector, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }

    pub async fn prompt(&self, id: String, prompt: String, arguments: Values) -> Result<String, Problem> {
        Err(Problem::BadCall { detail: "unbuilt".into() })
    }
}
