//! The ways in which a request fails, told apart by whether the server may have acted on it.

use majlis_protocol::Problem;
use rmcp::model::{ErrorCode, ErrorData};
use rmcp::service::{ClientInitializeError, ServiceError};
use rmcp::transport::DynamicTransportError;
use rmcp::transport::streamable_http_client::StreamableHttpError;

#[derive(Debug)]
pub enum CallError {
    /// The server was not reached, or said no.
    Failed(Problem),
    /// The server works, and found fault with what was asked of it.
    Mistaken(String),
    /// No answer came, so the server may have acted.
    Cut(Problem),
    Stopped {
        was_sent: bool,
    },
}

impl From<Problem> for CallError {
    fn from(problem: Problem) -> Self {
        Self::Failed(problem)
    }
}

pub(crate) enum Fault {
    /// With the server's `WWW-Authenticate` header.
    SignIn(String),
    /// Majlis could not use the settings.
    Settings(Problem),
    Undelivered(String),
    Refused(ErrorData),
    /// The connection broke with the request under way.
    Lost(String),
    /// For so many seconds.
    Silent(u64),
    Stopped,
}

impl Fault {
    pub fn refusal(message: impl Into<String>) -> Self {
        Self::Refused(ErrorData::invalid_request(message.into(), None))
    }

    pub fn is_mistake(&self) -> bool {
        let codes = [ErrorCode::INVALID_PARAMS, ErrorCode::METHOD_NOT_FOUND, ErrorCode::RESOURCE_NOT_FOUND];
        matches!(self, Self::Refused(error) if codes.contains(&error.code))
    }

    fn of_transport(error: &DynamicTransportError) -> Self {
        use StreamableHttpError::*;
        match error.error.downcast_ref::<StreamableHttpError<reqwest::Error>>() {
            Some(AuthRequired(challenge)) => Self::SignIn(challenge.www_authenticate_header.clone()),
            Some(InsufficientScope(challenge)) => Self::SignIn(challenge.www_authenticate_header.clone()),
            Some(Auth(cause)) => Self::Undelivered(cause.to_string()),
            Some(Client(cause)) if cause.is_connect() => Self::Undelivered(majlis_net::root_cause(cause)),
            // The error's own words hold the address, which may hold a key.
            Some(Client(cause)) => Self::Lost(majlis_net::root_cause(cause)),
            Some(HttpStatus(refusal)) if refusal.status == 429 => Self::Undelivered("it is limiting requests".into()),
            Some(UnexpectedServerResponse(said)) if said.starts_with("HTTP 3") => {
                Self::Undelivered("it redirects elsewhere, where Majlis does not follow".into())
            }
            Some(UnexpectedServerResponse(said)) if said.starts_with("HTTP 4") => Self::Undelivered(without_page(said)),
            Some(UnexpectedServerResponse(said)) => Self::Lost(without_page(said)),
            Some(cause @ (SessionExpired | ReservedHeaderConflict(_))) => Self::Undelivered(cause.to_string()),
            _ => Self::Lost(without_page(&error.error.to_string())),
        }
    }
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::Settings(problem)
    }
}

impl From<ServiceError> for Fault {
    fn from(error: ServiceError) -> Self {
        match error {
            ServiceError::McpError(error) if tells_of_lost_session(&error) => Self::Lost(error.message.into()),
            ServiceError::McpError(error) => Self::Refused(error),
            ServiceError::TransportSend(error) => Self::of_transport(&error),
            ServiceError::TransportClosed => Self::Lost("the connection closed".into()),
            ServiceError::ResponseTooLarge { max_line_length } => {
                Self::Lost(format!("its answer is over {} MB", max_line_length >> 20))
            }
            other => Self::Lost(other.to_string()),
        }
    }
}

impl From<ClientInitializeError> for Fault {
    fn from(error: ClientInitializeError) -> Self {
        match error {
            ClientInitializeError::LegacyFallbackFailed { fallback, .. } => (*fallback).into(),
            ClientInitializeError::TransportError { error, .. } => Self::of_transport(&error),
            ClientInitializeError::JsonRpcError(error) => Self::Refused(error),
            ClientInitializeError::ConnectionClosed(_) => Self::Lost("the connection closed".into()),
            ClientInitializeError::NoCompatibleProtocolVersion { server_supported, .. } => {
                let versions: Vec<_> = server_supported.iter().map(ToString::to_string).collect();
                Self::Undelivered(format!(
                    "it speaks only versions of MCP that Majlis does not: {}",
                    versions.join(", ")
                ))
            }
            _ => Self::Lost("it does not answer as an MCP server does".into()),
        }
    }
}

/// rmcp puts a colon and the body after a status, even if that is empty or a whole web page.
fn without_page(said: &str) -> String {
    let page = said.match_indices(": ").find(|(at, _)| said[at + 1..].trim_start().starts_with('<'));
    said[..page.map_or(said.len(), |(at, _)| at)].trim_end().trim_end_matches(':').to_owned()
}

/// rmcp words these two as though the server had sent them, and gives them no code of their own.
fn tells_of_lost_session(error: &ErrorData) -> bool {
    error.code == ErrorCode::INTERNAL_ERROR
        && ["Session expired (HTTP 404)", "streamable HTTP session"]
            .iter()
            .any(|start| error.message.starts_with(start))
}
