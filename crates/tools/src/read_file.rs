use std::sync::Arc;

use majlis_documents::picture;
use majlis_engine::{CallContext, Effect, ToolOutput, tokens};
use majlis_protocol::{Detail, Picture, Place, first_characters};
use majlis_workspace::documents::{place_marked, sections, unread_in_words};
use majlis_workspace::{Access, Content, Document, Reading, Resolved, Stamp};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::typed::{Outcome, TypedTool};
use crate::{Desk, paging};

/// Enough for small print.
const PAGE_PIXELS: u32 = 1568;

/// Read text, a picture, or a document (PDF, Office, CSV, HTML, EPUB, mail) as Markdown. A long file comes in
/// parts. Lines in brackets are not part of the file.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ReadFile {
    path: String,
    /// The first character, from 0.
    #[serde(default)]
    start: u64,
    /// The character to stop before.
    end: Option<u64>,
    /// See this PDF page as a picture.
    page: Option<u32>,
    /// The source of CSV or HTML.
    #[serde(default)]
    raw: bool,
}

impl TypedTool for ReadFile {
    const NAME: &'static str = "read_file";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let Self { path, start, end, page, raw } = self;
        // Some models fill in every argument.
        if let Some(page) = page.filter(|page| *page > 0 && path.to_lowercase().ends_with(".pdf")) {
            let (stop, mut output) = (cx.stop.clone(), show_page(path.clone(), page, desk, cx).await?);
            let read = move |desk: &Desk, file: &Resolved| file.read_any(&desk.reader, 0, 0, &stop);
            if let (_, Reading::Document(Document { text, .. })) = desk.with_path(path, Access::Read, read).await? {
                let place = Some(Place::Page { number: page });
                let words =
                    sections(&text.markdown).into_iter().find(|(at, _)| *at == place).map_or("", |(_, words)| words);
                output.text +=
                    &format!(" [Page {page} of {}. Leave out `page` to read them all.]\n{words}", text.pages);
            }
            return Ok(output);
        }
        let length = end.unwrap_or(u64::MAX).saturating_sub(start).min(tokens::most_characters(cx.budget));
        if length == 0 {
            return Err("`end` must be greater than `start`. Leave it out to read on from `start`.".into());
        }
        let stop = cx.stop.clone();
        let read = move |desk: &Desk, file: &Resolved| match raw.then(|| file.read(start, length)) {
            Some(Ok(content)) => Ok(Reading::Plain(content)),
            _ => file.read_any(&desk.reader, start, length, &stop),
        };
        let (file, reading) = desk.with_path(path, Access::Read, read).await?;
        let mut output = match reading {
            Reading::Document(document) => show_document(&file, document, start, length, desk, cx).await?,
            Reading::Plain(Content::Picture(bytes)) => {
                desk.saw(&file.shown, Stamp::of_bytes(&bytes));
                show_picture(&file.shown, bytes, cx).await?
            }
            Reading::Plain(Content::Text(page)) => {
                let (mut text, end) = paging::page(&page.text, start, page.total, cx)?;
                // A script that opens the file needs to know.
                if page.format != Default::default() {
                    text.insert_str(0, &format!("[Saved as {}] ", page.format));
                }
                let (path, total, stamp) = (file.shown.clone(), page.total, page.stamp.0);
                ToolOutput::done(text).with(Detail::Read { path, start, end, total, stamp, pages: None })
            }
        };
        if file.respelled {
            output.text.insert_str(0, &format!("[The file's real name is {}] ", file.shown));
        }
        Ok(desk.noted(output))
    }
}

async fn show_document(
    file: &Resolved,
    Document { text: document, stamp, source }: Document,
    start: u64,
    length: u64,
    desk: &Arc<Desk>,
    cx: &CallContext,
) -> Outcome {
    let after = |text: &str, characters: u64| first_characters(text, characters as usize).len();
    let (before, rest) = document.markdown.split_at(after(&document.markdown, start));
    let total = document.markdown.chars().count() as u64;
    let (shown, end) = paging::page(&rest[..after(rest, length)], start, total, cx)?;
    let begins_in =
        before.lines().rev().find_map(place_marked).filter(|_| rest.lines().next().and_then(place_marked).is_none());
    let places = begins_in.iter().cloned().chain(rest[..after(rest, end - start)].lines().filter_map(place_marked));
    let pages: Vec<_> =
        places.filter_map(|place| if let Place::Page { number } = place { Some(number) } else { None }).collect();
    let mut notes = Vec::from_iter(begins_in.map(|place| format!("Goes on in {place}")));
    notes.extend(source.map(|(saved_as, line)| {
        format!("Saved as {saved_as}, and shown as Markdown. `raw` gives its source, which begins: {line}")
    }));
    let mut pictures = Vec::new();
    if let Some(unread) = unread_in_words(&document) {
        let scan = pages.iter().find(|page| document.unread_pages.contains(page));
        if let Some(page) = scan {
            pictures = show_page(file.shown.clone(), *page, desk, cx).await.map_or(pictures, |output| output.pictures);
        }
        let attached = scan.filter(|_| !pictures.is_empty()).map(|page| format!(" Page {page} comes as a picture."));
        let attached = attached.unwrap_or_default();
        notes.push(format!(
            "Note: {unread}.{attached} To see one, give `page`. Tell the user of any that you cannot see."
        ));
    }
    let text = notes.iter().map(|note| format!("[{note}] ")).collect::<String>() + &shown;
    let pages = pages.first().copied().zip(pages.last().copied());
    let detail = Detail::Read { path: file.shown.clone(), start, end, total, stamp: stamp.0, pages };
    Ok(ToolOutput { pictures, ..ToolOutput::done(text).with(detail) })
}

async fn show_page(path: String, page: u32, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
    let stop = cx.stop.clone();
    let render = move |desk: &Desk, file: &Resolved| file.pdf_page(&desk.reader, page, PAGE_PIXELS, &stop);
    let (file, bytes) = desk.with_path(path, Access::Read, render).await?;
    show_picture(&format!("{}, page {page}", file.shown), bytes, cx).await
}

pub(crate) async fn show_picture(name: &str, bytes: Vec<u8>, cx: &CallContext) -> Outcome {
    let prepared = tokio::task::spawn_blocking(|| picture::prepare(bytes)).await?;
    let picture::Prepared { mime, bytes, size } =
        prepared.map_err(|cause| format!("{name} cannot be shown: {cause}"))?;
    let picture = Picture { blob: cx.journal.keep(bytes).await?, name: name.to_owned(), mime: mime.into() };
    Ok(ToolOutput {
        pictures: vec![picture],
        ..ToolOutput::done(format!("[A picture of {} by {} pixels.]", size.0, size.1))
    })
}
