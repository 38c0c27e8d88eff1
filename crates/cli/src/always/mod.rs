//! The always-on room from the command line. These work while the window or `majlis serve` runs it.

pub mod secrets;
pub mod sources;

use std::process::ExitCode;

use clap::{Args, Subcommand};
use majlis_app::{App, local_time};
use majlis_protocol::api::Api;
use majlis_protocol::*;

use crate::follow::Follower;
use crate::output::Output;
use crate::run::Setting;
use crate::settings::Switch;

const WHEN: &str = "%m-%d %H:%M";

#[derive(Subcommand)]
pub enum Always {
    /// Say whether it is running, and show its policy and its latest notices.
    Status,
    /// Change the always-on room's settings. An empty text takes a setting away.
    Set(Box<Changes>),
    /// Write to the router, or to a worker. `majlis rooms show always-on` shows the answer.
    Say {
        /// The message.
        text: String,
        /// The job whose worker it is for.
        #[arg(long, value_name = "JOB", default_value = ALWAYS_ON)]
        to: String,
    },
    /// Ask the watchdog why something failed, or have it change a policy or a rule.
    Ask {
        /// What to ask, in your own words.
        question: String,
        #[command(flatten)]
        setting: Setting,
    },
    /// List the jobs. Each is a room, so `majlis rooms show JOB` shows its steps.
    Jobs {
        /// Closed jobs to pass over.
        #[arg(long, default_value_t = 0)]
        skip: u32,
    },
    /// Stop a job, or turn a draft down.
    Stop {
        /// Its id, as `majlis always jobs` lists it.
        job: String,
    },
    /// Apply a draft that is on offer.
    Accept {
        /// Its id, as `majlis always jobs` lists it.
        job: String,
    },
    /// List the triggers, each with what became of it.
    Log {
        /// Only this source's.
        source: Option<String>,
        /// Only those before this number.
        #[arg(long, value_name = "N")]
        before: Option<u32>,
    },
    /// List the replies that have not been sent.
    Outbox {
        /// Try this one again now.
        #[arg(long, value_name = "ID")]
        retry: Option<String>,
        /// Give this one up.
        #[arg(long, value_name = "ID")]
        discard: Option<String>,
    },
    /// Store the bearer token for webhooks, which is asked for or read from standard input.
    Token,
}

#[derive(Args)]
pub struct Changes {
    /// Whether the window runs it.
    #[arg(long)]
    window: Option<Switch>,
    /// What the router is to do, and what to leave alone.
    #[arg(long, value_name = "TEXT")]
    policy: Option<String>,
    /// Whether workers may prepare drafts that nobody asked for.
    #[arg(long)]
    speculation: Option<Switch>,
    /// Whether the router uses the cheap model
    #[arg(long)]
    cheap_router: Option<Switch>,
    /// When all that is not addressed to the assistant waits, and no notification is shown.
    #[arg(long, value_name = "22:00-07:00")]
    quiet_hours: Option<String>,
    /// Where the window takes webhooks.
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// The tokens that a source may use in a day, unless it sets its own.
    #[arg(long, value_name = "N")]
    daily_tokens: Option<u64>,
    /// The tokens that one draft may use.
    #[arg(long, value_name = "N")]
    draft_tokens: Option<u64>,
}

