use clap::{Args, Subcommand, ValueEnum};
use majlis_app::{App, local_time};
use majlis_protocol::api::Api;
use majlis_protocol::*;

use crate::key::ask_key;
use crate::output::Output;
use crate::plan::absolute;
use crate::settings::Switch;

#[derive(Subcommand)]
pub enum Sources {
    /// List the sources, each with its state.
    List,
    /// Add a source. Its token, password or calendar address is asked for, or read from standard input.
    Add {
        /// What to call it.
        name: String,
        #[command(subcommand)]
        kind: Kind,
        #[command(flatten)]
        rules: Rules,
    },
    /// Change a source's rules.
    Set {
        /// The source, as `majlis sources list` names it.
        name: String,
        /// Enter its secrets again.
        #[arg(long)]
        new_secret: bool,
        #[command(flatten)]
        rules: Rules,
    },
    /// Try a source's settings, without taking or sending any message.
    Test {
        /// The source, as `majlis sources list` names it.
        name: String,
    },
    /// Start a schedule's job now, outside its timetable.
    Run {
        /// The schedule, as `majlis sources list` names it.
        name: String,
    },
    /// Remove a source, and its secret
    Remove {
        /// The source, as `majlis sources list` names it.
        name: String,
    },
}

#[derive(Subcommand)]
pub enum Kind {
    /// Events are posted to /hooks/NAME.
    Webhook {
        /// Where replies are posted.
        #[arg(long, value_name = "URL")]
        reply_url: Option<String>,
    },
    /// A worker does a task at set times
    Schedule {
        /// Five cron fields, or one local time such as "2027-03-01 09:00".
        #[arg(long)]
        when: String,
        /// A time zone, such as Asia/Riyadh [default: this computer's].
        #[arg(long)]
        zone: Option<String>,
        /// What the worker is to do.
        #[arg(long)]
        task: String,
        /// Where its result is to be sent, as SOURCE/THREAD.
        #[arg(long)]
        thread: Option<String>,
        /// A run that is later than this is skipped.
        #[arg(long, value_name = "N")]
        late_minutes: Option<u32>,
    },
    /// Files that are added, changed or removed in a folder
    Folder {
        /// The folder to watch.
        path: String,
    },
    /// Events of a calendar, by its ICS address
    Calendar {
        /// How long before an event it is told [default: 15].
        #[arg(long, value_name = "N")]
        minutes_before: Option<u32>,
    },
    /// A Telegram bot's chats
    Telegram {
        /// A Bot API server of your own.
        #[arg(long, value_name = "URL")]
        api_url: Option<String>,
    },
    /// A mailbox, by IMAP and SMTP
    Email {
        /// The mailbox's address.
        address: String,
        /// The server that it reads from.
        #[arg(long, value_name = "HOST[:PORT]")]
        imap: String,
        /// The server that it sends through.
        #[arg(long, value_name = "HOST[:PORT]")]
        smtp: String,
        /// The name to sign in with [default: the address].
        #[arg(long)]
        user: Option<String>,
    },
    /// Issues, pull requests and CI results
    Github {
        /// Each as OWNER/NAME.
        #[arg(required = true)]
        repositories: Vec<String>,
        /// Take signed webhooks instead of polling. The signing secret follows the token, on a line of its own.
        #[arg(long)]
        webhook: bool,
        /// For GitHub Enterprise, `https://HOST/api/v3`.
        #[arg(long, value_name = "URL")]
        api_url: Option<String>,
    },
}

#[derive(Args)]
pub struct Rules {
    /// Which of its events are acted on.
    #[arg(long, global = true)]
    policy: Option<Policy>,
    /// The senders who count: names, addresses, @domain, or * for anyone [default: nobody].
    #[arg(long, global = true, value_delimiter = ',', value_name = "SENDERS")]
    allow: Option<Vec<String>>,
    /// How its replies are written.
    #[arg(long, global = true)]
    style: Option<Manner>,
    /// Where its workers work [default: an empty folder of its own].
    #[arg(long, global = true, value_name = "DIR")]
    workspace: Option<String>,
    /// How many tokens it may use in a day.
    #[arg(long, global = true, value_name = "N")]
    daily_tokens: Option<u64>,
    /// Whether its workers may search the library.
    #[arg(long, global = true)]
    library: Option<Switch>,
    /// Whether its workers may use connectors.
    #[arg(long, global = true)]
    connectors: Option<Switch>,
    /// The named secrets that its workers may use.
    #[arg(long, global = true, value_delimiter = ',', value_name = "NAMES")]
    secrets: Option<Vec<String>>,
    /// The paired machines that its workers may use.
    #[arg(long, global = true, value_delimiter = ',', value_name = "NAMES")]
    machines: Option<Vec<String>>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Policy {
    /// Only what is addressed to the assistant.
    Explicit,
    /// The router judges each one.
    Candidate,
    /// None.
    Ignore,
}

#[derive(Clone, Copy, ValueEnum)]
enum Manner {
    /// At most 100 words.
    Chat,
    /// As long as the answer needs.
    Document,
}

impl Sources {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let status = app.always_on().await?;
        let named = |name: &str| {
            let found = status.sources.iter().find(|source| source.settings.name == name);
            found.map(|source| source.settings.clone()).ok_or_else(|| Problem::UnknownSource { name: name.into() })
        };
        let status = match self {
            Self::List => status.clone(),
            Self::Add { name, kind, rules } => {
                let source = rules.applied_to(SourceSettings { link: kind.link()?, ..SourceSettings::named(&name) })?;
                let secrets = ask_secrets(&source)?;
                app.save_source(source, secrets, None).await?
            }
            Self::Set { name, new_secret, rules } => {
                let source = rules.applied_to(named(&name)?)?;
                let secrets = if new_secret { ask_secrets(&source)? } else { SourceSecrets::default() };
                app.save_source(source, secrets, Some(name)).await?
            }
            Self::Test { name } => {
                output.result(&app.test_source(named(&name)?, SourceSecrets::default(), Some(name)).await?, |found| {
                    [found.clone()]
                });
                return Ok(());
            }
            Self::Run { name } => {
                app.run_schedule(name).await?;
                app.always_on().await?
            }
            Self::Remove { name } => app.remove_source(name).await?,
        };
        output.result(&status.sources, |sources| sources.iter().map(line).collect::<Vec<_>>());
        Ok(())
    }
}

