//! Calls to the REST API, within its rate limits.

use std::collections::HashMap;
use std::time::Duration;

use majlis_net::NetError;
use majlis_protocol::Timestamp;
use reqwest::header::{ACCEPT, DATE, ETAG, HeaderMap, IF_NONE_MATCH, LINK};
use reqwest::{Method, StatusCode};
use serde_json::Value;
use tokio::sync::Mutex;
use tokio::time::Instant;
use url::Url;

use crate::clock::{self, SECOND};
use crate::{Failure, Unsent, http, text};

const LARGEST_ANSWER: usize = 64 << 20;
const MOST_PAGES: usize = 30;
const USUAL_WAIT: Duration = Duration::from_secs(60);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

/// The last `ETag` of each list. Asking for one that has not changed costs nothing of the rate limit.
pub type Tags = HashMap<String, String>;

pub struct Api {
    server: Url,
    token: String,
    limits: Mutex<Limits>,
}

#[derive(Default)]
struct Limits {
    /// An account that goes on asking past its limit can be banned.
    silent_until: Option<Instant>,
    /// The time in its latest answer.
    date: Option<Timestamp>,
}

struct Answer {
    status: StatusCode,
    headers: HeaderMap,
    body: Value,
}

impl Api {
    pub fn new(server: Option<&str>, token: &str) -> Result<Self, Failure> {
        let server = http::confidential_url(server.unwrap_or("https://api.github.com"), "`api_url`")?;
        Ok(Self { server, token: token.trim().to_owned(), limits: Mutex::default() })
    }

    pub fn server(&self) -> &str {
        self.server.as_str().trim_end_matches('/')
    }

    /// As GitHub last gave it. This computer's clock may jump ahead, and all that came in the gap would be passed over.
    pub async fn now(&self) -> Timestamp {
        self.limits.lock().await.date.unwrap_or_else(clock::now)
    }

    /// Waits until a rate limit has passed.
    pub async fn rest(&self) {
        let until = self.limits.lock().await.silent_until;
        tokio::time::sleep_until(until.unwrap_or_else(Instant::now)).await;
    }

    pub async fn get(&self, path: &str) -> Result<Value, Unsent> {
        Ok(self.call(Method::GET, path, None, None).await?.body)
    }

    pub async fn post(&self, path: &str, body: Value) -> Result<Value, Unsent> {
        Ok(self.call(Method::POST, path, Some(body), None).await?.body)
    }

    /// Reads on while a page ends in an item that `is_recent`. With `tags`, a list that has not changed is empty.
    pub async fn list(
        &self,
        path: &str,
        tags: Option<&mut Tags>,
        is_recent: impl Fn(&Value) -> bool,
    ) -> Result<Vec<Value>, Unsent> {
        let known = tags.as_ref().and_then(|tags| tags.get(path)).map(String::as_str);
        let mut answer = self.call(Method::GET, path, None, known).await?;
        let (tag, mut items) = (answer.header(ETAG.as_str()).map(str::to_owned), answer.items());
        for page in 2..=MOST_PAGES {
            let has_more = answer.header(LINK.as_str()).is_some_and(|links| links.contains("rel=\"next\""));
            if !has_more || !items.last().is_some_and(&is_recent) {
                break;
            }
            answer = self.call(Method::GET, &format!("{path}&page={page}"), None, None).await?;
            items.extend(answer.items());
        }
        if let Some((tags, tag)) = tags.zip(tag) {
            tags.insert(path.to_owned(), tag);
        }
        Ok(items)
    }

    async fn call(&self, method: Method, path: &str, body: Option<Value>, tag: Option<&str>) -> Result<Answer, Unsent> {
        let limited = |wait: Duration| {
            let minutes = text::counted(wait.as_secs().div_ceil(60).max(1) as usize, "minute");
            Unsent::Later(format!("GitHub's rate limit is reached, for {minutes}"), Some(wait))
        };
        if let Some(until) = self.limits.lock().await.silent_until.filter(|until| *until > Instant::now()) {
            return Err(limited(until - Instant::now()));
        }
        let answer = self.exchange(method, path, body, tag).await;
        let answer = answer.map_err(|cause| Unsent::Later(http::unreachable(&self.server, &cause), None))?;
        let mut limits = self.limits.lock().await;
        if let Some(date) = answer.header(DATE.as_str()).and_then(|date| jiff::fmt::rfc2822::parse(date).ok()) {
            limits.date = Some(date.timestamp().as_millisecond());
        }
        if let Some(wait) = answer.wait(limits.date.unwrap_or_else(clock::now)) {
            limits.silent_until = Some(Instant::now() + wait);
            return Err(limited(wait));
        }
        let cure = match answer.status {
            StatusCode::NOT_MODIFIED => return Ok(answer),
            status if status.is_success() && answer.body.is_null() => {
                return Err(Unsent::Later("GitHub's answer cannot be read".into(), None));
            }
            status if status.is_success() => return Ok(answer),
            StatusCode::UNAUTHORIZED => ": check the token",
            StatusCode::FORBIDDEN | StatusCode::NOT_FOUND => ": check the name, and what the token may do there",
            StatusCode::MOVED_PERMANENTLY => ": give the repository's new name",
            _ => "",
        };
        let (said, asked) = (answer.body["message"].as_str().unwrap_or("no reason given"), path.split('?').next());
        let why = format!("GitHub answered {} ({said}) for {}{cure}", answer.status.as_u16(), asked.unwrap_or(path));
        Err(http::unsent(answer.status, text::without_secret(&why, &self.token), None))
    }

    async fn exchange(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
        tag: Option<&str>,
    ) -> Result<Answer, NetError> {
        let request = majlis_net::client(&self.server)?.request(method, format!("{}{path}", self.server()));
        let mut request = request.bearer_auth(&self.token).header(ACCEPT, "application/vnd.github+json");
        if let Some(tag) = tag {
            request = request.header(IF_NONE_MATCH, tag);
        }
        if let Some(body) = body {
            request = request.json(&body);
        }
        let response = request.timeout(2 * http::TIME_LIMIT).send().await?;
        let (status, headers) = (response.status(), response.headers().clone());
        let (body, _) = majlis_net::read_bounded(response, LARGEST_ANSWER).await?;
        Ok(Answer { status, headers, body: serde_json::from_slice(&body).unwrap_or_default() })
    }
}

impl Answer {
    fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name)?.to_str().ok()
    }

    fn items(&mut self) -> Vec<Value> {
        let mut body = self.body.take();
        let list = body.get_mut("workflow_runs").map(Value::take).unwrap_or(body);
        if let Value::Array(items) = list { items } else { Vec::new() }
    }

    /// A rate limit comes as 429, or as a 403 that only its headers or its words tell from a refusal.
    fn wait(&self, now: Timestamp) -> Option<Duration> {
        if !matches!(self.status, StatusCode::FORBIDDEN | StatusCode::TOO_MANY_REQUESTS) {
            return None;
        }
        let reset = self.header("x-ratelimit-reset").filter(|_| self.header("x-ratelimit-remaining") == Some("0"));
        let reset = reset.and_then(|at| at.parse::<i64>().ok()).map(|at| at.saturating_sub(now / SECOND).max(1));
        let is_limit = self.status == StatusCode::TOO_MANY_REQUESTS
            || self.body["message"].as_str().is_some_and(|said| said.contains("rate limit"));
        let wait =
            http::retry_after(&self.headers).or(reset.map(|seconds| Duration::from_secs(seconds.unsigned_abs())));
        wait.or(is_limit.then_some(USUAL_WAIT)).map(|wait| wait.min(LONGEST_WAIT))
    }
}
