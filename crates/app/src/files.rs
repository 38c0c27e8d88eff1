//! A room's files, for a person to look at.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_documents::{picture, table, text};
use majlis_protocol::{BlobId, DocumentSection, FilePreview, Place, Preview, Problem, RoomId};
use majlis_workspace::documents::{Extracted, Format, Reader, sections, unread_in_words};
use majlis_workspace::{Access, Content, Document, FileError, Reading, Resolved, Workspace, diff, paths};
use tokio_util::sync::CancellationToken;

use crate::machines::Work;
use crate::{App, blocking};

const PREVIEW_CHARACTERS: u64 = 200_000;
const PREVIEW_ROWS: usize = 500;
const PREVIEW_SECTIONS: usize = 300;
const SHORTEST_SECTION: usize = 10_000;
pub(crate) const DIFF_LINES: usize = 3000;

impl App {
    /// With no room, the file is the library's.
    async fn workspace_for(&self, room: Option<&RoomId>, path: &str) -> Result<Workspace, Problem> {
        match room {
            Some(room) => self.workspace_of(&self.store.room(room).await?, &self.settings.load().unwrap_or_default()),
            None => Ok(alone(self.library_folder_of(path)?, &self.home)),
        }
    }

    pub(crate) async fn with_file<T: Send + 'static>(
        &self,
        room: Option<&RoomId>,
        path: String,
        work: impl FnOnce(Resolved) -> Result<T, FileError> + Send + 'static,
    ) -> Result<T, Problem> {
        with_file(self.workspace_for(room, &path).await?, path, work).await
    }

    pub(crate) async fn preview(&self, room: &RoomId, path: String) -> Result<FilePreview, Problem> {
        let workspace = self.workspace_for(Some(room), &path).await?;
        if let Some((machine, path)) = self.links.locate(&path).await? {
            return self.links.on(&machine, room, Work::Preview(path)).await;
        }
        preview(workspace, path.clone(), self.undo.original(room, path).await?, self.reader.clone()).await
    }

    pub(crate) async fn page_of(
        &self,
        room: Option<&RoomId>,
        path: String,
        page: u32,
        pixels: u32,
    ) -> Result<String, Problem> {
        match room.zip(self.links.locate(&path).await?) {
            Some((room, (machine, path))) => self.links.on(&machine, room, Work::PdfPage { path, page, pixels }).await,
            None => pdf_page(self.workspace_for(room, &path).await?, path, page, pixels, self.reader.clone()).await,
        }
    }

    pub(crate) async fn kept(&self, blob: &BlobId) -> Result<Vec<u8>, Problem> {
        self.store.kept(blob, None).await?.ok_or_else(|| Problem::file(&blob.0, "it is no longer stored"))
    }
}

async fn with_file<T: Send + 'static>(
    workspace: Workspace,
    path: String,
    work: impl FnOnce(Resolved) -> Result<T, FileError> + Send + 'static,
) -> Result<T, Problem> {
    blocking(move || workspace.resolve(&path, Access::Read).and_then(work).map_err(|error| for_a_person(&path, error)))
        .await
}

/// `before` is its text before the room first changed it.
pub(crate) async fn preview(
    workspace: Workspace,
    path: String,
    before: Option<String>,
    reader: Arc<Reader>,
) -> Result<FilePreview, Problem> {
    with_file(workspace, path, move |file| {
        let (content, is_cut) = content_of(&file, &reader)?;
        let diff = before.and_then(|before| {
            Some(diff::hunks(&before, &file.whole_text().ok().filter(|text| !text::is_binary(text))?, DIFF_LINES))
        });
        let (diff, is_diff_cut) = diff.unwrap_or_default();
        Ok(FilePreview { content, diff, truncated: is_cut || is_diff_cut })
    })
    .await
}

pub(crate) async fn pdf_page(
    workspace: Workspace,
    path: String,
    page: u32,
    pixels: u32,
    reader: Arc<Reader>,
) -> Result<String, Problem> {
    let render = move |file: Resolved| file.pdf_page(&reader, page, pixels, &Default::default());
    Ok(data_url("image/jpeg", &with_file(workspace, path, render).await?))
}

pub(crate) fn data_url(mime: &str, bytes: &[u8]) -> String {
    format!("data:{mime};base64,{}", BASE64_STANDARD.encode(bytes))
}

/// The user clicked to load it, which is consent to that address.
pub(crate) async fn fetch_picture(url: String) -> Result<String, Problem> {
    let asked = majlis_net::parse_url(&url).map_err(|_| Problem::BadUrl { url: url.clone() })?;
    let host = majlis_net::host_of(&asked);
    let page = majlis_net::fetch(&url, picture::LARGEST_FILE as usize, &|hop| majlis_net::host_of(hop) == host).await;
    let page = page.map_err(|cause| Problem::Unreachable { host: host.to_owned(), detail: cause.to_string() })?;
    let prepared = blocking(move || picture::prepare(page.body).map_err(|cause| Problem::file(url, cause))).await?;
    Ok(data_url(prepared.mime, &prepared.bytes))
}

