//! A conversation's turns as the body of one route's request, each encoded once.

use std::sync::Arc;

use bytes::Bytes;
use majlis_engine::{Image, ToolSpec, Turn, tokens};

use serde_json::Value;

use crate::growing_body::GrowingBody;
use crate::wire::{self, Outcome, Step, Target, Wire};
use crate::{Route, schema};

/// What a conversation holds, in no provider's form.
pub(crate) struct History {
    pub system: String,
    pub tools: Vec<ToolSpec>,
    pub turns: Vec<(Arc<Turn>, Vec<Image>)>,
    /// Signed reasoning in turns before this one was refused, and is left out.
    pub unsigned_before: usize,
}

impl History {
    pub fn tokens(&self) -> u64 {
        let tools = self.tools.iter().map(|tool| tokens::estimate(&tool.description));
        tokens::estimate(&self.system)
            + tools.chain(self.turns.iter().map(|(turn, _)| tokens::of_turn(turn))).sum::<u64>()
    }
}

pub(crate) struct Transcript {
    target: Target,
    wire: &'static dyn Wire,
    maker: String,
    body: GrowingBody,
    /// How many turns are in `body`.
    encoded: usize,
}

impl Transcript {
    pub fn new(route: &Route, target: Target, history: &History) -> Self {
        let wire = wire::of(route.endpoint.api);
        let opening = wire.opening(&target, &history.system, &schema::adapted(&history.tools, route.endpoint.api));
        let mut body = GrowingBody::new(&opening.fields, opening.array);
        opening.items.iter().for_each(|item| body.push(item));
        Self { target, wire, maker: route.maker(), body, encoded: 0 }
    }

    /// A request is only made once every call has its result, so a step is always encoded whole.
    pub fn body(&mut self, history: &History, max_output: Option<u64>) -> Vec<Bytes> {
        while let Some((turn, images)) = history.turns.get(self.encoded) {
            let follows_input =
                history.turns[..self.encoded].last().is_some_and(|(turn, _)| !matches!(**turn, Turn::Assistant { .. }));
            let items = match &**turn {
                Turn::User { text, .. } => self.wire.user(&self.target, text, images, follows_input),
                Turn::Assistant { text, reasoning, calls, replay } => {
                    let is_ours = |maker: &str| maker == self.maker && self.encoded >= history.unsigned_before;
                    let replay = replay.as_ref().filter(|replay| is_ours(&replay.maker)).map(|replay| &replay.data);
                    let results = &history.turns[self.encoded + 1..];
                    let outcomes = calls.iter().filter_map(|call| {
                        results.iter().take(calls.len()).find_map(|(turn, images)| match &**turn {
                            Turn::Result { call: id, text, failed, .. } if *id == call.id => {
                                Some(Outcome { call, text, failed: *failed, images })
                            }
                            _ => None,
                        })
                    });
                    self.wire.step(&self.target, &Step { text, reasoning, replay, outcomes: outcomes.collect() })
                }
                Turn::Result { .. } => Vec::<Value>::new(),
            };
            items.iter().for_each(|item| self.body.push(item));
            self.encoded += 1;
        }
        self.body.finish(&self.wire.closing(&self.target, max_output))
    }
}
