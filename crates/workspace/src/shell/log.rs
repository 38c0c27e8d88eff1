use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use majlis_protocol::BLANKED;

/// A job's output on disk, with keys blanked out.
pub(super) struct Log {
    file: File,
    secrets: Vec<String>,
    /// The end of the output, for as long as it could be the start of a key.
    held: Vec<u8>,
}

impl Log {
    pub fn create(path: &Path, secrets: &[String]) -> io::Result<Self> {
        std::fs::create_dir_all(path.parent().unwrap_or(path))?;
        Ok(Self { file: File::create(path)?, secrets: secrets.to_vec(), held: Vec::new() })
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let text = [&self.held, bytes].concat();
        let (mut safe, mut rest) = (Vec::with_capacity(text.len()), &text[..]);
        while let [first, after @ ..] = rest {
            let mut secrets = self.secrets.iter().map(String::as_bytes);
            if let Some(after) = secrets.clone().find_map(|secret| rest.strip_prefix(secret)) {
                safe.extend(BLANKED.as_bytes());
                rest = after;
            } else if secrets.any(|secret| secret.starts_with(rest)) {
                break;
            } else {
                safe.push(*first);
                rest = after;
            }
        }
        self.held = rest.to_vec();
        self.file.write_all(&safe)
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let _ = self.file.write_all(&self.held);
    }
}
