use agent_client_protocol::v1::schema::{
    ContentBlock, SessionUpdate, ToolCallContent, ToolCallStatus, ToolCallUpdate, ToolKind,
};
use majlis_workspace::diff;
use serde_json::Value;
use tokio::sync::oneshot;

use crate::Served;

const DIFF_LINES: usize = 400;

pub enum Happening {
    Words {
        text: String,
        reasoning: String,
    },
    Step(StepNews),
    /// It waits to hear whether it may take the step. No answer is a no.
    Asks(StepNews, oneshot::Sender<bool>),
    /// It calls one of Majlis's tools over the bridge.
    Calls {
        tool: String,
        arguments: Value,
        answer: oneshot::Sender<Served>,
    },
    /// It has answered a prompt, or says why it stopped short. After a failure nothing more comes.
    TurnEnded(Result<(), String>),
}

/// What is new of a step that the guest takes by itself.
#[derive(Default)]
pub struct StepNews {
    pub id: String,
    pub title: Option<String>,
    /// The guest's own name for the tool.
    pub tool: Option<String>,
    /// Such as `read`, `edit` or `execute`. Absent for ACP's `other`.
    pub kind: Option<String>,
    pub status: Option<Status>,
    pub input: Option<Value>,
    pub output: Option<String>,
    pub paths: Option<Vec<String>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Status {
    #[default]
    Planned,
    Running,
    Done,
    Failed,
}

impl Happening {
    pub(crate) fn of(update: SessionUpdate) -> Option<Self> {
        Some(match update {
            SessionUpdate::AgentMessageChunk(chunk) => {
                Self::Words { text: text_of(chunk.content)?, reasoning: String::new() }
            }
            SessionUpdate::AgentThoughtChunk(chunk) => {
                Self::Words { text: String::new(), reasoning: text_of(chunk.content)? }
            }
            SessionUpdate::ToolCall(call) => Self::Step(ToolCallUpdate::from(call).into()),
            SessionUpdate::ToolCallUpdate(update) => Self::Step(update.into()),
            _ => return None,
        })
    }
}

impl From<ToolCallUpdate> for StepNews {
    fn from(ToolCallUpdate { tool_call_id, fields, .. }: ToolCallUpdate) -> Self {
        let line = |content| match content {
            ToolCallContent::Content(content) => text_of(content.content),
            ToolCallContent::Diff(diff) => {
                let lines = diff::as_text(diff.old_text.as_deref().unwrap_or_default(), &diff.new_text, DIFF_LINES);
                Some(format!("Changes {}\n{lines}", diff.path.display()))
            }
            _ => None,
        };
        let kind = fields.kind.filter(|kind| *kind != ToolKind::Other).and_then(|kind| serde_json::to_value(kind).ok());
        Self {
            id: tool_call_id.to_string(),
            title: fields.title,
            tool: fields.name,
            kind: kind.and_then(|kind| kind.as_str().map(str::to_owned)),
            status: fields.status.map(|status| match status {
                ToolCallStatus::InProgress => Status::Running,
                ToolCallStatus::Completed => Status::Done,
                ToolCallStatus::Failed => Status::Failed,
                _ => Status::Planned,
            }),
            paths: fields.locations.map(|all| all.iter().map(|place| place.path.display().to_string()).collect()),
            input: fields.raw_input,
            output: fields.content.map(|all| all.into_iter().filter_map(line).collect::<Vec<_>>().join("\n")),
        }
    }
}

fn text_of(content: ContentBlock) -> Option<String> {
    match content {
        ContentBlock::Text(text) => Some(text.text),
        ContentBlock::ResourceLink(link) => Some(link.uri),
        _ => None,
    }
}
