//! Chooses how a file is read: as it stands, or as a document.

use majlis_documents::text;
use tokio_util::sync::CancellationToken;

use crate::documents::{Extracted, Format, LARGEST_DOCUMENT, Reader, is_source};
use crate::{Content, FileError, Resolved, Stamp};

/// A larger table or page is shown as it stands, which takes no memory.
const LARGEST_SOURCE: u64 = 64 << 20;
const FIRST_LINE: usize = 200;

pub enum Reading {
    Plain(Content),
    Document(Document),
}

pub struct Document {
    pub text: Extracted,
    pub stamp: Stamp,
    /// For one whose source is text: how that is saved, and its first line.
    pub source: Option<(text::Format, String)>,
}

impl Resolved {
    /// `start` and `length` bound a plain text. A document comes whole.
    pub fn read_any(
        &self,
        reader: &Reader,
        start: u64,
        length: u64,
        cancel: &CancellationToken,
    ) -> Result<Reading, FileError> {
        let stat = self.stat()?;
        let format = Format::of_name(&self.shown).filter(|format| !is_source(*format) || stat.bytes <= LARGEST_SOURCE);
        if format.is_none() {
            match self.read(start, length) {
                // It may be a document under another ending.
                Err(FileError::NotText(_)) if stat.bytes <= LARGEST_DOCUMENT => {}
                plain => return plain.map(Reading::Plain),
            }
        }
        let bytes = self.bytes(LARGEST_DOCUMENT)?;
        let text = reader.text(&self.shown, &bytes, cancel).map_err(|why| self.unreadable(why))?;
        let saved_as = format.filter(|format| is_source(*format)).and_then(|_| text::format_of(&bytes[..]).ok());
        let source =
            saved_as.map(|saved_as| (saved_as, saved_as.decode(&bytes))).filter(|(_, text)| !text::is_binary(text));
        let stamp = match &source {
            // A table is shown whole. Of a page or a mail, much is left out.
            Some((_, source)) if format == Some(Format::Csv) => Stamp::of_text(source),
            Some((_, source)) => Stamp::of_text(source).rendered(),
            None => Stamp::of_bytes(&bytes),
        };
        let first_line = |source: &str| source.lines().next().unwrap_or_default().chars().take(FIRST_LINE).collect();
        let source = source.map(|(saved_as, source)| (saved_as, first_line(&source)));
        Ok(Reading::Document(Document { text, stamp, source }))
    }

    pub fn pdf_page(
        &self,
        reader: &Reader,
        page: u32,
        pixels: u32,
        cancel: &CancellationToken,
    ) -> Result<Vec<u8>, FileError> {
        reader.picture(&self.bytes(LARGEST_DOCUMENT)?, page, pixels, cancel).map_err(|why| self.unreadable(why))
    }

    pub(crate) fn unreadable(&self, why: String) -> FileError {
        FileError::Unreadable { path: self.shown.clone(), why }
    }
}
