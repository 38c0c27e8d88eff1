//! The way of every command, a model's or a check's: consent, a snapshot, the sandbox, and then a look at what it changed.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use majlis_engine::{CallContext, Signal, ToolOutput};
use majlis_protocol::{Activity, Category, Confinement, Detail, OperationState};
use majlis_workspace::shell::{self, Exit, Intent, Running};
use majlis_workspace::{Leash, confinement};
use tokio_util::sync::CancellationToken;

use crate::Desk;
use crate::gate::Need;
use crate::typed::ToolError;

const NOT_FOUND: i32 = 127;
const PATHS_SHOWN: usize = 20;
const SIGNS_OF_NO_NETWORK: &str = "could not resolve|failure in name resolution|network is unreachable|couldn't connect|\
    failed to establish a new connection|eai_again|getaddrinfo|urlopen error|connect eperm|socket: operation not permitted";
const SIGNS_OF_NO_ACCESS: &str = "permission denied|read-only file system|operation not permitted|eacces|erofs";

#[derive(Clone, Copy, Default)]
pub(crate) struct Wishes {
    pub network: bool,
    pub unsandboxed: bool,
    /// The user wrote it, as a check.
    pub is_users: bool,
}

pub(crate) struct Command {
    script: String,
    running: Running,
    leash: Leash,
    is_tracked: bool,
    is_detached: bool,
}

impl Command {
    pub async fn start(script: &str, wishes: Wishes, desk: &Desk, cx: &CallContext) -> Result<Self, ToolError> {
        let loan = desk.skills.loan(script);
        let intent = Intent::of(script, desk.workspace.root(), &loan.folders);
        let leash = choose_leash(script, &intent, wishes, desk, cx).await?;
        let exits =
            if leash == Leash::ReadOnly { None } else { prepare_undo(script, &intent, wishes, desk, cx).await? };
        let is_tracked = exits.is_some();
        let start = shell::start(
            script,
            &desk.workspace,
            leash,
            &loan,
            Duration::from_secs(desk.limits.command_seconds.into()),
            exits,
        );
        let failure = match cx.stop.run_until_cancelled(start).await {
            Some(Ok(running)) => {
                return Ok(Self { script: script.to_owned(), running, leash, is_tracked, is_detached: false });
            }
            Some(Err(cause)) if cause.kind() == std::io::ErrorKind::ArgumentListTooLong => {
                "the command is too long. Save it as a script with write_file, and run that.".into()
            }
            Some(Err(cause)) => format!("bash could not be started in {}: {cause}", desk.workspace.root().display()),
            None => "stopped before the command began.".into(),
        };
        if is_tracked {
            desk.tracking(|tracker| tracker.command_ended(None)).await?;
        }
        Err(failure.into())
    }

    pub async fn wait(&mut self, stop: &CancellationToken) -> Exit {
        self.running.wait(stop).await
    }

    /// It goes on in the background. Returns whether its output is being logged.
    pub async fn detach(&mut self, log: &Path, desk: &Desk) -> bool {
        let script = self.script.clone();
        if self.is_tracked {
            self.is_detached = true;
            // A failure to record shows again when the command ends.
            let _ = desk.tracking(move |tracker| tracker.command_detached(&script)).await;
        }
        self.running.log_to(log, &desk.secrets).is_ok()
    }

    pub async fn conclude(self, exit: Exit, desk: &Desk, cx: &CallContext) -> ToolOutput {
        let mut text = self.running.output();
        drop(self.running);
        let (state, note) = verdict(exit, text.is_empty(), desk).await;
        let mut notes = Vec::from_iter(note.into_iter().chain(sandbox_hint(&text, self.leash).map(str::to_owned)));
        if self.is_tracked {
            let job = self.is_detached.then(|| self.script.clone());
            notes.extend(review_changes(&self.script, job, desk, cx).await);
        }
        for note in notes {
            text += &format!("{}[{note}]", if text.is_empty() || text.ends_with('\n') { "" } else { "\n" });
        }
        ToolOutput::new(state, text).with(Detail::Ran { exit_code: exit_code(exit) })
    }
}

/// Records what a command changed, and says what of that was put back or lost. `job` is its text, if it was detached.
pub(crate) async fn review_changes(script: &str, job: Option<String>, desk: &Desk, cx: &CallContext) -> Option<String> {
    let review = async {
        desk.tracking(move |tracker| tracker.command_ended(job.as_deref())).await?;
        desk.review_hooks(script, cx).await
    };
    match review.await {
        Ok(paths) if paths.is_empty() => None,
        Ok(paths) => Some(format!(
            "Put back, because git would run it outside the sandbox and the user did not agree: {}",
            paths.join(", ")
        )),
        Err(cause) => Some(format!("What it changed could not be recorded for undo ({cause}). Tell the user.")),
    }
}

