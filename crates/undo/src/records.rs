//! Append-only files of records. A record that a crash cut short is dropped.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde::{Serialize, de::DeserializeOwned};

/// The whole records, and how many bytes they take.
pub(crate) fn read<T: DeserializeOwned>(path: &Path) -> (Vec<T>, u64) {
    let bytes = fs::read(path).unwrap_or_default();
    let (mut records, mut rest) = (Vec::new(), &bytes[..]);
    while let Ok((record, after)) = postcard::take_from_bytes(rest) {
        records.push(record);
        rest = after;
    }
    (records, (bytes.len() - rest.len()) as u64)
}

pub(crate) struct Appender(File);

impl Appender {
    /// `length` is what `read` gave.
    pub fn open(path: &Path, length: u64) -> io::Result<Self> {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let file = File::options().create(true).append(true).open(path)?;
        file.set_len(length).map(|()| Self(file))
    }

    pub fn append(&mut self, records: &[impl Serialize]) -> io::Result<()> {
        let (mut file, mut bytes) = (BufWriter::with_capacity(1 << 16, &self.0), Vec::new());
        for record in records {
            bytes.clear();
            bytes = postcard::to_extend(record, bytes).map_err(io::Error::other)?;
            file.write_all(&bytes)?;
        }
        file.flush()
    }

    pub fn sync(&self) -> io::Result<()> {
        self.0.sync_data()
    }
}

/// Serde refuses a path that is not UTF-8, and users have files with such names.
pub(crate) mod any_path {
    use std::ffi::OsString;
    use std::path::{Path, PathBuf};

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
        path.as_os_str().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
        OsString::deserialize(deserializer).map(PathBuf::from)
    }
}
