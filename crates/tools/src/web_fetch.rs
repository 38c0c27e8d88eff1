use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};

use majlis_documents::{html, text};
use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_net::{NetError, Page, host_of};
use majlis_protocol::{Body, Category, Message, OperationState};
use schemars::JsonSchema;
use serde::Deserialize;
use url::{Position, Url};

use crate::Desk;
use crate::gate::Need;
use crate::typed::{Outcome, ToolError, TypedTool};

const LARGEST_PAGE: usize = 5 << 20;

/// Read a web page as Markdown.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WebFetch {
    url: String,
}

impl TypedTool for WebFetch {
    const NAME: &'static str = "web_fetch";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let url = majlis_net::parse_url(&self.url)?;
        let words = cx.journal.user_words().await?;
        let need = |category, host: &str| Need { scope: host.to_owned(), ..Need::new(category, url.as_str()) };
        let is_named = |host: &str| words.iter().any(|text| names(text, host));
        desk.gate.check_network(url.as_str(), cx).await?;
        let mut vouched = Vec::new();
        // Asked before anything is looked up, since a host's name alone can carry text out.
        if majlis_net::is_plainly_private(&url) && !is_named(host_of(&url)) {
            desk.gate.permit(need(Category::PrivateAddress, host_of(&url)), cx).await?;
            vouched.push(host_of(&url).to_owned());
        } else if !desk.links.has(&url)
            && !words.iter().flat_map(|text| links_in(text, None)).any(|link| link == identity(&url))
        {
            desk.gate.permit(need(Category::MadeUpAddress, host_of(&url)), cx).await?;
        }
        let page = loop {
            let may_be_private = |hop: &Url| is_named(host_of(hop)) || vouched.iter().any(|host| host == host_of(hop));
            match majlis_net::fetch(url.as_str(), LARGEST_PAGE, &may_be_private).await {
                Err(NetError::Private(host)) => {
                    desk.gate
                        .permit(Need { paths: vec![host.clone()], ..need(Category::PrivateAddress, &host) }, cx)
                        .await?;
                    vouched.push(host);
                }
                outcome => break outcome.map_err(|cause| format!("could not fetch {url}: {cause}."))?,
            }
        };
        let text = tokio::task::spawn_blocking(move || as_text(&page)).await??;
        desk.links.note(&text);
        Ok(ToolOutput::done(text))
    }
}

/// The addresses in the web tools' results. To follow one carries nothing out that the page did not know.
#[derive(Default)]
pub(crate) struct Links(Mutex<HashSet<String>>);

impl Links {
    pub fn note_all(&self, history: &[Message]) {
        for message in history {
            if let Body::Result(result) = &message.body
                && result.tool.starts_with("web_")
                && result.state == OperationState::Done
            {
                self.note(&result.text);
            }
        }
    }

    /// A page's first line gives the address that its links are relative to.
    pub fn note(&self, text: &str) {
        let base = text.strip_prefix('[').and_then(|rest| Url::parse(rest.split([']', ',']).next()?).ok());
        self.0.lock().unwrap_or_else(PoisonError::into_inner).extend(links_in(text, base.as_ref()));
    }

    fn has(&self, url: &Url) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).contains(&identity(url))
    }
}

/// Markdown's link targets, and each word that could be an address, as people write one.
fn links_in(text: &str, base: Option<&Url>) -> Vec<String> {
    let targets = text.split("](").skip(1).filter_map(|rest| base?.join(rest.split([')', ' ']).next()?).ok());
    let words =
        text.split(|c: char| c.is_whitespace() || "<>\"'[]，。".contains(c)).filter(|word| word.contains(['.', ':']));
    let spellings = words.flat_map(|word| [word, word.trim_matches(['(', ')', '.', ',', ';', ':', '!', '?', '،'])]);
    let addresses = spellings.filter_map(|word| {
        Url::parse(&if word.contains("://") { word.to_owned() } else { format!("https://{word}") }).ok()
    });
    targets.chain(addresses).map(|url| identity(&url)).collect()
}

fn identity(url: &Url) -> String {
    url[Position::BeforeUsername..Position::AfterQuery].trim_start_matches("www.").trim_end_matches('/').to_owned()
}

/// Whether the text holds exactly this host and port.
fn names(text: &str, host: &str) -> bool {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !".:-[]".contains(c));
    words.map(|word| word.trim_end_matches(['.', ':'])).any(|word| word.eq_ignore_ascii_case(host))
}

fn as_text(page: &Page) -> Result<String, ToolError> {
    let body = text::Format::of(&page.body, page.whole).decode(&page.body);
    if text::is_binary(&body) || page.content_type.contains("pdf") {
        return Err(format!("{} is {}, not a page. Download it with a command.", page.url, page.content_type).into());
    }
    let body = if page.content_type.contains("html") {
        html::to_markdown(&body)
            .map_err(|cause| format!("{} cannot be read ({cause}). Download it with a command.", page.url))?
    } else {
        body.into_owned()
    };
    Ok(format!("[{}{}]\n{body}", page.url, if page.whole { "" } else { ", its first 5 MB only" }))
}
