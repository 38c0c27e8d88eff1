//! Blanks a connector's secrets out of whatever it says.

use std::path::Path;
use std::sync::{Arc, Mutex};

use majlis_protocol::{BLANKED, ConnectorTransport};
use majlis_workspace::shell;
use percent_encoding::percent_decode_str;
use serde_json::Value;
use url::{Url, form_urlencoded};

use crate::lock;
use crate::transport::pairs;

/// A shorter value, such as "production", occurs in ordinary text.
const SHORTEST: usize = 12;
/// For one whose name says that it is a secret.
const SHORTEST_NAMED: usize = 6;
const SHORTEST_IN_PATH: usize = 20;
const TELLING_WORDS: [&str; 7] = ["key", "token", "secret", "pass", "pwd", "auth", "credential"];
/// A name that ends in one of these says what a server is pointed at, which its results will name.
const PLAIN_WORDS: &str = "model repo repository owner org organization project region host hostname domain user \
    username name database db schema bucket workspace team channel tools toolsets mode tz timezone";
const SCHEMES: [&str; 3] = ["Bearer ", "Basic ", "Token "];

#[derive(Clone, Default)]
pub(crate) struct Secrets(Arc<Mutex<Vec<String>>>);

impl Secrets {
    pub fn learn(&self, transport: &ConnectorTransport) {
        match transport {
            ConnectorTransport::Local { command, variables, .. } => {
                pairs(variables).for_each(|(name, value)| self.learn_value(name, value));
                let words = shell::words(command).unwrap_or_default();
                for (before, word) in words.iter().zip(words.iter().skip(1)) {
                    let (name, value) =
                        word.split_once('=').filter(|(name, _)| !name.contains("://")).unwrap_or((before, word));
                    self.learn_address(value);
                    let header =
                        word.strip_prefix("--header=").or(["--header", "-H"].contains(&&**before).then_some(word));
                    if let Some((name, value)) = header.and_then(|header| header.split_once(':')) {
                        self.learn_header(name, value);
                    }
                    if is_telling(name) && !name.contains('/') && !value.starts_with('-') {
                        self.learn_value(name, value);
                    }
                }
            }
            ConnectorTransport::Remote { url, headers, client_secret, .. } => {
                self.learn_address(url);
                pairs(headers).for_each(|(name, value)| self.learn_header(name, value));
                client_secret.iter().for_each(|secret| self.add(secret));
            }
        }
    }

    /// Also as it is spelt within JSON and within an address.
    pub fn add(&self, secret: &str) {
        if secret.len() < SHORTEST_NAMED {
            return;
        }
        let (mut secrets, quoted) = (lock(&self.0), Value::from(secret).to_string());
        let encoded: String = form_urlencoded::byte_serialize(secret.as_bytes()).collect();
        for spelling in [secret, &quoted[1..quoted.len() - 1], &encoded] {
            if !secrets.iter().any(|known| known == spelling) {
                secrets.push(spelling.to_owned());
            }
        }
        // One may hold another.
        secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
    }

    pub fn blank(&self, text: &str) -> String {
        lock(&self.0).iter().fold(text.to_owned(), |text, secret| text.replace(secret, BLANKED))
    }

    pub fn blank_within(&self, json: &mut Value) {
        match json {
            Value::String(text) => *text = self.blank(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.blank_within(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.blank_within(field)),
            _ => {}
        }
    }

    fn learn_header(&self, name: &str, value: &str) {
        // After its scheme, whatever that is.
        self.learn_value(name, value.trim().rsplit(' ').next().unwrap_or(value));
    }

    /// Results must still be able to name the folder, site or account that a server was pointed at, and to use a
    /// plain word such as "postgres".
    fn learn_value(&self, name: &str, value: &str) {
        if let Some(credential) = SCHEMES.iter().find_map(|scheme| value.strip_prefix(scheme)) {
            return self.learn_value("token", credential.trim());
        }
        self.learn_parts(value);
        let is_secret = match is_telling(name) {
            true => value.len() >= SHORTEST || !value.chars().all(|c| c.is_ascii_lowercase()),
            false => value.len() >= SHORTEST && !is_mail_address(value) && !is_plain(name, value),
        };
        let is_folder = Path::new(value).is_absolute() && Path::new(value).exists();
        if !self.learn_address(value) && !is_folder && is_secret {
            self.add(value);
        }
    }

    /// A value may be a JSON object of headers, or a database's `Server=…;Password=…`.
    fn learn_parts(&self, value: &str) {
        let json: Value = serde_json::from_str(value).unwrap_or_default();
        let fields = json.as_object().into_iter().flatten().map(|(name, field)| (name.as_str(), crate::text(field)));
        let settings = value.split(';').filter_map(|part| part.split_once('=')).filter(|(name, _)| !name.contains('/'));
        fields
            .chain(settings)
            .filter(|(name, _)| is_telling(name))
            .for_each(|(name, part)| self.learn_value(name, part));
    }

    /// Says whether it is one.
    fn learn_address(&self, text: &str) -> bool {
        let Some(url) = Url::parse(text).ok().filter(Url::has_host) else { return false };
        let password = url.password().unwrap_or(url.username());
        self.learn_value("password", password);
        self.learn_value("password", &percent_decode_str(password).decode_utf8_lossy());
        url.query_pairs().for_each(|(name, value)| self.learn_value(&name, &value));
        url.path().split('/').filter(|part| part.len() >= SHORTEST_IN_PATH).for_each(|part| self.add(part));
        true
    }
}

fn is_telling(name: &str) -> bool {
    TELLING_WORDS.iter().any(|word| name.to_lowercase().contains(word))
}

fn is_plain(name: &str, value: &str) -> bool {
    let last = name.rsplit(['_', '-']).next().unwrap_or(name);
    !value.contains(['=', '@']) && PLAIN_WORDS.split(' ').any(|word| word.eq_ignore_ascii_case(last))
}

fn is_mail_address(text: &str) -> bool {
    !text.contains([':', '/']) && text.split_once('@').is_some_and(|(_, host)| host.contains('.'))
}