impl Always {
    pub async fn perform(self, app: &App, output: Output) -> Result<ExitCode, Problem> {
        match self {
            Self::Status => {
                let (status, settings) = (app.always_on().await?, app.overview().await?.settings.always_on);
                let notices = app.notices().await?;
                let all = serde_json::json!({ "status": status, "settings": settings, "notices": notices });
                let presence = if status.presence == Presence::Off { "It is not running." } else { "It is running." };
                let lines = [presence.to_owned(), format!("Policy: {}", settings.policy)].into_iter();
                output.result(&all, |_| {
                    lines
                        .chain(status.sources.iter().map(sources::line))
                        .chain(notices.iter().take(10).map(notice_line))
                });
            }
            Self::Set(changes) => {
                let settings = changes.applied_to(app.overview().await?.settings.always_on);
                output.result(&app.set_always_on(settings).await?.settings.always_on, |_| []);
            }
            Self::Say { text, to } => {
                app.tell(RoomId(to), text).await?;
                let is_off = app.always_on().await?.presence == Presence::Off;
                output.result(&(), |()| is_off.then(|| "It will be read once the always-on room is running.".into()));
            }
            Self::Ask { question, .. } => {
                let (room, follower) =
                    (app.open_room(RoomId(WATCHDOG.into())).await?.room.id, Follower::new(app, output, None)?);
                app.send(room.clone(), Said { text: question, ..Said::default() }).await?;
                return follower.follow(room).await;
            }
            Self::Jobs { skip } => {
                output.result(&app.jobs(skip).await?, |jobs| jobs.iter().flat_map(job_lines).collect::<Vec<_>>())
            }
            Self::Stop { job } => output.result(&app.stop_job(RoomId(job)).await?, |()| []),
            Self::Accept { job } => {
                let follower = Follower::new(app, output, None)?;
                app.accept_draft(RoomId(job.clone())).await?;
                return follower.follow(RoomId(job)).await;
            }
            Self::Log { source, before } => {
                output.result(&app.triggers(source, before).await?, |all| {
                    all.iter().map(trigger_line).collect::<Vec<_>>()
                });
            }
            Self::Outbox { retry, discard } => {
                for (id, retry) in
                    [(retry, true), (discard, false)].into_iter().filter_map(|(id, retry)| Some((id?, retry)))
                {
                    app.settle_reply(id, retry).await?;
                }
                output.result(&app.outbox().await?, |all| all.iter().map(letter_line).collect::<Vec<_>>());
            }
            Self::Token => output.result(&app.set_hook_token(crate::key::ask_key("webhooks")?).await?, |()| []),
        }
        Ok(ExitCode::SUCCESS)
    }
}

impl Changes {
    fn applied_to(self, now: AlwaysOnSettings) -> AlwaysOnSettings {
        let switched = |switch: Option<Switch>, now| switch.map_or(now, |switch| switch == Switch::On);
        let typed = |text: Option<String>, now| text.or(now).filter(|text: &String| !text.is_empty());
        AlwaysOnSettings {
            on: switched(self.window, now.on),
            policy: self.policy.unwrap_or(now.policy),
            speculation: switched(self.speculation, now.speculation),
            cheap_router: switched(self.cheap_router, now.cheap_router),
            quiet_hours: typed(self.quiet_hours, now.quiet_hours),
            listen: typed(self.listen, now.listen),
            daily_tokens: self.daily_tokens.unwrap_or(now.daily_tokens),
            draft_tokens: self.draft_tokens.unwrap_or(now.draft_tokens),
            ..now
        }
    }
}

pub fn notice_line(Notice { kind, subject, detail, at }: &Notice) -> String {
    let subject = if subject.is_empty() { "The router" } else { subject };
    let words = match kind {
        NoticeKind::Said => "says",
        NoticeKind::NeedsYou => "needs you",
        NoticeKind::Offered => "offers a draft",
        NoticeKind::NotDelivered => "has a reply that was not delivered",
        NoticeKind::OverBudget => "is over its budget",
        NoticeKind::SourceDown => "is disconnected",
        NoticeKind::RouterStuck | NoticeKind::JobStuck => "is stuck",
        NoticeKind::SyncFailed => "could not be synced with",
        NoticeKind::Mended => "was helped by the watchdog",
    };
    format!("{}  {subject} {words}: {detail}", local_time(*at, WHEN))
}

fn job_lines(Job { id, task, source, state, began, next, is_undelivered, .. }: &Job) -> Vec<String> {
    let (whose, lost) =
        (source.as_deref().unwrap_or("you"), if *is_undelivered { ", and its result was not delivered" } else { "" });
    let heading =
        format!("{}  {id}, for {whose}, {}{lost}: {}", local_time(*began, WHEN), state.in_words(), first_line(task));
    [heading]
        .into_iter()
        .chain(next.iter().filter(|_| *state == JobState::NeedsYou).map(|next| format!("    {next}")))
        .collect()
}

fn trigger_line(Trigger { number, thread, sender, text, at, fate, .. }: &Trigger) -> String {
    format!(
        "{}  t{number} on {thread} from {sender}, {}: {:.80}",
        local_time(*at, WHEN),
        fate.in_words(),
        first_line(text)
    )
}

fn letter_line(Letter { id, thread, state, tries, detail, .. }: &Letter) -> String {
    let state = if *state == LetterState::GivenUp { "given up" } else { "waiting" };
    format!("{id}  to {thread}, {state} after {tries} tries. {}", detail.as_deref().unwrap_or_default())
}

fn first_line(text: &str) -> &str {
    text.trim().lines().next().unwrap_or_default()
}
