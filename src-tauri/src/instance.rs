//! One window for each data folder. A second start knocks by writing a file that the first one watches.

use std::sync::mpsc::{Receiver, channel};

use majlis_protocol::Problem;
use majlis_store::FileLock;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

const LOCK: &str = "window";
const KNOCK: &str = "locks/window.knock";

pub enum Start {
    First(Instance),
    /// The first has been asked to show itself.
    Second,
}

pub struct Instance {
    knocks: Receiver<notify::Result<notify::Event>>,
    _watcher: RecommendedWatcher,
    _lock: FileLock,
}

pub fn start() -> Result<Start, Problem> {
    let home = majlis_app::data_folder()?;
    let (lock, knock) = (FileLock::try_take(&home, LOCK)?, home.join(KNOCK));
    std::fs::write(&knock, std::process::id().to_string()).map_err(|cause| Problem::file(&knock, cause))?;
    let Some(lock) = lock else { return Ok(Start::Second) };
    let (sender, knocks) = channel();
    let mut watcher = notify::recommended_watcher(sender).map_err(Problem::storage)?;
    watcher.watch(&knock, RecursiveMode::NonRecursive).map_err(Problem::storage)?;
    Ok(Start::First(Instance { knocks, _watcher: watcher, _lock: lock }))
}

impl Instance {
    /// Holds the lock for as long as the process lives.
    pub fn on_second_start(self, show: impl Fn() + Send + 'static) {
        std::thread::spawn(move || self.wait(show));
    }

    fn wait(&self, show: impl Fn()) {
        self.knocks.iter().flatten().filter(|event| event.kind.is_modify()).for_each(|_| show());
    }
}
