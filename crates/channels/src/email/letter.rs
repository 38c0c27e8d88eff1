//! What a mail's header says, and the mail as an event.

use mail_parser::{HeaderName, HeaderValue, Message, MimeHeaders};

use super::body;
use super::reply::Parent;
use crate::{Flaw, Incoming, text};

const MOST_REFERENCES: usize = 20;

pub struct Letter<'a> {
    raw: &'a [u8],
    /// Its header alone.
    mail: Message<'a>,
    pub is_whole: bool,
}

impl<'a> Letter<'a> {
    pub fn parse(raw: &'a [u8], is_whole: bool) -> Self {
        let (head, body) = body::split(raw);
        let mail = Message { parts: vec![head], raw_message: raw.into(), ..Message::default() };
        Self { raw, mail, is_whole: is_whole && body.is_some() }
    }

    /// The address in `From`, in lower case, if there is exactly one.
    pub fn author(&self) -> Option<String> {
        let lists = self.mail.header_values(HeaderName::From).filter_map(HeaderValue::as_address);
        let [author] = Vec::from_iter(lists.flat_map(|list| list.iter()))[..] else { return None };
        author.address()?.parse::<lettre::Address>().ok().map(|address| address.to_string().to_lowercase())
    }

    pub fn is_automatic(&self) -> bool {
        let is_bounce = self.mail.is_content_type("multipart", "report")
            || self.author().is_some_and(|author| author.starts_with("mailer-daemon@"));
        is_bounce
            || self.mail.headers_raw().any(|(name, value)| {
                let word = value.split([';', '(']).next().unwrap_or_default().trim().to_lowercase();
                match name.to_lowercase().as_str() {
                    "auto-submitted" => word != "no",
                    "return-path" => word == "<>",
                    "precedence" => matches!(word.as_str(), "bulk" | "list" | "junk" | "auto_reply"),
                    "list-id" | "list-post" | "list-unsubscribe" | "x-autoreply" | "x-autorespond" => true,
                    _ => false,
                }
            })
    }

    /// `signed` names the headers that its author's signature covers, if it has one.
    pub fn event(&self, own_address: &str, signed: Option<&[String]>, body: &str) -> Incoming {
        // Anyone who gets hold of a signed mail can change the other headers and send it again.
        let stands = |header| signed.is_none_or(|names| names.iter().any(|name| name.eq_ignore_ascii_case(header)));
        let sender = self.author().unwrap_or_else(|| "unknown".into());
        let subject = text::one_line(self.mail.subject().filter(|_| stands("subject")).unwrap_or_default());
        let own_id = self.mail.message_id().filter(|id| is_message_id(id));
        let id = match (signed, own_id) {
            (Some(_), Some(id)) if stands("message-id") => event_id(&sender, id),
            (Some(_), _) => {
                let date = self.mail.header_raw("Date").filter(|_| stands("date"));
                text::digest(format!("{sender} {date:?} {subject} {}", body.split_whitespace().collect::<String>()), 32)
            }
            // A forgery must not use up the id of the mail that it copies.
            (None, _) => text::digest(self.raw, 32),
        };
        let answered = ids(self.mail.in_reply_to()).into_iter().next();
        let mut references = ids(self.mail.references());
        if references.is_empty() {
            references.extend(answered.clone());
        }
        references.extend(own_id.map(str::to_owned));
        if references.len() > MOST_REFERENCES {
            references.drain(1..=references.len() - MOST_REFERENCES);
        }
        // A reply goes to whoever wrote last, so nobody may join another's thread by citing it.
        let thread = text::digest(format!("{sender} {}", references.first().unwrap_or(&id)), 10);
        let mut recipients = self.mail.to().filter(|_| stands("to")).into_iter().flat_map(|list| list.iter());
        let flaw =
            if self.is_automatic() { Some(Flaw::Automatic) } else { signed.is_none().then_some(Flaw::Unauthenticated) };
        let text = text::paragraphs([subject.as_str(), body]);
        let answers = answered.map(|id| event_id(&sender, &id));
        let parent = Parent { author: sender.clone(), subject, id: own_id.map(str::to_owned), references };
        Incoming {
            id,
            thread,
            sender,
            alias: None,
            text,
            is_addressed: recipients.any(|to| to.address().is_some_and(|to| to.eq_ignore_ascii_case(own_address))),
            answers,
            reply_to: serde_json::to_string(&parent).ok().filter(|_| flaw.is_none()).unwrap_or_default(),
            flaw,
        }
    }
}

/// An author chooses a `Message-ID` freely, and must not be able to use up or cite that of another's mail.
pub fn event_id(author: &str, message_id: &str) -> String {
    format!("{} {message_id}", author.to_lowercase())
}

fn ids(header: &HeaderValue<'_>) -> Vec<String> {
    header.as_text_list().unwrap_or_default().iter().filter(|id| is_message_id(id)).map(|id| id.to_string()).collect()
}

/// Whether it can go back into a header as it is.
fn is_message_id(id: &str) -> bool {
    (1..=250).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_graphic() && !b"<>".contains(&byte))
}
