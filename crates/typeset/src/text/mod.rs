//! Turns text into positioned glyphs, for PDF pages, charts and the measuring of slides.

mod fonts;
mod lines;

pub use fonts::{FaceId, Fonts};
pub use lines::{Line, Look, Run};
