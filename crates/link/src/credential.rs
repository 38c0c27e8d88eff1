//! Keys, and the code that pairs a device.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use majlis_protocol::Problem;
use serde::{Deserialize, Serialize};
use url::Url;

use crate::{address_of, channel};

const KEY_BYTES: usize = 32;
const TOKEN_BYTES: usize = 16;

/// A long-term key pair, in hexadecimal.
#[derive(Clone, Serialize, Deserialize)]
pub struct Identity {
    pub public: String,
    pub(crate) private: String,
}

/// All that a device needs in order to reach its host.
#[derive(Clone, Serialize, Deserialize)]
pub struct Credential {
    pub address: String,
    pub host: String,
    pub own: Identity,
}

/// It holds the host's key, so that nobody on the way can pose as the host.
pub struct PairingCode {
    pub address: Url,
    pub host: String,
    pub token: String,
}

pub fn random_token() -> Result<String, Problem> {
    let mut bytes = [0; TOKEN_BYTES];
    getrandom::fill(&mut bytes).map(|()| hex::encode(bytes)).map_err(Problem::storage)
}

impl Identity {
    pub fn generate() -> Result<Self, Problem> {
        let pair = channel::builder().and_then(|noise| noise.generate_keypair()).map_err(Problem::storage)?;
        Ok(Self { public: hex::encode(pair.public), private: hex::encode(pair.private) })
    }
}

impl PairingCode {
    /// White space is ignored, since terminals and chat programs break a long line.
    pub fn parse(typed: &str) -> Result<Self, Problem> {
        let typed: String = typed.split_whitespace().collect();
        let read = || {
            let mut parts = typed.rsplit('#');
            let bytes = BASE64.decode(parts.next()?).ok().filter(|bytes| bytes.len() == KEY_BYTES + TOKEN_BYTES)?;
            let (host, token) = bytes.split_at(KEY_BYTES);
            Some(Self { address: address_of(parts.next()?).ok()?, host: hex::encode(host), token: hex::encode(token) })
        };
        read().ok_or(Problem::BadPairingCode)
    }

    /// With a new key of the device's own.
    pub fn credential(&self) -> Result<Credential, Problem> {
        Ok(Credential { address: self.address.to_string(), host: self.host.clone(), own: Identity::generate()? })
    }
}

impl std::fmt::Display for PairingCode {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let bytes = hex::decode(format!("{}{}", self.host, self.token)).map_err(|_| std::fmt::Error)?;
        write!(f, "{}#{}", self.address, BASE64.encode(bytes))
    }
}
