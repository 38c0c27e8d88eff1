use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use grep_matcher::Matcher;
use grep_regex::{RegexMatcher, RegexMatcherBuilder};
use grep_searcher::{Searcher, SearcherBuilder, sinks};
use majlis_documents::text;
use tokio_util::sync::CancellationToken;

use super::{Found, Visit, names::NamePattern, opener::Opener};
use crate::documents::{Format, LARGEST_DOCUMENT, Reader, is_source, sections};
use crate::{Access, FileError, Resolved, Workspace};

/// A larger file is streamed.
const READ_WHOLE: usize = 1 << 20;
const SECTOR: usize = 512;
const LONGEST_LINE: usize = 32 << 20;
/// Bytes of a long line that are shown on each side of its first match.
const AROUND_MATCH: usize = 200;

impl Workspace {
    /// Keeps the first `limit` files that match, and the first `limit` lines of each.
    pub fn search_contents(
        &self,
        pattern: &str,
        from: &Resolved,
        glob: Option<&str>,
        limit: usize,
        reader: &Reader,
        cancel: &CancellationToken,
    ) -> Result<Found, FileError> {
        let mut builder = RegexMatcherBuilder::new();
        builder.case_smart(true).multi_line(true).crlf(true).line_terminator(Some(b'\n'));
        // A pattern that is no regular expression, such as "total (net", was meant as it stands.
        let matcher = (builder.build(pattern).or_else(|_| builder.fixed_strings(true).build(pattern)))
            .map_err(|cause| FileError::BadArgument(format!("{cause}. Give a pattern that fits on one line.")))?;
        let glob = glob.map(|glob| NamePattern::new(glob, self.root())).transpose()?;
        let (scans, is_code) = (AtomicU64::new(0), super::is_in_repository(&from.absolute()));
        let found = self.search(&from.absolute(), limit, cancel, || {
            let searcher = SearcherBuilder::new().bom_sniffing(false).heap_limit(Some(LONGEST_LINE)).build();
            let mut grep = Grep {
                matcher: matcher.clone(),
                searcher,
                opener: Opener::default(),
                buffer: vec![0; READ_WHOLE],
                limit,
            };
            let (glob, scans) = (&glob, &scans);
            move |entry: &ignore::DirEntry| {
                if !entry.file_type().is_some_and(|kind| kind.is_file())
                    || self.is_hidden(entry.path())
                    || glob.as_ref().is_some_and(|glob| !glob.matches(&self.show(entry.path())))
                {
                    return Visit::Ignored;
                }
                let name = entry.file_name().to_string_lossy();
                let visit = grep.file(entry.path()).unwrap_or(Visit::Unreadable);
                // The source of a page is tried first. Its markup and a mail's encoding may hide what a reader sees.
                match (Format::of_name(&name), &visit) {
                    (None, _) | (Some(Format::Csv | Format::Html), Visit::Matched { .. }) => visit,
                    (Some(Format::Csv), Visit::NoMatch) => visit,
                    (Some(Format::Html), Visit::NoMatch) if is_code => visit,
                    (Some(format), _) => {
                        let read = || {
                            let file = self.resolve(&entry.path().to_string_lossy(), Access::Read).ok()?;
                            reader.text(&name, &file.bytes(LARGEST_DOCUMENT).ok()?, cancel).ok()
                        };
                        let document = read();
                        scans.fetch_add(document.as_ref().map_or(0, |text| text.unread_pages.len() as u64), Relaxed);
                        let fallback = if is_source(format) { visit } else { Visit::Unreadable };
                        document.and_then(|text| grep.document(&text.markdown).ok()).unwrap_or(fallback)
                    }
                }
            }
        });
        Ok(Found { scans: scans.into_inner(), ..found })
    }
}

struct Grep {
    matcher: RegexMatcher,
    searcher: Searcher,
    opener: Opener,
    buffer: Vec<u8>,
    limit: usize,
}

impl Grep {
    /// A line is named by its page, slide or sheet, where there is one.
    fn document(&mut self, markdown: &str) -> io::Result<Visit> {
        let (mut count, mut lines) = (0, Vec::new());
        for (place, text) in sections(markdown) {
            let sink = sinks::Lossy(|number, line| {
                count += 1;
                if lines.len() < self.limit {
                    let place = place.as_ref().map_or(number.to_string(), ToString::to_string);
                    lines.push(format!("{place}: {}", around_match(&self.matcher, line.trim_end())));
                }
                Ok(true)
            });
            self.searcher.search_slice(&self.matcher, text.as_bytes(), sink)?;
        }
        Ok(if count == 0 { Visit::NoMatch } else { Visit::Matched { count, lines } })
    }

    fn file(&mut self, path: &Path) -> io::Result<Visit> {
        let mut file = self.opener.open(path)?;
        let head = read_start(&mut file, &mut self.buffer)?;
        let is_whole = head.len() < READ_WHOLE;
        // Guessing the encoding of every photo and archive would take most of a search's time.
        let first = &head[..head.len().min(1024)];
        if (first.contains(&0) && first.windows(3).any(|bytes| bytes == [0; 3])) || head.starts_with(b"%PDF-") {
            return Ok(Visit::Binary);
        }
        let start = text::Format::of(head, is_whole).decode(head);
        if text::is_binary(&start) {
            return Ok(Visit::Binary);
        }
        let (mut count, mut lines) = (0, Vec::new());
        let sink = sinks::Lossy(|number, line| {
            count += 1;
            if lines.len() < self.limit {
                lines.push(format!("{number}: {}", around_match(&self.matcher, line.trim_end())));
            }
            Ok(true)
        });
        if is_whole {
            self.searcher.search_slice(&self.matcher, start.as_bytes(), sink)?;
        } else {
            file.rewind()?;
            self.searcher.search_reader(&self.matcher, text::reader(file)?.0, sink)?;
        }
        Ok(if count == 0 { Visit::NoMatch } else { Visit::Matched { count, lines } })
    }
}

/// Fills the buffer, or as much of it as the file does.
fn read_start<'a>(file: &mut File, buffer: &'a mut [u8]) -> io::Result<&'a [u8]> {
    let mut length = 0;
    loop {
        let more = file.read(&mut buffer[length..])?;
        length += more;
        // Whatever else cuts a read short does so between sectors, so most files need no second read to find their end.
        if more == 0 || !length.is_multiple_of(SECTOR) || length == buffer.len() {
            return Ok(&buffer[..length]);
        }
    }
}

fn around_match(matcher: &RegexMatcher, line: &str) -> String {
    let at = matcher.find(line.as_bytes()).ok().flatten().map_or(0, |found| found.start());
    let start = line.floor_char_boundary(at.saturating_sub(AROUND_MATCH));
    let end = line.ceil_char_boundary(start + 2 * AROUND_MATCH);
    let mark = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("{}{}{}", mark(start > 0), &line[start..end], mark(end < line.len()))
}
