use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Timestamp;

/// A `[[source]]` of `config.toml`: where triggers come from, who counts, and what its workers may use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct SourceSettings {
    /// Letters, digits and hyphens. Its threads' ids begin with it.
    pub name: String,
    #[serde(flatten)]
    pub link: SourceLink,
    #[serde(default)]
    pub policy: SourcePolicy,
    /// The senders who count, whatever their letter case: names, addresses, `@domain`, or `*` for anyone. A schedule, a
    /// folder and a calendar have no senders.
    #[serde(default)]
    pub allow: Vec<String>,
    /// When absent, `document` for mail and GitHub, and `chat` for the rest.
    pub style: Option<Style>,
    /// Where its workers work. When absent, an empty folder of its own.
    pub workspace: Option<String>,
    /// When absent, `always_on.daily_tokens`.
    pub daily_tokens: Option<u64>,
    #[serde(default)]
    pub library: bool,
    #[serde(default)]
    pub connectors: bool,
    /// The named secrets that its workers may use.
    #[serde(default)]
    pub secrets: Vec<String>,
    /// The paired machines that its workers may use.
    #[serde(default)]
    pub machines: Vec<String>,
}

/// Nothing here is secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SourceLink {
    /// Events are posted to `/hooks/NAME`.
    Webhook {
        reply_url: Option<String>,
    },
    /// It starts a worker by itself, with no word from the router.
    Schedule {
        /// Five cron fields, or one local time such as `2027-03-01 09:00`.
        when: String,
        /// Such as `Asia/Riyadh`. Left empty in one that is saved, it becomes the user's.
        #[serde(default)]
        zone: String,
        task: String,
        /// Where its result is to be sent. With none, it is told in the always-on room.
        thread: Option<String>,
        /// A run that is later than this is skipped. When absent, 12 hours.
        late_minutes: Option<u32>,
        /// The source in which it was asked for. It has that one's folder, grants and budget.
        asked_in: Option<String>,
    },
    Folder {
        path: String,
    },
    /// Its secret is its ICS address.
    Calendar {
        /// When absent, 15.
        minutes_before: Option<u32>,
    },
    /// Its secret is the bot's token.
    Telegram {
        /// For a Bot API server of the user's own.
        api_url: Option<String>,
    },
    /// Its secret is the password. A server is `host` or `host:port`, and is spoken to over TLS unless it is on this computer.
    Email {
        address: String,
        /// When absent, the address.
        user: Option<String>,
        imap: String,
        smtp: String,
    },
    /// Its secret is a token.
    Github {
        /// Each as `owner/name`.
        repositories: Vec<String>,
        /// Events come to `/hooks/NAME`, under a signing secret, instead of being polled for.
        #[serde(default)]
        webhook: bool,
        /// For GitHub Enterprise.
        api_url: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SourcePolicy {
    /// Only what is addressed to the assistant, or comes on a thread that a worker follows.
    Explicit,
    /// The router judges each one.
    #[default]
    Candidate,
    Ignore,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// At most 100 words.
    Chat,
    Document,
}

impl SourceSettings {
    /// A webhook that nobody counts on, and that grants nothing.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            link: SourceLink::Webhook { reply_url: None },
            policy: SourcePolicy::default(),
            allow: Vec::new(),
            style: None,
            workspace: None,
            daily_tokens: None,
            library: false,
            connectors: false,
            secrets: Vec::new(),
            machines: Vec::new(),
        }
    }

    pub fn style(&self) -> Style {
        let is_formal = matches!(self.link, SourceLink::Email { .. } | SourceLink::Github { .. });
        self.style.unwrap_or(if is_formal { Style::Document } else { Style::Chat })
    }
}

impl SourceLink {
    /// Whether its events are other people's words, and can be answered.
    pub fn has_senders(&self) -> bool {
        !matches!(self, Self::Schedule { .. } | Self::Folder { .. } | Self::Calendar { .. })
    }
}

/// In one that is saved, an absent value keeps what is stored, as long as the source's server is the same.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct SourceSecrets {
    pub secret: Option<String>,
    /// That of GitHub's webhooks.
    pub signing: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Source {
    pub settings: SourceSettings,
    pub state: SourceState,
    pub has_secret: bool,
    pub tokens_today: u64,
    /// Of a schedule: its next three.
    pub next_runs: Vec<Timestamp>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum SourceState {
    /// The always-on room is off, or the source is ignored.
    #[default]
    Off,
    Connecting,
    Connected,
    /// It keeps trying.
    Disconnected {
        detail: String,
        since: Timestamp,
    },
}
