//! Where a mail server is, and how it is spoken to.

use url::Url;

use crate::Failure;

pub struct Server {
    pub host: String,
    pub port: u16,
    pub security: Security,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Security {
    Tls,
    StartTls,
    /// Only on this computer.
    Plain,
}

impl Server {
    /// The port decides the security, unless `tls://` or `starttls://` comes first.
    pub fn parse(setting: &str, usual_port: u16) -> Result<Self, Failure> {
        let wrong = || format!("\"{setting}\" is not a server: give `host` or `host:port`");
        let (scheme, rest) = setting.trim().split_once("://").unwrap_or(("", setting.trim()));
        let url = Url::parse(&format!("https://{rest}")).map_err(|_| wrong())?;
        if rest.contains(['/', '@', '?', '#']) {
            return Err(wrong());
        }
        let port = rest.rsplit_once(':').and_then(|(_, port)| port.parse().ok()).unwrap_or(usual_port);
        let security = match (scheme, port) {
            ("tls", _) | ("", 465 | 993) => Security::Tls,
            ("", _) if majlis_net::is_loopback(&url) => Security::Plain,
            ("starttls" | "", _) => Security::StartTls,
            _ => return Err(wrong()),
        };
        Ok(Self { host: url.host_str().ok_or_else(wrong)?.trim_matches(['[', ']']).to_owned(), port, security })
    }
}
