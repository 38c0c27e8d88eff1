//! The watchdog can look at everything, and change nothing without the user's yes to a diff.

use std::sync::Arc;

use majlis_engine::{CallContext, Effect, ToolOutput};
use majlis_protocol::{Category, SourcePolicy, SourceSettings};
use majlis_workspace::diff;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::gate::Need;
use crate::typed::{Outcome, ToolError, TypedTool};
use crate::{Desk, paging};

/// The workers, the sources with their rules and state, notices, unsent replies, what became of each trigger, and the policy.
#[derive(Deserialize, JsonSchema)]
pub struct Status {}

/// Propose a new policy for the router. The user is shown the difference, and decides.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChangePolicy {
    /// All of it, in plain language. Keep what is not to change word for word.
    policy: String,
}

/// Propose new rules for a source. The user is shown the difference, and decides.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChangeSource {
    name: String,
    #[serde(default)]
    #[schemars(with = "String", extend("enum" = ["explicit", "candidate", "ignore"]))]
    policy: Option<SourcePolicy>,
    /// All the senders who count.
    allow: Option<Vec<String>>,
    daily_tokens: Option<u64>,
}

impl TypedTool for Status {
    const NAME: &'static str = "status";
    const EFFECT: Effect = Effect::ReadOnly;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        Ok(ToolOutput::done(paging::fit(&desk.post()?.on.overview(true).await?, cx)))
    }
}

impl TypedTool for ChangePolicy {
    const NAME: &'static str = "change_policy";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let on = &desk.post()?.on;
        confirm("", || Ok(on.settings().always_on.policy.clone()), self.policy.trim(), desk, cx).await?;
        on.change_settings(|settings| settings.always_on.policy = self.policy.trim().into())?;
        Ok(ToolOutput::done("Changed. The router has it from its next run."))
    }
}

impl TypedTool for ChangeSource {
    const NAME: &'static str = "change_source";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, cx: &CallContext) -> Outcome {
        let on = &desk.post()?.on;
        let change = |source: &mut SourceSettings| {
            source.policy = self.policy.unwrap_or(source.policy);
            source.daily_tokens = self.daily_tokens.or(source.daily_tokens);
            self.allow.iter().for_each(|allow| source.allow.clone_from(allow));
        };
        let mut changed = on.source(&self.name)?;
        change(&mut changed);
        confirm(&self.name, || Ok(rules(&on.source(&self.name)?)), &rules(&changed), desk, cx).await?;
        on.change_settings(|settings| {
            settings.source.iter_mut().filter(|source| source.name == self.name).for_each(change)
        })?;
        Ok(ToolOutput::done("Changed."))
    }
}

fn rules(SourceSettings { policy, allow, daily_tokens, .. }: &SourceSettings) -> String {
    let senders = allow.iter().map(|sender| format!("allow: {sender}"));
    let policy = format!("policy: {policy:?}").to_lowercase();
    [policy]
        .into_iter()
        .chain(senders)
        .chain(daily_tokens.map(|tokens| format!("daily_tokens: {tokens}")))
        .collect::<Vec<_>>()
        .join("\n")
}

/// What is changed must be what the user saw, so it is read again after their answer.
async fn confirm(
    subject: &str,
    current: impl Fn() -> Result<String, ToolError>,
    after: &str,
    desk: &Desk,
    cx: &CallContext,
) -> Result<(), ToolError> {
    let before = current()?;
    let whole_lines = |text: &str| text.lines().map(|line| format!("{line}\n")).collect::<String>();
    let content = diff::as_text(&whole_lines(&before), &whole_lines(after), usize::MAX);
    if content.is_empty() {
        return Err("that is how it stands already.".into());
    }
    desk.gate.permit(Need { scope: content.clone(), content, ..Need::new(Category::Policy, subject) }, cx).await?;
    if current()? == before { Ok(()) } else { Err("it has been changed meanwhile. Look at it again.".into()) }
}
