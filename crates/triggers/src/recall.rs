//! Opens any id, in the form in which it first came.

use majlis_protocol::*;

use crate::{AlwaysOn, Refusal, wording};

const THREAD_LENGTH: u32 = 30;
const STEPS_SHOWN: usize = 25;
const LOG_LINES: usize = 30;

/// Who is looking. A source's worker sees only that source's threads, and the triggers that came to it.
#[derive(Clone, Copy)]
pub enum Reader<'a> {
    Router,
    Worker(&'a RoomId),
}

pub(crate) fn trigger_number(id: &str) -> Option<u32> {
    id.trim().strip_prefix(['t', 'T'])?.parse().ok()
}

impl AlwaysOn {
    /// Nothing if the id is not that of a trigger, thread or worker.
    pub async fn recall(&self, id: &str, reader: Reader<'_>) -> Result<Option<String>, Refusal> {
        let (id, own) = match reader {
            Reader::Router => (id.trim(), None),
            Reader::Worker(job) => (id.trim(), Some(self.record_of(job).await?.job)),
        };
        let may_see = |thread: &str| {
            let is_of = |source: &String| thread.split_once('/').is_some_and(|(name, _)| name == source);
            own.as_ref().is_none_or(|job| job.source.as_ref().is_none_or(is_of))
        };
        let came_to_it = |trigger: &Trigger| own.as_ref().is_some_and(|job| trigger.jobs.contains(&job.id));
        let unknown = || format!("there is no {id} that you can open.");
        if let Some(number) = trigger_number(id) {
            let around = self
                .store
                .surroundings(number)
                .await?
                .filter(|around| may_see(&around.trigger.thread) || came_to_it(&around.trigger))
                .ok_or_else(unknown)?;
            let jobs: Vec<_> = around.trigger.jobs.iter().map(|job| format!("It went to {job}.\n")).collect();
            Ok(Some(jobs.concat() + &wording::event(&around, true)))
        } else if id.contains('/') {
            Ok(Some(self.recall_thread(id, own.is_none()).await?.filter(|_| may_see(id)).ok_or_else(unknown)?))
        } else if let Purpose::Job(number) = RoomId(id.into()).purpose() {
            let job = self.store.job(number).await.ok().filter(|_| own.is_none()).ok_or_else(unknown)?.job;
            Ok(Some(if job.is_draft { wording::job_line(&job) } else { self.recall_job(&job).await? }))
        } else {
            Ok(None)
        }
    }

    /// What is going on, for the router. With `faults`, all that the watchdog needs to say why something failed.
    pub async fn overview(&self, faults: bool) -> Result<String, Problem> {
        let time = |at| wording::local_time(at, "%a %H:%M:%S");
        let jobs = self.board(0).await?;
        let is_open = |job: &Job| !matches!(job.state, JobState::Done | JobState::Failed | JobState::Stopped);
        let jobs = jobs.iter().enumerate().filter(|(place, job)| is_open(job) || *place < LOG_LINES);
        let mut parts = vec![("Workers", jobs.map(|(_, job)| wording::job_line(job)).collect::<Vec<_>>())];
        let sources = self.status().await?.sources;
        let schedule = |Source { settings, .. }: &Source| match &settings.link {
            SourceLink::Schedule { when, zone, task, .. } => {
                Some(format!("{}: {when} in {zone}, {}", settings.name, wording::glimpse(task)))
            }
            _ => None,
        };
        parts.push(("Schedules", sources.iter().filter_map(schedule).collect()));
        if faults {
            let source = |source: &Source| serde_json::to_string(source).unwrap_or_default();
            let notice =
                |Notice { kind, subject, detail, at }: &Notice| format!("{} {kind:?} {subject}: {detail:?}", time(*at));
            let letter = |Letter { thread, state, tries, detail, .. }: &Letter| {
                format!("to {thread}: {state:?} after {tries} tries. {}", detail.as_deref().unwrap_or_default())
            };
            let trigger = |Trigger { number, thread, sender, at, fate, .. }: &Trigger| {
                format!("{} t{number} on {thread} from {}: {}", time(*at), wording::glimpse(sender), fate.in_words())
            };
            parts.extend([
                ("Sources", sources.iter().map(source).collect()),
                ("Notices", self.store.notices().await?.iter().take(LOG_LINES).map(notice).collect()),
                ("Replies not yet sent", self.store.letters(None).await?.iter().take(LOG_LINES).map(letter).collect()),
                ("Latest triggers", self.log(None, None).await?.iter().take(LOG_LINES).map(trigger).collect()),
                ("The policy", vec![self.settings().always_on.policy.clone()]),
            ]);
        }
        let part = |(name, lines): (&str, Vec<String>)| {
            format!("{name}:\n{}", if lines.is_empty() { "none".into() } else { lines.join("\n") })
        };
        Ok(parts.into_iter().map(part).collect::<Vec<_>>().join("\n\n"))
    }

    async fn recall_thread(&self, thread: &str, with_jobs: bool) -> Result<Option<String>, Problem> {
        let (triggers, letters) =
            (self.store.thread(thread, THREAD_LENGTH).await?, self.store.letters(Some(thread)).await?);
        let since = triggers.first().filter(|_| triggers.len() == THREAD_LENGTH as usize).map_or(0, |first| first.at);
        let own = letters.iter().rev().filter(|letter| letter.at >= since).map(|Letter { at, text, state, .. }| {
            (
                *at,
                format!(
                    "the assistant{}: {}",
                    if *state == LetterState::Sent { "" } else { " (not sent)" },
                    wording::glimpse(text)
                ),
            )
        });
        let mut lines: Vec<_> =
            triggers.iter().map(|trigger| (trigger.at, wording::line_of(trigger))).chain(own).collect();
        lines.sort_by_key(|(at, _)| *at);
        let mut lines: Vec<_> = lines.into_iter().map(|(_, line)| line).collect();
        for (number, follows) in self.store.jobs_of(thread).await?.into_iter().filter(|_| with_jobs) {
            let job = self.store.job(number).await?.job;
            lines.push(format!("{}{}", wording::job_line(&job), if follows { " It follows this one." } else { "" }));
        }
        Ok((!lines.is_empty()).then(|| {
            format!(
                "{thread}, oldest first. Recall an id for all of it, and for what came before.\n{}",
                lines.join("\n")
            )
        }))
    }

    pub(crate) async fn recall_job(&self, job: &Job) -> Result<String, Problem> {
        let messages = self.store.page(&job.id, None, Seq::MAX).await?.messages;
        let steps = messages.iter().flat_map(|message| match &message.body {
            Body::Reply(reply) => {
                let step = |call: &ToolCall| {
                    format!("- {} {}", call.tool, wording::glimpse(&call.subject().unwrap_or_default()))
                };
                reply.calls.iter().map(step).collect()
            }
            Body::Result(result) => vec![format!("  {:?}: {}", result.state, wording::glimpse(&result.text))],
            _ => Vec::new(),
        });
        let steps: Vec<_> = steps.collect();
        let steps = steps[steps.len().saturating_sub(2 * STEPS_SHOWN)..].join("\n");
        let (task, began) =
            (wording::quoted(&job.task, usize::MAX, ""), wording::local_time(job.began, "%a %Y-%m-%d %H:%M"));
        Ok(format!("{}\nIts task, given {began}:\n{task}\nIts last steps:\n{steps}", wording::outcome(job, usize::MAX)))
    }
}
