//! OAuth's code flow. A port on this computer is open only until the browser has come back to it.

use std::error::Error;
use std::net::Ipv4Addr;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use majlis_protocol::ConnectorTransport;
use rmcp::transport::auth::{AuthError, AuthorizationManager, AuthorizationMetadata, OAuthClientConfig};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use url::Url;

use crate::items;
use crate::tokens::{ISSUER_LIMIT, LARGEST_ANSWER, Record, Tokens};

const PATIENCE: Duration = Duration::from_secs(600);
/// For a client that was registered by hand, with a redirect that names a port.
const FIXED_PORT: u16 = 47823;
const LONGEST_REQUEST: u64 = 64 << 10;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

pub(crate) struct SignIn {
    /// The page for the user to open.
    pub page: Url,
    manager: AuthorizationManager,
    listener: TcpListener,
    /// All but the tokens themselves.
    draft: Tokens,
}

impl SignIn {
    pub async fn begin(transport: &ConnectorTransport, record: Record) -> Outcome<Self> {
        let ConnectorTransport::Remote { url, client_id, client_secret, .. } = transport else {
            return Err("a local server takes its keys as variables".into());
        };
        let mut manager = AuthorizationManager::new(url).await?;
        let metadata = discover(&manager, &Url::parse(url)?, &record.challenge).await?;
        manager.set_metadata(metadata.clone());

        let mut scopes = manager.select_initial_scopes(&[]).await;
        match record.tokens {
            // Asking for one more scope must not lose the others.
            Some(held) if held.issuer == metadata.issuer => scopes.extend(held.scopes),
            Some(_) if client_secret.is_some() => {
                return Err(
                    "it now names another sign-in service than the client's secret is for: sign out first".into()
                );
            }
            _ => {}
        }
        scopes.sort();
        scopes.dedup();
        let wanted: Vec<_> = scopes.iter().map(String::as_str).collect();

        let listener =
            match TcpListener::bind((Ipv4Addr::LOCALHOST, if client_id.is_some() { FIXED_PORT } else { 0 })).await {
                Ok(listener) => listener,
                Err(_) => TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?,
            };
        let redirect = format!("http://{}/callback", listener.local_addr()?);
        let client = match client_id {
            Some(id) => {
                let mut client = OAuthClientConfig::new(id, redirect);
                client.client_secret.clone_from(client_secret);
                manager.configure_client(client.clone())?;
                client
            }
            None => manager.register_client("Majlis", &redirect, &wanted).await.map_err(|cause| {
                format!("{cause}; if it does not let programs register, give it a client id in its settings")
            })?,
        };

        let page = Url::parse(&manager.get_authorization_url(&wanted).await?)?;
        if page.scheme() != "https" && !(page.scheme() == "http" && majlis_net::is_loopback(&page)) {
            return Err("its sign-in page does not use https".into());
        }
        let methods =
            metadata.additional_fields.get("token_endpoint_auth_methods_supported").cloned().unwrap_or_default();
        let takes = |method| items(&methods).any(|listed| listed == method);
        let draft = Tokens {
            scopes,
            issuer: metadata.issuer,
            endpoint: metadata.token_endpoint,
            resource: parameter(&page, "resource").unwrap_or_default(),
            client_id: client.client_id,
            client_secret: client.client_secret,
            posts_secret: takes("client_secret_post") && !takes("client_secret_basic"),
            ..Tokens::default()
        };
        Ok(Self { page, manager, listener, draft })
    }

    pub async fn finish(self) -> Outcome<Tokens> {
        let (back, mut browser) =
            tokio::time::timeout(PATIENCE, self.await_browser()).await.map_err(|_| "nobody signed in")??;
        let tokens = self.redeem(&back).await;
        let words = if tokens.is_ok() { "You are signed in." } else { "Signing in failed, and Majlis says why." };
        respond(&mut browser, "200 OK", &format!("{words} You can close this page.")).await;
        tokens
    }

    /// Browsers open spare connections and ask for icons, and only the request with this sign-in's `state` counts.
    async fn await_browser(&self) -> Outcome<(Url, TcpStream)> {
        let (mut reading, state) = (FuturesUnordered::new(), parameter(&self.page, "state"));
        loop {
            tokio::select! {
                accepted = self.listener.accept() => reading.push(read_request(accepted?.0)),
                Some(request) = reading.next() => match request {
                    Some((url, stream)) if parameter(&url, "state") == state => return Ok((url, stream)),
                    Some((_, mut stream)) => respond(&mut stream, "404 Not Found", "").await,
                    None => {}
                },
            }
        }
    }

    async fn redeem(self, back: &Url) -> Outcome<Tokens> {
        let Some((code, state)) = parameter(back, "code").zip(parameter(back, "state")) else {
            return Err(format!("the service said {}", parameter(back, "error").unwrap_or("nothing".into())).into());
        };
        let issuer = parameter(back, "iss");
        let answer = self.manager.exchange_code_for_token_with_issuer(&code, &state, issuer.as_deref()).await?;
        Ok(self.draft.with(&json!(answer)).ok_or("the service gave no token")?)
    }
}

async fn discover(manager: &AuthorizationManager, server: &Url, challenge: &str) -> Outcome<AuthorizationMetadata> {
    let is_own = |address: &str| Url::parse(address).is_ok_and(|address| address.origin() == server.origin());
    match manager.resolve_metadata_from_challenge(Some(challenge).filter(|it| !it.is_empty())).await {
        // A server of March 2025 is its own issuer, and describes itself at its root whatever path it calls itself by.
        Err(AuthError::AuthorizationServerMismatch { expected_issuer, received_issuer })
            if is_own(&expected_issuer) && is_own(&received_issuer) =>
        {
            let request = majlis_net::client(server)?.get(server.join("/.well-known/oauth-authorization-server")?);
            let (body, _) =
                majlis_net::read_bounded(request.timeout(ISSUER_LIMIT).send().await?, LARGEST_ANSWER).await?;
            let metadata = serde_json::from_slice::<AuthorizationMetadata>(&body).ok();
            let metadata =
                metadata.filter(|it| it.issuer.as_ref() == Some(&received_issuer) && is_own(&it.token_endpoint));
            Ok(metadata.ok_or(AuthError::AuthorizationServerMismatch { expected_issuer, received_issuer })?)
        }
        resolved => Ok(resolved?.metadata),
    }
}

async fn read_request(mut stream: TcpStream) -> Option<(Url, TcpStream)> {
    let mut lines = BufReader::new((&mut stream).take(LONGEST_REQUEST)).lines();
    let first = lines.next_line().await.ok()??;
    while !lines.next_line().await.ok()??.is_empty() {}
    let url = Url::parse(&format!("http://localhost{}", first.split(' ').nth(1)?)).ok()?;
    Some((url, stream))
}

async fn respond(stream: &mut TcpStream, status: &str, words: &str) {
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain\r\nConnection: close\r\nContent-Length: {}",
        words.len()
    );
    // A browser that has gone has no need of it.
    let _ = stream.write_all(format!("{head}\r\n\r\n{words}").as_bytes()).await;
}

fn parameter(url: &Url, name: &str) -> Option<String> {
    url.query_pairs().find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}
