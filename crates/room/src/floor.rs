//! Handing the floor to an agent, and getting it back.

use majlis_engine::{CallContext, ToolOutput};
use majlis_protocol::*;

use crate::ledger::Ledger;
use crate::outcome;
use crate::run::{Run, Writer};
use crate::tasks::{Giver, Refusal};

impl Giver {
    pub async fn hand_off(
        &self,
        agent: &str,
        brief: String,
        then: Option<String>,
        cx: &CallContext,
    ) -> Result<ToolOutput, Refusal> {
        let run = &self.seat.run;
        let member = Member::Agent(run.services.agents.find(agent)?.name);
        let mut writer = run.writer.lock().await;
        let request = {
            let state = run.state();
            let heard = state.tally.trail(&Member::Commander).map_or(0, |trail| trail.heard);
            if let Some(task) = state.ledger.hand_off() {
                return Err(format!("{} has the floor already.", task.member).into());
            } else if state.tally.unanswered.has_come_after(&Member::Commander, heard) {
                return Err("the user has just written to you again. Read that, and then decide.".into());
            }
            state.tally.unanswered.of(&Member::Commander)
        };
        let (task, call) = (run.state().ledger.next_id(), cx.call.clone());
        let work = Assignment { task, member, manner: Manner::HandOff, brief, call, then, request };
        run.post(&mut writer, &Member::Commander, Body::Assigned(work)).await?;
        Ok(outcome::started(run.state().ledger.hand_off().ok_or(Problem::RunMissing)?))
    }
}

impl Run {
    /// The floor returns when its holder hands back, or the user addresses the commander. So it does when any agent
    /// hands back with no word, since the commander must then answer.
    pub async fn follow_floor(&self, writer: &mut Writer, message: &Message) -> Result<(), Problem> {
        let hand_off = self.state().ledger.hand_off().map(|task| (task.seq, task.member.clone()));
        if hand_off.as_ref().is_some_and(|(seq, _)| *seq >= message.seq) || message.task.is_some() {
            return Ok(());
        }
        match (&message.body, &message.author) {
            (Body::Said(said), user) if said.to.contains(&Member::Commander) => {
                self.return_floor(writer, user, None).await
            }
            (Body::Reply(Reply { mark: Some(Mark::Handback), text, .. }), agent @ Member::Agent(_))
                if text.is_empty() || hand_off.is_some_and(|(_, holder)| holder == *agent) =>
            {
                let left = text.is_empty().then(|| format!("{agent} left the user's last message for you to answer."));
                self.return_floor(writer, agent, left).await
            }
            _ => Ok(()),
        }
    }

    /// `left` is work that the ledger does not show.
    pub async fn return_floor(&self, writer: &mut Writer, by: &Member, left: Option<String>) -> Result<(), Problem> {
        if self.state().ledger.hand_off().is_none() && left.is_none() {
            return Ok(());
        }
        let unfinished = self.unfinished().await?.into_iter().chain(left).collect();
        self.write(writer, by, Body::FloorReturned { unfinished }).await.map(drop)
    }

    pub async fn unfinished(&self) -> Result<Vec<String>, Problem> {
        let last_reply = self.services.store.last_reply(&self.room, &Member::Commander).await?;
        Ok(unfinished(&self.state().ledger, last_reply.map_or(0, |reply| reply.heard)))
    }
}

/// What the commander left open when it handed off, or has not heard of since.
fn unfinished(ledger: &Ledger, heard: Seq) -> Vec<String> {
    let Some(hand_off) = ledger.hand_off() else { return Vec::new() };
    let tasks = ledger.of_run(&hand_off.run).filter(|task| task.giver == Member::Commander).filter_map(|task| {
        let state = match (task.manner, task.state) {
            (Manner::HandOff, _) | (Manner::Background, TaskState::Working) => return None,
            (_, TaskState::Failed | TaskState::Cut) => "did not finish",
            _ if task.seq > heard => "has a result that you have not acted on",
            _ => return None,
        };
        Some(format!("{} {state}. Its task: {}", task.member, task.brief))
    });
    hand_off.then.iter().map(|then| format!("You meant to go on with this: {then}")).chain(tasks).collect()
}
