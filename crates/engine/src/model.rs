use std::sync::Arc;

use async_trait::async_trait;
use majlis_protocol::{Picture, Problem, Replay, Spend, Switch, ToolCall};
use serde::{Deserialize, Serialize};

use crate::ToolSpec;

/// One model, as the engine sees it. Retries and rotation happen below this line.
#[async_trait]
pub trait Model: Send + Sync {
    /// The context window, in tokens. It may change when a fallback takes over.
    async fn window(&self) -> u64;

    /// Begins a prefix. Whatever rewrites history needs a new conversation.
    fn converse(&self, system: &str, tools: &[ToolSpec]) -> Box<dyn Conversation>;
}

/// A history that only grows, so that each turn is encoded once and the provider's cache holds.
#[async_trait]
pub trait Conversation: Send + Sync {
    /// `images` holds the bytes of the turn's pictures.
    fn push(&mut self, turn: Arc<Turn>, images: Vec<Image>);

    /// Streams the next reply. Dropping the future abandons the request.
    async fn reply(
        &mut self,
        max_output: Option<u64>,
        on_progress: &mut (dyn for<'a> FnMut(Progress<'a>) + Send),
    ) -> Result<Completion, ModelError>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Turn {
    User { text: String, pictures: Vec<Picture> },
    Assistant { text: String, reasoning: String, calls: Vec<ToolCall>, replay: Option<Replay> },
    Result { call: String, text: String, failed: bool, pictures: Vec<Picture> },
}

impl Turn {
    pub fn user(text: impl Into<String>) -> Self {
        Self::User { text: text.into(), pictures: Vec::new() }
    }

    pub fn text(&self) -> &str {
        let (Self::User { text, .. } | Self::Assistant { text, .. } | Self::Result { text, .. }) = self;
        text
    }

    pub fn pictures(&self) -> &[Picture] {
        match self {
            Self::User { pictures, .. } | Self::Result { pictures, .. } => pictures,
            Self::Assistant { .. } => &[],
        }
    }
}

#[derive(Clone, Debug)]
pub struct Image {
    pub mime: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug)]
pub enum Progress<'a> {
    Delta {
        text: &'a str,
        reasoning: &'a str,
    },
    /// An attempt begins. Reasoning that came before it belongs to one that failed.
    Asking,
    Waiting {
        seconds: u32,
        cause: Problem,
    },
    Switched(Switch),
    Loading,
}

/// The end of a reply whose text came as [`Progress`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Completion {
    pub calls: Vec<ToolCall>,
    pub spend: Spend,
    pub replay: Option<Replay>,
    /// It stopped at the output limit.
    pub truncated: bool,
}

/// A model that makes pictures.
#[async_trait]
pub trait Painter: Send + Sync {
    async fn paint(&self, prompt: &str) -> Result<(Vec<u8>, Spend), Problem>;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ModelError {
    /// The request did not fit the window. `limit` is the window, if the provider named it.
    Overflow {
        limit: Option<u64>,
    },
    /// The provider would not take this request, and would say the same again.
    Rejected(Problem),
    Failed(Problem),
}

impl From<ModelError> for Problem {
    fn from(error: ModelError) -> Self {
        match error {
            ModelError::Rejected(problem) | ModelError::Failed(problem) => problem,
            ModelError::Overflow { limit } => Self::WindowTooSmall { window: limit.unwrap_or_default() },
        }
    }
}
