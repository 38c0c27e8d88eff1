//! The text of a mail, and the names of its attachments.
//!
//! mail-parser follows mail within mail to any depth, which overflows the stack, so it is given one text part at a time.

use mail_parser::decoders::html::html_to_text;
use mail_parser::parsers::MessageStream;
use mail_parser::{MessageParser, MessagePart, MimeHeaders, PartType};

use crate::text;

const LARGEST_HEADER: usize = 256 << 10;
const LONGEST_TEXT: usize = 512 << 10;
const DEEPEST: usize = 10;
const MOST_PARTS: usize = 200;
/// The time and memory that HTML takes can grow with the square of its tags.
const MOST_TAGS: usize = 2000;

#[derive(Default)]
struct Body {
    texts: Vec<String>,
    attachments: String,
    parts: usize,
    bytes: usize,
    tags: usize,
    is_cut: bool,
}

/// A mail's or a part's header, and its body unless the header is too large.
pub fn split(raw: &[u8]) -> (MessagePart<'_>, Option<&[u8]>) {
    let (mut stream, mut head) = (MessageStream::new(&raw[..raw.len().min(LARGEST_HEADER)]), MessagePart::default());
    let has_ended = stream.parse_headers(&MessageParser::default(), &mut head.headers);
    (head, (has_ended || raw.len() <= LARGEST_HEADER).then(|| raw.get(stream.offset()..).unwrap_or_default()))
}

pub fn read(raw: &[u8]) -> String {
    let mut body = Body::default();
    body.add(raw, 0, true);
    let cut = body.is_cut.then_some("[The rest is too long to be read.]");
    text::paragraphs(body.texts.iter().map(String::as_str).chain(cut).chain([body.attachments.as_str()]))
}

impl Body {
    fn add(&mut self, raw: &[u8], depth: usize, wants_text: bool) {
        self.parts += 1;
        let (head, body) = split(raw);
        let Some(body) = body.filter(|_| depth <= DEEPEST && self.parts <= MOST_PARTS) else {
            self.is_cut = true;
            return;
        };
        let kind = head.content_type().map_or(("text", None), |kind| (kind.ctype(), kind.subtype()));
        let is_attached = head.content_disposition().is_some_and(|how| how.is_attachment());
        match (kind, head.content_type().and_then(|kind| kind.attribute("boundary"))) {
            (("multipart", subtype), Some(boundary)) => {
                let before = self.texts.len();
                for part in parts(body, boundary) {
                    // The others say the same, but may hold attachments.
                    let is_said = subtype == Some("alternative") && self.texts.len() > before;
                    self.add(part, depth + 1, wants_text && !is_said);
                }
            }
            (("text", None | Some("plain" | "html")), _) if !is_attached => {
                if wants_text {
                    self.add_text(raw);
                }
            }
            _ => {
                let name = text::one_line(head.attachment_name().unwrap_or("no name"));
                self.attachments += &format!("[Attached, not read: {name:.200}]\n");
            }
        }
    }

    fn add_text(&mut self, raw: &[u8]) {
        let Some(part) = MessageParser::default().parse(raw).and_then(|mut mail| mail.parts.pop()) else { return };
        let (PartType::Text(whole) | PartType::Html(whole)) = &part.body else { return };
        let kept = &whole[..whole.floor_char_boundary(LONGEST_TEXT - self.bytes)];
        self.bytes += kept.len();
        self.is_cut |= kept.len() < whole.len();
        let text = if part.is_text_html() {
            self.tags += kept.matches('<').count();
            let markdown = (self.tags <= MOST_TAGS).then(|| majlis_documents::html::to_markdown(kept).ok());
            markdown.flatten().unwrap_or_else(|| html_to_text(kept))
        } else {
            kept.replace("\r\n", "\n")
        };
        self.texts.extend(Some(text).filter(|text| !text.trim().is_empty()));
    }
}

/// What lies between the lines that hold the boundary (RFC 2046, section 5.1.1), and at most one part too many.
fn parts<'a>(body: &'a [u8], boundary: &str) -> Vec<&'a [u8]> {
    let (mut parts, mut start, mut at) = (Vec::new(), None, 0);
    for line in body.split_inclusive(|byte| *byte == b'\n') {
        let rest = line.strip_prefix(b"--").and_then(|line| line.strip_prefix(boundary.as_bytes()));
        if let Some(rest @ (b"" | b"--")) = rest.map(<[u8]>::trim_ascii_end) {
            parts.extend(start.replace(at + line.len()).map(|start| &body[start..at]));
            if rest == b"--" || parts.len() > MOST_PARTS {
                return parts;
            }
        }
        at += line.len();
    }
    parts.extend(start.map(|start| &body[start..]));
    parts
}
