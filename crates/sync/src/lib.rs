//! Sync between a person's computers. Each writes encrypted packs that never change, and reads the others' in any order.
//! `docs/sync.md` gives the merges and the format.

mod entry;
mod fetch;
mod files;
mod key;
mod lines;
mod local;
mod merge;
mod pack;
pub mod relay;
mod rooms;
mod send;
mod session;
mod settings;
mod state;
mod stretch;
mod target;

use majlis_protocol::Problem;
use majlis_store::blocking;

pub use files::authored;
pub use key::SyncKey;
pub use session::{COPIES, Host, Session};
pub use state::State;
pub use target::Target;

fn encode(value: &impl serde::Serialize) -> Result<String, Problem> {
    serde_json::to_string(value).map_err(Problem::storage)
}

/// All that it is given was written by a Majlis, so what it cannot read is from a newer one.
fn decode<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|_| Problem::NewerData)
}

fn random<const BYTES: usize>() -> Result<[u8; BYTES], Problem> {
    let mut bytes = [0; BYTES];
    getrandom::fill(&mut bytes).map(|()| bytes).map_err(Problem::storage)
}
