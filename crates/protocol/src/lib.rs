//! The vocabulary of Majlis: ids, messages, events, reports and the API. It does no I/O.

mod agents;
pub mod api;
mod consent;
mod event;
mod files;
mod ids;
mod message;
mod models;
mod problem;
mod report;
mod room;
mod settings;
mod step;
mod team;
mod terms;
mod typescript;
mod undo;
mod usage;

pub use agents::*;
pub use consent::*;
pub use event::*;
pub use files::*;
pub use ids::*;
pub use message::*;
pub use models::*;
pub use problem::*;
pub use report::*;
pub use room::*;
pub use settings::*;
pub use step::*;
pub use team::*;
pub use terms::*;
pub use undo::*;
pub use usage::*;
