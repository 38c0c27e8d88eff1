//! The client of MCP servers, which the user knows as connectors. A [`Hub`] keeps their settings, starts each when
//! it is first needed, and passes requests to it. It knows nothing of rooms, and asks nobody for consent.

mod calls;
mod catalogue;
mod content;
mod exchange;
mod fault;
mod handler;
mod http;
mod hub;
mod inquiry;
mod lenient;
mod link;
mod listing;
mod manage;
mod names;
mod pasted;
mod placeholders;
mod registry;
mod sealed;
mod secrets;
mod server;
mod sign_in;
mod tokens;
mod transport;

use std::sync::{Mutex, MutexGuard, PoisonError};

use majlis_protocol::Problem;
use majlis_store::blocking;

pub use calls::{Resource, Target};
pub use catalogue::catalogue;
pub use content::{Content, Picture};
pub use exchange::{Call, Caller};
pub use fault::CallError;
pub use hub::{Hub, Offer};
pub use inquiry::{Inquiry, Reply};
pub use listing::{ListedTool, Listing};
pub use names::{custom_id, tool_name};
pub use pasted::read_pasted;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn bad(detail: impl Into<String>) -> Problem {
    Problem::BadConnector { detail: detail.into() }
}

fn items(array: &serde_json::Value) -> impl Iterator<Item = &serde_json::Value> {
    array.as_array().into_iter().flatten()
}

fn text(value: &serde_json::Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// A string as it is, and anything else as JSON.
fn written(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// At most the first `limit` bytes.
fn head(text: &str, limit: usize) -> &str {
    &text[..text.floor_char_boundary(limit)]
}
