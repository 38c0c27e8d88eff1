//! Turns what a guest does into replies, and the member's history into prompts.

use std::sync::Arc;

use async_trait::async_trait;
use majlis_acp::{Prompt, Served};
use majlis_engine::{Completion, Conversation, Image, Model, ModelError, Progress, ToolSpec, Turn, tokens};
use majlis_protocol::{MessageId, Problem, Spend, ToolCall};
use serde_json::{Value, json};

use super::{Guest, Visit, start, step};

/// A guest sums up its own context, so Majlis never needs to.
const ENDLESS_WINDOW: u64 = u32::MAX as u64;
const HISTORY_TOKENS: u64 = 20_000;

pub(super) struct Voice(pub Arc<Guest>);

struct Talk {
    guest: Arc<Guest>,
    system: String,
    turns: Vec<(Arc<Turn>, Vec<Image>)>,
    has_tried_to_start: bool,
}

#[async_trait]
impl Model for Voice {
    async fn window(&self) -> u64 {
        ENDLESS_WINDOW
    }

    fn converse(&self, system: &str, _: &[ToolSpec]) -> Box<dyn Conversation> {
        Box::new(Talk { guest: self.0.clone(), system: system.into(), turns: Vec::new(), has_tried_to_start: false })
    }
}

#[async_trait]
impl Conversation for Talk {
    fn push(&mut self, turn: Arc<Turn>, images: Vec<Image>) {
        if let (Turn::Result { call, text, failed, .. }, Some(visit)) = (&*turn, self.guest.visit().as_mut())
            && let Some((_, answer)) = visit.awaited.take_if(|(awaited, _)| awaited == call)
        {
            let _ = answer.send(Served { text: text.clone(), has_failed: *failed, pictures: images });
            return self.turns.push((turn, Vec::new()));
        }
        self.turns.push((turn, images));
    }

    async fn reply(
        &mut self,
        _: Option<u64>,
        on_progress: &mut (dyn for<'a> FnMut(Progress<'a>) + Send),
    ) -> Result<Completion, ModelError> {
        let guest = self.guest.clone();
        let failed = |detail| {
            ModelError::Failed(Problem::GuestFailed { name: guest.name.clone(), detail: guest.redact(detail) })
        };
        let has_tried = std::mem::take(&mut self.has_tried_to_start);
        let call = loop {
            let next = match guest.visit().as_mut() {
                Some(visit) => self.advance(visit, on_progress),
                None if has_tried => {
                    let why = self.turns.iter().rfind(|(turn, _)| matches!(**turn, Turn::Result { .. }));
                    return Err(failed(why.map_or("", |(turn, _)| turn.text()).trim_start_matches("Error: ").into()));
                }
                None => {
                    self.has_tried_to_start = true;
                    Next::Call(call(start::NAME, &json!({ "name": guest.name })))
                }
            };
            match next {
                Next::Call(call) => break Some(call),
                Next::Listen => guest.listen().await,
                Next::End(ending) => {
                    *guest.visit() = None;
                    break ending.map(|()| None).map_err(failed)?;
                }
            }
        };
        // It pays its own model, and does not say how much.
        let spend = Spend { model: guest.name.clone(), usage: None };
        Ok(Completion { calls: Vec::from_iter(call), spend, replay: None, truncated: false })
    }
}

enum Next {
    Call(ToolCall),
    Listen,
    End(Result<(), String>),
}

impl Talk {
    fn advance(&self, visit: &mut Visit, on_progress: &mut (dyn for<'a> FnMut(Progress<'a>) + Send)) -> Next {
        if !std::mem::replace(&mut visit.is_prompted, true) {
            let _ = visit.prompts.send(self.prompt(std::mem::replace(&mut visit.heard, self.turns.len())));
        }
        // Its steps come before what it said after them.
        if let Some(step) = visit.next_step() {
            let arguments = json!({ "id": step.id, "title": step.title, "kind": step.kind, "input": step.input });
            return Next::Call(ToolCall {
                arguments: self.guest.redact(arguments.to_string()),
                ..call(step::NAME, &Value::Null)
            });
        }
        let is_whole = visit.ending.is_some();
        let [text, reasoning] =
            [&mut visit.text, &mut visit.reasoning].map(|stream| self.guest.release(stream, is_whole));
        on_progress(Progress::Delta { text: &text, reasoning: &reasoning });
        if let Some((tool, arguments, answer)) = visit.calls.pop_front() {
            let call = call(&tool, &arguments);
            visit.awaited = Some((call.id.clone(), answer));
            return Next::Call(call);
        }
        match visit.ending.take() {
            // ACP cannot steer a turn, so what came meanwhile is its next prompt.
            Some(Ok(())) if self.turns[visit.heard..].iter().any(|(turn, _)| matches!(**turn, Turn::User { .. })) => {
                (visit.is_prompted, visit.text) = (false, "\n\n".into());
                self.advance(visit, on_progress)
            }
            Some(ending) => Next::End(ending),
            None => Next::Listen,
        }
    }

    /// A guest that has just been started knows nothing, so it is also told what it did earlier.
    fn prompt(&self, heard: usize) -> Prompt {
        let news = self.turns[heard..].iter().filter(|(turn, _)| heard == 0 || matches!(**turn, Turn::User { .. }));
        let mut lines: Vec<_> = news.clone().filter_map(|(turn, _)| recount(turn)).collect();
        let latest = lines.pop().unwrap_or_default();
        let (system, earlier) = (if heard == 0 { self.system.as_str() } else { "" }, lines.join("\n\n"));
        let text = [system.trim(), tokens::tail(&earlier, HISTORY_TOKENS), &latest];
        let pictures =
            news.rev().find(|(turn, _)| matches!(**turn, Turn::User { .. })).map(|(_, images)| images.clone());
        let text = text.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n");
        Prompt { text, pictures: pictures.unwrap_or_default() }
    }
}

fn recount(turn: &Turn) -> Option<String> {
    match turn {
        Turn::User { text, .. } => Some(text.clone()),
        Turn::Assistant { text, calls, .. } => {
            let steps = calls.iter().filter(|call| call.tool != start::NAME);
            let steps =
                steps.map(|call| format!("[You took this step: {}]", call.subject().unwrap_or(call.tool.clone())));
            let said = Some(text).filter(|text| !text.trim().is_empty()).map(|text| format!("[You said: {text}]"));
            Some(said.into_iter().chain(steps).collect::<Vec<_>>().join("\n")).filter(|lines| !lines.is_empty())
        }
        Turn::Result { .. } => None,
    }
}

fn call(tool: &str, arguments: &Value) -> ToolCall {
    ToolCall { id: MessageId::generate().0, tool: tool.into(), arguments: arguments.to_string() }
}
