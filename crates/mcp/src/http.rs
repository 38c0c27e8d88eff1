//! Streamable HTTP with the user's headers and token. rmcp's own `AuthClient` refreshes once for each request that was
//! refused, where one refresh must serve them all.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use majlis_protocol::{NamedSecret, Problem};
use reqwest::header::{ACCEPT, AUTHORIZATION, HeaderMap, HeaderName, HeaderValue};
use rmcp::model::ClientJsonRpcMessage;
use rmcp::transport::StreamableHttpClientTransport;
use rmcp::transport::auth::AuthError;
use rmcp::transport::common::client_side_sse::{BoxedSseResponse, ExponentialBackoff};
use rmcp::transport::streamable_http_client::{
    AuthRequiredError, StreamableHttpClient, StreamableHttpClientTransportConfig, StreamableHttpError,
    StreamableHttpPostResponse,
};

use crate::tokens::Account;
use crate::transport::{address, header_map};

const PROBE_LIMIT: Duration = Duration::from_secs(3);
/// Of a broken stream, after which a server that has gone is left in peace.
const MOST_RECONNECTS: usize = 3;

type Headers = HashMap<HeaderName, HeaderValue>;
type Outcome<T> = Result<T, StreamableHttpError<reqwest::Error>>;

#[derive(Clone)]
pub(crate) struct Http {
    client: reqwest::Client,
    url: Arc<str>,
    headers: HeaderMap,
    account: Arc<Account>,
}

impl Http {
    pub fn new(url: &str, headers: &[NamedSecret], account: Arc<Account>) -> Result<Self, Problem> {
        let client = majlis_net::client_within_origin(&address(url)?).map_err(|cause| crate::bad(cause.to_string()))?;
        let mut headers = header_map(headers)?;
        // Pasted settings often hold it, and the transport sets it itself.
        headers.remove(ACCEPT);
        Ok(Self { client, url: url.into(), headers, account })
    }

    pub fn transport(&self) -> StreamableHttpClientTransport<Self> {
        let (mut config, mut backoff) =
            (StreamableHttpClientTransportConfig::with_uri(self.url.clone()), ExponentialBackoff::default());
        backoff.max_times = Some(MOST_RECONNECTS);
        config.retry_config = Arc::new(backoff);
        config.custom_headers = self.headers.iter().map(|(name, value)| (name.clone(), value.clone())).collect();
        StreamableHttpClientTransport::with_client(self.clone(), config)
    }

    /// Such a server answers a GET with a stream whose first event names where to post.
    pub async fn is_of_2024(&self) -> bool {
        let request = self.client.get(&*self.url).headers(self.headers.clone()).header(ACCEPT, "text/event-stream");
        let Ok(mut response) = request.timeout(PROBE_LIMIT).send().await else { return false };
        let first = response.chunk().await.ok().flatten().unwrap_or_default();
        String::from_utf8_lossy(&first)
            .lines()
            .any(|line| line.strip_prefix("event:").map(str::trim) == Some("endpoint"))
    }

    /// A request that was refused for its token has had no effect, so it is sent once more with a fresh one.
    async fn authorized<T, F: Future<Output = Outcome<T>>>(&self, send: impl Fn(Option<String>) -> F) -> Outcome<T> {
        let unrefreshed = |problem: String| AuthError::TokenRefreshFailed(problem);
        if let Some(header) = self.headers.get(AUTHORIZATION) {
            let hint =
                if header.as_bytes().contains(&b' ') { "" } else { ", which may need \"Bearer \" before the key" };
            return send(None).await.map_err(|error| match challenged(error) {
                StreamableHttpError::AuthRequired(_) | StreamableHttpError::InsufficientScope(_) => {
                    let said = format!("HTTP 401: it refused the Authorization header{hint}");
                    StreamableHttpError::UnexpectedServerResponse(said.into())
                }
                other => other,
            });
        }
        let token = self.account.token().await.map_err(unrefreshed)?;
        match send(token.clone()).await.map_err(challenged) {
            Err(refusal @ StreamableHttpError::AuthRequired(_)) if token.is_some() => {
                match self.account.renew(token).await.map_err(unrefreshed)? {
                    Some(fresh) => send(Some(fresh)).await.map_err(challenged),
                    None => Err(refusal),
                }
            }
            outcome => outcome,
        }
    }
}

/// rmcp reports a 401 that has no `WWW-Authenticate` header in words only.
fn challenged(error: StreamableHttpError<reqwest::Error>) -> StreamableHttpError<reqwest::Error> {
    match error {
        StreamableHttpError::UnexpectedServerResponse(said) if said.starts_with("HTTP 401") => {
            StreamableHttpError::AuthRequired(AuthRequiredError::new(String::new()))
        }
        other => other,
    }
}

impl StreamableHttpClient for Http {
    type Error = reqwest::Error;

    async fn post_message(
        &self,
        uri: Arc<str>,
        message: ClientJsonRpcMessage,
        session: Option<Arc<str>>,
        _: Option<String>,
        headers: Headers,
    ) -> Outcome<StreamableHttpPostResponse> {
        self.authorized(|token| {
            self.client.post_message(uri.clone(), message.clone(), session.clone(), token, headers.clone())
        })
        .await
    }

    async fn delete_session(
        &self,
        uri: Arc<str>,
        session: Arc<str>,
        _: Option<String>,
        headers: Headers,
    ) -> Outcome<()> {
        self.authorized(|token| self.client.delete_session(uri.clone(), session.clone(), token, headers.clone())).await
    }

    async fn get_stream(
        &self,
        uri: Arc<str>,
        session: Option<Arc<str>>,
        last_event: Option<String>,
        _: Option<String>,
        headers: Headers,
    ) -> Outcome<BoxedSseResponse> {
        self.authorized(|token| {
            self.client.get_stream(uri.clone(), session.clone(), last_event.clone(), token, headers.clone())
        })
        .await
    }
}
