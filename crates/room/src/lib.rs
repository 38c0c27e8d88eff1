//! The bus. Every message of every room goes through it: stored first, then shown to subscribers
//! and to the members whose slices hold it.

mod address;
mod bus;
mod chatter;
mod crew;
mod drive;
mod events;
mod floor;
mod ledger;
mod marks;
mod outcome;
mod questions;
mod recovery;
mod resume;
mod run;
mod seat;
mod slices;
mod tally;
mod tasks;
mod title;
mod tools;
mod unanswered;

pub use bus::{Aftermath, Bus};
pub use crew::{Agents, Crew, Host, Part};
pub use events::{Mirror, Subscription};
pub use title::title_from;
pub use tools::RUN_WORKER;
