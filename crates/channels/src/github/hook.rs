//! A webhook's delivery.

use hmac::{Hmac, KeyInit, Mac};
use serde_json::Value;
use sha2::Sha256;

use super::events::Reader;
use crate::{HookRefusal, HookRequest, Incoming};

/// Checks the signature, and returns the kind of event with its payload.
pub fn open<'a>(request: &HookRequest<'a>, secret: &str) -> Result<(&'a str, Value), HookRefusal> {
    let header = |wanted| request.headers.iter().find(|(name, _)| name == wanted).map(|(_, value)| value.as_str());
    let signature = header("x-hub-signature-256").and_then(|value| hex::decode(value.strip_prefix("sha256=")?).ok());
    let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).map_err(|_| HookRefusal::Unauthorized)?;
    // This compares in constant time.
    mac.chain_update(request.body)
        .verify_slice(&signature.unwrap_or_default())
        .map_err(|_| HookRefusal::Unauthorized)?;
    // GitHub's form offers this encoding first.
    let field = request.body.starts_with(b"payload=").then(|| url::form_urlencoded::parse(request.body).next());
    let payload = match field.flatten() {
        Some((_, json)) => serde_json::from_str(&json),
        None => serde_json::from_slice(request.body),
    };
    Ok((
        header("x-github-event").unwrap_or_default(),
        payload.map_err(|cause| HookRefusal::Malformed(cause.to_string()))?,
    ))
}

pub fn events(reader: &Reader<'_>, kind: &str, payload: &Value) -> Vec<Incoming> {
    let issue = payload.get("issue").unwrap_or(&payload["pull_request"]);
    let event = match (kind, payload["action"].as_str().unwrap_or_default()) {
        ("issues" | "pull_request", "opened") => reader.opened(issue),
        ("issues" | "pull_request", action) => {
            reader.changed(action, issue, payload, &payload["sender"], &issue["updated_at"])
        }
        ("issue_comment", "created") => reader.comment(&payload["comment"]),
        ("pull_request_review_comment", "created") => reader.line_comment(&payload["comment"]),
        ("pull_request_review", "submitted") => {
            issue["number"].as_u64().and_then(|number| reader.review(number, &payload["review"]))
        }
        ("workflow_run", "completed") => {
            return reader.run(&payload["workflow_run"]).into_iter().map(|(_, event)| event).collect();
        }
        _ => None,
    };
    Vec::from_iter(event.map(|(_, event)| event))
}
