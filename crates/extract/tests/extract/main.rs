//! One program for all the tests, since each would link the PDF library again.

// Clippy allows these in tests, but does not count the functions that build their inputs.
#![allow(clippy::unwrap_used)]

mod bad_input;
mod csv;
mod html;
mod inputs;
mod mail_and_books;
mod pdf;
mod sheets;
mod slides;
mod word;

use majlis_extract::{Unreadable, extract};

#[track_caller]
fn read(name: &str, bytes: impl AsRef<[u8]>) -> String {
    extract(name, bytes.as_ref()).unwrap().markdown
}

#[track_caller]
fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> Unreadable {
    extract(name, bytes.as_ref()).unwrap_err()
}
