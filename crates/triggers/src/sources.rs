//! Setting up sources, and their secrets.

use std::sync::Arc;

use majlis_channels::Channel;
use majlis_protocol::*;
use majlis_store::blocking;
use serde::{Deserialize, Serialize};

use crate::{AlwaysOn, lock};

const VERSION: u32 = 1;
const MOST_SOURCES: usize = 200;
const NEXT_RUNS: usize = 3;
const HOOK_TOKEN: &str = "hook token";
const SHORTEST_TOKEN: usize = 16;

/// The version is last, since the vault shows a secret's end.
#[derive(Serialize, Deserialize)]
struct Sealed {
    secrets: SourceSecrets,
    version: u32,
}

/// A secret is stored for its servers, so editing their address never sends it elsewhere.
fn vault_name(SourceSettings { name, link, .. }: &SourceSettings) -> String {
    let servers = match link {
        SourceLink::Telegram { api_url } => format!("telegram {}", api_url.as_deref().unwrap_or_default()),
        SourceLink::Github { api_url, .. } => format!("github {}", api_url.as_deref().unwrap_or_default()),
        SourceLink::Email { imap, smtp, .. } => format!("email {imap} {smtp}"),
        SourceLink::Calendar { .. } => "calendar".into(),
        _ => String::new(),
    };
    format!("source {name} {servers}")
}

/// Its name is also a folder's, a part of an address and the start of its threads' ids.
pub(crate) fn check_settings(source: &SourceSettings, others: &[SourceSettings]) -> Result<(), Problem> {
    let name = &source.name;
    let is_plain =
        name.starts_with(char::is_alphanumeric) && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    let detail = if !is_plain || name.chars().count() > 40 {
        "its name must be up to 40 letters, digits and hyphens".into()
    } else if [ALWAYS_ON, WATCHDOG, "user", "commander", "majlis"].contains(&name.to_lowercase().as_str()) {
        "its name is one that Majlis uses".into()
    } else if others.iter().any(|other| other.name.to_lowercase() == name.to_lowercase()) {
        "another has its name".into()
    } else if others.len() >= MOST_SOURCES {
        format!("there are {MOST_SOURCES} sources already")
    } else {
        return Ok(());
    };
    Err(Problem::BadSource { name: name.clone(), detail })
}

impl AlwaysOn {
    pub async fn status(&self) -> Result<AlwaysOnStatus, Problem> {
        let (mut records, stored) = (self.store.sources().await?, self.vault.index());
        let own = lock(&self.presence).clone();
        let (presence, problem) = match own {
            here @ (Presence::Here, _) => here,
            _ => (
                if self.store.is_leased(majlis_store::SERVING).await? { Presence::Elsewhere } else { Presence::Off },
                None,
            ),
        };
        let describe = |settings: &SourceSettings| {
            let record = records.remove(&settings.name).unwrap_or_default();
            Source {
                state: record.state.filter(|_| presence != Presence::Off).unwrap_or_default(),
                has_secret: stored.contains_key(&vault_name(settings)),
                tokens_today: record.tokens_today,
                next_runs: majlis_channels::next_runs(&settings.link, majlis_store::now(), NEXT_RUNS),
                settings: settings.clone(),
            }
        };
        let settings = self.file.load()?;
        let (sources, secrets) = (settings.source.iter().map(describe).collect(), settings.secret);
        Ok(AlwaysOnStatus { presence, problem, has_hook_token: stored.contains_key(HOOK_TOKEN), sources, secrets })
    }

    pub fn source(&self, name: &str) -> Result<SourceSettings, Problem> {
        let found = self.settings().source.iter().find(|source| source.name == name).cloned();
        found.ok_or_else(|| Problem::UnknownSource { name: name.into() })
    }

    /// `replaces` is the one that was edited. With none, the name must be new.
    pub async fn save_source(
        &self,
        source: SourceSettings,
        typed: SourceSecrets,
        replaces: Option<&str>,
    ) -> Result<(), Problem> {
        let earlier = replaces.map(|name| self.source(name)).transpose()?;
        let (source, secrets) = self.complete(source, typed, earlier.as_ref()).await?;
        let mut others = self.file.load()?.source;
        others.retain(|other| Some(other.name.as_str()) != replaces);
        check_settings(&source, &others)?;
        open(&source, &secrets)?;
        let sealed =
            (secrets != SourceSecrets::default()).then(|| serde_json::to_string(&Sealed { secrets, version: VERSION }));
        self.seal(vault_name(&source), sealed.transpose().map_err(Problem::storage)?).await?;
        if earlier
            .as_ref()
            .is_none_or(|earlier| vault_name(earlier) != vault_name(&source) || !has_same_history(earlier, &source))
        {
            self.store.forget_cursor(&source.name).await?;
        }
        self.change_settings(|settings| {
            match settings.source.iter().position(|old| Some(old.name.as_str()) == replaces) {
                Some(place) => settings.source[place] = source.clone(),
                None => settings.source.push(source.clone()),
            }
        })?;
        match earlier.map(|earlier| vault_name(&earlier)).filter(|name| *name != vault_name(&source)) {
            Some(unused) => self.seal(unused, None).await,
            None => Ok(()),
        }
    }

