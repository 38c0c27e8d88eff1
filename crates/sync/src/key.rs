//! The one secret, which the recovery phrase spells, and all that is derived from it.

use aes_gcm::Aes256Gcm;
use aes_gcm::aead::KeyInit;
use bip39::{Language, Mnemonic};
use majlis_protocol::Problem;

#[derive(Clone, PartialEq)]
pub struct SyncKey(Mnemonic);

impl SyncKey {
    pub fn generate() -> Result<Self, Problem> {
        Mnemonic::from_entropy(&crate::random::<16>()?).map(Self).map_err(Problem::storage)
    }

    /// Case, numbering and punctuation are ignored, since it is copied from paper.
    pub fn from_phrase(typed: &str) -> Result<Self, Problem> {
        let letters = typed.to_lowercase().replace(|c: char| !c.is_alphabetic(), " ");
        Mnemonic::parse_in(Language::English, letters).map(Self).map_err(|_| Problem::BadPhrase)
    }

    pub fn phrase(&self) -> String {
        self.0.to_string()
    }

    pub(crate) fn cipher(&self) -> Aes256Gcm {
        Aes256Gcm::new(&self.derive("majlis sync 1 packs", "").into())
    }

    /// A name that tells nothing of `text` to anyone without the key.
    pub(crate) fn name_for(&self, text: &str) -> String {
        hex::encode(&self.derive("majlis sync 1 names", text)[..16])
    }

    fn derive(&self, purpose: &str, text: &str) -> [u8; 32] {
        *blake3::keyed_hash(&blake3::derive_key(purpose, &self.0.to_entropy()), text.as_bytes()).as_bytes()
    }
}
