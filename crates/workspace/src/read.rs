//! Reads part of a file in memory that does not grow with the file.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};

use majlis_documents::{picture, text};
use xxhash_rust::xxh3::Xxh3Default;

use crate::{FileError, Resolved};

const BLOCK: usize = 64 * 1024;

/// Identifies a file's content, so that a write can tell whether it has changed since it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp(pub String);

impl Stamp {
    pub(crate) fn of_text(text: &str) -> Self {
        Self::of_bytes(text.as_bytes())
    }

    pub fn of_bytes(bytes: &[u8]) -> Self {
        Self::from_digest(xxhash_rust::xxh3::xxh3_64(bytes))
    }

    /// For a reader that was shown what the text renders as, and not the text itself.
    pub(crate) fn rendered(&self) -> Self {
        Self(format!("{}r", self.0))
    }

    fn from_digest(digest: u64) -> Self {
        Self(format!("{digest:016x}"))
    }
}

pub enum Content {
    Text(Page),
    Picture(Vec<u8>),
}

pub struct Page {
    pub text: String,
    /// Characters and lines of the whole file.
    pub total: u64,
    pub lines: u64,
    pub stamp: Stamp,
    pub format: text::Format,
}

impl Resolved {
    /// Up to `length` characters from `start`, or a picture's bytes.
    pub fn read(&self, start: u64, length: u64) -> Result<Content, FileError> {
        let mut file = self.open()?;
        let mut magic = Vec::new();
        file.by_ref().take(32).read_to_end(&mut magic).and_then(|_| file.rewind()).map_err(self.failed())?;
        if picture::is_picture(&magic) {
            return self.bytes(picture::LARGEST_FILE).map(Content::Picture);
        }
        let page = text::reader(file)
            .and_then(|(reader, format)| page(reader, format, start, length))
            .map_err(self.failed())?;
        // A PDF may hold no zero byte, and still is no text.
        page.filter(|_| !magic.starts_with(b"%PDF-"))
            .map(Content::Text)
            .ok_or_else(|| FileError::NotText(self.shown.clone()))
    }

    pub fn bytes(&self, limit: u64) -> Result<Vec<u8>, FileError> {
        let mut bytes = Vec::new();
        self.open()?.take(limit + 1).read_to_end(&mut bytes).map_err(self.failed())?;
        if bytes.len() as u64 > limit {
            return Err(FileError::TooLarge { path: self.shown.clone(), limit_mb: limit >> 20 });
        }
        Ok(bytes)
    }

    fn open(&self) -> Result<File, FileError> {
        // Opening a pipe would wait for ever.
        let opened = self.within(|base, path| {
            let kind = base.metadata(path)?.file_type();
            Ok((kind, kind.is_file().then(|| base.open(path)).transpose()?))
        });
        match opened? {
            (_, Some(file)) => Ok(file.into_std()),
            (kind, None) if kind.is_dir() => Err(FileError::IsFolder(self.shown.clone())),
            _ => Err(FileError::NotText(self.shown.clone())),
        }
    }
}

/// Returns nothing for a binary file.
fn page(utf8: impl Read, format: text::Format, start: u64, length: u64) -> io::Result<Option<Page>> {
    let mut reader = BufReader::with_capacity(BLOCK, utf8);
    let mut hasher = Xxh3Default::new();
    let (mut wanted, mut total, mut lines, mut ends_in_newline) = (String::new(), 0u64, 0, true);
    loop {
        // The decoder gives whole characters only.
        let block = std::str::from_utf8(reader.fill_buf()?).map_err(io::Error::other)?;
        if block.is_empty() {
            let (lines, stamp) = (lines + u64::from(!ends_in_newline), Stamp::from_digest(hasher.digest()));
            return Ok(Some(Page { text: wanted, total, lines, stamp, format }));
        }
        if text::is_binary(block) {
            return Ok(None);
        }
        let characters = block.chars().count() as u64;
        let (from, to) =
            (start.saturating_sub(total), start.saturating_add(length).saturating_sub(total).min(characters));
        if from < to {
            wanted.extend(block.chars().take(to as usize).skip(from as usize));
        }
        hasher.update(block.as_bytes());
        total += characters;
        lines += block.matches('\n').count() as u64;
        ends_in_newline = block.ends_with('\n');
        let consumed = block.len();
        reader.consume(consumed);
    }
}