    /// Says what it found.
    pub async fn test_source(
        &self,
        source: SourceSettings,
        typed: SourceSecrets,
        replaces: Option<&str>,
    ) -> Result<String, Problem> {
        let earlier = replaces.map(|name| self.source(name)).transpose()?;
        let (source, secrets) = self.complete(source, typed, earlier.as_ref()).await?;
        open(&source, &secrets)?.test().await.map_err(|detail| Problem::BadSource { name: source.name, detail })
    }

    /// The schedules that were asked for in it go too. Its folder and its log stay.
    pub async fn remove_source(&self, name: &str) -> Result<(), Problem> {
        let source = self.source(name)?;
        self.change_settings(|settings| {
            settings.source.retain(|source| source.name != name && owner_of(source) != name)
        })?;
        self.seal(vault_name(&source), None).await
    }

    pub async fn set_hook_token(&self, token: &str) -> Result<(), Problem> {
        if token.trim().len() < SHORTEST_TOKEN {
            return Err(Problem::BadSecret { detail: format!("a token needs {SHORTEST_TOKEN} characters or more") });
        }
        self.seal(HOOK_TOKEN.into(), Some(token.trim().into())).await.map(|()| self.changed())
    }

    pub(crate) async fn hook_token(&self) -> Result<Option<String>, Problem> {
        self.unseal(HOOK_TOKEN.into()).await
    }

    /// Differs once the hook token, or this source's secret, has been replaced.
    pub(crate) fn secret_version(&self, source: Option<&SourceSettings>) -> Option<String> {
        Some(self.vault.index().remove(&source.map_or(HOOK_TOKEN.into(), vault_name))?.pop()?.0)
    }

    pub(crate) async fn channel(&self, source: &SourceSettings) -> Result<Arc<dyn Channel>, Problem> {
        open(source, &self.secrets_of(source).await?)
    }

    async fn secrets_of(&self, source: &SourceSettings) -> Result<SourceSecrets, Problem> {
        let Some(text) = self.unseal(vault_name(source)).await? else { return Ok(SourceSecrets::default()) };
        match serde_json::from_str(&text) {
            Ok(Sealed { secrets, version: ..=VERSION }) => Ok(secrets),
            _ => Err(Problem::NewerData),
        }
    }

    async fn complete(
        &self,
        mut source: SourceSettings,
        typed: SourceSecrets,
        earlier: Option<&SourceSettings>,
    ) -> Result<(SourceSettings, SourceSecrets), Problem> {
        source.name = source.name.trim().to_owned();
        source.allow.retain(|sender| !sender.trim().is_empty());
        if let SourceLink::Schedule { zone, .. } = &mut source.link
            && zone.trim().is_empty()
        {
            *zone = majlis_channels::system_zone();
        }
        let kept = match earlier {
            Some(earlier) => self.secrets_of(&SourceSettings { name: earlier.name.clone(), ..source.clone() }).await?,
            None => SourceSecrets::default(),
        };
        let choose = |typed: Option<String>, kept| typed.or(kept).filter(|secret: &String| !secret.trim().is_empty());
        Ok((
            source,
            SourceSecrets { secret: choose(typed.secret, kept.secret), signing: choose(typed.signing, kept.signing) },
        ))
    }

    pub(crate) async fn seal(&self, name: String, secret: Option<String>) -> Result<(), Problem> {
        let vault = self.vault.clone();
        blocking(move || vault.set(&name, secret.as_deref())).await
    }

    /// The keychain is left alone unless there is something to open.
    pub(crate) async fn unseal(&self, name: String) -> Result<Option<String>, Problem> {
        let vault = self.vault.clone();
        let open = move || if vault.index().contains_key(&name) { vault.get(&name) } else { Ok(Vec::new()) };
        Ok(blocking(open).await?.pop().map(|secret| secret.text))
    }
}

/// The source whose folder, grants and budget it has.
pub(crate) fn owner_of(source: &SourceSettings) -> &str {
    match &source.link {
        SourceLink::Schedule { asked_in: Some(owner), .. } => owner,
        _ => &source.name,
    }
}

/// A cursor in one mailbox or folder means nothing in another.
fn has_same_history(earlier: &SourceSettings, source: &SourceSettings) -> bool {
    match (&earlier.link, &source.link) {
        (SourceLink::Email { .. } | SourceLink::Folder { .. }, link) => earlier.link == *link,
        (earlier, link) => std::mem::discriminant(earlier) == std::mem::discriminant(link),
    }
}

fn open(source: &SourceSettings, secrets: &SourceSecrets) -> Result<Arc<dyn Channel>, Problem> {
    majlis_channels::open(&source.link, secrets)
        .map_err(|detail| Problem::BadSource { name: source.name.clone(), detail })
}
