//! The managed model, as a member asks it. The server keeps each conversation for as long as the link lasts, so a
//! request carries only the turns that are new.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use async_trait::async_trait;
use majlis_engine::{Completion, Conversation, Image, ModelError, Painter, Progress, ToolSpec, Turn};
use majlis_link::{Asked, Peer};
use majlis_protocol::{Problem, Spend};
use majlis_providers::Delegate;

use super::Line;
use crate::managed::wire::{self, Bytes, Ended, Opening, Part, Request, SentTurn};

const FIRST_BACKOFF: Duration = Duration::from_millis(250);
/// A server that has answered is worth waiting longer for: it may be starting again.
const RETRIES: u32 = 3;
const RETRIES_ONCE_IT_HAS_WORKED: u32 = 7;

#[derive(Clone)]
pub(crate) struct TeamModel {
    line: Arc<Line>,
    name: String,
    /// As the server last gave it, or 0.
    window: Arc<AtomicU64>,
}

struct TeamConversation {
    model: TeamModel,
    opening: Opening,
    turns: Vec<SentTurn>,
    kept: Option<Kept>,
    has_worked: bool,
}

/// The server's copy.
struct Kept {
    peer: Peer,
    id: u64,
    /// How many turns it is known to have.
    turns: usize,
    /// Dropping this frees the copy.
    _call: Asked,
}

impl TeamModel {
    pub fn new(line: Arc<Line>, name: &str) -> Self {
        Self { line, name: name.into(), window: Arc::default() }
    }
}

#[async_trait]
impl Delegate for TeamModel {
    async fn window(&self) -> Option<u64> {
        if self.window.load(Relaxed) == 0 {
            self.window.store(self.line.call(wire::WINDOW, &self.name).await.ok()?, Relaxed);
        }
        Some(self.window.load(Relaxed))
    }

    fn converse(&self, system: &str, tools: &[ToolSpec]) -> Box<dyn Conversation> {
        let opening = Opening { model: self.name.clone(), system: system.into(), tools: tools.to_vec() };
        Box::new(TeamConversation { model: self.clone(), opening, turns: Vec::new(), kept: None, has_worked: false })
    }
}

#[async_trait]
impl Painter for TeamModel {
    async fn paint(&self, prompt: &str) -> Result<(Vec<u8>, Spend), Problem> {
        self.line.call(wire::PAINT, prompt).await.map(|(Bytes(bytes), spend)| (bytes, spend))
    }
}

#[async_trait]
impl Conversation for TeamConversation {
    fn push(&mut self, turn: Arc<Turn>, images: Vec<Image>) {
        self.turns.push((turn, images.into_iter().map(|Image { mime, bytes }| (mime, Bytes(bytes))).collect()));
    }

    async fn reply(
        &mut self,
        max_output: Option<u64>,
        on_progress: &mut (dyn for<'a> FnMut(Progress<'a>) + Send),
    ) -> Result<Completion, ModelError> {
        let mut attempt = 0;
        loop {
            let mut has_text = false;
            let pass_on = |part: Part| {
                has_text |= matches!(&part, Part::Delta(text, _) if !text.is_empty());
                on_progress(part.as_progress());
            };
            let cause = match self.ask(max_output, pass_on).await {
                Ok(outcome) => return outcome,
                Err(Problem::LinkLost) if has_text => {
                    let detail = "the link to the team's server was lost".into();
                    return Err(ModelError::Failed(Problem::ReplyCut { detail }));
                }
                Err(cause) => cause,
            };
            let may_pass = matches!(cause, Problem::LinkLost | Problem::Unreachable { .. } | Problem::TooManyCalls);
            if !may_pass || attempt == if self.has_worked { RETRIES_ONCE_IT_HAS_WORKED } else { RETRIES } {
                return Err(ModelError::Failed(cause));
            }
            let pause = FIRST_BACKOFF * (1 << attempt);
            on_progress(Progress::Waiting { seconds: pause.as_secs_f32().ceil() as u32, cause });
            tokio::time::sleep(pause).await;
            on_progress(Progress::Asking);
            attempt += 1;
        }
    }
}

impl TeamConversation {
    /// The outer error is the link's or the server's, and the inner one the model's.
    async fn ask(
        &mut self,
        max_output: Option<u64>,
        mut on_part: impl FnMut(Part),
    ) -> Result<Result<Completion, ModelError>, Problem> {
        self.kept.take_if(|kept| kept.peer.is_closed());
        let kept = match &mut self.kept {
            Some(kept) => kept,
            unset => {
                let peer = self.model.line.peer().await?;
                let mut call = peer.ask(wire::CONVERSE, &self.opening).await?;
                let id = call.part().await?.ok_or(Problem::LinkLost)?;
                unset.insert(Kept { peer, id, turns: 0, _call: call })
            }
        };
        let turns = &self.turns[kept.turns..];
        let request = Request { conversation: kept.id, first: kept.turns, turns, max_output };
        let mut asked = kept.peer.ask(wire::REPLY, request).await?;
        while let Some(part) = asked.part().await? {
            on_part(part);
        }
        let Ended { outcome, window } = asked.result()?;
        (kept.turns, self.has_worked) = (self.turns.len(), true);
        self.model.window.store(window, Relaxed);
        Ok(outcome)
    }
}
