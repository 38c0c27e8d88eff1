//! The other ends of the sources, all on loopback. The tests in `crates/channels` use them too.
#![allow(dead_code, unused_imports, reason = "neither set of tests uses everything")]

mod dns;
mod github;
mod mail;
mod telegram;

pub use dns::*;
pub use github::*;
pub use mail::*;
pub use telegram::*;
