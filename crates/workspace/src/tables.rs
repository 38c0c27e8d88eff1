//! Clean copies of the user's tables and documents, so that no script has to know how they were saved.

use std::path::{Path, PathBuf};

pub use majlis_extract::Table;
use tokio_util::sync::CancellationToken;

use crate::documents::{Cells, Format, LARGEST_DOCUMENT, Reader, unread_in_words};
use crate::{Content, FileError, Reading, Resolved, Workspace};

pub fn is_workbook(name: &str) -> bool {
    matches!(Format::of_name(name), Some(Format::Xlsx | Format::Xls | Format::Ods))
}

/// `book.xlsx#Sales` is one sheet of a workbook.
pub fn sheet_of(path: &str) -> (&str, Option<&str>) {
    let split =
        path.match_indices('#').map(|(at, _)| (&path[..at], &path[at + 1..])).find(|(book, _)| is_workbook(book));
    split.map_or((path, None), |(book, sheet)| (book, Some(sheet)))
}

impl Reader {
    /// A file with no known ending is taken for delimited text.
    pub fn tables(&self, name: &str, bytes: &[u8], cancel: &CancellationToken) -> Result<Vec<Table>, String> {
        let name = if Format::of_name(name).is_some() { name } else { ".csv" };
        Ok(majlis_extract::tables(&self.text_with(name, bytes, Cells::Stored, cancel)?.markdown))
    }
}

impl Resolved {
    pub fn tables(&self, reader: &Reader, cancel: &CancellationToken) -> Result<Vec<Table>, FileError> {
        reader.tables(&self.shown, &self.bytes(LARGEST_DOCUMENT)?, cancel).map_err(|why| self.unreadable(why))
    }

    /// UTF-8, with commas, and with the header first.
    pub fn as_csv(
        &self,
        sheet: Option<&str>,
        reader: &Reader,
        cancel: &CancellationToken,
    ) -> Result<Vec<u8>, FileError> {
        let all = self.tables(reader, cancel)?;
        let names = || all.iter().filter_map(|table| table.sheet.as_deref()).collect::<Vec<_>>().join(", ");
        let is_wanted = |table: &&Table| match (sheet, &table.sheet) {
            (Some(wanted), Some(name)) => wanted.trim().to_lowercase() == name.trim().to_lowercase(),
            _ => !table.is_hidden,
        };
        let rows = match (&all.iter().filter(is_wanted).collect::<Vec<_>>()[..], sheet) {
            ([table], _) => Ok(&table.rows),
            (_, Some(sheet)) => Err(format!("it has no table on a sheet named {sheet}, but has on {}", names())),
            ([], None) => Err("it holds no table".into()),
            ([Table { sheet: Some(first), .. }, ..], None) => {
                Err(format!("it has several sheets ({}), so name one, as in {}#{first}", names(), self.shown))
            }
            _ => Err("it holds several tables, so save the one that is meant as a file of its own".into()),
        };
        Ok(majlis_documents::table::to_csv(rows.map_err(|why| self.unreadable(why))?))
    }

    /// All of it, or an error: a script could not tell that pages were missing.
    pub fn as_markdown(&self, reader: &Reader, cancel: &CancellationToken) -> Result<Vec<u8>, FileError> {
        match self.read_any(reader, 0, LARGEST_DOCUMENT, cancel)? {
            Reading::Document(document) => match unread_in_words(&document.text) {
                Some(unread) => Err(self.unreadable(unread)),
                None => Ok(document.text.markdown.into()),
            },
            Reading::Plain(Content::Text(page)) => Ok(page.text.into()),
            Reading::Plain(Content::Picture(_)) => Err(FileError::NotText(self.shown.clone())),
        }
    }
}

impl Workspace {
    /// Writes a file for commands to read, in the temporary folder. It goes with the folder that is returned.
    pub fn hand_over(&self, name: &Path, bytes: &[u8]) -> std::io::Result<(PathBuf, tempfile::TempDir)> {
        let folder = tempfile::TempDir::with_prefix_in("input-", self.temporary()?)?;
        let path = folder.path().join(name.file_name().unwrap_or_default());
        // A command that is running could have put a link there.
        std::io::Write::write_all(&mut std::fs::File::create_new(&path)?, bytes).map(|()| (path, folder))
    }
}