/// For a file that the user named. `path` is a real one.
pub(crate) fn open_alone(path: &Path, data: &Path) -> Result<Resolved, FileError> {
    alone(path.parent().unwrap_or(path).to_owned(), data).resolve(&path.to_string_lossy(), Access::Read)
}

fn alone(folder: PathBuf, data: &Path) -> Workspace {
    Workspace::new(folder.clone(), data.to_owned(), folder, Vec::new())
}

/// All that `read_file` would page through, and which pages were not read.
pub fn read_whole(data: &Path, path: &str) -> Result<(String, Option<String>), Problem> {
    let (real, reader) = (paths::real_path(&paths::expand_home(path))?, Reader::new(data, None));
    let reading =
        open_alone(&real, data).and_then(|file| file.read_any(&reader, 0, u64::MAX, &CancellationToken::new()));
    match reading.map_err(|error| for_a_person(path, error))? {
        Reading::Document(Document { text, .. }) => {
            let unread = unread_in_words(&text);
            Ok((text.markdown, unread))
        }
        Reading::Plain(Content::Text(page)) => Ok((page.text, None)),
        Reading::Plain(Content::Picture(_)) => Err(Problem::Unreadable {
            path: path.into(),
            detail: "it is a picture; attach it to a task instead.".into(),
        }),
    }
}

fn document_preview(document: &Extracted) -> (Preview, bool) {
    if document.pages > 0 {
        return (Preview::Pdf { pages: document.pages }, false);
    }
    let (mut all, mut is_cut) = (sections(&document.markdown), false);
    all.truncate(PREVIEW_SECTIONS);
    let share = (PREVIEW_CHARACTERS as usize / all.len().max(1)).max(SHORTEST_SECTION);
    let section = |(place, text): (Option<Place>, &str)| {
        let lines = if matches!(place, Some(Place::Sheet { .. })) { PREVIEW_ROWS } else { usize::MAX };
        let start = &text[..text.floor_char_boundary(share)];
        let markdown: String = start.split_inclusive('\n').take(lines).collect();
        is_cut |= markdown.len() < text.len();
        DocumentSection { place, markdown }
    };
    let sections: Vec<_> = all.into_iter().map(section).collect();
    let is_cut = is_cut || sections.len() == PREVIEW_SECTIONS;
    (Preview::Document { sections }, is_cut)
}

fn content_of(file: &Resolved, reader: &Reader) -> Result<(Preview, bool), FileError> {
    let other = Preview::Other { bytes: file.stat()?.bytes };
    if Format::of_name(&file.shown).is_some_and(|format| format != Format::Csv) {
        match file.read_any(reader, 0, 0, &CancellationToken::new()) {
            Ok(Reading::Document(document)) => return Ok(document_preview(&document.text)),
            Err(FileError::Unreadable { why, .. }) => return Ok((Preview::Unreadable { detail: why }, false)),
            _ => {}
        }
    }
    let page = match file.read(0, PREVIEW_CHARACTERS) {
        Ok(Content::Text(page)) => page,
        Ok(Content::Picture(bytes)) => {
            let picture = picture::prepare(bytes)
                .map(|picture| Preview::Picture { data_url: data_url(picture.mime, &picture.bytes) });
            return Ok((picture.unwrap_or(other), false));
        }
        Err(FileError::NotText(_) | FileError::TooLarge { .. }) => return Ok((other, false)),
        Err(error) => return Err(error),
    };
    let is_cut = page.total > PREVIEW_CHARACTERS;
    Ok(match Path::new(&file.shown).extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "md" | "markdown" => (Preview::Markdown { text: page.text }, is_cut),
        "csv" | "tsv" => {
            let rows = table::rows(&page.text, PREVIEW_ROWS);
            let is_cut = is_cut || rows.len() == PREVIEW_ROWS;
            (Preview::Table { rows }, is_cut)
        }
        _ => (Preview::Text { text: page.text }, is_cut),
    })
}

/// A `FileError`'s own words are advice to a model.
fn for_a_person(path: &str, error: FileError) -> Problem {
    match error {
        FileError::Io { cause, .. } => Problem::file(path, cause),
        FileError::Outside(_) => Problem::file(path, "it is outside the room's folder"),
        FileError::Unreadable { why, .. } => Problem::Unreadable { path: path.into(), detail: why + "." },
        FileError::TooLarge { limit_mb, .. } => {
            Problem::file(path, format_args!("it is over the limit of {limit_mb} MB"))
        }
        FileError::IsFolder(_) => Problem::file(path, "it is a folder"),
        _ => Problem::file(path, "it has been moved or deleted"),
    }
}
