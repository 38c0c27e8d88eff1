//! What a guest has done since it was started, and what of that the room has yet to hear.

use std::collections::VecDeque;

use majlis_acp::{BRIDGE_NAME, Happening, Menu, Prompt, Served, Status, StepNews};
use serde_json::Value;
use tokio::sync::{mpsc, oneshot};

pub(super) struct Visit {
    /// Dropping it ends the guest.
    pub prompts: mpsc::UnboundedSender<Prompt>,
    /// How many turns of the member's history it has been sent.
    pub heard: usize,
    pub is_prompted: bool,
    pub text: String,
    pub reasoning: String,
    pub steps: Vec<OwnStep>,
    /// The one that has just been put on the stream.
    pub current: Option<String>,
    pub calls: VecDeque<(String, Value, oneshot::Sender<Served>)>,
    /// The call over the bridge that the engine is running.
    pub awaited: Option<(String, oneshot::Sender<Served>)>,
    pub ending: Option<Result<(), String>>,
}

/// A step that the guest takes with its own tools.
#[derive(Default)]
pub(super) struct OwnStep {
    pub id: String,
    pub title: String,
    pub kind: Option<String>,
    pub input: Value,
    pub output: String,
    pub status: Status,
    pub question: Option<oneshot::Sender<bool>>,
    /// It is on the room's stream, or only tells of a call over the bridge, which is there in its own right.
    pub is_shown: bool,
    /// Its place on the stream ended before it did, so a failure must be shown by itself.
    pub has_gone_on: bool,
    pub paths: Vec<String>,
}

impl Visit {
    pub fn new(prompts: mpsc::UnboundedSender<Prompt>) -> Self {
        Self {
            prompts,
            heard: 0,
            is_prompted: false,
            text: String::new(),
            reasoning: String::new(),
            steps: Vec::new(),
            current: None,
            calls: VecDeque::new(),
            awaited: None,
            ending: None,
        }
    }

    pub fn note(&mut self, happening: Happening, menu: &Menu) {
        match happening {
            Happening::Words { text, reasoning } => {
                self.text += &text;
                self.reasoning += &reasoning;
            }
            Happening::Step(news) => drop(self.update(news, menu)),
            Happening::Asks(news, answer) => self.update(news, menu).question = Some(answer),
            Happening::Calls { tool, arguments, answer } => self.calls.push_back((tool, arguments, answer)),
            Happening::TurnEnded(ending) => drop(self.ending.get_or_insert(ending)),
        }
    }

    /// The next one to put on the stream. One that is only planned may not have its input yet.
    pub fn next_step(&mut self) -> Option<&OwnStep> {
        let is_due = |step: &&mut OwnStep| match step.status {
            _ if step.question.is_some() => true,
            Status::Planned => false,
            Status::Running | Status::Done => !step.is_shown,
            Status::Failed => !step.is_shown || step.has_gone_on,
        };
        let step = self.steps.iter_mut().find(is_due)?;
        (step.is_shown, step.has_gone_on, self.current) = (true, false, Some(step.id.clone()));
        Some(step)
    }

    fn update(
        &mut self,
        StepNews { id, title, tool, kind, status, input, output, paths }: StepNews,
        menu: &Menu,
    ) -> &mut OwnStep {
        let place = self.steps.iter().rposition(|step| step.id == id).unwrap_or_else(|| {
            let is_shown = kind.is_none() && tool.iter().chain(&title).any(|name| is_served(name, menu));
            self.steps.push(OwnStep { id, is_shown, ..OwnStep::default() });
            self.steps.len() - 1
        });
        let step = &mut self.steps[place];
        step.kind = kind.or(step.kind.take());
        step.status = status.unwrap_or(step.status);
        title.into_iter().for_each(|title| step.title = title);
        input.into_iter().for_each(|input| step.input = input);
        paths.into_iter().for_each(|paths| step.paths = paths);
        output.into_iter().for_each(|output| step.output = output);
        step
    }
}

/// Guests spell these as `majlis_TOOL` or `mcp__majlis__TOOL`.
fn is_served(name: &str, menu: &Menu) -> bool {
    let tool = name.trim_start_matches("mcp__").strip_prefix(BRIDGE_NAME);
    tool.is_some_and(|tool| menu().iter().any(|served| served.name == tool.trim_start_matches(['_', '/', '.'])))
}
