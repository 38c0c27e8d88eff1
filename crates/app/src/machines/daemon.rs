//! `majlis daemon`: it dials its host, and lends it some folders. It holds no conversation, and trusts no path or id.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use majlis_link::{Answer, Call, Handler, answer};
use majlis_protocol::*;
use majlis_store::{FileLock, SettingsFile};
use majlis_tools::{Desk, Gate, Knowledge, Office, Permits, Skillset};
use majlis_workspace::documents::Reader;
use majlis_workspace::{Workspace, check_folder};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::{Errand, METHOD, Work};
use crate::link::{FOLDERS, Membership};
use crate::undo::Undo;
use crate::{files, lock};

const RETRY: Duration = Duration::from_secs(2);
const MOST_RUNS: usize = 1024;
const MOST_DESKS: usize = 1024;

/// All that the host can ever have.
pub struct Offer {
    /// The first must be writable.
    pub folders: Vec<Grant>,
    /// What the user may be asked to allow.
    pub allow: Vec<Category>,
}

struct Daemon {
    home: PathBuf,
    folders: Vec<(PathBuf, bool)>,
    permits: Arc<Permits>,
    undo: Undo,
    reader: Arc<Reader>,
    visits: Mutex<HashMap<(RoomId, RunId), Visit>>,
    calls: TaskTracker,
}

struct Visit {
    office: Arc<Office>,
    desks: HashMap<String, Arc<Desk>>,
}

/// Connects again for as long as it takes, until `stop` or until it is revoked. `tell` hears of each link and failure.
pub async fn run_daemon(
    home: &Path,
    code: Option<&str>,
    Offer { folders, allow }: Offer,
    stop: &CancellationToken,
    tell: impl Fn(Result<&Welcome, &Problem>),
) -> Result<(), Problem> {
    let _only =
        FileLock::try_take(home, "daemon")?.ok_or(Problem::file(home, "a daemon is running from it already"))?;
    let home = majlis_workspace::paths::real_path(home)?;
    let check = |grant: &Grant| Ok((check_folder(&grant.path, &home)?, grant.writable));
    let daemon = Arc::new(Daemon {
        folders: folders.iter().map(check).collect::<Result<_, Problem>>()?,
        permits: Permits::new(allow).into(),
        // Apart from that of the rooms on this computer, which are none of the host's business.
        undo: Undo::new(&home, home.join("daemon/undo")),
        reader: Reader::new(&home, None),
        visits: Mutex::default(),
        calls: TaskTracker::new(),
        home,
    });
    for (kept, _) in daemon.folders.iter().filter(|(_, is_writable)| !is_writable) {
        if daemon.folders.iter().any(|(folder, is_writable)| *is_writable && kept.starts_with(folder)) {
            return Err(Problem::file(kept, "it lies in a folder that can be written, so it cannot be kept read-only"));
        }
    }
    daemon.calls.close();
    let (membership, mut last_problem) = (Membership::new(&daemon.home, DeviceKind::Machine), None);
    let mut joining = code;
    while !stop.is_cancelled() {
        let linked = match joining {
            Some(code) => membership.join(code, daemon.clone()).await,
            None => membership.dial(daemon.clone()).await,
        };
        let problem = match linked {
            Ok((peer, welcome)) => {
                tell(Ok(&welcome));
                stop.run_until_cancelled(peer.closed()).await;
                peer.close();
                daemon.close_all().await;
                (last_problem, joining) = (None, None);
                Problem::Unreachable { host: "its host".into(), detail: "the link has ended".into() }
            }
            Err(problem @ (Problem::Unreachable { .. } | Problem::Storage { .. })) => problem,
            Err(problem) => return Err(problem),
        };
        if !stop.is_cancelled() && last_problem.replace(problem.clone()).as_ref() != Some(&problem) {
            tell(Err(&problem));
        }
        stop.run_until_cancelled(tokio::time::sleep(RETRY)).await;
    }
    Ok(())
}

