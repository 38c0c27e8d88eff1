//! What the router may set going, and on whose behalf.

use majlis_protocol::*;
use majlis_store::{JobRecord, NewJob};

use crate::askers::Askers;
use crate::jobs::arrival;
use crate::sources::owner_of;
use crate::{AlwaysOn, Refusal, key_of, wording};

const MOST_OPEN_JOBS: usize = 500;
const MOST_THREADS: usize = 32;
const MOST_SCHEDULES_OF_A_SOURCE: usize = 20;
const DAY: Timestamp = 86_400_000;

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
    /// Where the user's own jobs work.
    pub users_folder: Option<String>,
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
        let hint = behalf.as_ref().or(subscribe.first().filter(|_| askers.are_several()));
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
        let mut follows_theirs = false;
        for thread in askers.threads().filter(|thread| record.job.threads.contains(thread)) {
            follows_theirs |= self.store.jobs_of(thread).await?.contains(&(record.number, true));
        }
        if record.job.state == JobState::Dropped {
            Err(format!("{id} was a draft, and has been dropped.").into())
        } else if askers.include(&record.job.source) || follows_theirs {
            Ok(record)
        } else {
            Err(format!("{id} works for someone else than those whom you are answering.").into())
        }
    }

    /// One of that name that the same asker made is replaced.
    pub async fn schedule(
        &self,
        Timetable { name, when, zone, task, behalf, thread, users_folder }: Timetable,
    ) -> Result<String, Refusal> {
        let askers = self.askers().await?;
        let (asked_in, asked_on) =
            self.behalf(&askers, behalf.as_deref().or(thread.as_deref().filter(|_| askers.are_several()))).await?;
        let thread = match thread {
            Some(thread) => Some(self.thread_named(&thread).await?),
            None => asked_on,
        };
        if let Some(thread) = &thread
            && !askers.include(&Some(self.way_back(thread).await?.0.name))
        {
            return Err(format!("only the user can have a schedule report to {thread}.").into());
        }
        self.forget_spent_schedules().await?;
        let (earlier, settings) = (self.own_schedule(&name, &askers).ok(), self.settings());
        let theirs = settings.source.iter().filter(|source| asked_in.as_deref() == Some(owner_of(source)));
        if earlier.is_none() && theirs.count() > MOST_SCHEDULES_OF_A_SOURCE {
            return Err(format!("that source has {MOST_SCHEDULES_OF_A_SOURCE} schedules, which is the limit.").into());
        }
        let is_users = asked_in.is_none();
        let workspace = users_folder.filter(|_| is_users);
        let new = SourceSettings { workspace, library: is_users, connectors: is_users, ..SourceSettings::named(&name) };
        let zone = zone.filter(|zone| !zone.trim().is_empty()).unwrap_or_else(majlis_channels::system_zone);
        let link = SourceLink::Schedule { when, zone, task, thread, late_minutes: None, asked_in };
        let runs = majlis_channels::next_runs(&link, majlis_store::now(), 3);
        let source = SourceSettings { link, ..earlier.clone().unwrap_or(new) };
        if runs.is_empty() {
            self.test_source(source, SourceSecrets::default(), None).await?;
            return Err("that time has passed, or never comes.".into());
        }
        self.save_source(source, SourceSecrets::default(), earlier.as_ref().map(|earlier| earlier.name.as_str()))
            .await?;
        let runs: Vec<_> = runs.into_iter().map(|at| wording::local_time(at, "%a %Y-%m-%d %H:%M")).collect();
        Ok(format!("Saved. Its next runs, in the user's time: {}.", runs.join(", ")))
    }

    /// Those that ran for the last time over a day ago.
    async fn forget_spent_schedules(&self) -> Result<(), Problem> {
        let now = majlis_store::now();
        for SourceSettings { name, link, .. } in &self.settings().source {
            if matches!(link, SourceLink::Schedule { .. })
                && majlis_channels::next_runs(link, now, 1).is_empty()
                && self.store.triggers(Some(name), None).await?.first().is_some_and(|last| last.at < now - DAY)
            {
                self.remove_source(name).await?;
            }
        }
        Ok(())
    }

    pub async fn unschedule(&self, name: &str) -> Result<(), Refusal> {
        Ok(self.remove_source(&self.own_schedule(name, &self.askers().await?)?.name).await?)
    }

    fn own_schedule(&self, name: &str, askers: &Askers) -> Result<SourceSettings, Refusal> {
        let is_theirs = |source: &SourceSettings| matches!(&source.link, SourceLink::Schedule { asked_in, .. } if askers.include(asked_in));
        let found = self.source(name.trim()).ok().filter(is_theirs);
        Ok(found.ok_or_else(|| format!("those whom you are answering have no schedule named {name}."))?)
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
                    && own.machines.iter().all(|name| other.machines.contains(name))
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
