//! One file at the target: a mark with the version, the length of the rest, a nonce, and JSON under AES-256-GCM.

use aes_gcm::Aes256Gcm;
use aes_gcm::aead::{Aead, Nonce, Payload};
use majlis_protocol::{Problem, RoomId, SyncDamage};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::SyncKey;
use crate::entry::Entry;

const MARK: &[u8] = b"MAJLIS";
const VERSION: u8 = 1;
const NONCE_BYTES: usize = 12;
const NAME_BYTES: usize = 16;
pub(crate) const LARGEST_MB: u64 = 256;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Pack {
    pub device: String,
    pub entries: Vec<Entry>,
    /// Each is a `rooms::Bundle`, which is not read until its room is free.
    pub bundles: Vec<(RoomId, Box<RawValue>)>,
    /// Lost or damaged packs that are no longer needed, since all that they held has been sent again.
    pub makes_good: Vec<String>,
}

pub(crate) fn new_name() -> Result<String, Problem> {
    crate::random::<NAME_BYTES>().map(hex::encode)
}

pub(crate) fn is_name(name: &str) -> bool {
    name.len() == 2 * NAME_BYTES && name.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}

impl Pack {
    /// It opens under this name alone.
    pub fn seal(&self, key: &SyncKey, name: &str) -> Result<Vec<u8>, Problem> {
        let (nonce, text) = (crate::random::<NONCE_BYTES>()?, crate::encode(self)?);
        let payload = Payload { msg: text.as_bytes(), aad: name.as_bytes() };
        let sealed = key.cipher().encrypt(&Nonce::<Aes256Gcm>::from(nonce), payload).map_err(Problem::storage)?;
        Ok([MARK, &[VERSION], &(sealed.len() as u64).to_be_bytes(), &nonce, &sealed].concat())
    }

    pub fn open(bytes: &[u8], key: &SyncKey, name: &str) -> Result<Self, Problem> {
        let damaged = |damage| Problem::SyncDamaged { file: name.into(), damage };
        let (cut, altered) = (|| damaged(SyncDamage::CutShort), || damaged(SyncDamage::Altered));
        let (mark, rest) = bytes.split_at_checked(MARK.len()).ok_or_else(cut)?;
        let ([version], rest) = rest.split_first_chunk().ok_or_else(cut)?;
        let (length, rest) = rest.split_first_chunk().ok_or_else(cut)?;
        let (nonce, sealed) = rest.split_first_chunk::<NONCE_BYTES>().ok_or_else(cut)?;
        if mark == MARK && *version > VERSION {
            return Err(Problem::NewerData);
        }
        // Some drives give a file its full size first, and fill it later.
        if bytes.ends_with(&[0; 16]) || (mark == MARK && (sealed.len() as u64) < u64::from_be_bytes(*length)) {
            return Err(cut());
        }
        if (mark, *version, sealed.len() as u64) != (MARK, VERSION, u64::from_be_bytes(*length)) {
            return Err(altered());
        }
        let payload = Payload { msg: sealed, aad: name.as_bytes() };
        let text = key.cipher().decrypt(&Nonce::<Aes256Gcm>::from(*nonce), payload).map_err(|_| altered())?;
        serde_json::from_slice(&text).map_err(|_| Problem::NewerData)
    }
}