#[async_trait]
impl Handler for Daemon {
    async fn answer(&self, call: Call) -> Answer {
        let _busy = self.calls.token();
        if call.method == FOLDERS {
            let grant = |(folder, writable): &(PathBuf, bool)| Grant {
                path: folder.display().to_string(),
                writable: *writable,
            };
            return answer(&self.folders.iter().map(grant).collect::<Vec<_>>());
        } else if call.method != METHOD {
            return Err(call.unknown());
        }
        let Errand { room, work, .. } = call.read()?;
        check_id(&room.0)?;
        if let Work::Tool(run, _)
        | Work::Close(run)
        | Work::UndoPlan(run, _)
        | Work::UndoDiff(run, ..)
        | Work::Undo(run, ..) = &work
        {
            check_id(&run.0)?;
        }
        if !matches!(work, Work::Tool(..) | Work::Reply(_)) {
            self.undo.check_within(&room, self.workspace(&room)?.writable()).await?;
        }
        match work {
            Work::Tool(run, errand) => {
                let desk = self.desk(room, run, &errand.member)?;
                answer(&majlis_tools::perform(errand, &desk, self.permits.clone(), call).await?)
            }
            Work::Reply(reply) => answer(&self.permits.settle(reply)),
            Work::Close(run) => {
                let _visit = lock(&self.visits).remove(&(room.clone(), run.clone()));
                answer(&self.undo.close(&room, &run).await)
            }
            Work::ChangedFiles => answer(&(self.undo.changed_in(&room).await?, 0)),
            Work::Preview(path) => {
                let before = self.undo.original(&room, path.clone()).await?;
                answer(&files::preview(self.workspace(&room)?, path, before, self.reader.clone()).await?)
            }
            Work::PdfPage { path, page, pixels } => {
                answer(&files::pdf_page(self.workspace(&room)?, path, page, pixels, self.reader.clone()).await?)
            }
            Work::UndoPlan(run, direction) => answer(&self.undo.plan(room, run, direction).await?),
            Work::UndoDiff(run, direction, path) => answer(&self.undo.diff(room, run, direction, path).await?),
            Work::Undo(run, direction, paths) => answer(&self.undo.carry_out(room, run, direction, paths).await?),
        }
    }

    fn limits(&self) -> (usize, u32) {
        (1024, 2000)
    }
}

impl Daemon {
    fn workspace(&self, room: &RoomId) -> Result<Workspace, Problem> {
        let Some(((root, true), others)) = self.folders.split_first() else {
            return Err(Problem::file("--folder", "a daemon needs a folder to work in"));
        };
        Ok(Workspace::new(
            root.clone(),
            self.home.clone(),
            self.home.join("daemon/rooms").join(&room.0),
            others.to_vec(),
        ))
    }

    fn desk(&self, room: RoomId, run: RunId, member: &str) -> Result<Arc<Desk>, Problem> {
        let (mut visits, key) = (lock(&self.visits), (room, run));
        if !visits.contains_key(&key) && visits.len() < MOST_RUNS {
            let (workspace, limits) = (self.workspace(&key.0)?, SettingsFile::new(&self.home).load()?.limits);
            let (tracker, gate) =
                (self.undo.track(&key.0, &key.1, workspace.writable()), Gate::new(&[], true, Duration::MAX));
            let office = Office::new(workspace, self.reader.clone(), tracker, gate, limits, 0).into();
            visits.insert(key.clone(), Visit { office, desks: HashMap::new() });
        }
        let Visit { office, desks } = visits.get_mut(&key).ok_or(Problem::TooManyCalls)?;
        if desks.len() >= MOST_DESKS {
            desks.clear();
        }
        let new = || Desk::new(office.clone(), Knowledge::default(), Skillset::default(), &[]);
        Ok(desks.entry(member.into()).or_insert_with(new).clone())
    }

    /// The link has ended, and with it every command.
    async fn close_all(&self) {
        self.calls.wait().await;
        let visits = std::mem::take(&mut *lock(&self.visits));
        for (room, run) in visits.keys() {
            self.undo.close(room, run).await;
        }
    }
}

/// It becomes a folder's name.
fn check_id(id: &str) -> Result<(), Problem> {
    let is_plain = (1..=64).contains(&id.len()) && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    is_plain.then_some(()).ok_or_else(|| Problem::BadCall { detail: "that is no id".into() })
}
