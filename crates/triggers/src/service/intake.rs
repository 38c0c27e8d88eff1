//! Filters events and stores them. All that are waiting share one sync to disk.

use std::convert::Infallible;

use majlis_channels::Incoming;
use majlis_protocol::*;
use majlis_store::{Intake, NewJob, NewTrigger};
use tokio::sync::{mpsc, oneshot};

use super::Service;
use crate::jobs::arrival;
use crate::sources::owner_of;
use crate::{AlwaysOn, filters, wording};

pub(super) const WAITING: usize = 512;
const LONGEST_KEY: usize = 1000;
const LONGEST_NAME: usize = 200;

pub(super) struct Handed {
    source: SourceSettings,
    events: Vec<Incoming>,
    cursor: Option<String>,
    stored: oneshot::Sender<Result<(), Problem>>,
}

impl Service {
    /// Returns once they are on disk.
    pub(super) async fn hand_in(
        &self,
        source: &SourceSettings,
        events: Vec<Incoming>,
        cursor: Option<String>,
    ) -> Result<(), Problem> {
        let (stored, outcome) = oneshot::channel();
        let _ = self.intake.send(Handed { source: source.clone(), events, cursor, stored }).await;
        outcome.await.unwrap_or(Err(Problem::Cancelled))
    }

    pub(super) async fn take_in(&self, mut handed: mpsc::Receiver<Handed>) -> Infallible {
        loop {
            let mut batch = Vec::new();
            handed.recv_many(&mut batch, WAITING).await;
            let outcome = self.store_all(&mut batch).await;
            batch.into_iter().for_each(|handed| drop(handed.stored.send(outcome.clone())));
            self.on.changed();
        }
    }

    async fn store_all(&self, batch: &mut [Handed]) -> Result<(), Problem> {
        let (settings, over_budget) = (self.on.settings(), self.on.over_budget().await?);
        let quiet_until = filters::quiet_until(&settings.always_on);
        let mut intakes = Vec::new();
        for Handed { source, events, cursor, .. } in batch {
            let payer = owner_of(source).to_owned();
            if settings.source.iter().any(|owner| owner.name == payer && owner.policy == SourcePolicy::Ignore) {
                source.policy = SourcePolicy::Ignore;
            }
            let is_over_budget = over_budget.contains(&payer);
            let triggers = events.drain(..).map(|event| filtered(source, event, is_over_budget, quiet_until)).collect();
            intakes.push(Intake { source: source.name.clone(), triggers, cursor: cursor.take() });
        }
        self.on.store.take_in(&intakes).await
    }
}

impl AlwaysOn {
    /// The names of the sources that have used up the day's budget.
    pub(super) async fn over_budget(&self) -> Result<Vec<String>, Problem> {
        let (settings, records) = (self.settings(), self.store.sources().await?);
        let spent = records.into_iter().filter(|(name, record)| record.tokens_today >= budget_of(name, &settings));
        Ok(spent.map(|(name, _)| name).collect())
    }

    /// Starts a schedule's job as if it were due now, with the same rights. Its timetable stays as it is.
    pub async fn run_schedule(&self, name: &str) -> Result<(), Problem> {
        let refusal = |detail: String| Problem::BadSource { name: name.into(), detail };
        let source = self.source(name)?;
        let event = majlis_channels::extra_run(&source.link, majlis_store::now()).map_err(refusal)?;
        let payer = self.source(owner_of(&source))?;
        if [&source, &payer].iter().any(|source| source.policy == SourcePolicy::Ignore) {
            return Err(refusal("it is paused".into()));
        } else if self.over_budget().await?.contains(&payer.name) {
            return Err(refusal("it has used up the day's budget".into()));
        }
        let triggers = vec![filtered(&source, event, false, None)];
        self.store.take_in(&[Intake { source: source.name, triggers, cursor: None }]).await.map(|()| self.changed())
    }
}

pub(super) fn budget_of(name: &str, settings: &Settings) -> u64 {
    let own = settings.source.iter().find(|source| source.name == name).and_then(|source| source.daily_tokens);
    own.unwrap_or(settings.always_on.daily_tokens)
}

fn filtered(
    source: &SourceSettings,
    event: Incoming,
    is_over_budget: bool,
    quiet_until: Option<Timestamp>,
) -> NewTrigger {
    let fate = filters::fate(source, &event, is_over_budget);
    let Incoming { id, thread, sender, text, is_addressed, answers, reply_to, .. } = event;
    let job = match &source.link {
        SourceLink::Schedule { thread, task, .. } if fate == Fate::Scheduled => {
            let brief = format!("The schedule {} gives you this task:\n{text}", source.name);
            Some(NewJob {
                cause: format!("{}/{id}", source.name),
                source: Some(owner_of(source).to_owned()),
                task: task.clone(),
                agent: None,
                is_draft: false,
                is_scheduled: true,
                thread: thread.clone(),
                subscribe: Vec::new(),
                brief: arrival(Member::System, brief, Arrival::Brief { text: text.clone() }),
            })
        }
        _ => None,
    };
    NewTrigger {
        event: as_key(id),
        answers: answers.map(as_key),
        thread: format!("{}/{}", source.name, as_name(&thread)),
        sender: as_name(&sender),
        due: quiet_until.filter(|_| !is_addressed).unwrap_or(0),
        text,
        is_addressed,
        reply_to,
        fate,
        job,
    }
}

/// An index takes only so much.
fn as_key(id: String) -> String {
    if id.len() > LONGEST_KEY { crate::key_of(&id) } else { id }
}

/// It stands in a heading, so it is one short line. One that had to be changed stays apart from every other.
fn as_name(text: &str) -> String {
    let plain: String =
        text.chars().filter(|c| !c.is_control() && !wording::is_line_break(*c)).take(LONGEST_NAME).collect();
    if plain.trim() == text { plain } else { format!("{}~{:.8}", plain.trim(), crate::key_of(text)) }
}
