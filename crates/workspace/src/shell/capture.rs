use std::collections::VecDeque;
use std::io;

use majlis_documents::text::Format;

use super::log::Log;

const HEAD: usize = 1 << 20;
const TAIL: usize = 64 * 1024;

/// Keeps the start and the end of any amount of output.
#[derive(Default)]
pub(super) struct Capture {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    total: u64,
    log: Option<Log>,
}

impl Capture {
    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (first, rest) = bytes.split_at(bytes.len().min(HEAD - self.head.len()));
        self.head.extend_from_slice(first);
        // A log that cannot be written is given up. The output is still reported.
        self.log.take_if(|log| log.write(first).is_err());
        let rest = &rest[rest.len().saturating_sub(TAIL)..];
        self.tail.drain(..(self.tail.len() + rest.len()).saturating_sub(TAIL));
        self.tail.extend(rest);
    }

    pub fn log_to(&mut self, log: Log) -> io::Result<()> {
        self.log.insert(log).write(&self.head)
    }

    pub fn text(&self) -> String {
        let tail: Vec<_> = self.tail.iter().copied().collect();
        if self.total == (self.head.len() + tail.len()) as u64 {
            return majlis_documents::text::decode(&[&self.head[..], &tail].concat()).into_owned();
        }
        // The cuts may fall inside a character, which then goes with what was dropped.
        let format = Format::of(&self.head, false);
        let (head, tail) = (format.decode(&self.head), format.decode(&tail));
        format!("{}{}{}", head.trim_end_matches('\u{fffd}'), self.gap(), tail.trim_start_matches('\u{fffd}'))
    }

    fn gap(&self) -> String {
        match self.total - (self.head.len() + self.tail.len()) as u64 {
            0 => String::new(),
            dropped => format!("\n[{dropped} bytes were not kept]\n"),
        }
    }
}

impl Drop for Capture {
    fn drop(&mut self) {
        if let Some(mut log) = self.log.take() {
            let _ = log.write(self.gap().as_bytes()).and_then(|()| log.write(self.tail.make_contiguous()));
        }
    }
}
