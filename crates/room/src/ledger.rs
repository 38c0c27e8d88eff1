//! The room's tasks and its floor, as a fold over its stream.

use majlis_engine::tokens;
use majlis_protocol::*;

const BRIEF_TOKENS: u64 = 100;

#[derive(Default)]
pub(crate) struct Ledger(pub Vec<Task>);

impl Ledger {
    pub fn of(messages: &[Message]) -> Self {
        let mut ledger = Self::default();
        for message in messages {
            ledger.note(message);
        }
        ledger
    }

    /// Returns the line that the message changed.
    pub fn note(&mut self, message: &Message) -> Option<&Task> {
        let (id, state) = match &message.body {
            Body::Assigned(work) => {
                self.0.push(Task {
                    id: work.task.clone(),
                    run: message.run.clone(),
                    member: work.member.clone(),
                    giver: message.author.clone(),
                    parent: message.task.clone(),
                    manner: work.manner,
                    brief: tokens::head(&work.brief, BRIEF_TOKENS).to_owned(),
                    then: work.then.clone(),
                    state: TaskState::Working,
                    began: message.at,
                    ended: None,
                    call: work.call.clone(),
                    seq: message.seq,
                });
                return self.0.last();
            }
            Body::Continued { task } => (task.clone(), TaskState::Working),
            Body::Finished(outcome) => (outcome.task.clone(), outcome.state),
            Body::FloorReturned { .. } => (self.hand_off()?.id.clone(), TaskState::Done),
            _ => return None,
        };
        let task = self.0.iter_mut().rfind(|task| task.id == id)?;
        (task.state, task.seq) = (state, message.seq);
        task.ended = (state != TaskState::Working).then_some(message.at);
        Some(task)
    }

    pub fn next_id(&self) -> TaskId {
        let last = self.0.iter().filter_map(|task| task.id.rsplit('-').next()?.parse::<u32>().ok()).max();
        format!("worker-{}", last.unwrap_or(0) + 1)
    }

    pub fn find(&self, id: &str) -> Option<&Task> {
        self.0.iter().rfind(|task| task.id == id)
    }

    /// The task that a member's call gave.
    pub fn given_by(&self, run: &RunId, giver: &Member, call: &str) -> Option<&Task> {
        self.of_run(run).rfind(|task| task.giver == *giver && task.call == call)
    }

    pub fn of_run(&self, run: &RunId) -> impl DoubleEndedIterator<Item = &Task> {
        self.0.iter().filter(move |task| task.run == *run)
    }

    /// The hand-off by which an agent has the floor.
    pub fn hand_off(&self) -> Option<&Task> {
        self.0.iter().rfind(|task| task.manner == Manner::HandOff).filter(|task| task.state == TaskState::Working)
    }

    pub fn floor(&self) -> Member {
        self.hand_off().map_or(Member::Commander, |task| task.member.clone())
    }
}
