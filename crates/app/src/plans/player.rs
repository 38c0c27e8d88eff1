//! Plays a plan, or an accepted draft, in a model's place, so that its steps are journalled, sandboxed, checked and undone as any run's are.

use std::collections::HashSet;
use std::sync::Arc;

use async_trait::async_trait;
use majlis_engine::{Completion, Conversation, Image, Model, ModelError, Progress, ToolSpec, Turn, tokens};
use majlis_protocol::{Body, Message, Plan, PlanStep, RunId, Spend, ToolCall};
use serde_json::{Value, json};

const GIVE_UP: &str = "give_up";
const OUTPUT_TOKENS: u64 = 500;

#[derive(Clone)]
pub(crate) struct Player {
    script: Arc<Script>,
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

/// Calls to make one after another.
pub(crate) struct Script {
    title: String,
    /// Each with its name, its tool and its arguments.
    steps: Vec<(String, &'static str, Value)>,
    /// The answer, if that is not what the steps printed.
    answer: Option<String>,
}

impl Script {
    pub fn of_plan(Plan { goal, steps }: &Plan) -> Arc<Self> {
        let step = |PlanStep { skill, arguments }: &PlanStep| {
            (skill.clone(), "run_skill", json!({ "name": skill, "arguments": arguments }))
        };
        Arc::new(Self { title: goal.clone(), steps: steps.iter().map(step).collect(), answer: None })
    }

    pub fn of_draft(answer: &str) -> Arc<Self> {
        let answer = Some(answer.to_owned());
        Arc::new(Self { title: String::new(), steps: vec![("the draft".into(), "apply_draft", json!({}))], answer })
    }
}

impl Player {
    pub fn new(script: &Arc<Script>, run: &RunId, slice: &[Message]) -> Self {
        let calls = slice.iter().filter(|message| message.run != *run).flat_map(|message| match &message.body {
            Body::Reply(reply) => reply.calls.as_slice(),
            _ => &[],
        });
        Self { script: script.clone(), foreign: Arc::new(calls.map(|call| call.id.clone()).collect()) }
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
                let steps = calls.iter().filter(|call| call.tool != GIVE_UP && !self.player.foreign.contains(&call.id));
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
        let (Script { title, steps, answer }, number) = (&*self.player.script, self.outputs.len() + 1);
        let call = match (steps.get(number - 1).filter(|_| !self.is_aside), self.failure.take()) {
            (Some((_, tool, arguments)), None) => Some((*tool, arguments.clone())),
            (Some((name, ..)), Some(why)) => {
                let detail = format!("step {number} ({name}) could not work with what it was given. {why}");
                Some((GIVE_UP, json!({ "missing": "data", "detail": detail })))
            }
            (None, _) => {
                let told =
                    steps.iter().zip(&self.outputs).map(|((name, ..), output)| format!("**{name}**\n\n{output}"));
                let told = answer.clone().unwrap_or_else(|| told.collect::<Vec<_>>().join("\n\n"));
                on_progress(Progress::Delta { text: if self.is_aside { title } else { &told }, reasoning: "" });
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
