//! File tools and commands on a paired machine. The same tool runs there, at a desk of that machine's own, so its
//! folders, sandbox and limits are enforced there.

mod routed;
mod visit;

use majlis_protocol::{BlobId, ConsentRequest, Detail, JobEnded, OperationState, Picture};
use serde::{Deserialize, Serialize};

pub use routed::{Machines, Reply, with_machines};
pub use visit::{Permits, perform};

const TOOLS: [&str; 10] = [
    "read_file",
    "write_file",
    "edit_file",
    "write_document",
    "edit_cells",
    "draw_chart",
    "stat_file",
    "search_files",
    "grep_files",
    "bash",
];

#[derive(Serialize, Deserialize)]
pub struct ToolErrand {
    pub member: String,
    tool: String,
    arguments: serde_json::Value,
    budget: u64,
}

/// What a machine says during a call, which stays open until any job that it began has ended.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Word {
    /// The machine's owner allows it, so it is up to the user.
    Ask(ConsentRequest),
    Kept {
        blob: BlobId,
        base64: String,
    },
    Output {
        state: OperationState,
        text: String,
        pictures: Vec<Picture>,
        detail: Option<Detail>,
    },
    JobEnded(JobEnded),
}
