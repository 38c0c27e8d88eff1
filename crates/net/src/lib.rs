//! HTTP for the rest of Majlis: clients that start quickly, bounded reads, and a fetch that keeps
//! away from private addresses.

mod public;

use std::sync::OnceLock;
use std::time::Duration;

use reqwest::{Client, ClientBuilder, Response, redirect};
use url::{Host, Url};

pub use public::{Page, fetch, is_plainly_private};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Debug, thiserror::Error)]
pub enum NetError {
    #[error("\"{0}\" is not an http or https address")]
    BadUrl(String),
    #[error("{0} is on this computer or a private network, and the user has not named it")]
    Private(String),
    #[error("it redirects too many times")]
    Redirects,
    #[error("the server answered {0}")]
    Status(reqwest::StatusCode),
    #[error("{0}")]
    Transport(String),
}

impl From<reqwest::Error> for NetError {
    fn from(error: reqwest::Error) -> Self {
        Self::Transport(root_cause(&error))
    }
}

pub fn parse_url(text: &str) -> Result<Url, NetError> {
    let url = Url::parse(text.trim()).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| NetError::BadUrl(text.to_owned()))
}

/// The host, with its port unless that is the usual one.
pub fn host_of(url: &Url) -> &str {
    &url[url::Position::BeforeHost..url::Position::AfterPort]
}

pub fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    }
}

/// A shared client for a service that the user configured. It follows no redirect, so a key goes to
/// that host alone.
pub fn client(url: &Url) -> Result<Client, NetError> {
    static CLIENTS: [OnceLock<Client>; 4] = [const { OnceLock::new() }; 4];
    let slot = &CLIENTS[usize::from(url.scheme() == "https") * 2 + usize::from(is_loopback(url))];
    if let Some(client) = slot.get() {
        return Ok(client.clone());
    }
    let client = builder(url).build()?;
    Ok(slot.get_or_init(|| client).clone())
}

/// As `client`, but it repeats a request that is sent on within the same origin, as from `/mcp` to `/mcp/`.
pub fn client_within_origin(url: &Url) -> Result<Client, NetError> {
    let origin = url.origin();
    let policy = redirect::Policy::custom(move |attempt| {
        let keeps_request = matches!(attempt.status().as_u16(), 307 | 308);
        let may_follow = keeps_request && attempt.url().origin() == origin && attempt.previous().len() < 4;
        if may_follow { attempt.follow() } else { attempt.stop() }
    });
    Ok(builder(url).redirect(policy).referer(false).build()?)
}

fn builder(url: &Url) -> ClientBuilder {
    let mut builder = Client::builder()
        .user_agent(concat!("Majlis/", env!("CARGO_PKG_VERSION")))
        .redirect(redirect::Policy::none())
        .connect_timeout(CONNECT_TIMEOUT);
    if is_loopback(url) {
        builder = builder.no_proxy();
        if url.scheme() == "http" {
            // Loading the system's certificates takes longer than the rest of start-up.
            builder = builder.tls_certs_only([]);
        }
    }
    builder
}

/// Reads up to `limit` bytes of a body, and says whether that was all of it.
pub async fn read_bounded(mut response: Response, limit: usize) -> Result<(Vec<u8>, bool), NetError> {
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        body.extend_from_slice(&chunk);
        if body.len() > limit {
            body.truncate(limit);
            return Ok((body, false));
        }
    }
    Ok((body, true))
}

/// The innermost cause, which is the one that tells a person something: "Connection refused".
pub fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error).to_string()
}
