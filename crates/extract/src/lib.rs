//! Turns the bytes of a document into Markdown, with a mark where each page, slide or sheet begins.
//!
//! Nothing here touches a file or keeps state. A reader's panic comes back as [`Unreadable::Damaged`], but time is
//! not limited: that is for the caller, who can end a process.

mod archive;
mod delimited;
mod docx;
mod drawing;
mod eml;
mod epub;
mod format;
mod html;
mod markdown;
mod marks;
mod numerals;
mod odt;
mod pdf;
mod pptx;
mod sheet;
mod sniff;
mod tables;
mod unreadable;
mod xml;

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};

pub use crate::format::Format;
pub use crate::marks::{Place, mark};
pub use crate::tables::{Table, tables};
pub use crate::unreadable::{Limit, Unreadable};

use crate::markdown::Output;

type Result<T, E = Unreadable> = std::result::Result<T, E>;

/// What a document says.
#[derive(Clone, Debug, Default, Deserialize, Eq, PartialEq, Serialize)]
pub struct Extracted {
    pub markdown: String,
    /// How many pages a PDF has, and 0 for the other formats.
    pub pages: u32,
    /// The pages of a PDF, counted from 1, that can only be read by looking at them.
    pub unread_pages: Vec<u32>,
}

/// How a workbook's numbers and dates are given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Cells {
    /// As the user sees them.
    #[default]
    Shown,
    /// Whole, to be computed with: a format can round a number, and hide its sign or a date's day.
    Stored,
}

/// Reads a document as what its content shows it to be. The ending of `name` decides only where that leaves a doubt.
pub fn extract(name: &str, bytes: &[u8]) -> Result<Extracted> {
    extract_with(name, bytes, Cells::Shown)
}

pub fn extract_with(name: &str, bytes: &[u8], cells: Cells) -> Result<Extracted> {
    without_panic(|| extract_within(name, bytes, 0, cells))
}

/// A JPEG of one page, counted from 1, whose longer side has `longest_side` pixels, or 4,096 at most.
pub fn render_page(pdf: &[u8], page: u32, longest_side: u32) -> Result<Vec<u8>> {
    without_panic(|| pdf::render(pdf, page, longest_side))
}

/// `depth` is the number of documents that this one is inside of.
fn extract_within(name: &str, bytes: &[u8], depth: usize, cells: Cells) -> Result<Extracted> {
    let named = Format::of_name(name);
    let format = sniff::format(named, bytes)?;
    let mut out = Output::default();
    out.cells = cells;
    if named.is_some_and(|named| named != format) {
        out.note(&format!("This file's ending is wrong: it is {format}, and was read as one."));
    }
    match format {
        Format::Pdf => return pdf::read(bytes, out),
        Format::Docx => docx::read(bytes, &mut out),
        Format::Xlsx => sheet::xlsx::read(bytes, &mut out),
        Format::Xls => sheet::xls::read(bytes, &mut out),
        Format::Ods => sheet::ods::read(bytes, &mut out),
        Format::Odt => odt::read(bytes, &mut out),
        Format::Pptx => pptx::read(bytes, &mut out),
        Format::Csv => delimited::read(bytes, &mut out),
        Format::Html => html::read(bytes, &mut out),
        Format::Epub => epub::read(bytes, &mut out),
        Format::Eml => eml::read(bytes, depth, &mut out),
    }?;
    out.finish(0, Vec::new())
}

fn without_panic<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Unreadable::Damaged))
}
