use std::io::{IsTerminal, stdin};

use clap::{Args, Subcommand};
use console::Style;
use majlis_app::{App, local_time};
use majlis_protocol::api::Api;
use majlis_protocol::*;
use serde_json::json;

use crate::output::{Output, progress};
use crate::settings::Switch;

/// Sync with your other computers, encrypted from end to end.
#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Sync {
    /// If anything here would be replaced or deleted, only say what.
    #[arg(long)]
    ask: bool,
    /// Read every file at the target again, and make good those that are damaged.
    #[arg(long)]
    verify: bool,
    #[command(subcommand)]
    step: Option<Step>,
}

#[derive(Subcommand)]
enum Step {
    /// Turn sync on and print the recovery phrase, or change where it syncs.
    #[command(alias = "set-up")]
    Setup(Place),
    /// Join from another computer, or restore on a new one.
    Join {
        /// A code from `majlis pair computer`, or the recovery phrase [default: read from standard input]
        secret: Vec<String>,
        #[command(flatten)]
        place: Place,
    },
    /// Show the last good time, conflicts and failures.
    Status,
    /// Print the recovery phrase.
    Phrase,
    /// Whether this computer sends and takes the keys of models and of search.
    Keys {
        /// Whether it does.
        switch: Switch,
    },
    /// Have the rooms of a folder on another computer work in one on this.
    Folder {
        /// The folder's path on the other computer.
        there: String,
        /// Its path on this one.
        here: String,
    },
    /// Forget the key and the target. All data stays, here and there.
    Off,
}

#[derive(Args)]
struct Place {
    /// Sync through a folder that a cloud drive copies.
    #[arg(long, value_name = "DIR", conflicts_with = "relay")]
    folder: Option<String>,
    /// Sync through a relay that runs as `majlis relay --store`.
    #[arg(long, value_name = "URL")]
    relay: Option<String>,
}

impl Place {
    fn target(self) -> Option<SyncTarget> {
        self.folder.map(|path| SyncTarget::Folder { path }).or(self.relay.map(|url| SyncTarget::Relay { url }))
    }
}

impl Sync {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let status = match self.step {
            None => return sync(app, self.ask, self.verify, output).await,
            Some(Step::Setup(place)) => {
                app.set_up_sync(place.target().ok_or(Problem::SyncTargetNeeded)?).await?;
                progress("Write this phrase down. It alone opens your data. Then run `majlis sync`.", Style::new());
                return phrase(app, output).await;
            }
            Some(Step::Join { secret, place }) => {
                app.join_sync(if secret.is_empty() { ask_secret()? } else { secret.join(" ") }, place.target()).await?;
                return sync(app, false, false, output).await;
            }
            Some(Step::Phrase) => return phrase(app, output).await,
            Some(Step::Status) => app.sync_status().await?,
            Some(Step::Keys { switch }) => app.set_sync_keys(switch == Switch::On).await?,
            Some(Step::Folder { there, here }) => app.move_rooms(there, here).await?,
            Some(Step::Off) => app.turn_sync_off().await?,
        };
        output.result(&status, status_lines);
        Ok(())
    }
}

pub async fn export(app: &App, folder: String, output: Output) -> Result<(), Problem> {
    let folder = app.export_everything(folder).await?;
    output.result(&json!({ "folder": folder }), |_| [folder.clone()]);
    Ok(())
}

async fn phrase(app: &App, output: Output) -> Result<(), Problem> {
    let phrase = app.sync_phrase().await?;
    output.result(&json!({ "phrase": phrase }), |_| [phrase.clone()]);
    Ok(())
}

fn ask_secret() -> Result<String, Problem> {
    let typed = if stdin().is_terminal() {
        progress("The recovery phrase, or a pairing code:", Style::new());
        console::Term::stderr().read_secure_line()
    } else {
        std::io::read_to_string(stdin())
    };
    typed.map_err(|cause| Problem::file("standard input", cause))
}

async fn sync(app: &App, asks: bool, verifies: bool, output: Output) -> Result<(), Problem> {
    let mut report = app.sync_now(SyncOptions { may_replace: false, verifies }).await?;
    if report.awaits_consent {
        progress("This changes what is here, and keeps a copy of each thing but a key:", Style::new().yellow());
        report.changes.iter().for_each(|change| progress(&change_line(change), Style::new()));
        if !asks {
            report = app.sync_now(SyncOptions { may_replace: true, verifies }).await?;
        }
    }
    let copies = app.sync_status().await?.copies.filter(|_| !report.changes.is_empty());
    output.result(&report, |SyncReport { awaits_consent, sent, received, waiting, ignored, .. }| {
        if *awaits_consent {
            return vec!["Nothing was changed. `majlis sync` goes ahead.".into()];
        }
        let mut lines = vec![format!("Synced. Files received: {received}. Sent and read back: {sent}.")];
        lines.extend(copies.map(|copies| format!("The copies are in {copies}.")));
        lines.extend(
            (*waiting > 0).then(|| format!("Rooms that are running, or wait for a file: {waiting}. Sync again later.")),
        );
        lines.extend(
            ignored.iter().map(|name| format!("Ignored {name}: Majlis did not name it, so it may be a conflict copy.")),
        );
        lines
    });
    Ok(())
}

fn change_line(SyncChange { kind, name, fate, .. }: &SyncChange) -> String {
    let fate = match fate {
        SyncFate::Replaced => "replaced by another computer's version",
        SyncFate::Deleted => "deleted, as on another computer",
        SyncFate::BothKept => "changed on two computers; both versions are kept",
        SyncFate::LaterKept => "changed on two computers; the earlier version is among the copies",
        SyncFate::Restored => "deleted on one computer and changed on another, so it stays",
    };
    format!("  {} \"{name}\": {fate}", format!("{kind:?}").to_lowercase())
}

fn status_lines(status: &SyncStatus) -> Vec<String> {
    let Some(target) = &status.target else { return vec![Problem::SyncIsOff.to_string()] };
    let last_good = status.last_good.map_or("never".into(), |at| local_time(at, "%Y-%m-%d %H:%M"));
    let keys = if status.with_keys { "synced" } else { "stay on this computer" };
    let mut lines = vec![format!("Target: {target}"), format!("Last good sync: {last_good}"), format!("Keys: {keys}")];
    lines.extend(status.problem.iter().map(|problem| format!("The last try failed. {problem}")));
    lines.extend(status.copies.iter().map(|copies| format!("Copies: {copies}")));
    lines.extend(status.missing_folders.iter().map(|folder| format!("Not on this computer: {folder}")));
    lines.extend(status.conflicts.first().map(|_| "Conflicts:".into()));
    lines.extend(status.conflicts.iter().map(change_line));
    lines
}
