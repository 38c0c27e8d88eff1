//! The managed model's calls, which only a member has.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_engine::{Completion, ModelError, Progress, ToolSpec, Turn};
use majlis_protocol::{Budget, ManagedOffer, Problem, Switch};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Gives a `Standing`.
pub const STANDING: &str = "model_standing";
/// Takes a model's name, and gives its window.
pub const WINDOW: &str = "model_window";
/// Takes an `Opening`. Its one part is an id, under which the server keeps the conversation until the call is given up.
pub const CONVERSE: &str = "model_converse";
/// Takes a `Request`, and gives `Part`s and then `Ended`.
pub const REPLY: &str = "model_reply";
/// Takes a prompt, and gives `Bytes` and a `Spend`.
pub const PAINT: &str = "model_paint";

pub const MAIN: &str = "team-main";
pub const CHEAP: &str = "team-cheap";
pub const PICTURE: &str = "team-picture";

#[derive(Serialize, Deserialize)]
pub struct Standing {
    pub offer: Option<ManagedOffer>,
    pub budget: Budget,
}

#[derive(Serialize, Deserialize)]
pub struct Opening {
    /// Any name but `CHEAP` gets the main model, so an agent that names another still works.
    pub model: String,
    pub system: String,
    pub tools: Vec<ToolSpec>,
}

/// With each picture's type and bytes.
pub type SentTurn = (Arc<Turn>, Vec<(String, Bytes)>);

#[derive(Serialize, Deserialize)]
pub struct Request<Turns> {
    pub conversation: u64,
    /// The place of the first of `turns`. After a request that was given up, the server may have some of them already.
    pub first: usize,
    pub turns: Turns,
    pub max_output: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// Text, and reasoning.
    Delta(String, String),
    Asking,
    Waiting(u32, Problem),
    Switched(Switch),
    Loading,
}

#[derive(Serialize, Deserialize)]
pub struct Ended {
    pub outcome: Result<Completion, ModelError>,
    /// It changes when a fallback takes over.
    pub window: u64,
}

pub struct Bytes(pub Vec<u8>);

impl Part {
    pub fn of(progress: Progress<'_>) -> Self {
        match progress {
            Progress::Delta { text, reasoning } => Self::Delta(text.into(), reasoning.into()),
            Progress::Asking => Self::Asking,
            Progress::Waiting { seconds, cause } => Self::Waiting(seconds, cause),
            Progress::Switched(switch) => Self::Switched(switch),
            Progress::Loading => Self::Loading,
        }
    }

    pub fn as_progress(&self) -> Progress<'_> {
        match self {
            Self::Delta(text, reasoning) => Progress::Delta { text, reasoning },
            Self::Asking => Progress::Asking,
            Self::Waiting(seconds, cause) => Progress::Waiting { seconds: *seconds, cause: cause.clone() },
            Self::Switched(switch) => Progress::Switched(switch.clone()),
            Self::Loading => Progress::Loading,
        }
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map(Self).map_err(serde::de::Error::custom)
    }
}
