//! Scenarios through the real binary, or the app's API where a person would use the window. Only the
//! model is scripted.
#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used, clippy::panic, clippy::disallowed_methods)]

mod agents;
mod always_on;
mod channels;
mod command_line;
mod compaction;
mod conformance;
mod connectors;
mod consent;
mod crashes;
mod data_runs;
mod documents;
mod editing;
mod errors;
mod floor;
mod guests;
mod help;
mod keys;
mod learning;
mod library;
mod link;
mod local_model;
mod memory;
mod models;
mod packages;
mod pictures;
mod reading;
mod rooms;
mod rotation;
mod sandbox;
mod searching;
mod shell;
mod skills;
mod slices;
mod stopping;
mod storage;
mod store;
mod streams;
mod support;
mod sync;
mod terms;
mod undo;
mod web;
mod workers;
