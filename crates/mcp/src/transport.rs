//! What a form says of how to reach a server.

use majlis_protocol::{ConnectorTransport, NamedSecret, Problem};
use majlis_workspace::shell;
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};
use url::Url;

use crate::bad;
use crate::placeholders::refuse_unfilled;

/// Checks a submitted transport, and fills in the secrets that it leaves as they are `stored`.
pub(crate) fn complete(
    mut transport: ConnectorTransport,
    stored: Option<&ConnectorTransport>,
) -> Result<ConnectorTransport, Problem> {
    match &mut transport {
        ConnectorTransport::Local { command, variables, folder } => {
            let words = shell::words(command)?;
            folder.take_if(|folder| folder.trim().is_empty());
            let kept =
                if let Some(ConnectorTransport::Local { variables, .. }) = stored { &variables[..] } else { &[] };
            NamedSecret::fill(variables, kept).map_err(bad)?;
            // What follows `-c` is a script, with variables of its own.
            let plain = words.iter().take_while(|word| !matches!(word.as_str(), "-c" | "-lc" | "-ic"));
            let names: Vec<_> = pairs(variables).map(|(name, _)| name).collect();
            plain.chain(folder.as_ref()).try_for_each(|word| refuse_unfilled(word, &names))?;
        }
        ConnectorTransport::Remote { url, headers, client_id, client_secret } => {
            *url = url.trim().to_owned();
            refuse_unfilled(url, &[])?;
            let origin = address(url)?.origin();
            // A secret that was entered for one host is not passed to another.
            let (kept, kept_secret) = match stored {
                Some(ConnectorTransport::Remote { url, headers, client_secret, .. })
                    if address(url)?.origin() == origin =>
                {
                    (&headers[..], client_secret.clone())
                }
                _ => (&[][..], None),
            };
            NamedSecret::fill(headers, kept).map_err(bad)?;
            header_map(headers)?;
            *client_id = client_id.take().map(|id| id.trim().to_owned()).filter(|id| !id.is_empty());
            *client_secret = client_secret.take().or(kept_secret).filter(|it| !it.is_empty() && client_id.is_some());
        }
    }
    Ok(transport)
}

/// As a form is read back.
pub(crate) fn without_secrets(mut transport: ConnectorTransport) -> ConnectorTransport {
    let secrets = match &mut transport {
        ConnectorTransport::Local { variables, .. } => variables,
        ConnectorTransport::Remote { headers, client_secret, .. } => {
            *client_secret = None;
            headers
        }
    };
    secrets.iter_mut().for_each(|secret| secret.value = None);
    transport
}

/// The program's name, or the host.
pub(crate) fn place(transport: &ConnectorTransport) -> Result<String, Problem> {
    Ok(match transport {
        ConnectorTransport::Local { command, .. } => {
            let program = shell::words(command)?.swap_remove(0);
            if program.is_empty() {
                return Err(bad("the command names no program"));
            } else if program.contains('=') {
                return Err(bad("no shell runs the command, so its variables must be given apart from it"));
            }
            program.rsplit(std::path::is_separator).next().unwrap_or_default().to_owned()
        }
        ConnectorTransport::Remote { url, .. } => majlis_net::host_of(&address(url)?).to_owned(),
    })
}

pub(crate) fn address(url: &str) -> Result<Url, Problem> {
    majlis_net::parse_url(url).map_err(|_| Problem::BadUrl { url: url.to_owned() })
}

/// One that was left empty is not sent.
pub(crate) fn header_map(headers: &[NamedSecret]) -> Result<HeaderMap, Problem> {
    let header = |(name, value): (&str, &str)| {
        let parsed = HeaderName::try_from(name).ok().zip(HeaderValue::try_from(value.trim()).ok());
        parsed.ok_or_else(|| bad(format!("the header \"{name}\" holds a character that HTTP does not allow")))
    };
    pairs(headers).filter(|(_, value)| !value.trim().is_empty()).map(header).collect()
}

pub(crate) fn pairs(secrets: &[NamedSecret]) -> impl Iterator<Item = (&str, &str)> {
    secrets.iter().map(|secret| (secret.name.as_str(), secret.value.as_deref().unwrap_or_default()))
}
