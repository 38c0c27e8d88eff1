//! A mail's body as text. Anyone can send one, and the parsers of MIME and HTML recurse as deep as it is nested, so they
//! get a bounded part of it, on a thread with room for the worst.

use std::time::Duration;

use mail_parser::{MessageParser, MimeHeaders, PartType};

use crate::text;

/// The text comes before the attachments.
const MOST_PARSED: usize = 1 << 20;
/// Only what is used of it takes memory.
const STACK: usize = 512 << 20;
const TIME_LIMIT: Duration = Duration::from_secs(20);
const MOST_PARTS: usize = 200;
const LONGEST_PART_HEADER: usize = 4096;

pub async fn read(raw: &[u8]) -> String {
    let (start, (sender, receiver)) = (raw[..raw.len().min(MOST_PARSED)].to_vec(), tokio::sync::oneshot::channel());
    let _ = std::thread::Builder::new().stack_size(STACK).spawn(move || sender.send(words(&start)));
    let words = tokio::time::timeout(TIME_LIMIT, receiver).await.ok().and_then(|words| words.ok()?);
    text::paragraphs([words.as_deref().unwrap_or("[Its text cannot be read.]"), &attachments(raw)])
}

fn words(start: &[u8]) -> Option<String> {
    let mail = MessageParser::default().parse(start)?;
    let mut parts = Vec::new();
    for part in mail.text_bodies() {
        match &part.body {
            PartType::Text(plain) => parts.push(plain.replace("\r\n", "\n")),
            PartType::Html(page) => parts.push(majlis_documents::html::to_markdown(page).ok()?),
            _ => continue,
        }
        if part.offset_end as usize >= MOST_PARSED {
            parts.push("[The rest is too long to be read.]".into());
        }
    }
    Some(text::paragraphs(parts.iter().map(String::as_str)))
}

/// Reads just the header that follows each line which could be a boundary.
fn attachments(raw: &[u8]) -> String {
    let boundaries = raw.windows(3).enumerate().filter(|(_, bytes)| *bytes == b"\n--").map(|(at, _)| &raw[at + 1..]);
    let parts = boundaries.take(MOST_PARTS).filter_map(|rest| rest.splitn(2, |byte| *byte == b'\n').nth(1));
    let headers = parts.map(|part| &part[..part.len().min(LONGEST_PART_HEADER)]);
    let names = std::iter::once(raw).chain(headers).filter_map(|header| {
        let name = text::one_line(MessageParser::default().parse_headers(header)?.parts.first()?.attachment_name()?);
        Some(format!("[Attached, not read: {name}]\n"))
    });
    names.collect()
}
