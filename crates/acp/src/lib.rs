//! A guest is another program's agent. Majlis talks to it over ACP, and it calls back over a bridge, which is an MCP
//! server on a local socket. Both come out as one stream of [`Happening`]s.

mod bridge;
mod happening;
mod known;
mod relay;
mod session;

pub use bridge::{Bridge, Menu, Served};
pub use happening::{Happening, Status, StepNews};
pub use known::installed_guests;
pub use relay::serve_if_relay;
pub use session::{Launch, Prompt, Session};

/// What the bridge is called in a guest's list of MCP servers.
pub const BRIDGE_NAME: &str = "majlis";
