//! Starts `llama-server` when a model is first asked, and stops it once it has gone unused.

use std::collections::HashMap;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use async_trait::async_trait;
use majlis_protocol::{ModelSettings, Price, Problem, WireFormat};
use majlis_providers::{Key, Launcher};
use majlis_workspace::shell;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use crate::{INSTALL_COMMAND, PROGRAM, Shelf};

/// Enough for real work, and small enough for a laptop's memory.
pub const WINDOW: u64 = 32_768;
const KEPT_UNUSED: Duration = Duration::from_secs(600);
const HEALTH_PAUSE: Duration = Duration::from_millis(100);

/// The servers that are in use, by file and window.
#[derive(Default)]
pub struct Servers(Mutex<HashMap<(PathBuf, u64), Weak<Server>>>);

struct Server {
    file: PathBuf,
    window: u64,
    port: u16,
    /// Keeps other programs, and pages in a browser, from using the port.
    key: String,
    is_ready: Arc<AtomicBool>,
    /// It ends with the process, and gives the last thing that it printed.
    process: tokio::sync::Mutex<Option<JoinHandle<String>>>,
    stop: CancellationToken,
}

/// Keeps a server alive, and for a while after it is dropped.
pub struct Lease(Arc<Server>);

impl Servers {
    /// Nothing is started until the lease is launched.
    pub fn lease(&self, shelf: &Shelf, model: &ModelSettings) -> Result<Lease, Problem> {
        let (file, window) = (shelf.file_of(&model.name)?, model.context_window.unwrap_or(WINDOW));
        let mut servers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = servers.entry((file.clone(), window)).or_default();
        if let Some(server) = slot.upgrade() {
            return Ok(Lease(server));
        }
        let port =
            TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).and_then(|free| free.local_addr()).map_err(failed)?.port();
        let key = uuid::Uuid::new_v4().simple().to_string();
        let server = Arc::new(Server {
            file,
            window,
            port,
            key,
            is_ready: Arc::default(),
            process: Default::default(),
            stop: Default::default(),
        });
        *slot = Arc::downgrade(&server);
        Ok(Lease(server))
    }
}

impl Lease {
    /// How to reach it as any other model.
    pub fn route(&self, name: &str) -> (ModelSettings, Key) {
        let model = ModelSettings {
            base_url: format!("http://127.0.0.1:{}/v1", self.0.port),
            api: Some(WireFormat::Chat),
            name: name.to_owned(),
            context_window: Some(self.0.window),
            price: Some(Price::default()),
        };
        (model, Key { id: String::new(), secret: self.0.key.clone() })
    }
}

#[async_trait]
impl Launcher for Lease {
    fn is_ready(&self) -> bool {
        self.0.is_ready.load(SeqCst)
    }

    /// It may be dropped half-way. The server goes on loading, and the next call waits for it.
    async fn launch(&self) -> Result<(), Problem> {
        let mut slot = self.0.process.lock().await;
        slot.take_if(|process| process.is_finished());
        let process = match &mut *slot {
            Some(process) => process,
            unstarted => unstarted.insert(self.0.start().await?),
        };
        let last_words = tokio::select! {
            healthy = self.0.until_healthy() => return healthy.map(|()| self.0.is_ready.store(true, SeqCst)),
            last_words = process => last_words.unwrap_or_default(),
        };
        *slot = None;
        Err(failed(last_words))
    }
}

impl Server {
    async fn start(&self) -> Result<JoinHandle<String>, Problem> {
        let program =
            shell::find_program(PROGRAM).await.ok_or(Problem::NoLocalServer { command: INSTALL_COMMAND.into() })?;
        let (file, port, window) = (self.file.to_string_lossy(), self.port.to_string(), self.window.to_string());
        let args =
            ["--model", &file, "--host", "127.0.0.1", "--port", &port, "--ctx-size", &window, "--jinja", "--no-webui"];
        let mut running = shell::serve(&program, &args, &[("LLAMA_API_KEY", &self.key)]).await.map_err(failed)?;
        let (stop, is_ready) = (self.stop.clone(), self.is_ready.clone());
        Ok(tokio::spawn(async move {
            running.wait(&stop).await;
            is_ready.store(false, SeqCst);
            let output = running.output();
            output.lines().find(|line| line.contains("error")).or(output.lines().last()).unwrap_or_default().to_owned()
        }))
    }

    async fn until_healthy(&self) -> Result<(), Problem> {
        let url = majlis_net::parse_url(&format!("http://127.0.0.1:{}/health", self.port)).map_err(failed)?;
        let client = majlis_net::client(&url).map_err(failed)?;
        while !client.get(url.clone()).send().await.is_ok_and(|response| response.status().is_success()) {
            tokio::time::sleep(HEALTH_PAUSE).await;
        }
        Ok(())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.stop.cancel();
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        let server = self.0.clone();
        if let Ok(runtime) = tokio::runtime::Handle::try_current() {
            runtime.spawn(async move {
                tokio::time::sleep(KEPT_UNUSED).await;
                drop(server);
            });
        }
    }
}

fn failed(cause: impl std::fmt::Display) -> Problem {
    Problem::LocalServerFailed { detail: cause.to_string() }
}
