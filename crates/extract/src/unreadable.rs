use std::fmt;

use serde::{Deserialize, Serialize};

const MB: u64 = 1 << 20;
/// A sheet of 500,000 rows and 20 columns unpacks to about 400 MB as .xlsx, and to 1,300 MB as .ods.
pub const MOST_UNPACKED: u64 = 2048 * MB;
/// For a part that is held in memory whole, which a sheet is not.
pub const LARGEST_PART: u64 = 128 * MB;
pub const MOST_ELEMENTS: usize = 5_000_000;
pub const MOST_TEXT: usize = 256 * MB as usize;
/// The readers recurse, and this many levels fit the stack of any thread.
pub const DEEPEST: usize = 160;

/// Why a document cannot be read. Its text can follow "NAME cannot be read: ".
#[derive(Clone, Debug, Deserialize, Eq, PartialEq, Serialize, thiserror::Error)]
pub enum Unreadable {
    #[error("it is protected by a password; open it and save a copy without one")]
    Password,
    #[error("it is locked by copy protection (DRM); get a copy without it")]
    CopyProtected,
    #[error("it is empty; if it is still being saved or downloaded, try again when that has finished")]
    Empty,
    #[error("it holds no text; if its content is in pictures, save it as a PDF or attach the pictures")]
    NoText,
    #[error("it has formulas whose results were never worked out; open it in a spreadsheet program and save it")]
    Uncomputed,
    #[error("it is damaged or incomplete; get a new copy, or open it in the program that made it and save it again")]
    Damaged,
    #[error("its ending is wrong: it is really {really}; {cure}")]
    WrongEnding { really: String, cure: String },
    #[error("it is not a kind of document that can be read; save it as PDF, DOCX, XLSX or PPTX")]
    Unsupported,
    #[error("{0}; split it into smaller files, or save a simpler copy")]
    TooLarge(Limit),
    #[error("it has no page {page}; choose one from 1 to {pages}")]
    NoSuchPage { page: u32, pages: u32 },
}

/// The limit that a document went past.
#[derive(Clone, Copy, Debug, Deserialize, Eq, PartialEq, Serialize)]
pub enum Limit {
    Unpacked,
    Part,
    Elements,
    Text,
    Nesting,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unpacked => write!(f, "it unpacks to more than the limit of {} MB", MOST_UNPACKED / MB),
            Self::Part => write!(f, "one of its parts unpacks to more than the limit of {} MB", LARGEST_PART / MB),
            Self::Elements => write!(
                f,
                "one of its parts has more than the limit of {} million XML elements",
                MOST_ELEMENTS / 1_000_000
            ),
            Self::Text => write!(f, "its text is longer than the limit of {} MB", MOST_TEXT as u64 / MB),
            Self::Nesting => write!(f, "its content is nested deeper than the limit of {DEEPEST} levels"),
        }
    }
}

/// For `map_err`: a parser's own words would tell the user nothing.
pub fn damaged<E>(_: E) -> Unreadable {
    Unreadable::Damaged
}
