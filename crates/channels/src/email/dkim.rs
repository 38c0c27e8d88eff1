//! Whether a mail was signed by its author's domain.

use std::net::SocketAddr;
use std::time::Duration;

use mail_auth::common::crypto::Algorithm;
use mail_auth::dkim::Signature;
use mail_auth::hickory_resolver::config::{NameServerConfig, ResolverConfig, ResolverOpts};
use mail_auth::{AuthenticatedMessage, DkimResult, MessageAuthenticator};

use crate::Failure;

/// Each costs a look-up, at a server of the sender's choosing.
const MOST_SIGNATURES: usize = 4;
const TIME_LIMIT: Duration = Duration::from_secs(15);
/// With a second one of these, the reader may be shown another than the one that was signed.
const SINGLE_HEADERS: [&str; 6] = ["from", "to", "subject", "message-id", "content-type", "content-transfer-encoding"];

pub struct Verifier(MessageAuthenticator);

pub enum Verdict {
    /// With the names of the headers that the signature covers.
    Signed(Vec<String>),
    Unproven,
    /// DNS failed, in a way that may pass.
    KeyUnavailable,
}

impl Verifier {
    pub fn new(dns: Option<SocketAddr>) -> Result<Self, Failure> {
        let authenticator = match dns {
            Some(address) => {
                let mut server = NameServerConfig::udp_and_tcp(address.ip());
                server.connections.iter_mut().for_each(|connection| connection.port = address.port());
                MessageAuthenticator::new(ResolverConfig::from_name_servers(vec![server]), ResolverOpts::default())
            }
            None => MessageAuthenticator::new_system_conf(),
        };
        authenticator.map(Self).map_err(|cause| format!("there is no DNS server to check signatures with ({cause})"))
    }

    /// `author` is in lower case.
    pub async fn verify(&self, raw: &[u8], author: &str) -> Verdict {
        let Some(mut mail) = AuthenticatedMessage::parse(raw) else { return Verdict::Unproven };
        let count = |wanted: &str| {
            mail.headers.iter().filter(|(name, _)| name.trim_ascii().eq_ignore_ascii_case(wanted.as_bytes())).count()
        };
        if SINGLE_HEADERS.into_iter().any(|name| count(name) > 1) || mail.froms() != [author] {
            return Verdict::Unproven;
        }
        mail.dkim_headers.retain(|header| speaks_for(&header.header, author));
        mail.dkim_headers.truncate(MOST_SIGNATURES);
        let Ok(outcomes) = tokio::time::timeout(TIME_LIMIT, self.0.verify_dkim(&mail)).await else {
            return Verdict::KeyUnavailable;
        };
        let passed = outcomes.iter().filter(|outcome| *outcome.result() == DkimResult::Pass);
        match passed.filter_map(|outcome| outcome.signature()).max_by_key(|signature| signature.h.len()) {
            Some(signature) => Verdict::Signed(signature.h.clone()),
            None if outcomes.iter().any(|outcome| matches!(outcome.result(), DkimResult::TempError(_))) => {
                Verdict::KeyUnavailable
            }
            None => Verdict::Unproven,
        }
    }
}

/// A domain may sign for those below it, whose DNS it controls. One below may belong to a customer, and may not.
fn speaks_for(signature: &Signature, author: &str) -> bool {
    let signer = signature.d.to_lowercase();
    let domain = author.rsplit_once('@').map_or("", |(_, domain)| domain);
    let is_aligned = signer.contains('.') && (domain == signer || domain.ends_with(&format!(".{signer}")));
    let covers_from = signature.h.iter().any(|name| name.eq_ignore_ascii_case("from"));
    is_aligned && covers_from && signature.l == 0 && signature.a != Algorithm::RsaSha1
}
