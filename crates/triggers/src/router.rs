//! What the router may set going, and on whose behalf.

use std::collections::BTreeSet;

use majlis_protocol::*;
use majlis_store::{JobRecord, NewJob};

use crate::jobs::arrival;
use crate::{AlwaysOn, Refusal, key_of, wording};

const MOST_OPEN_JOBS: usize = 500;
const MOST_THREADS: usize = 32;
const MESSAGES_LOOKED_BACK: Seq = 400;
const USER: &str = "user";

pub struct Errand {
    pub task: String,
    pub agent: Option<String>,
    /// The trigger or thread that it is for, or "user".
    pub behalf: Option<String>,
    pub subscribe: Vec<String>,
    pub is_draft: bool,
}

pub struct Timetable {
    pub name: String,
    pub when: String,
    pub zone: Option<String>,
    pub task: String,
    pub behalf: Option<String>,
    pub thread: Option<String>,
}

/// Whose messages the router is answering. The user is the one with no name.
struct Askers {
    sources: BTreeSet<Option<String>>,
    threads: BTreeSet<String>,
}

impl Askers {
    fn include(&self, source: &Option<String>) -> bool {
        self.sources.contains(source) || self.sources.contains(&None)
    }
}

impl AlwaysOn {
    /// The same `call` starts one once.
    pub async fn start_job(&self, errand: Errand, call: &str) -> Result<String, Refusal> {
        let Errand { task, agent, behalf, subscribe, is_draft } = errand;
        if task.trim().is_empty() {
            return Err("`task` is empty. Say what is to be done, with all that is needed to do it.".into());
        } else if is_draft && !self.settings().always_on.speculation {
            return Err("the user has not turned speculation on, so do only what was asked for.".into());
        } else if self.store.open_jobs().await?.len() >= MOST_OPEN_JOBS {
            return Err(format!("{MOST_OPEN_JOBS} jobs are open, which is the limit. Say that it must wait.").into());
        }
        let askers = self.askers().await?;
        let hint = behalf.as_ref().or(subscribe.first().filter(|_| askers.sources.len() > 1));
        let (source, thread) = self.behalf(&askers, hint.map(String::as_str)).await?;
        let subscribe = self.threads_for(&askers, &source, subscribe).await?;
        // A draft may come to nothing, so what people write must still reach the router.
        let subscribe = if is_draft { Vec::new() } else { subscribe };
        let thread = thread.filter(|_| behalf.is_some() || subscribe.is_empty()).or(subscribe.first().cloned());
        let about = thread.iter().map(|thread| format!("\nIt is for the thread {thread}, which recall opens."));
        let following = (!subscribe.is_empty()).then(|| format!("\nYou follow {}.", subscribe.join(", ")));
        let text = format!("The router gives you this task:\n{task}{}", about.chain(following).collect::<String>());
        let brief = arrival(Member::System, text, Arrival::Brief { text: task.clone() });
        let job = NewJob {
            cause: key_of(call),
            source,
            task,
            agent,
            is_draft,
            is_scheduled: false,
            thread,
            subscribe,
            brief,
        };
        let id = self.store.start_job(&job).await?;
        self.changed();
        Ok(match is_draft {
            true => format!("Started {id} as a draft. You will hear of it only if the user accepts it."),
            false => format!("Started {id}. Its result will come as a message, so do not wait for it."),
        })
    }

    pub async fn tell_job(&self, id: &str, text: String, subscribe: Vec<String>, call: &str) -> Result<(), Refusal> {
        let (JobRecord { number, job, .. }, askers) = (self.reachable_job(id).await?, self.askers().await?);
        for thread in self.threads_for(&askers, &job.source, subscribe).await? {
            self.store.subscribe(number, &thread, None, None).await?;
        }
        let cargo = arrival(Member::System, format!("The router adds:\n{text}"), Arrival::Brief { text });
        self.store.send_parcel(&job.id, cargo, Some(&key_of(call))).await?;
        self.changed();
        Ok(())
    }

    /// One that those whom the router is answering may steer or stop.
    pub async fn reachable_job(&self, id: &str) -> Result<JobRecord, Refusal> {
        let record = self.record_of(&RoomId(id.into())).await.map_err(|_| format!("there is no worker {id}."))?;
        let askers = self.askers().await?;
        if record.job.state == JobState::Dropped {
            Err(format!("{id} was a draft, and has been dropped.").into())
        } else if askers.include(&record.job.source)
            || record.job.threads.iter().any(|thread| askers.threads.contains(thread))
        {
            Ok(record)
        } else {
            Err(format!("{id} works for someone else than those whom you are answering.").into())
        }
    }

