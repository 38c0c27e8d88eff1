//! Keys, encrypted with AES-256-GCM under a master key that the system's keychain holds.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use aes_gcm::Aes256Gcm;
use aes_gcm::aead::{Aead, Generate, Key, KeyInit, Nonce, Payload};
use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_protocol::{BlobId, Problem, VaultKeeper, key_end};
use serde::{Deserialize, Serialize};

use crate::files::{self, FileLock};

const VERSION: u32 = 1;
const KEYCHAIN_SERVICE: &str = "Majlis";
/// A long random value, which lets a team's servers share one vault.
const KEY_VARIABLE: &str = "MAJLIS_VAULT_KEY";
const SEALED: &str = "sealed 1 ";

#[derive(Serialize, Deserialize)]
struct Contents {
    version: u32,
    /// Names the master key, so that two data folders never share one.
    id: String,
    keeper: VaultKeeper,
    /// For each name, its secrets in the order in which they are tried.
    secrets: BTreeMap<String, Vec<Sealed>>,
}

#[derive(Serialize, Deserialize)]
struct Sealed {
    id: String,
    nonce: String,
    ciphertext: String,
    /// In the clear, so that showing which key is stored needs no keychain prompt.
    end: String,
}

#[derive(Clone)]
pub struct Secret {
    pub id: String,
    pub text: String,
}

/// Its calls block, for as long as a keychain prompt is open.
#[derive(Clone)]
pub struct Vault {
    home: PathBuf,
}

impl Vault {
    pub fn new(home: &Path) -> Self {
        Self { home: home.to_owned() }
    }

    pub(crate) fn is_keyed_by_environment() -> bool {
        cipher_of_environment("").is_some()
    }

    /// With no key in the environment, it stays as it is.
    pub(crate) fn seal_for_team(name: &str, text: &str) -> Result<String, Problem> {
        let (Some(cipher), nonce) = (cipher_of_environment(name), Nonce::<Aes256Gcm>::generate()) else {
            return Ok(text.into());
        };
        let sealed = cipher.encrypt(&nonce, text.as_bytes()).map_err(locked)?;
        Ok(format!("{SEALED}{} {}", BASE64_STANDARD.encode(nonce), BASE64_STANDARD.encode(sealed)))
    }

    pub(crate) fn open_for_team(name: &str, stored: &str) -> Result<String, Problem> {
        let Some((nonce, sealed)) = stored.strip_prefix(SEALED).and_then(|rest| rest.split_once(' ')) else {
            return Ok(stored.into());
        };
        let (nonce, sealed) = (Nonce::<Aes256Gcm>::try_from(&*decode(nonce)?).map_err(locked)?, decode(sealed)?);
        let text = cipher_of_environment(name).and_then(|cipher| cipher.decrypt(&nonce, &*sealed).ok());
        String::from_utf8(text.ok_or_else(|| locked(format_args!("{KEY_VARIABLE} is not the team's")))?).map_err(locked)
    }

    pub fn keeper(&self) -> Option<VaultKeeper> {
        Some(self.read().ok()??.keeper)
    }

    /// Each name, with the id and last characters of each of its secrets.
    pub fn index(&self) -> BTreeMap<String, Vec<(String, String)>> {
        let secrets = self.read().ok().flatten().into_iter().flat_map(|contents| contents.secrets);
        secrets.map(|(name, list)| (name, list.into_iter().map(|sealed| (sealed.id, sealed.end)).collect())).collect()
    }

    pub fn get(&self, name: &str) -> Result<Vec<Secret>, Problem> {
        match self.read()? {
            Some(contents) if contents.secrets.contains_key(name) => unseal(&self.cipher(&contents)?, &contents, name),
            _ => Ok(Vec::new()),
        }
    }

    /// Whether every secret can be unlocked.
    pub fn check(&self) -> Result<(), Problem> {
        let Some(contents) = self.read()? else { return Ok(()) };
        let cipher = self.cipher(&contents)?;
        contents.secrets.keys().try_for_each(|name| unseal(&cipher, &contents, name).map(drop))
    }

    /// Returns the secret's id. One that is there already stays where it is. A vault whose master
    /// key is lost is put aside and a new one begun, so a key can always be entered again.
    pub fn add(&self, name: &str, text: &str, is_first: bool) -> Result<String, Problem> {
        let _lock = FileLock::wait(&self.home, "vault")?;
        let open = |contents| {
            let cipher = self.cipher(&contents)?;
            Ok((unseal(&cipher, &contents, name)?, (cipher, contents)))
        };
        let (known, (cipher, mut contents)) = match self.read().and_then(|found| found.map(open).transpose()) {
            Ok(Some(opened)) => opened,
            Ok(None) => (Vec::new(), self.create()?),
            Err(Problem::VaultLocked { .. }) if !self.is_only_locked() => {
                let aside = self.home.join(format!("vault.locked-{}.json", crate::now()));
                std::fs::rename(self.path(), &aside).map_err(|cause| files::failed(&aside, cause))?;
                (Vec::new(), self.create()?)
            }
            Err(problem) => return Err(problem),
        };
        if let Some(same) = known.into_iter().find(|secret| secret.text == text) {
            return Ok(same.id);
        }
        let nonce = Nonce::<Aes256Gcm>::generate();
        let ciphertext =
            cipher.encrypt(&nonce, Payload { msg: text.as_bytes(), aad: name.as_bytes() }).map_err(locked)?;
        let (id, nonce, ciphertext) =
            (BlobId::generate().0, BASE64_STANDARD.encode(nonce), BASE64_STANDARD.encode(ciphertext));
        let list = contents.secrets.entry(name.to_owned()).or_default();
        list.insert(
            if is_first { 0 } else { list.len() },
            Sealed { id: id.clone(), nonce, ciphertext, end: key_end(text) },
        );
        self.write(&contents).map(|()| id)
    }

