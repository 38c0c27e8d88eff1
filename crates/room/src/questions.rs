//! The requests for consent that a run is waiting on.

use std::sync::Mutex;

use majlis_protocol::{Category, ConsentRequest, Decision, Question};
use tokio::sync::oneshot;

use crate::bus::lock;

#[derive(Default)]
pub(crate) struct Questions(Mutex<Vec<(Question, oneshot::Sender<Decision>)>>);

/// Dropping it withdraws the question.
pub(crate) struct Waiting(oneshot::Receiver<Decision>);

impl Questions {
    pub fn open(&self, question: Question) -> Waiting {
        let (sender, receiver) = oneshot::channel();
        lock(&self.0).push((question, sender));
        Waiting(receiver)
    }

    pub fn waiting(&self) -> Vec<Question> {
        lock(&self.0).iter().filter(|(_, sender)| !sender.is_closed()).map(|(question, _)| question.clone()).collect()
    }

    pub fn answer(&self, request: &str, decision: Decision) {
        let mut waiting = lock(&self.0);
        let asked = waiting.iter().map(|(question, _)| &question.request).find(|asked| asked.id == request);
        let granted = asked.and_then(lasting_category).filter(|_| decision == Decision::ThisRun);
        // What is allowed for the run is allowed to every member that is asking for it.
        let is_answered =
            |asked: &ConsentRequest| asked.id == request || (granted.is_some() && lasting_category(asked) == granted);
        for (question, sender) in waiting.extract_if(.., |(question, _)| is_answered(&question.request)) {
            let _ = sender.send(match decision {
                Decision::ThisRun if !question.request.can_last => Decision::Once,
                Decision::Once if question.request.category.is_address() => Decision::ThisRun,
                offered => offered,
            });
        }
    }
}

/// The category, if allowing this request for the run allows all of it.
fn lasting_category(request: &ConsentRequest) -> Option<Category> {
    Some(request.category).filter(|category| request.can_last && !category.is_address())
}

impl Waiting {
    pub async fn answer(&mut self) -> Option<Decision> {
        (&mut self.0).await.ok()
    }
}
