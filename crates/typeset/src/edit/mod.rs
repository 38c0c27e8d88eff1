//! Changes an existing Office file by cutting and splicing its XML, so that whatever is not understood is kept.

mod archive;
mod cells;
mod formats;
mod grid;
mod stale;
mod words;
mod xml;

pub use cells::{Cell, set_cells};
pub use words::replace_text;
