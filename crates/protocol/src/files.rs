use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::BlobId;

/// A copy, kept by Majlis, of a file that the user added to a message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Attachment {
    pub name: String,
    /// The absolute path of the copy.
    pub path: String,
    pub bytes: u64,
    pub picture: Option<Picture>,
}

/// A picture that was checked, and scaled to a size that models accept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Picture {
    pub blob: BlobId,
    pub name: String,
    pub mime: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct FileChange {
    /// Relative to the workspace, or absolute in a granted folder.
    pub path: String,
    pub created: bool,
    pub deleted: bool,
    /// Where it was before it was moved or renamed. That path is not listed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub moved_from: Option<String>,
    /// Lines added and removed. Both are 0 for a file that is not text, or was not compared.
    pub added: u32,
    pub removed: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FolderEntry {
    pub name: String,
    /// Relative to the workspace.
    pub path: String,
    pub is_folder: bool,
    pub bytes: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct FolderListing {
    /// Folders first, then by name.
    pub entries: Vec<FolderEntry>,
    /// How many more it holds than were listed.
    pub omitted: u64,
}

/// A folder that can be a workspace.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Folder {
    pub path: String,
    pub name: String,
    /// What most of its files are, for suggesting tasks.
    pub kind: FolderKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum FolderKind {
    Empty,
    Documents,
    Tables,
    Pictures,
    Code,
    /// Many files, and most of no one kind, as among downloads.
    Mixed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct FilePreview {
    pub content: Preview,
    /// From before this room first changed the file to now. Empty if it never did.
    pub diff: Vec<Hunk>,
    /// Only the start of the file, or of the diff, is here.
    pub truncated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Preview {
    Text {
        text: String,
    },
    Markdown {
        text: String,
    },
    Table {
        rows: Vec<Vec<String>>,
    },
    Picture {
        data_url: String,
    },
    /// `pdf_page` gives each as a picture.
    Pdf {
        pages: u32,
    },
    /// A Word file, a deck, a workbook, a web page, a book or a mail, as Markdown without its pictures.
    Document {
        sections: Vec<DocumentSection>,
    },
    /// A document with a password, or a damaged one. `detail` is in English.
    Unreadable {
        detail: String,
    },
    /// A kind of file that cannot be shown.
    Other {
        bytes: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct DocumentSection {
    pub place: Option<Place>,
    pub markdown: String,
}

/// Where in a document something stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Place {
    Page { number: u32 },
    Slide { number: u32 },
    Sheet { name: String },
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Page { number } => write!(f, "page {number}"),
            Self::Slide { number } => write!(f, "slide {number}"),
            Self::Sheet { name } => write!(f, "sheet {name}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Hunk {
    pub lines: Vec<DiffLine>,
}

/// A line with only `old` was removed, and one with only `new` was added. Both count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct DiffLine {
    pub old: Option<u32>,
    pub new: Option<u32>,
    pub text: String,
}

impl std::fmt::Display for DiffLine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let sign = match (self.old, self.new) {
            (None, _) => '+',
            (_, None) => '-',
            _ => ' ',
        };
        write!(f, "{sign}{}", self.text)
    }
}
