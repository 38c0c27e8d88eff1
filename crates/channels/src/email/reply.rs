//! Writes a reply and hands it to the SMTP server.

use std::time::{Duration, UNIX_EPOCH};

use lettre::message::header::{HeaderName, HeaderValue};
use lettre::message::{Mailbox, MultiPart};
use lettre::transport::smtp::client::{Tls, TlsParameters};
use lettre::transport::smtp::{AsyncSmtpTransport, Error};
use lettre::{AsyncTransport, Message, Tokio1Executor};
use pulldown_cmark::{Event, Tag, TagEnd};
use serde::{Deserialize, Serialize};

use super::Account;
use super::letter::event_id;
use super::server::{Security, Server};
use crate::{Outgoing, Unsent, text};

const TIME_LIMIT: Duration = Duration::from_secs(120);

type Transport = AsyncSmtpTransport<Tokio1Executor>;

/// The mail that is being answered.
#[derive(Serialize, Deserialize)]
pub struct Parent {
    pub author: String,
    pub subject: String,
    pub id: Option<String>,
    /// Its own references, and then its id.
    pub references: Vec<String>,
}

/// Returns the ids by which its recipient can cite it, and under which it could come back.
pub async fn send(server: &Server, account: &Account, outgoing: &Outgoing) -> Result<Vec<String>, Unsent> {
    let id = format!("{}@{}", text::digest(&outgoing.id, 32), account.address.domain());
    let unanswerable = || Unsent::Refused("the thread has no signed mail to answer".into());
    let parent: Parent = serde_json::from_str(&outgoing.reply_to).map_err(|_| unanswerable())?;
    let mut ids = vec![event_id(&parent.author, &id), event_id(account.address.as_ref(), &id)];
    ids.dedup();
    let mail = write(account, outgoing, parent, &id).ok_or_else(unanswerable)?;
    exchange(account, async { transport(server, account)?.send(mail).await }).await.map(|_| ids)
}

pub async fn test(server: &Server, account: &Account) -> Result<(), Unsent> {
    exchange(account, async { transport(server, account)?.test_connection().await }).await.map(drop)
}

fn write(account: &Account, outgoing: &Outgoing, parent: Parent, id: &str) -> Option<Message> {
    let mut subject = parent.subject.as_str();
    while subject.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("re:")) {
        subject = subject[3..].trim_start();
    }
    let header = |name, value: &str| HeaderValue::new(HeaderName::new_from_ascii_str(name), value.to_owned());
    let mut mail = Message::builder()
        .from(Mailbox::new(None, account.address.clone()))
        .to(Mailbox::new(None, parent.author.parse().ok()?))
        .subject(format!("Re: {subject}"))
        .date(UNIX_EPOCH + Duration::from_millis(outgoing.written.unsigned_abs()))
        .message_id(Some(format!("<{id}>")))
        .raw_header(header("Auto-Submitted", "auto-replied"))
        .raw_header(header("X-Auto-Response-Suppress", "All"));
    if let Some(id) = parent.id {
        mail = mail.in_reply_to(format!("<{id}>"));
    }
    if !parent.references.is_empty() {
        mail = mail.references(format!("<{}>", parent.references.join("> <")));
    }
    mail.multipart(MultiPart::alternative_plain_html(outgoing.text.clone(), to_html(&outgoing.text))).ok()
}

/// Raw HTML is shown as text, and a picture becomes a link, so that opening the mail fetches nothing.
fn to_html(markdown: &str) -> String {
    let mut kept_links = Vec::new();
    let events = text::markdown(markdown).filter_map(|event| match event {
        Event::Html(raw) | Event::InlineHtml(raw) => Some(Event::Text(raw)),
        Event::SoftBreak => Some(Event::HardBreak),
        Event::Start(Tag::Link { link_type, dest_url, title, id } | Tag::Image { link_type, dest_url, title, id }) => {
            let is_kept = text::is_safe_link(&dest_url);
            kept_links.push(is_kept);
            is_kept.then_some(Event::Start(Tag::Link { link_type, dest_url, title, id }))
        }
        Event::End(TagEnd::Link | TagEnd::Image) => kept_links.pop()?.then_some(Event::End(TagEnd::Link)),
        event => Some(event),
    });
    let mut html = String::from("<div dir=\"auto\">\n");
    pulldown_cmark::html::push_html(&mut html, events);
    html + "</div>\n"
}

fn transport(server: &Server, account: &Account) -> Result<Transport, Error> {
    let tls = match server.security {
        Security::Tls => Tls::Wrapper(TlsParameters::new(server.host.clone())?),
        Security::StartTls => Tls::Required(TlsParameters::new(server.host.clone())?),
        Security::Plain => Tls::None,
    };
    let credentials = (&account.user, &account.password).into();
    Ok(Transport::builder_dangerous(&server.host).port(server.port).tls(tls).credentials(credentials).build())
}

async fn exchange<T>(account: &Account, exchange: impl Future<Output = Result<T, Error>>) -> Result<T, Unsent> {
    let outcome = tokio::time::timeout(TIME_LIMIT, exchange).await;
    outcome.map_err(|_| Unsent::Later("the SMTP server has gone silent".into(), None))?.map_err(|cause| {
        let why = text::without_secret(&format!("the SMTP server cannot be used: {cause}"), &account.password);
        // A client's error is a server without STARTTLS, or without a way to sign in.
        if cause.is_permanent() || cause.is_client() { Unsent::Refused(why) } else { Unsent::Later(why, None) }
    })
}
