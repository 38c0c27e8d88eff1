//! An email: its header, its body, and its attachments.

use mail_parser::{Address, Message, MessageParser, MessagePart, MimeHeaders, PartType};
use majlis_documents::text;

use crate::markdown::{Blocks, Output, one_line};
use crate::{Format, Result, Unreadable, extract_within, html, without_panic};

/// Mail that was forwarded as an attachment more often than this is only named.
const DEEPEST_ATTACHMENT: usize = 4;

pub fn read(bytes: &[u8], depth: usize, out: &mut Output) -> Result<()> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let message = MessageParser::default().parse(bytes).ok_or(Unreadable::Damaged)?;
    out.text(&header(&message))?;
    out.text(&body(&message)?)?;
    for part in message.attachments() {
        let name =
            one_line(part.attachment_name().unwrap_or(if part.is_message() { "message.eml" } else { "(no name)" }));
        out.text(&format!("## Attachment: {name}"))?;
        let format_name = if part.is_message() { "message.eml" } else { &name };
        if depth >= DEEPEST_ATTACHMENT {
            out.note("This attachment is inside too many others, and was not read.");
        } else if Format::of_name(format_name).is_some() {
            match without_panic(|| extract_within(format_name, part.contents(), depth + 1, crate::Cells::Shown)) {
                Ok(attachment) => out.text(&attachment.markdown)?,
                Err(why) => out.note(&format!("This attachment cannot be read: {why}.")),
            }
        } else if let PartType::Text(text) = &part.body {
            out.text(text)?;
        } else {
            out.note(&format!(
                "This attachment of {} bytes is not a document, and was not read.",
                part.contents().len()
            ));
        }
    }
    Ok(())
}

fn header(message: &Message) -> String {
    let mut blocks = Blocks::default();
    blocks.heading(1, message.subject().unwrap_or_default());
    let people = [("From", message.from()), ("To", message.to()), ("Cc", message.cc()), ("Bcc", message.bcc())];
    for (label, address) in people {
        if let Some(address) = address {
            blocks.item(0, "-", &format!("{label}: {}", addresses(address)));
        }
    }
    if let Some(date) = message.date() {
        blocks.item(0, "-", &format!("Date: {}", date.to_rfc3339()));
    }
    blocks.finish()
}

fn addresses(list: &Address) -> String {
    let people = list.iter().map(|person| match (person.name(), person.address()) {
        (Some(name), Some(address)) => format!("{name} <{address}>"),
        (name, address) => name.or(address).unwrap_or_default().to_owned(),
    });
    one_line(&people.collect::<Vec<_>>().join(", "))
}

/// The HTML form is the one that the recipient sees, and it keeps tables and links.
fn body(message: &Message) -> Result<String> {
    for parts in [&message.html_body, &message.text_body] {
        let mut blocks = Blocks::default();
        for part in parts.iter().filter_map(|id| message.part(*id)) {
            match &part.body {
                PartType::Html(page) => {
                    let page = undeclared(message, part).map_or(page.as_ref().into(), html::decode);
                    blocks.paragraph(&html::to_markdown(&html::parse(&page)?));
                }
                PartType::Text(plain) => {
                    blocks.paragraph(&undeclared(message, part).map_or(plain.as_ref().into(), text::decode));
                }
                _ => {}
            }
        }
        let body = blocks.finish();
        if !body.is_empty() {
            return Ok(body);
        }
    }
    Ok(String::new())
}

/// The bytes of a part that names no charset, which the parser would take for UTF-8.
fn undeclared<'a>(message: &'a Message, part: &MessagePart) -> Option<&'a [u8]> {
    let is_declared = part.content_type().is_some_and(|kind| kind.has_attribute("charset"));
    let is_raw = part.encoding == mail_parser::Encoding::None;
    message.raw_message.get(part.offset_body as usize..part.offset_end as usize).filter(|_| is_raw && !is_declared)
}
