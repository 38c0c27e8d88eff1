use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{BlobId, Category, FileChange, Missing, Picture, TaskId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct ToolCall {
    /// Unique among its author's calls in the room.
    pub id: String,
    pub tool: String,
    /// As the model wrote them, so not always valid JSON.
    pub arguments: String,
}

impl ToolCall {
    /// One argument, if it is there and is text.
    pub fn argument(&self, name: &str) -> Option<String> {
        serde_json::from_str::<serde_json::Value>(&self.arguments).ok()?.get(name)?.as_str().map(str::to_owned)
    }

    /// The argument that says most about the call.
    pub fn subject(&self) -> Option<String> {
        let arguments = serde_json::from_str::<serde_json::Value>(&self.arguments).ok()?;
        ["command", "pattern", "path", "url", "query", "job", "task", "agent", "text", "name", "title"]
            .iter()
            .find_map(|name| arguments[name].as_str())
            .map(str::to_owned)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ToolResult {
    pub call: String,
    pub tool: String,
    pub state: OperationState,
    /// What the model reads.
    pub text: String,
    #[serde(default)]
    pub pictures: Vec<Picture>,
    /// Where the whole text is kept, if `text` holds only its start and end.
    pub spilled: Option<BlobId>,
    pub detail: Option<Detail>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum OperationState {
    Pending,
    Done,
    /// It went wrong, or never started.
    Failed,
    Denied,
    /// It was cut off, and may have had effects.
    Uncertain,
}

/// What a call did, in a form that a front end can put into its own words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Detail {
    /// Characters `start` to `end` of `total`. `stamp` identifies the content that was read.
    Read {
        path: String,
        start: u64,
        end: u64,
        total: u64,
        stamp: String,
        /// The first and last page, of a PDF.
        #[ts(optional)]
        #[serde(skip_serializing_if = "Option::is_none")]
        pages: Option<(u32, u32)>,
    },
    Changed {
        change: FileChange,
        stamp: String,
    },
    Searched {
        files: u64,
        matches: u64,
    },
    /// `exit_code` is absent if the command was stopped or ran out of time.
    Ran {
        exit_code: Option<i32>,
    },
    /// A skill's instructions were loaded. Its member may read its folder from here on.
    Skill {
        name: String,
    },
    /// A data run has had this call as often as it allows, so it did not run, and the run stops.
    Repeated {
        skill: String,
    },
    /// A connector was called, under the server's own name for the tool.
    Connector {
        connector: String,
        tool: String,
    },
    /// The command goes on in the background.
    Job {
        job: String,
    },
    /// The call gave work. If the task `is_cut`, a resume makes the call again, which continues it.
    Task {
        task: TaskId,
        is_cut: bool,
    },
    /// Another member has the floor, so the caller adds nothing.
    HandedOff,
    /// It was not allowed. If it went `unanswered`, the state is `failed`, not `denied`.
    Refused {
        category: Category,
        unanswered: bool,
    },
    GaveUp {
        missing: Missing,
        detail: String,
    },
    /// The run ended before this call had any effect. A resume runs it.
    NeverStarted,
}
