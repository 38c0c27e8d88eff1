use std::sync::Arc;
use std::time::Duration;

use majlis_engine::{CallContext, Effect, Job, ToolOutput, spill};
use majlis_protocol::{Body, Detail, JobEnded, OperationState};
use majlis_workspace::shell::Exit;

use schemars::JsonSchema;
use serde::Deserialize;
use tokio_util::sync::CancellationToken;

use crate::Desk;
use crate::commands::{Command, Wishes, exit_code};
use crate::typed::{Outcome, TypedTool};

const MOST_JOBS: usize = 32;

/// Run a command in a new bash, in the workspace, with no input. It can write only there, to granted
/// folders and to $TMPDIR. What it starts ends when it exits, so use `background`, not &.
#[derive(Deserialize, JsonSchema)]
pub struct Bash {
    command: String,
    /// Return at once. The result comes as a message.
    #[serde(default)]
    background: bool,
    /// Ask the user to let it use the network.
    #[serde(default)]
    network: bool,
    /// Ask the user to let it out of the sandbox. A last resort.
    #[serde(default)]
    unsandboxed: bool,
}

impl TypedTool for Bash {
    const NAME: &'static str = "bash";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        if self.background && cx.jobs.running().values().filter(|job| !job.is_worker).count() >= MOST_JOBS {
            return Err(format!("{MOST_JOBS} jobs are running already. Wait for one, or end one with stop_job.").into());
        }
        if let Some(refusal) = desk.skills.count_command(&self.command) {
            return Ok(refusal);
        }
        let mut command = Command::start(
            &self.command,
            Wishes { network: self.network, unsandboxed: self.unsandboxed, is_users: false },
            desk,
            cx,
        )
        .await?;
        let stop = cx.stop.child_token();
        if !self.background
            && let Ok(exit) =
                tokio::time::timeout(Duration::from_secs(desk.limits.foreground_seconds.into()), command.wait(&stop))
                    .await
        {
            return Ok(command.conclude(exit, desk, cx).await);
        }
        self.detach(command, stop, desk, cx).await
    }
}

impl Bash {
    async fn detach(
        self,
        mut command: Command,
        stop: CancellationToken,
        desk: &Arc<Desk>,
        cx: &CallContext,
    ) -> Outcome {
        let job = Job { stop, ended: CancellationToken::new(), is_worker: false };
        let id = desk.next_job();
        cx.jobs.add(&id, job.clone());
        let ends = job.ended.drop_guard();
        let log = desk.workspace.room_files().join(format!("{id}.log"));
        let logged = if command.detach(&log, desk).await {
            format!(" Its output so far is in {}", log.display())
        } else {
            String::new()
        };
        let how = if self.background { "Running" } else { "Still running, now" };
        let text = format!(
            "{how} as {id}. Its result will come as a message: do other work, or end your turn to wait for it.{logged}"
        );
        let output = ToolOutput::done(text).with(Detail::Job { job: id.clone() });
        let (desk, cx) = (desk.clone(), cx.clone());
        cx.background.clone().spawn(async move {
            let _ends = ends;
            let exit = command.wait(&job.stop).await;
            let text = format!(
                "{id} has ended. What follows is its output.\n{}",
                command.conclude(exit, &desk, &cx).await.text
            );

            let state = match exit {
                Exit::Stopped if cx.stop.is_cancelled() => OperationState::Uncertain,
                Exit::Stopped | Exit::Code(0) => OperationState::Done,
                _ => OperationState::Failed,
            };
            let (text, _) = spill(desk.redact(text), &cx).await?;
            cx.journal
                .append(Body::JobEnded(JobEnded {
                    job: id,
                    command: self.command,
                    exit_code: exit_code(exit),
                    state,
                    text,
                }))
                .await
        });
        Ok(output)
    }
}
