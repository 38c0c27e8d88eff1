//! What a member may look up beyond its folder. Each tool is offered only where there is something behind it.

use std::sync::Arc;

use async_trait::async_trait;
use majlis_protocol::{Passage, Problem};

#[derive(Clone, Default)]
pub struct Knowledge {
    pub library: Option<Arc<dyn Library>>,
    pub memory: Option<Arc<dyn Memory>>,
    pub post: Option<crate::Post>,
}

#[async_trait]
pub trait Library: Send + Sync {
    async fn search(&self, query: String, limit: u32) -> Result<Vec<Passage>, Problem>;
}

/// The entries that one member may see in one run. Both give the words that its model reads.
#[async_trait]
pub trait Memory: Send + Sync {
    async fn remember(&self, text: String, is_about_user: bool, replaces: Option<String>) -> Result<String, Problem>;

    async fn search(&self, query: String) -> Result<String, Problem>;
}