impl Kind {
    fn link(self) -> Result<SourceLink, Problem> {
        Ok(match self {
            Self::Webhook { reply_url } => SourceLink::Webhook { reply_url },
            Self::Schedule { when, zone, task, thread, late_minutes } => SourceLink::Schedule {
                when,
                zone: zone.unwrap_or_default(),
                task,
                thread,
                late_minutes,
                asked_in: None,
            },
            Self::Folder { path } => SourceLink::Folder { path: absolute(path.as_ref())? },
            Self::Calendar { minutes_before } => SourceLink::Calendar { minutes_before },
            Self::Telegram { api_url } => SourceLink::Telegram { api_url },
            Self::Email { address, imap, smtp, user } => SourceLink::Email { address, user, imap, smtp },
            Self::Github { repositories, webhook, api_url } => SourceLink::Github { repositories, webhook, api_url },
        })
    }
}

impl Rules {
    fn applied_to(self, now: SourceSettings) -> Result<SourceSettings, Problem> {
        let policy = self.policy.map(|policy| match policy {
            Policy::Explicit => SourcePolicy::Explicit,
            Policy::Candidate => SourcePolicy::Candidate,
            Policy::Ignore => SourcePolicy::Ignore,
        });
        let style = self.style.map(|style| if matches!(style, Manner::Chat) { Style::Chat } else { Style::Document });
        Ok(SourceSettings {
            policy: policy.unwrap_or(now.policy),
            allow: self.allow.unwrap_or(now.allow),
            style: style.or(now.style),
            workspace: self.workspace.map(|path| absolute(path.as_ref())).transpose()?.or(now.workspace),
            daily_tokens: self.daily_tokens.or(now.daily_tokens),
            library: self.library.map_or(now.library, |switch| switch == Switch::On),
            machines: self.machines.unwrap_or(now.machines),
            connectors: self.connectors.map_or(now.connectors, |switch| switch == Switch::On),
            secrets: self.secrets.unwrap_or(now.secrets),
            ..now
        })
    }
}

fn ask_secrets(SourceSettings { name, link, .. }: &SourceSettings) -> Result<SourceSecrets, Problem> {
    if matches!(link, SourceLink::Webhook { .. } | SourceLink::Schedule { .. } | SourceLink::Folder { .. }) {
        return Ok(SourceSecrets::default());
    }
    let mut typed = ask_key(name)?;
    if matches!(link, SourceLink::Github { webhook: true, .. }) && typed.lines().count() < 2 {
        typed = format!("{}\n{}", typed.trim_end(), ask_key(&format!("{name}'s webhooks"))?);
    }
    let mut lines = typed.lines().map(str::to_owned);
    Ok(SourceSecrets { secret: lines.next(), signing: lines.next() })
}

pub fn line(Source { settings, state, tokens_today, next_runs, .. }: &Source) -> String {
    let kind = serde_json::json!(settings.link)["kind"].as_str().unwrap_or_default().to_owned();
    let state = match state {
        SourceState::Disconnected { detail, .. } => format!("disconnected ({detail})"),
        other => format!("{other:?}").to_lowercase(),
    };
    let next = next_runs.iter().map(|at| format!(", {}", local_time(*at, "%a %Y-%m-%d %H:%M"))).collect::<String>();
    let next = next.strip_prefix(',').map(|runs| format!(". Next:{runs}")).unwrap_or_default();
    let nobody =
        if settings.link.has_senders() && settings.allow.is_empty() { ". Nobody counts yet: see --allow" } else { "" };
    format!("{:16} {kind:9} {state}, {tokens_today} tokens today{next}{nobody}", settings.name)
}
