//! Sets Markdown as DOCX, PDF, XLSX, PPTX or HTML, draws charts, and edits existing Office files.
//!
//! Everything here works on bytes. The only files it opens are the system's fonts, and only for a character that the
//! bundled ones lack.

mod chart;
mod columns;
mod direction;
mod docx;
mod edit;
mod error;
mod html;
mod markdown;
mod model;
mod office;
mod pdf;
mod pptx;
mod text;
mod theme;
mod value;
mod xlsx;

pub use chart::{ChartKind, chart};
pub use edit::{Cell, replace_text, set_cells};
pub use error::Error;

/// The most that an Office file may unpack to, in bytes.
pub const LARGEST_UNPACKED: u64 = 256 << 20;
/// How many lists, quotes and emphases may lie one inside another.
pub const DEEPEST_NESTING: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Docx,
    Pdf,
    Xlsx,
    Pptx,
    Html,
}

impl Format {
    /// The format that a file name's ending asks for.
    pub fn of_name(name: &str) -> Option<Format> {
        match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "docx" => Some(Format::Docx),
            "pdf" => Some(Format::Pdf),
            "xlsx" => Some(Format::Xlsx),
            "pptx" => Some(Format::Pptx),
            "html" | "htm" => Some(Format::Html),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub struct Written {
    pub bytes: Vec<u8>,
    /// What the author should know about the result, a sentence each.
    pub notes: Vec<String>,
}

/// Sets Markdown as a document. `picture` loads a local path; a remote picture becomes a link.
pub fn write(
    format: Format,
    markdown: &str,
    picture: &dyn Fn(&str) -> Result<Vec<u8>, String>,
) -> Result<Written, Error> {
    let (document, notes) = markdown::parse(markdown, picture)?;
    if document.blocks.is_empty() {
        return Err(Error::NothingToWrite);
    }
    let mut written = match format {
        Format::Docx => docx::write(&document)?,
        Format::Pdf => pdf::write(&document)?,
        Format::Xlsx => xlsx::write(&document)?,
        Format::Pptx => pptx::write(&document)?,
        Format::Html => html::write(&document),
    };
    written.notes.extend(notes);
    Ok(written)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
