//! A scratch home and workspace, and the ways to use Majlis on them.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use majlis_app::{App, Overrides, Subscription};
use majlis_protocol::api::Api;
use majlis_protocol::{Body, Event, RoomId, RunReport, Said};
use serde_json::Value;
use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::{Call, Model, wait_until};

pub struct Desk {
    pub root: TempDir,
    /// Majlis's data folder.
    pub home: PathBuf,
    pub work: PathBuf,
}

#[derive(Debug)]
pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Outcome {
    pub fn of(command: &mut Command) -> Self {
        Self::of_child(command.spawn().unwrap())
    }

    pub fn of_child(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code().unwrap_or(-1), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The last line of JSON.
    pub fn json(&self) -> Value {
        serde_json::from_str(self.out.lines().last().unwrap_or_else(|| panic!("no output: {self:?}"))).unwrap()
    }

    pub fn room(&self) -> String {
        self.json()["room"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn assert_ends(&self, code: i32, reason: &str) {
        assert_eq!((self.code, self.json()["reason"].as_str()), (code, Some(reason)), "{}", self.err);
    }
}

impl Desk {
    pub fn new() -> Self {
        majlis_app::use_nursery(env!("CARGO_BIN_EXE_majlis").as_ref());
        let root = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let (home, work) = (root.path().join("user/data"), root.path().join("work"));
        fs::create_dir_all(&home).unwrap();
        fs::create_dir(&work).unwrap();
        Self { root, home, work }
    }

    pub fn file(self, path: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.work.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub fn config(self, toml: &str) -> Self {
        fs::write(self.home.join("config.toml"), toml).unwrap();
        self
    }

    pub fn bytes(&self, path: &str) -> Vec<u8> {
        fs::read(self.work.join(path)).unwrap()
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.bytes(path)).unwrap()
    }

    pub fn has(&self, path: &str) -> bool {
        self.work.join(path).exists()
    }

    pub fn wait_for(&self, path: &str) {
        wait_until(path, || self.has(path));
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_majlis"));
        command
            .args(args)
            .current_dir(&self.work)
            .env_clear()
            .env("PATH", "/usr/bin:/bin")
            .env("MAJLIS_LOCAL_SERVERS", "")
            .env("MAJLIS_CATALOGUE", "")
            .env("HF_ENDPOINT", "");
        command
            .env("TMPDIR", self.root.path())
            .env("HOME", self.root.path().join("user"))
            .env("MAJLIS_HOME", &self.home);
        command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/no-keychain", self.root.path().display()));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn majlis(&self, args: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(args))
    }

    /// `majlis run --json` with this model. The task is the last of `args`.
    pub fn run_command(&self, model: &Model, args: &[&str]) -> Command {
        self.command(&[&["run", "--json", "--base-url", &model.url, "--model", "scripted"], args].concat())
    }

    pub fn run_with(&self, model: &Model, args: &[&str]) -> Outcome {
        Outcome::of(&mut self.run_command(model, args))
    }

    pub fn run(&self, model: &Model) -> Outcome {
        self.run_with(model, &["Do the task."])
    }

    /// Makes one call in each step of a run, and returns the results that the model was sent.
    pub fn results<const N: usize>(&self, steps: [Call; N]) -> [String; N] {
        let model = Model::calling(steps);
        self.run(&model).assert_ends(0, "answered");
        model.last().results().try_into().unwrap()
    }

    pub fn report(&self) -> Value {
        self.majlis(&["report", "--json"]).json()
    }

    pub fn resume_command(&self, model: &Model, args: &[&str]) -> Command {
        self.command(&[&["resume", "--json", "--base-url", &model.url, "--model", "scripted"], args].concat())
    }

    pub fn resume(&self, model: &Model, args: &[&str]) -> Outcome {
        Outcome::of(&mut self.resume_command(model, args))
    }

    /// A file beside the workspace, such as `user/.ssh/key`.
    pub fn outside(&self, path: &str, text: &str) -> String {
        let path = self.root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path.display().to_string()
    }

    pub fn only_room(&self) -> String {
        self.majlis(&["rooms", "list", "--json"]).json()[0]["room"]["id"].as_str().unwrap().to_owned()
    }

    /// The app as the window holds it.
    pub async fn app(&self, model: &Model) -> App {
        let overrides = Overrides {
            base_url: Some(model.url.clone()),
            model: Some("scripted".into()),
            reader: Some(env!("CARGO_BIN_EXE_majlis").into()),
            ..Overrides::default()
        };
        App::open(&self.home, overrides).await.unwrap()
    }

    /// Opens the app, listens to it, and starts a room with this task.
    pub async fn begin(&self, model: &Model, task: &str) -> (App, Subscription, RoomId) {
        let app = self.app(model).await;
        let events = app.subscribe();
        let room = app.start_room(self.folder(), said(task), None).await.unwrap().id;
        (app, events, room)
    }

    pub fn folder(&self) -> String {
        self.work.display().to_string()
    }

    pub async fn sql(&self, statement: &'static str) {
        let mut connection = SqliteConnectOptions::new().filename(self.home.join("majlis.db")).connect().await.unwrap();
        sqlx::query(statement).execute(&mut connection).await.unwrap();
    }

    /// The processes that have the workspace as their folder and this name.
    pub fn processes(&self, name: &str) -> usize {
        let is_ours = |process: &PathBuf| {
            fs::read_link(process.join("cwd")).is_ok_and(|folder| folder == self.work)
                && fs::read_to_string(process.join("comm")).is_ok_and(|comm| comm.trim() == name)
        };
        fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path()).filter(is_ours).count()
    }
}

pub fn said(text: &str) -> Said {
    Said { text: text.into(), ..Said::default() }
}

pub fn signal(child: &Child, name: &str) {
    signal_id(child.id(), name);
}

pub fn signal_id(process: u32, name: &str) {
    assert!(Command::new("sh").args(["-c", &format!("kill -{name} {process}")]).status().unwrap().success());
}

/// Without the program's own code, which in a test build is most of it.
pub fn peak_mib(child: &Child) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let kib =
        |name| status.lines().find_map(|line| line.strip_prefix(name)?.trim().strip_suffix(" kB")?.parse::<u64>().ok());
    (kib("VmHWM:").unwrap() - kib("RssFile:").unwrap()) / 1024
}

pub async fn until<T>(events: &mut Subscription, pick: impl Fn(&Event) -> Option<T>) -> T {
    loop {
        let envelope = tokio::time::timeout(std::time::Duration::from_secs(60), events.recv()).await.unwrap().unwrap();
        if let Some(picked) = pick(&envelope.event) {
            return picked;
        }
    }
}

pub async fn until_body<T>(events: &mut Subscription, pick: impl Fn(&Body) -> Option<T>) -> T {
    until(events, |event| if let Event::Message { message } = event { pick(&message.body) } else { None }).await
}

pub async fn next_report(events: &mut Subscription) -> RunReport {
    until_body(events, |body| if let Body::Report(report) = body { Some(report.clone()) } else { None }).await
}
