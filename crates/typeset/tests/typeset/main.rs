#![allow(clippy::unwrap_used, clippy::panic, reason = "a helper that fails fails its test")]

mod cells;
mod charts;
mod documents;
mod libreoffice;
mod sheets;
mod support;
mod words;
