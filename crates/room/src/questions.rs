//! The requests for consent that a run is waiting on.

use std::sync::Mutex;

use majlis_protocol::{Category, ConsentRequest, Decision, Question, Response};
use tokio::sync::oneshot;

use crate::bus::lock;

#[derive(Default)]
pub(crate) struct Questions(Mutex<State>);

#[derive(Default)]
struct State {
    waiting: Vec<(Question, oneshot::Sender<Response>)>,
    /// Allowed for the run since the last denial. Other members may be asking for it, or be just about to.
    granted: Vec<Category>,
}

/// Dropping it withdraws the question.
pub(crate) struct Waiting(oneshot::Receiver<Response>);

impl Questions {
    pub fn open(&self, question: Question) -> Waiting {
        let ((sender, receiver), mut state) = (oneshot::channel(), lock(&self.0));
        state.waiting.push((question, sender));
        state.answer_granted();
        Waiting(receiver)
    }

    pub fn waiting(&self) -> Vec<Question> {
        let state = lock(&self.0);
        state.waiting.iter().filter(|(_, sender)| !sender.is_closed()).map(|(question, _)| question.clone()).collect()
    }

    pub fn answer(&self, request: &str, Response { decision, values }: Response) {
        let mut state = lock(&self.0);
        let asked = state.waiting.extract_if(.., |(question, _)| question.request.id == request).next();
        let Some((Question { request, .. }, sender)) = asked else { return };
        let decision = match decision {
            Decision::Always if request.category == Category::Connectors => Decision::Always,
            Decision::ThisRun | Decision::Always if !request.can_last => Decision::Once,
            Decision::Always => Decision::ThisRun,
            Decision::Once if request.category.is_address() => Decision::ThisRun,
            offered => offered,
        };
        let _ = sender.send(Response { decision, values });
        match decision {
            Decision::ThisRun => state.granted.extend(lasting_category(&request)),
            Decision::Deny => state.granted.clear(),
            Decision::Once | Decision::Always | Decision::Unanswered => {}
        }
        state.answer_granted();
    }
}

impl State {
    fn answer_granted(&mut self) {
        let is_granted = |(question, _): &mut (Question, _)| {
            lasting_category(&question.request).is_some_and(|category| self.granted.contains(&category))
        };
        for (_, sender) in self.waiting.extract_if(.., is_granted) {
            let _ = sender.send(Decision::ThisRun.into());
        }
    }
}

/// The category, if allowing this request for the run allows all of it.
fn lasting_category(request: &ConsentRequest) -> Option<Category> {
    Some(request.category).filter(|category| request.can_last && !category.is_scoped())
}

impl Waiting {
    pub async fn answer(&mut self) -> Option<Response> {
        (&mut self.0).await.ok()
    }
}