    /// One of that name that the same asker made is replaced.
    pub async fn schedule(
        &self,
        Timetable { name, when, zone, task, behalf, thread }: Timetable,
    ) -> Result<String, Refusal> {
        let askers = self.askers().await?;
        let (asked_in, asked_on) =
            self.behalf(&askers, behalf.as_deref().or(thread.as_deref().filter(|_| askers.sources.len() > 1))).await?;
        let thread = match thread {
            Some(thread) => Some(self.thread_named(&thread).await?),
            None => asked_on,
        };
        if let Some(thread) = &thread
            && !askers.include(&Some(self.way_back(thread).await?.0.name))
        {
            return Err(format!("only the user can have a schedule report to {thread}.").into());
        }
        let earlier = self.own_schedule(&name, &askers).ok();
        let link =
            SourceLink::Schedule { when, zone: zone.unwrap_or_default(), task, thread, late_minutes: None, asked_in };
        let source = SourceSettings { link, ..earlier.clone().unwrap_or_else(|| SourceSettings::named(&name)) };
        self.save_source(source, SourceSecrets::default(), earlier.as_ref().map(|earlier| earlier.name.as_str()))
            .await?;
        let runs = majlis_channels::next_runs(&self.source(name.trim())?.link, majlis_store::now(), 3);
        let runs: Vec<_> = runs.into_iter().map(|at| wording::local_time(at, "%a %Y-%m-%d %H:%M")).collect();
        Ok(format!(
            "Saved. Its next runs, in the user's time: {}.",
            if runs.is_empty() { "none".into() } else { runs.join(", ") }
        ))
    }

    pub async fn unschedule(&self, name: &str) -> Result<(), Refusal> {
        Ok(self.remove_source(&self.own_schedule(name, &self.askers().await?)?.name).await?)
    }

    fn own_schedule(&self, name: &str, askers: &Askers) -> Result<SourceSettings, Refusal> {
        let is_theirs = |source: &SourceSettings| matches!(&source.link, SourceLink::Schedule { asked_in, .. } if askers.include(asked_in));
        let found = self.source(name.trim()).ok().filter(is_theirs);
        Ok(found.ok_or_else(|| format!("those whom you are answering have no schedule named {name}."))?)
    }

    /// Taken from the stream, so that no text can claim to be someone else: all that has come since its last answer.
    async fn askers(&self) -> Result<Askers, Problem> {
        let room = RoomId::router();
        let from = self.store.last_seq(&room).await?.saturating_sub(MESSAGES_LOOKED_BACK);
        let messages = self.store.messages(&room, from, Seq::MAX).await?;
        let replies = messages
            .iter()
            .rev()
            .filter_map(|message| if let Body::Reply(reply) = &message.body { Some(reply) } else { None });
        let heard = replies.clone().next().map_or(0, |reply| reply.heard);
        let answered =
            replies.skip(1).find(|reply| reply.calls.is_empty() && !reply.cut).map_or(0, |reply| reply.heard);
        let mut askers = Askers { sources: BTreeSet::new(), threads: BTreeSet::new() };
        for message in messages.iter().filter(|message| message.seq > answered && message.seq <= heard) {
            let Body::Said(said) = &message.body else { continue };
            match said.arrival.as_deref() {
                None => drop(askers.sources.insert(None)),
                Some(Arrival::Trigger { trigger } | Arrival::HandedBack { trigger, .. }) => {
                    askers.sources.insert(Some(trigger.source.clone()));
                    askers.threads.insert(trigger.thread.clone());
                }
                Some(Arrival::Outcome { job }) => {
                    askers.sources.insert(job.source.clone());
                    askers.threads.extend(job.threads.first().cloned());
                }
                _ => {}
            }
        }
        Ok(askers)
    }

    /// The source whose folder, grants and budget some work has, and the thread that it is for.
    async fn behalf(&self, askers: &Askers, named: Option<&str>) -> Result<(Option<String>, Option<String>), Refusal> {
        let (source, thread) =
            match (named.map(str::trim), askers.sources.first().filter(|_| askers.sources.len() == 1)) {
                (Some(USER), _) => (None, None),
                (Some(id), _) => {
                    let thread = self.thread_named(id).await?;
                    (Some(crate::sources::owner_of(&self.source_of(&thread)?).to_owned()), Some(thread))
                }
                (None, Some(only)) => {
                    (only.clone(), askers.threads.first().filter(|_| askers.threads.len() == 1).cloned())
                }
                (None, None) => {
                    return Err(format!("give `for`: the id of the trigger that this is for, or \"{USER}\".").into());
                }
            };
        if !askers.include(&source) {
            return Err(
                format!("{} has not asked for anything just now.", source.as_deref().unwrap_or("the user")).into()
            );
        }
        Ok((source, thread))
    }

    /// Whoever writes on a job's thread can steer it, so a stranger cannot open a better-equipped job to other strangers.
    async fn threads_for(
        &self,
        askers: &Askers,
        source: &Option<String>,
        named: Vec<String>,
    ) -> Result<Vec<String>, Refusal> {
        if named.len() > MOST_THREADS {
            return Err(format!("a worker can follow at most {MOST_THREADS} threads.").into());
        }
        let (own, mut threads) = (source.as_ref().map(|name| self.source(name)).transpose()?, Vec::new());
        for id in named {
            let thread = self.thread_named(&id).await?;
            let other = self.source_of(&thread)?;
            let has_no_more = own.as_ref().is_some_and(|own| {
                own.library <= other.library
                    && own.connectors <= other.connectors
                    && own.secrets.iter().all(|name| other.secrets.contains(name))
            });
            if !has_no_more && !askers.include(&None) {
                return Err(format!(
                    "only the user can have this worker follow {thread}, whose source is granted less."
                )
                .into());
            }
            threads.push(thread);
        }
        Ok(threads)
    }
}