    /// Makes this the name's one secret, or leaves it none.
    pub fn set(&self, name: &str, secret: Option<&str>) -> Result<(), Problem> {
        self.keep(name, secret.map(|secret| self.add(name, secret, true)).transpose()?.as_slice())
    }

    /// Keeps just these of a name's secrets, in this order.
    pub fn keep(&self, name: &str, ids: &[String]) -> Result<(), Problem> {
        let _lock = FileLock::wait(&self.home, "vault")?;
        // A vault that cannot be read gives no secret away, and is put aside by the next `add`.
        let Ok(Some(mut contents)) = self.read() else { return Ok(()) };
        let mut list = contents.secrets.remove(name).unwrap_or_default();
        list.retain(|sealed| ids.contains(&sealed.id));
        list.sort_by_key(|sealed| ids.iter().position(|id| *id == sealed.id));
        contents.secrets.extend((!list.is_empty()).then(|| (name.to_owned(), list)));
        self.write(&contents)
    }

    /// A keychain that is locked or out of reach may well open later.
    fn is_only_locked(&self) -> bool {
        if self.keeper() == Some(VaultKeeper::Environment) {
            return true;
        }
        let Ok(Some(Contents { keeper: VaultKeeper::Keychain, id, .. })) = self.read() else { return false };
        !matches!(
            keyring::Entry::new(KEYCHAIN_SERVICE, &id).and_then(|entry| entry.get_password()),
            Ok(_) | Err(keyring::Error::NoEntry)
        )
    }

    fn create(&self) -> Result<(Aes256Gcm, Contents), Problem> {
        let (id, master) = (BlobId::generate().0, Key::<Aes256Gcm>::generate());
        if let Some(cipher) = cipher_of_environment(&id) {
            let keeper = VaultKeeper::Environment;
            return Ok((cipher, Contents { version: VERSION, id, keeper, secrets: BTreeMap::new() }));
        }
        let encoded = BASE64_STANDARD.encode(master);
        let keeper = match keyring::Entry::new(KEYCHAIN_SERVICE, &id).and_then(|entry| entry.set_password(&encoded)) {
            Ok(()) => VaultKeeper::Keychain,
            Err(_) => files::replace(&self.key_path(&id), &encoded).map(|()| VaultKeeper::File)?,
        };
        Ok((Aes256Gcm::new(&master), Contents { version: VERSION, id, keeper, secrets: BTreeMap::new() }))
    }

    fn cipher(&self, contents: &Contents) -> Result<Aes256Gcm, Problem> {
        let encoded = match contents.keeper {
            VaultKeeper::Keychain => keyring::Entry::new(KEYCHAIN_SERVICE, &contents.id)
                .and_then(|entry| entry.get_password())
                .map_err(locked)?,
            VaultKeeper::Environment => {
                return cipher_of_environment(&contents.id)
                    .ok_or_else(|| locked(format_args!("{KEY_VARIABLE} is not set")));
            }
            VaultKeeper::File => std::fs::read_to_string(self.key_path(&contents.id)).map_err(locked)?,
        };
        Aes256Gcm::new_from_slice(&decode(&encoded)?).map_err(locked)
    }

    fn read(&self) -> Result<Option<Contents>, Problem> {
        let Some(text) = files::read_if_present(&self.path()).map_err(locked)? else { return Ok(None) };
        let json: serde_json::Value = serde_json::from_str(&text).map_err(locked)?;
        if json["version"].as_u64().is_some_and(|version| version > VERSION.into()) {
            return Err(Problem::NewerData);
        }
        serde_json::from_value(json).map_err(locked)
    }

    fn write(&self, contents: &Contents) -> Result<(), Problem> {
        files::replace(&self.path(), &serde_json::to_string_pretty(contents).map_err(Problem::storage)?)
    }

    fn path(&self) -> PathBuf {
        self.home.join("vault.json")
    }

    fn key_path(&self, id: &str) -> PathBuf {
        self.home.join(format!("vault-{id}.key"))
    }
}

fn cipher_of_environment(id: &str) -> Option<Aes256Gcm> {
    let key = std::env::var(KEY_VARIABLE).ok().filter(|key| !key.trim().is_empty())?;
    Some(Aes256Gcm::new(&blake3::derive_key("majlis vault 1", format!("{id} {}", key.trim()).as_bytes()).into()))
}

fn unseal(cipher: &Aes256Gcm, contents: &Contents, name: &str) -> Result<Vec<Secret>, Problem> {
    let open = |sealed: &Sealed| {
        let nonce = Nonce::<Aes256Gcm>::try_from(&*decode(&sealed.nonce)?).map_err(locked)?;
        let payload = Payload { msg: &decode(&sealed.ciphertext)?, aad: name.as_bytes() };
        let text = cipher.decrypt(&nonce, payload).map_err(|_| locked("the master key does not fit"))?;
        Ok(Secret { id: sealed.id.clone(), text: String::from_utf8(text).map_err(locked)? })
    };
    contents.secrets.get(name).into_iter().flatten().map(open).collect()
}

fn decode(text: &str) -> Result<Vec<u8>, Problem> {
    BASE64_STANDARD.decode(text.trim()).map_err(locked)
}

fn locked(cause: impl std::fmt::Display) -> Problem {
    Problem::VaultLocked { detail: cause.to_string() }
}
