//! Who may see a message, where it is shown, and whom it sets to work. Nothing in its text has a say.

use majlis_protocol::*;

use crate::run::State;

impl State {
    pub fn seen_by(&self, author: &Member, body: &Body) -> Vec<Member> {
        let mut members = match body {
            Body::Said(said) => [&said.to[..], &[Member::Commander]].concat(),
            Body::Reply(reply)
                if self.task_of(author).is_none() && reply.calls.is_empty() && !reply.text.is_empty() =>
            {
                vec![author.clone(), Member::Commander]
            }
            Body::Assigned(work) => vec![work.member.clone()],
            Body::Continued { task } => {
                self.ledger.find(task).map(|task| vec![task.member.clone(), task.giver.clone()]).unwrap_or_default()
            }
            Body::Finished(outcome) => {
                [vec![author.clone()], self.ledger.find(&outcome.task).map(told_of).unwrap_or_default()].concat()
            }
            Body::FloorReturned { .. } => vec![self.ledger.floor(), Member::Commander],
            Body::Undone { .. } => self.tally.agents_that_worked().chain([Member::Commander]).collect(),
            Body::Resumed { .. } => self.tally.speakers(),
            Body::Checked { .. } => vec![self.tally.lead()],
            Body::Asked(_) | Body::Decided { .. } | Body::Report(_) => Vec::new(),
            _ => vec![author.clone()],
        };
        let mut known = std::collections::HashSet::new();
        members.retain(|member| known.insert(member.clone()));
        members
    }

    pub fn shown_in(&self, author: &Member, body: &Body) -> Option<TaskId> {
        match body {
            // The user must not have to open a task to find that it is waiting for them.
            Body::Asked(_) | Body::FloorReturned { .. } => None,
            Body::Continued { task } | Body::Finished(Outcome { task, .. }) => self.ledger.find(task)?.parent.clone(),
            _ => self.task_of(author),
        }
    }

    fn task_of(&self, member: &Member) -> Option<TaskId> {
        self.seats.get(member).map_or_else(|| self.tally.trail(member)?.task.clone(), |seat| seat.task.clone())
    }
}

/// Those who get a task's outcome as a message. A giver that waits gets it as its call's result.
pub(crate) fn told_of(task: &Task) -> Vec<Member> {
    let is_posted = task.parent.is_none() && task.member.agent().is_some() && task.giver != Member::Commander;
    let giver = (task.manner == Manner::Background).then(|| task.giver.clone());
    giver.into_iter().chain(is_posted.then_some(Member::Commander)).collect()
}

/// Whether a member that is not at work is to look at its slice, which holds this message.
pub(crate) fn calls(body: &Body, member: &Member) -> bool {
    let is_for_it = match body {
        Body::Said(said) => said.to.contains(member),
        Body::Assigned(work) => work.manner == Manner::HandOff,
        Body::FloorReturned { .. } => *member == Member::Commander,
        Body::Checked { goes_back, .. } => *goes_back,
        Body::Resumed { .. } => true,
        _ => false,
    };
    is_for_it && matches!(member, Member::Commander | Member::Agent(_))
}
