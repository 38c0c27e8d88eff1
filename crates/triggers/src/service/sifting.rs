//! One message that the model refuses must not stop the router for everybody.

use majlis_protocol::*;
use majlis_store::{Cargo, is_sent_again};

use super::Service;
use super::endings::unanswered;
use crate::jobs::arrival;
use crate::wording;

const NOTES: &str =
    "Your context was emptied, because the model refused something in it. list_work and recall have the rest.";
const PROBE: &str = "The watchdog is checking that you work. Nothing is needed.";

impl Service {
    /// The router starts afresh, and gets what it has not answered one by one. What is refused even so, just after
    /// something else was taken, is set aside.
    pub(super) async fn sift(&self, report: &RunReport) -> Result<(), Problem> {
        let Some(problem @ (Problem::PolicyRefused { .. } | Problem::RequestRefused { .. })) = &report.problem else {
            return Ok(());
        };
        // A model that refuses everything is an outage, which the watchdog waits out.
        if self.rooms.judge("Answer in one word.", "Are you there?").await.is_err() {
            return Ok(());
        }
        let messages = self.on.lately().await?;
        let waiting: Vec<_> = unanswered(&messages).collect();
        let mut endings = messages.iter().rev().filter_map(|message| match &message.body {
            Body::Report(report) => Some(report.reason),
            _ => None,
        });
        match waiting[..] {
            [(_, said)] if said.text == PROBE => return Ok(()),
            [(message, said)] if is_sent_again(&message.id) && endings.nth(1) == Some(StopReason::Answered) => {
                let what = match said.arrival.as_deref() {
                    Some(Arrival::Trigger { trigger }) => format!("t{} on {}", trigger.number, trigger.thread),
                    _ => wording::glimpse(&said.text),
                };
                let words = format!("It set {what} aside, and goes on. {problem}");
                self.on.notify(NoticeKind::RouterStuck, "", &words).await?;
            }
            _ => {
                // Its id sorts before all others.
                let probe = arrival(Member::System, PROBE.into(), Arrival::Nudge { text: PROBE.into() });
                self.on.store.send_again(&MessageId(format!("0{}", MessageId::generate())), &probe).await?;
                for (message, said) in waiting {
                    let cargo = Cargo::Said(message.author.clone(), said.clone().into());
                    self.on.store.send_again(&message.id, &cargo).await?;
                }
            }
        }
        match self.on.bus.start_afresh(&report.room, &report.run, NOTES.into()).await {
            // It has been tried again meanwhile, and its next refusal comes here.
            Err(Problem::StillRunning | Problem::RoomBusy) => return Ok(()),
            other => other?,
        }
        let mut state = self.state();
        state.unheard.clear();
        state.router_fault = None;
        self.on.stir();
        Ok(())
    }
}
