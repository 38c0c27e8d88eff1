//! What the sources that speak HTTP share.

use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use url::Url;

use crate::{Failure, Unsent};

pub const TIME_LIMIT: Duration = Duration::from_secs(30);

/// An address to which a secret may be sent. The failure does not repeat it, since it may be the secret.
pub fn confidential_url(address: &str, what: &str) -> Result<Url, Failure> {
    let url = majlis_net::parse_url(address).ok().filter(|url| url.scheme() == "https" || majlis_net::is_loopback(url));
    url.ok_or(format!("{what} must begin with https://, unless it is on this computer"))
}

pub fn unreachable(url: &Url, cause: &(dyn std::error::Error + 'static)) -> Failure {
    format!("could not reach {} ({})", majlis_net::host_of(url), majlis_net::root_cause(cause))
}

pub fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    headers.get(RETRY_AFTER)?.to_str().ok()?.parse().ok().map(Duration::from_secs)
}

/// Judges an answer that was no success.
pub fn unsent(status: StatusCode, why: Failure, wait: Option<Duration>) -> Unsent {
    if status.is_server_error() || matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::REQUEST_TIMEOUT) {
        Unsent::Later(why, wait)
    } else {
        Unsent::Refused(why)
    }
}

impl From<Unsent> for Failure {
    fn from((Unsent::Later(why, _) | Unsent::Refused(why)): Unsent) -> Self {
        why
    }
}
