//! The agent loop: it asks a [`Model`], runs the [`Tool`]s that the model calls, and writes each
//! step to a [`Journal`] before acting on it. It does no I/O of its own.

mod agent;
mod batch;
mod compaction;
mod context;
mod jobs;
mod journal;
mod model;
mod repeats;
mod side_call;
mod spec;
mod spill;
pub mod tokens;
mod tool;

pub use agent::{Agent, Ending, Setup};
pub use batch::{result_of, unfinished_result};
pub use context::{Dateline, signed};
pub use jobs::{Job, Jobs};
pub use journal::{Journal, Signal};
pub use model::{Completion, Conversation, Image, Model, ModelError, Painter, Progress, Turn};
pub use side_call::{ask, json_in};
pub use spec::{ToolSpec, read_arguments};
pub use spill::spill;
pub use tool::{CallContext, Checker, Effect, Tool, ToolOutput, ToolSource};
