//! PDF: blocks become strips, strips are dealt onto pages, and pages are painted.

mod pages;
mod paint;
mod strips;

use crate::{Error, Written, columns, counted, model::Document, text::Fonts, theme::MARGIN};

pub fn write(document: &Document) -> Result<Written, Error> {
    let size = columns::page_for(document)?;
    let (width, height) = (size.0 - 2.0 * MARGIN, size.1 - 2.0 * MARGIN);
    let mut fonts = Fonts::new();
    let galley = strips::set(document, &mut fonts, width, height);
    let pages = pages::deal(&galley, height);
    let bytes = paint::paint(document, &pages, &mut fonts, size)?;
    let extent = format!("{}, A4{}.", counted(pages.len(), "page"), if size.0 > size.1 { " landscape" } else { "" });
    Ok(Written { bytes, notes: [extent].into_iter().chain(fonts.note_on_missing()).collect() })
}
