//! Each source through the crate's API, against servers on loopback.
#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, clippy::panic, clippy::disallowed_methods)]

mod calendar;
mod email;
mod folder;
mod github;
mod schedule;
#[path = "../../../../tests/channels/servers/mod.rs"]
mod servers;
mod support;
mod telegram;
