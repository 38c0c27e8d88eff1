//! Asking a route that another Majlis answers for. That one does the retrying, so a failure here is final for the route.

use majlis_engine::{Completion, Conversation, ModelError, Progress};
use majlis_protocol::Problem;

use super::Dialogue;
use super::choice::Chooser;
use crate::Delegate;
use crate::exchange::OnProgress;

pub(super) struct Delegated {
    route: usize,
    conversation: Box<dyn Conversation>,
    /// How many of the history's turns it has.
    pushed: usize,
}

impl Dialogue {
    /// As `ask`.
    pub(super) async fn ask_delegate(
        &mut self,
        (route, delegate): (usize, &dyn Delegate),
        max_output: Option<u64>,
        chooser: &mut Chooser<'_>,
        on_progress: &mut OnProgress<'_>,
    ) -> Result<Result<Completion, (Problem, ModelError)>, ModelError> {
        let history = &self.history;
        self.delegated.take_if(|delegated| delegated.route != route);
        let begin = || Delegated { route, conversation: delegate.converse(&history.system, &history.tools), pushed: 0 };
        let Delegated { conversation, pushed, .. } = self.delegated.get_or_insert_with(begin);
        for (turn, images) in &history.turns[std::mem::replace(pushed, history.turns.len())..] {
            conversation.push(turn.clone(), images.clone());
        }
        let mut has_text = false;
        let mut watch = |progress: Progress<'_>| {
            has_text |= matches!(progress, Progress::Delta { text, .. } if !text.is_empty());
            on_progress(progress);
        };
        match conversation.reply(max_output, &mut watch).await {
            Err(ModelError::Failed(problem)) if !has_text => {
                chooser.give_up(route);
                on_progress(Progress::Asking);
                Ok(Err((problem.clone(), ModelError::Failed(problem))))
            }
            outcome => outcome.map(Ok),
        }
    }
}
