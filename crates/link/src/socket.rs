//! A WebSocket as a stream of binary frames, whichever end opened it.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws;
use axum::response::Response;
use axum::serve::ListenerExt;
use bytes::Bytes;
use futures_util::future::{ok, ready};
use futures_util::{Sink, SinkExt, Stream, StreamExt, TryStreamExt};
use majlis_protocol::Problem;
use rustls_platform_verifier::ConfigVerifierExt;
use tokio::net::TcpListener;
use tokio_rustls::rustls::ClientConfig;
use tokio_tungstenite::Connector;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, Message};
use url::Url;

/// Noise's own limit.
pub(crate) const LARGEST_FRAME: usize = 65_535;
/// Each end sends a frame at least this often.
pub(crate) const PULSE: Duration = Duration::from_secs(5);
pub(crate) const SILENCE: Duration = Duration::from_secs(20);
pub(crate) const OPENING: Duration = Duration::from_secs(10);
const READ_BUFFER: usize = 16 << 10;

pub(crate) type Frames = Pin<Box<dyn Stream<Item = io::Result<Bytes>> + Send>>;
pub(crate) type Outlet = Pin<Box<dyn Sink<Bytes, Error = io::Error> + Send>>;

pub(crate) struct Socket {
    pub frames: Frames,
    pub outlet: Outlet,
}

/// Of a host or a relay, as people type it: with `ws`, `wss`, `http` or `https`, or as `host:port`.
pub fn address_of(typed: &str) -> Result<Url, Problem> {
    let typed = typed.trim().trim_end_matches('/');
    let spelt = match typed.split_once("://") {
        Some((scheme, rest)) => format!("{}://{rest}", scheme.to_lowercase().replace("http", "ws")),
        None => format!("ws://{typed}"),
    };
    let url = Url::parse(&spelt).ok().filter(|url| matches!(url.scheme(), "ws" | "wss"));
    url.ok_or_else(|| Problem::BadUrl { url: typed.into() })
}

pub(crate) fn below(address: &Url, path: &str) -> Url {
    let mut url = address.clone();
    url.set_path(&format!("{}/{path}", address.path().trim_end_matches('/')));
    url
}

pub async fn serve(listener: TcpListener, routes: axum::Router) -> std::convert::Infallible {
    let _ = axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), routes).await;
    std::future::pending().await
}

impl Socket {
    pub async fn connect(url: &Url, bearer: Option<&str>) -> Result<Self, Problem> {
        let unreachable = |detail| Problem::Unreachable { host: majlis_net::host_of(url).into(), detail };
        let open = async {
            let mut request = url.as_str().into_client_request()?;
            if let Some(bearer) = bearer {
                request.headers_mut().insert("authorization", format!("Bearer {bearer}").try_into()?);
            }
            let tls = (url.scheme() == "wss").then(ClientConfig::with_platform_verifier).transpose();
            let tls = tls.map_err(io::Error::other)?.map(|config| Connector::Rustls(Arc::new(config)));
            let limits =
                WebSocketConfig::default().max_frame_size(Some(LARGEST_FRAME)).max_message_size(Some(LARGEST_FRAME));
            let limits = limits.read_buffer_size(READ_BUFFER);
            tokio_tungstenite::connect_async_tls_with_config(request, Some(limits), true, tls).await
        };
        let (stream, _) = match tokio::time::timeout(OPENING, open).await {
            Ok(Ok(opened)) => opened,
            Ok(Err(tungstenite::Error::Http(refusal))) => {
                let why = String::from_utf8_lossy(refusal.body().as_deref().unwrap_or_default());
                return Err(unreachable(format!("{} {:.100}", refusal.status(), why.trim()).trim_end().into()));
            }
            Ok(Err(cause)) => return Err(unreachable(majlis_net::root_cause(&cause))),
            Err(_) => return Err(unreachable("no answer came".into())),
        };
        let (outlet, frames) = stream.split();
        let binary = |message| ok(if let Message::Binary(frame) = message { Some(frame) } else { None });
        Ok(Self {
            frames: Box::pin(frames.map_err(io::Error::other).try_filter_map(binary)),
            outlet: Box::pin(outlet.sink_map_err(io::Error::other).with(|frame| ready(Ok(Message::Binary(frame))))),
        })
    }

    pub fn accept<Work: Future<Output = ()> + Send + 'static>(
        upgrade: ws::WebSocketUpgrade,
        work: impl FnOnce(Self) -> Work + Send + 'static,
    ) -> Response {
        let upgrade = upgrade.max_frame_size(LARGEST_FRAME).max_message_size(LARGEST_FRAME);
        upgrade.read_buffer_size(READ_BUFFER).on_upgrade(|stream| {
            let (outlet, frames) = stream.split();
            let binary = |message| ok(if let ws::Message::Binary(frame) = message { Some(frame) } else { None });
            work(Self {
                frames: Box::pin(frames.map_err(io::Error::other).try_filter_map(binary)),
                outlet: Box::pin(outlet.sink_map_err(io::Error::other).with(|frame| ok(ws::Message::Binary(frame)))),
            })
        })
    }
}

/// Nothing once the other end has closed, broken a rule or gone silent.
pub(crate) async fn next(frames: &mut Frames) -> Option<Bytes> {
    tokio::time::timeout(SILENCE, frames.next()).await.ok()??.ok()
}

pub(crate) async fn send(outlet: &mut Outlet, frame: impl Into<Bytes>) -> Option<()> {
    tokio::time::timeout(SILENCE, outlet.send(frame.into())).await.ok()?.ok()
}
