//! Plays a plan in a model's place, so that its steps are journalled, sandboxed, checked and undone as any run's are.

use std::collections::HashSet;
use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::{Completion, Conversation, Image, Model, ModelError, Progress, ToolSpec, Turn, tokens};
use majlis_protocol::{Body, Message, Plan, RunId, Spend, ToolCall};
use serde_json::json;

const RUN_SKILL: &str = "run_skill";
const OUTPUT_TOKENS: u64 = 500;

#[derive(Clone)]
pub(crate) struct Player {
    plan: Arc<Plan>,
    /// The calls of the room's other runs, which are none of this plan's steps.
    foreign: Arc<HashSet<String>>,
}

struct Play {
    player: Player,
    /// It is only asked for the room's title.
    is_aside: bool,
    steps_begun: HashSet<String>,
    /// What each finished step printed.
    outputs: Vec<String>,
    failure: Option<String>,
    /// A failure from before a resume is tried again.
    has_played: bool,
}

impl Player {
    pub fn new(plan: &Plan, run: &RunId, slice: &[Message]) -> Self {
        let calls = slice.iter().filter(|message| message.run != *run).flat_map(|message| match &message.body {
            Body::Reply(reply) => reply.calls.as_slice(),
            _ => &[],
        });
        Self { plan: plan.clone().into(), foreign: Arc::new(calls.map(|call| call.id.clone()).collect()) }
    }
}

#[async_trait]
impl Model for Player {
    async fn window(&self) -> u64 {
        u32::MAX.into()
    }

    fn converse(&self, _: &str, tools: &[ToolSpec]) -> Box<dyn Conversation> {
        Box::new(Play {
            player: self.clone(),
            is_aside: tools.is_empty(),
            steps_begun: HashSet::new(),
            outputs: Vec::new(),
            failure: None,
            has_played: false,
        })
    }
}

#[async_trait]
impl Conversation for Play {
    fn push(&mut self, turn: Arc<Turn>, _: Vec<Image>) {
        match &*turn {
            Turn::Assistant { calls, .. } => {
                let steps =
                    calls.iter().filter(|call| call.tool == RUN_SKILL && !self.player.foreign.contains(&call.id));
                self.steps_begun.extend(steps.map(|call| call.id.clone()));
            }
            Turn::Result { call, text, failed, .. } if self.steps_begun.contains(call) => {
                let text = tokens::tail(text.trim_start_matches("Error: ").trim(), OUTPUT_TOKENS).to_owned();
                if *failed { self.failure = Some(text).filter(|_| self.has_played) } else { self.outputs.push(text) }
            }
            _ => {}
        }
    }

    async fn reply(
        &mut self,
        _: Option<u64>,
        on_progress: &mut (dyn for<'a> FnMut(Progress<'a>) + Send),
    ) -> Result<Completion, ModelError> {
        let (plan, number) = (&self.player.plan, self.outputs.len() + 1);
        let call = match (plan.steps.get(number - 1).filter(|_| !self.is_aside), self.failure.take()) {
            (Some(step), None) => Some((RUN_SKILL, json!({ "name": step.skill, "arguments": step.arguments }))),
            (Some(step), Some(why)) => {
                let detail = format!("step {number} ({}) could not work with what it was given. {why}", step.skill);
                Some(("give_up", json!({ "missing": "data", "detail": detail })))
            }
            (None, _) => {
                let told = plan
                    .steps
                    .iter()
                    .zip(&self.outputs)
                    .map(|(step, output)| format!("**{}**\n\n{output}", step.skill));
                let text = if self.is_aside { plan.goal.clone() } else { told.collect::<Vec<_>>().join("\n\n") };
                on_progress(Progress::Delta { text: &text, reasoning: "" });
                None
            }
        };
        self.has_played = true;
        let calls = call.map(|(tool, arguments)| ToolCall {
            id: String::new(),
            tool: tool.into(),
            arguments: arguments.to_string(),
        });
        Ok(Completion { calls: Vec::from_iter(calls), spend: Spend::NONE, replay: None, truncated: false })
    }
}
