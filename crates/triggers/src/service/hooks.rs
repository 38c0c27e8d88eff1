//! `/hooks/NAME` and `/health`.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::{Body, to_bytes};
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use majlis_channels::{HookRefusal, HookRequest};
use majlis_protocol::SourceLink;
use tokio::net::TcpListener;

use super::Service;

const LARGEST_EVENT: usize = 1 << 20;
/// GitHub's own limit.
const LARGEST_SIGNED: usize = 25 << 20;
const READ_LIMIT: Duration = Duration::from_secs(30);
const MOST_WAITING: u32 = 200_000;

impl Service {
    pub(super) async fn take_hooks(
        self: &Arc<Self>,
        listener: Option<TcpListener>,
        others: axum::Router,
    ) -> Infallible {
        if let Some(listener) = listener {
            let routes = axum::Router::new().route("/health", get(async || "ok\n")).route("/hooks/{name}", post(hook));
            let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
            let _ = axum::serve(listener, routes.with_state(self.clone()).merge(others)).await;
        }
        std::future::pending().await
    }
}

async fn hook(
    State(service): State<Arc<Service>>,
    Path(name): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> (StatusCode, String) {
    let (status, words) = take(&service, &name, &headers, body)
        .await
        .map_or_else(|refusal| refusal, |()| (StatusCode::ACCEPTED, "stored".into()));
    (status, words + "\n")
}

async fn take(service: &Service, name: &str, headers: &HeaderMap, body: Body) -> Result<(), (StatusCode, String)> {
    let unauthorized = || (StatusCode::UNAUTHORIZED, "the token or signature is missing or wrong".to_owned());
    let no_hook = || (StatusCode::NOT_FOUND, format!("there is no webhook source named {name}"));
    let shown = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
    let shown = shown.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).map(|(_, token)| token.trim());
    let (found, token, backlog) = {
        let state = service.state();
        (state.channels.get(name).cloned(), state.token.clone(), state.backlog)
    };
    // Hashes are compared in constant time.
    let has_token =
        shown.zip(token).is_some_and(|(shown, token)| blake3::hash(shown.as_bytes()) == blake3::hash(token.as_bytes()));
    let is_signed =
        found.as_ref().is_some_and(|(source, _)| matches!(source.link, SourceLink::Github { webhook: true, .. }));
    if !has_token && !is_signed {
        return Err(unauthorized());
    }
    let (source, channel) = found.ok_or_else(no_hook)?;
    let limit = if is_signed { LARGEST_SIGNED } else { LARGEST_EVENT };
    let body = tokio::time::timeout(READ_LIMIT, to_bytes(body, limit)).await;
    let body = body.map_err(|_| (StatusCode::REQUEST_TIMEOUT, "the body came too slowly".into()))?;
    let body =
        body.map_err(|_| (StatusCode::PAYLOAD_TOO_LARGE, format!("the body is over the limit of {} MB", limit >> 20)))?;
    let headers: Vec<_> =
        headers.iter().filter_map(|(name, value)| Some((name.to_string(), value.to_str().ok()?.to_owned()))).collect();
    let events =
        channel.hook(&HookRequest { headers: &headers, body: &body, has_token }).await.map_err(
            |refusal| match refusal {
                HookRefusal::NotAHook => no_hook(),
                HookRefusal::Unauthorized => unauthorized(),
                HookRefusal::Malformed(why) => (StatusCode::BAD_REQUEST, why),
                HookRefusal::Later(why) => (StatusCode::SERVICE_UNAVAILABLE, why),
            },
        )?;
    if backlog >= MOST_WAITING {
        return Err((StatusCode::TOO_MANY_REQUESTS, format!("{MOST_WAITING} events are waiting already")));
    }
    service
        .hand_in(&source, events, None)
        .await
        .map_err(|problem| (StatusCode::SERVICE_UNAVAILABLE, problem.to_string()))
}