async fn choose_leash(
    script: &str,
    intent: &Intent,
    wishes: Wishes,
    desk: &Desk,
    cx: &CallContext,
) -> Result<Leash, ToolError> {
    let reason_to_leave = if intent.raises_privilege {
        Some(Category::Privilege)
    } else if !intent.sensitive.is_empty() {
        Some(Category::Sensitive)
    } else {
        (wishes.unsandboxed || matches!(confinement(), Confinement::None { .. })).then_some(Category::Outside)
    };
    if let Some(category) = reason_to_leave {
        // Each such command is judged by itself, but a "no" to keys or to root holds for all of them.
        let scope = if category == Category::Outside { script.to_owned() } else { String::new() };
        let need = Need { paths: intent.sensitive.clone(), scope, leaves_sandbox: true, ..Need::new(category, script) };
        return Ok(desk.gate.permit(need, cx).await.map(|()| Leash::None)?);
    }
    if wishes.network || intent.uses_network {
        return Ok(desk.gate.permit(Need::new(Category::Network, script), cx).await.map(|()| Leash::Online)?);
    }
    Ok(if intent.only_reads {
        Leash::ReadOnly
    } else if desk.gate.allows(Category::Network) {
        Leash::Online
    } else {
        Leash::Offline
    })
}

/// Returns the file for the command's keeper, or nothing if the user let it run with no snapshot at all.
pub(crate) async fn prepare_undo(
    script: &str,
    intent: &Intent,
    wishes: Wishes,
    desk: &Desk,
    cx: &CallContext,
) -> Result<Option<File>, ToolError> {
    let (stop, journal) = (cx.stop.clone(), cx.journal.clone());
    let prepared = desk.tracking(move |tracker| {
        if tracker.has_snapshot() {
            return tracker.prepare(&stop);
        }
        journal.signal(Signal::Activity(Activity::Saving));
        let uncopied = tracker.prepare(&stop);
        journal.signal(Signal::Activity(Activity::Working));
        uncopied
    });
    // The first command also needs the login shell's PATH, which is read meanwhile.
    let (_, uncopied) = tokio::join!(shell::search_path(), prepared);
    if cx.stop.is_cancelled() {
        return Err("stopped before the command began.".into());
    }
    let ask = |paths| desk.gate.permit(Need { paths, ..Need::new(Category::Delete, script) }, cx);
    let without_undo = async |cause| Ok(ask(vec![format!(". ({cause})")]).await.map(|()| None)?);
    let mut uncopied = match uncopied {
        Ok(uncopied) => uncopied,
        Err(cause) if cause.kind() == majlis_undo::TOO_MANY => {
            let cure = "Use the file tools, or ask the user to choose a smaller folder or raise undo_mb";
            return Err(format!("not run: it could write, and the folder holds {cause}. {cure}.").into());
        }
        Err(cause) => return without_undo(cause).await,
    };
    if !wishes.is_users && (intent.destroys || !uncopied.is_empty()) {
        uncopied.truncate(PATHS_SHOWN);
        ask(uncopied).await?;
    }
    match desk.tracking(|tracker| tracker.command_begins()).await {
        Ok(exits) => Ok(Some(exits)),
        Err(cause) => without_undo(cause).await,
    }
}

async fn verdict(exit: Exit, is_silent: bool, desk: &Desk) -> (OperationState, Option<String>) {
    let note = match exit {
        Exit::Code(0) => return (OperationState::Done, is_silent.then(|| "Exit code 0, with no output.".into())),
        Exit::Stopped => {
            return (
                OperationState::Uncertain,
                Some("Interrupted: it was stopped part-way, and may have had effects.".into()),
            );
        }
        Exit::Code(NOT_FOUND) => {
            let folders: Vec<_> = shell::search_path().await.iter().map(|folder| folder.to_string_lossy()).collect();
            format!("Exit code {NOT_FOUND}: a program was not found. Searched: {}", folders.join(", "))
        }
        Exit::Code(code) => format!("Exit code {code}."),
        Exit::TimedOut => {
            format!("Ended at the time limit of {} s. It may have had effects.", desk.limits.command_seconds)
        }
        Exit::Flooded => format!("Ended after printing {} GB. Filter its output.", shell::MOST_OUTPUT >> 30),
    };
    (OperationState::Failed, Some(note))
}

/// The system tells a command only that something is not permitted, so this goes by what the command printed.
fn sandbox_hint(output: &str, leash: Leash) -> Option<&'static str> {
    let end = output[output.floor_char_boundary(output.len().saturating_sub(4096))..].to_lowercase();
    let shows = |signs: &str| signs.split('|').any(|sign| end.contains(sign));
    if leash == Leash::Offline && shows(SIGNS_OF_NO_NETWORK) {
        Some("The sandbox blocks the network. To ask the user for it, call bash again with `network` set.")
    } else {
        (leash != Leash::None && shows(SIGNS_OF_NO_ACCESS)).then_some(
            "The sandbox may have blocked this: only the workspace, granted folders and $TMPDIR can be used, and no network. \
             Work there, ask the user to grant a folder, or ask by calling bash with `network` or `unsandboxed` set.",
        )
    }
}

pub(crate) fn exit_code(exit: Exit) -> Option<i32> {
    if let Exit::Code(code) = exit { Some(code) } else { None }
}
