//! PDF, Office and other documents as Markdown. Each is parsed once, in a process of its own.

mod cache;
mod child;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use child::serve_if_reader;
pub use majlis_extract::{Cells, Extracted, Format};
use majlis_protocol::Place;
use tokio_util::sync::CancellationToken;

use cache::Cache;

pub const LARGEST_DOCUMENT: u64 = 512 << 20;

pub struct Reader {
    /// Majlis itself, which `serve_if_reader` turns into the parser.
    program: PathBuf,
    cache: Cache,
    /// Why each file that failed did so. A parser that hangs is waited for once.
    failures: Mutex<HashMap<String, String>>,
}

impl Reader {
    pub fn new(data: &Path, program: Option<PathBuf>) -> Arc<Self> {
        // This name holds even after an update has replaced the file.
        let itself =
            || if cfg!(target_os = "linux") { Some("/proc/self/exe".into()) } else { std::env::current_exe().ok() };
        let program = program.or_else(itself).unwrap_or_default();
        Arc::new(Self { program, cache: Cache::new(data), failures: Mutex::default() })
    }

    /// The error can follow "NAME cannot be read: ".
    pub fn text(&self, name: &str, bytes: &[u8], cancel: &CancellationToken) -> Result<Extracted, String> {
        self.text_with(name, bytes, Cells::Shown, cancel)
    }

    pub fn text_with(
        &self,
        name: &str,
        bytes: &[u8],
        cells: Cells,
        cancel: &CancellationToken,
    ) -> Result<Extracted, String> {
        let wishes = Vec::from_iter((cells == Cells::Stored).then(|| child::STORED.to_owned()));
        let key = Cache::key(name, bytes) + &wishes.concat();
        if let Some(known) = self.cache.get(&key).map(Ok).or_else(|| self.failures().get(&key).cloned().map(Err)) {
            return known;
        }
        match child::ask(&self.program, name, &wishes, bytes, cancel) {
            Ok(answer) => postcard::from_bytes(&answer)
                .inspect(|_| self.cache.put(&key, &answer))
                .map_err(|cause| cause.to_string()),
            Err(failure) if failure.is_lasting => Err(self.failures().entry(key).or_insert(failure.why).clone()),
            Err(failure) => Err(failure.why),
        }
    }

    /// A JPEG of one page of a PDF, whose longer side has this many pixels.
    pub fn picture(&self, pdf: &[u8], page: u32, pixels: u32, cancel: &CancellationToken) -> Result<Vec<u8>, String> {
        child::ask(&self.program, ".pdf", &[page, pixels].map(|number| number.to_string()), pdf, cancel)
            .map_err(|failure| failure.why)
    }

    /// Removes all kept text from the disk.
    pub fn forget(&self) {
        self.cache.clear();
        self.failures().clear();
    }

    fn failures(&self) -> MutexGuard<'_, HashMap<String, String>> {
        self.failures.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Its source is text, which can also be read and edited as it stands.
pub fn is_source(format: Format) -> bool {
    matches!(format, Format::Csv | Format::Html | Format::Eml)
}

pub fn place_marked(line: &str) -> Option<Place> {
    Some(match majlis_extract::mark(line)? {
        majlis_extract::Place::Page(number) => Place::Page { number },
        majlis_extract::Place::Slide(number) => Place::Slide { number },
        majlis_extract::Place::Sheet(name) => Place::Sheet { name },
    })
}

/// Each page, slide or sheet, without its mark.
pub fn sections(markdown: &str) -> Vec<(Option<Place>, &str)> {
    let (mut sections, mut place, mut start, mut at) = (Vec::new(), None, 0, 0);
    for line in markdown.split_inclusive('\n') {
        if let Some(next) = place_marked(line) {
            sections.push((place.replace(next), markdown[start..at].trim()));
            start = at + line.len();
        }
        at += line.len();
    }
    sections.push((place, markdown[start..].trim()));
    sections.retain(|(place, text)| place.is_some() || !text.is_empty());
    sections
}

/// Such as "Pages 2, 5-9 are scans, and were not read as text". Nothing if all were read.
pub fn unread_in_words(Extracted { unread_pages, .. }: &Extracted) -> Option<String> {
    let span =
        |run: &[u32]| if run.len() == 1 { run[0].to_string() } else { format!("{}-{}", run[0], run[run.len() - 1]) };
    let spans: Vec<_> = unread_pages.chunk_by(|a, b| a + 1 == *b).map(span).collect();
    match unread_pages[..] {
        [] => None,
        [page] => Some(format!("page {page} is a scan, and was not read as text")),
        _ => Some(format!("pages {} are scans, and were not read as text", spans.join(", "))),
    }
}
