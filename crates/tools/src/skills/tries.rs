//! A data run's count of how often each skill has been tried with the same arguments.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use majlis_engine::{ToolOutput, read_arguments};
use majlis_extend::contract::as_text;
use majlis_protocol::{Body, Detail, Message, OperationState, ToolCall};

use majlis_workspace::shell::Intent;

use super::{RunSkill, Skillset, UseSkill};
use crate::typed::TypedTool;

/// Shared by all the members of the run.
pub struct Tries {
    pub(super) allowed: u32,
    counts: Mutex<HashMap<Attempt, u32>>,
}

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Attempt {
    skill: String,
    /// However they were spelt or ordered.
    arguments: Vec<String>,
}

impl Tries {
    /// `earlier` is the run so far, so that a resume forgets nothing.
    pub fn new(allowed: u32, earlier: &[Message], workspace: &Path) -> Self {
        let (mut calls, mut made) = (HashMap::new(), HashMap::new());
        for Message { author, body, .. } in earlier {
            match body {
                Body::Reply(reply) => calls.extend(reply.calls.iter().map(|call| ((author, &call.id), call))),
                // A later result replaces an earlier one.
                Body::Result(result) => drop(made.insert((author, &result.call), result)),
                _ => {}
            }
        }
        let mut counts = HashMap::new();
        for (key, result) in made {
            let attempt = match (&result.detail, calls.get(&key)) {
                (Some(Detail::NeverStarted | Detail::Repeated { .. }), _) | (_, None) => None,
                // The run goes on only once the user has said whether to try it again.
                _ if result.state == OperationState::Uncertain => None,
                (_, Some(call)) => Attempt::of(call, &key.0.to_string(), workspace),
            };
            attempt.into_iter().for_each(|attempt| *counts.entry(attempt).or_default() += 1);
        }
        Self { allowed, counts: counts.into() }
    }
}

impl Attempt {
    fn new(skill: &str, arguments: impl IntoIterator<Item = String>) -> Self {
        Self { skill: skill.trim().to_lowercase(), arguments: arguments.into_iter().collect() }
    }

    fn of(call: &ToolCall, member: &str, workspace: &Path) -> Option<Self> {
        let arguments = serde_json::from_str(&call.arguments).ok()?;
        match call.tool.as_str() {
            RunSkill::NAME => Some(read_arguments::<RunSkill>(&call.tool, arguments).ok()?.attempt(workspace)),
            UseSkill::NAME => Some(read_arguments::<UseSkill>(&call.tool, arguments).ok()?.attempt(member)),
            _ => Some(Self::of_command(&call.argument("command")?)),
        }
    }

    fn of_command(command: &str) -> Self {
        Self::new("", command.split_whitespace().map(str::to_owned))
    }
}

impl RunSkill {
    pub(super) fn attempt(&self, workspace: &Path) -> Attempt {
        let plain = |text: &str| {
            let path = Path::new(text).strip_prefix(workspace).map_or(text.into(), Path::to_string_lossy);
            path.trim_start_matches("./").to_owned()
        };
        let given =
            self.arguments.0.iter().map(|(name, value)| (name, as_text(value))).filter(|(_, value)| !value.is_empty());
        let mut named: Vec<_> = given.map(|(name, value)| format!("{name}={}", plain(&value))).collect();
        named.sort();
        // Only the declared script takes named arguments, whether it is named or not.
        let script = self.script.iter().filter(|_| self.arguments.0.is_empty());
        Attempt::new(&self.name, named.into_iter().chain(script.chain(&self.args).map(|word| plain(word))))
    }
}

impl UseSkill {
    /// Each member needs its own copy of the instructions.
    pub(super) fn attempt(&self, member: &str) -> Attempt {
        Attempt::new(&self.name, [Self::NAME.to_owned(), member.to_owned()])
    }
}

impl Skillset {
    /// Counts a try before it is made, so that failures count too. Gives the refusal of one too many.
    pub(super) fn count(&self, attempt: impl FnOnce(&str) -> Attempt) -> Option<ToolOutput> {
        let attempt = attempt(&self.member);
        self.count_as(attempt.skill.clone(), attempt)
    }

    /// Running a skill's script with bash is using the skill. Looking at its files is not.
    pub(crate) fn count_command(&self, command: &str) -> Option<ToolOutput> {
        let skill = self.tries.as_ref().and(self.named_in(command))?;
        (!Intent::of(command, &skill.folder, &[]).only_reads)
            .then(|| self.count_as(skill.name, Attempt::of_command(command)))?
    }

    fn count_as(&self, skill: String, attempt: Attempt) -> Option<ToolOutput> {
        let tries = self.tries.as_ref()?;
        let mut counts = tries.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.entry(attempt).or_default();
        if *count < tries.allowed {
            *count += 1;
            return None;
        }
        let text = "Not run: this data run has had this skill with these arguments as often as it allows.";
        Some(ToolOutput::new(OperationState::Denied, text).with(Detail::Repeated { skill }))
    }
}
