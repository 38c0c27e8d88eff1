//! Majlis's own format, for anything that can post JSON.

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::{Value, json};
use url::Url;

use crate::http::{self, TIME_LIMIT, unreachable};
use crate::{Channel, Failure, HookRefusal, HookRequest, Incoming, Inlet, Outgoing, Unsent};

pub struct Webhook {
    reply_url: Option<Url>,
}

/// Many services number their messages and chats.
#[derive(Deserialize)]
struct Posted {
    id: Value,
    thread: Value,
    sender: Value,
    text: String,
    addressed: Option<bool>,
    reply_to: Option<Value>,
}

impl Webhook {
    pub fn new(reply_url: Option<&str>) -> Result<Self, Failure> {
        let reply_url = reply_url.filter(|url| !url.trim().is_empty()).map(majlis_net::parse_url).transpose();
        Ok(Self { reply_url: reply_url.map_err(|cause| cause.to_string())? })
    }
}

#[async_trait]
impl Channel for Webhook {
    async fn listen(&self, inlet: &dyn Inlet) -> Result<(), Failure> {
        inlet.take(Vec::new(), None).await?;
        std::future::pending().await
    }

    async fn test(&self) -> Result<String, Failure> {
        let Some(url) = &self.reply_url else { return Ok("It takes events, and has no address for replies.".into()) };
        let client = majlis_net::client(url).map_err(|cause| cause.to_string())?;
        let answered = client.head(url.clone()).timeout(TIME_LIMIT).send().await;
        answered
            .map(|_| format!("{} can be reached.", majlis_net::host_of(url)))
            .map_err(|cause| unreachable(url, &cause))
    }

    async fn send(&self, Outgoing { id, thread, reply_to, text, .. }: &Outgoing) -> Result<Vec<String>, Unsent> {
        let url = self.reply_url.as_ref().ok_or(Unsent::Refused("the source has no `reply_url`".into()))?;
        let client = majlis_net::client(url).map_err(|cause| Unsent::Later(cause.to_string(), None))?;
        // A thread that came in as a number goes back as one.
        let thread = serde_json::from_str(reply_to).unwrap_or(json!(thread));
        let request = client.post(url.clone()).json(&json!({ "id": id, "thread": thread, "text": text }));
        let response =
            request.timeout(TIME_LIMIT).send().await.map_err(|cause| Unsent::Later(unreachable(url, &cause), None))?;
        let status = response.status();
        if !status.is_success() {
            let why = format!("{} answered {status}", majlis_net::host_of(url));
            return Err(http::unsent(status, why, http::retry_after(response.headers())));
        }
        let (answer, _) = majlis_net::read_bounded(response, 64 << 10).await.unwrap_or_default();
        Ok(Vec::from_iter(serde_json::from_slice::<Value>(&answer).ok().and_then(|answer| word(&answer["id"]))))
    }

    async fn hook(&self, request: &HookRequest<'_>) -> Result<Vec<Incoming>, HookRefusal> {
        if !request.has_token {
            return Err(HookRefusal::Unauthorized);
        }
        let body = request.body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(request.body);
        let posted: Posted = serde_json::from_slice(body).map_err(|cause| HookRefusal::Malformed(cause.to_string()))?;
        let needed =
            |name, value| word(value).ok_or(HookRefusal::Malformed(format!("`{name}` must be a text or a number")));
        Ok(vec![Incoming {
            id: needed("id", &posted.id)?,
            thread: needed("thread", &posted.thread)?,
            sender: needed("sender", &posted.sender)?,
            text: posted.text,
            is_addressed: posted.addressed.unwrap_or(false),
            answers: posted.reply_to.as_ref().and_then(word),
            reply_to: posted.thread.to_string(),
            ..Incoming::default()
        }])
    }
}

fn word(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or(value.as_number().map(ToString::to_string)).filter(|word| !word.is_empty())
}
