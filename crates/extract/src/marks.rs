//! The lines that say where a page, slide or sheet begins.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Follows the mark of a sheet or slide that its program does not show.
pub const HIDDEN: &str = " (hidden)";

/// A part of a document. Its text is its mark.
#[derive(Clone, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub enum Place {
    Page(u32),
    Slide(u32),
    Sheet(String),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Page(number) => write!(f, "[Page {number}]"),
            Self::Slide(number) => write!(f, "[Slide {number}]"),
            Self::Sheet(name) => write!(f, "[Sheet: {name}]"),
        }
    }
}

/// The place that begins at this line of extracted Markdown, if the line is a mark.
pub fn mark(line: &str) -> Option<Place> {
    let line = line.trim_end().strip_prefix('[')?;
    match line.strip_suffix(HIDDEN).unwrap_or(line).strip_suffix(']')?.split_once(' ')? {
        ("Page", number) => number.parse().ok().map(Place::Page),
        ("Slide", number) => number.parse().ok().map(Place::Slide),
        ("Sheet:", name) => Some(Place::Sheet(name.to_owned())),
        _ => None,
    }
}
