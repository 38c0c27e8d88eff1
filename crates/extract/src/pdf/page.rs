//! One page of a PDF: its text, or why it gives none.

use std::sync::atomic::{AtomicU64, Ordering};

use pdfrum::{DiagKind, Diagnostics, Dict, Document, Name, RenderSession, Severity, Subtype};
use pdfrum_page::{RequestedSize, Resources};

use super::blocks::Block;
use super::glyphs::Glyphs;
use super::rules::Grid;
use super::{layout, pictures};
use crate::unreadable::{LARGEST_PART, MOST_UNPACKED, damaged};
use crate::{Limit, Result, Unreadable, markdown, without_panic};

pub const DAMAGED: &str = "This page is damaged, and was not read.";
const PICTURE: &str = "This page is a picture, and was not read.";
const NO_LETTERS: &str = "This page is in effect a picture, as its fonts do not name their letters, and was not read.";

/// The most that Flate can shrink data by.
const TIGHTEST_PACKING: u64 = 1032;
/// A scan may have a page number, a stamp or a line or two of certification on it as real text.
const LETTERS_IN_A_STAMP: usize = 200;
/// Shares of the page: one that makes a scan under a stamp, and one that is more than an ornament.
const SCAN_SHARE: f64 = 0.6;
const ORNAMENT_SHARE: f64 = 0.01;
/// With more curves than this and no text, a page is a drawing, or text that was turned into outlines.
const CURVES_ON_A_BLANK_PAGE: usize = 50;

#[derive(Default)]
pub struct Page {
    pub blocks: Vec<Block>,
    /// Comments and filled-in fields, each with its label.
    pub annotations: Vec<(String, String)>,
    pub unread: Option<&'static str>,
}

pub struct PageReader<'a> {
    document: &'a Document,
    session: RenderSession,
    /// By all the readers of the document together.
    unpacked: &'a AtomicU64,
}

impl<'a> PageReader<'a> {
    pub fn new(document: &'a Document, unpacked: &'a AtomicU64) -> Self {
        let mut session = document.render_session();
        session.build.decode_target = RequestedSize::NoSamples;
        Self { document, session, unpacked }
    }

    /// One damaged page does not cost the others.
    pub fn read(&mut self, index: u32) -> Result<Page> {
        match without_panic(|| self.interpret(index)) {
            Err(Unreadable::Damaged) => Ok(Page { unread: Some(DAMAGED), ..Page::default() }),
            page => page,
        }
    }

    fn interpret(&mut self, index: u32) -> Result<Page> {
        let (file, limits, diagnostics) = (self.document.parser(), &super::limits(), &mut Diagnostics::default());
        let source = file.page(index).map_err(damaged)?;
        let (content, _) = pdfrum_parser::content_segments(&source, file, limits, diagnostics);

        let is_undecodable = diagnostics.contains(&DiagKind::UndecodableStream);
        let size = content.len() as u64;
        // The library gives up on a stream at the limit and hands it back packed. From lesser damage it recovers.
        let gave_up = diagnostics.entries().iter().any(|entry| entry.severity == Severity::Suspicious);
        if size >= LARGEST_PART || (is_undecodable && gave_up && size * TIGHTEST_PACKING >= LARGEST_PART) {
            return Err(Unreadable::TooLarge(Limit::Part));
        } else if self.unpacked.fetch_add(size, Ordering::Relaxed) > MOST_UNPACKED {
            return Err(Unreadable::TooLarge(Limit::Unpacked));
        }
        let operations = pdfrum_page::parse_content(&content, limits, diagnostics);
        let resources = source.inherited(&Name::from("Resources"), file);
        let resources = Resources::for_page(resources.and_then(|found| found.resolve(file).ok()?.as_dict().cloned()));
        let (inherited, context) = (|key: &Name| source.inherited(key, file), &mut self.session.build);
        let drawn = pdfrum_page::build_page_from_dict(
            &operations,
            &source.dict,
            inherited,
            &resources,
            file,
            context,
            limits,
            diagnostics,
        );

        let glyphs = Glyphs::of(&drawn.objects);
        let letters = glyphs.ink_count();
        let picture_share = || pictures::area(&operations, &resources, file) / drawn.crop_box.area();
        let unread = match letters {
            _ if glyphs.unnamed > letters => Some(NO_LETTERS),
            0 if is_undecodable => Some(DAMAGED),
            0 if picture_share() > ORNAMENT_SHARE => Some(PICTURE),
            0 if pictures::curves(&drawn.objects) > CURVES_ON_A_BLANK_PAGE => Some(PICTURE),
            1..LETTERS_IN_A_STAMP if picture_share() > SCAN_SHARE => Some(PICTURE),
            _ => None,
        };
        Ok(Page {
            blocks: layout::of(&glyphs, &Grid::all(&drawn.objects)),
            annotations: self.annotations(index),
            unread,
        })
    }

    fn annotations(&self, index: u32) -> Vec<(String, String)> {
        let Ok(page) = self.document.page(index) else { return Vec::new() };
        let shown = page.annotations().filter(|annotation| !annotation.is_hidden());
        let labelled = shown.filter_map(|annotation| match annotation.subtype() {
            Subtype::Link => None,
            Subtype::Widget => {
                let name = self.of_field(annotation.dict(), "TU").or_else(|| self.of_field(annotation.dict(), "T"))?;
                Some((format!("Field {}", markdown::one_line(&name)), self.of_field(annotation.dict(), "V")?))
            }
            _ => Some((markdown::comment_label(annotation.title().as_deref()), annotation.contents()?)),
        });
        let mut annotations: Vec<_> = labelled.collect();
        annotations.dedup();
        annotations
    }

    /// A form field's name and value are in its box, or in the parent that it shares with other boxes.
    fn of_field(&self, widget: &Dict, key: &str) -> Option<String> {
        let (file, key) = (self.document.parser(), &Name::from(key));
        widget.text(key, file).or_else(|| widget.dict(&Name::from("Parent"), file)?.text(key, file))
    }
}
