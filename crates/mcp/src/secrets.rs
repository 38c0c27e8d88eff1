//! Blanks a connector's secrets out of whatever it says.

use std::path::Path;
use std::sync::{Arc, Mutex};

use majlis_protocol::{BLANKED, ConnectorTransport};
use majlis_workspace::shell;
use serde_json::Value;
use url::Url;

use crate::lock;
use crate::transport::pairs;

/// A shorter value, such as "production", occurs in ordinary text.
const SHORTEST: usize = 12;
/// For one whose name says that it is a secret.
const SHORTEST_NAMED: usize = 6;
const SHORTEST_IN_PATH: usize = 20;
const TELLING_WORDS: [&str; 6] = ["key", "token", "secret", "pass", "auth", "credential"];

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
                    if is_telling(name) && !name.contains('/') && !value.starts_with('-') {
                        self.learn_value(name, value);
                    }
                }
            }
            ConnectorTransport::Remote { url, headers, client_secret, .. } => {
                self.learn_address(url);
                // After a scheme such as "Bearer".
                pairs(headers)
                    .for_each(|(name, value)| self.learn_value(name, value.trim().rsplit(' ').next().unwrap_or(value)));
                client_secret.iter().for_each(|secret| self.add(secret));
            }
        }
    }

    pub fn add(&self, secret: &str) {
        let mut secrets = lock(&self.0);
        if secret.len() >= SHORTEST_NAMED && !secrets.iter().any(|known| known == secret) {
            secrets.push(secret.to_owned());
            // One may hold another.
            secrets.sort_by_key(|secret| std::cmp::Reverse(secret.len()));
        }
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

    /// Results must still be able to name the folder, site or account that a server was pointed at, and to use a
    /// plain word such as "postgres".
    fn learn_value(&self, name: &str, value: &str) {
        let is_secret = match is_telling(name) {
            true => value.len() >= SHORTEST || !value.chars().all(|c| c.is_ascii_lowercase()),
            false => value.len() >= SHORTEST && !is_mail_address(value),
        };
        let is_folder = Path::new(value).is_absolute() && Path::new(value).exists();
        if !self.learn_address(value) && !is_folder && is_secret {
            self.add(value);
        }
    }

    /// Says whether it is one.
    fn learn_address(&self, text: &str) -> bool {
        let Some(url) = Url::parse(text).ok().filter(Url::has_host) else { return false };
        self.learn_value("password", url.password().unwrap_or(url.username()));
        url.query_pairs().for_each(|(name, value)| self.learn_value(&name, &value));
        url.path().split('/').filter(|part| part.len() >= SHORTEST_IN_PATH).for_each(|part| self.add(part));
        true
    }
}

fn is_telling(name: &str) -> bool {
    TELLING_WORDS.iter().any(|word| name.to_lowercase().contains(word))
}

fn is_mail_address(text: &str) -> bool {
    !text.contains([':', '/']) && text.split_once('@').is_some_and(|(_, host)| host.contains('.'))
}
