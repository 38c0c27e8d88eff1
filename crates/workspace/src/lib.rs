//! The folder that a room works in: its paths, files, search and shell. Apart from the shell, every
//! call here blocks.

pub mod diff;
pub mod documents;
mod edit;
mod error;
mod listing;
mod lookalike;
pub mod paths;
mod places;
mod read;
mod reading;
mod sandbox;
pub mod search;
pub mod shell;
pub mod tables;
mod write;

pub use error::FileError;
pub use listing::{Stat, folder_kind};
pub use paths::{Access, Resolved, Workspace};
pub use places::{check_file, check_folder};
pub use read::{Content, Page, Stamp};
pub use reading::{Document, Reading};
pub use sandbox::{Leash, Loan, confinement};
pub use write::{Remake, Rewrite, Seen, Written};
