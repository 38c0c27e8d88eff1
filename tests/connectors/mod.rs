//! MCP servers: a small one in Python that can misbehave, the protocol's own reference server, and a hosted one's stand-in.

mod adding;
mod consent;
mod everything;
mod lifetime;
mod offering;
mod pasting;
mod questions;
mod remote;
mod results;
mod secrets;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{
    Body, Connector, ConnectorForm, ConnectorTransport, ConsentRequest, Decision, Event, Member, RunReport,
};

use crate::support::*;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/connectors/server.py");
const ALLOWED: [&str; 3] = ["--allow", "connectors", "Do the task."];
/// The fixture's flags for each generation on each transport.
const KINDS: [&[&str]; 4] = [&[], &["--new"], &["--http"], &["--new", "--http"]];

/// A server that a test started, and ends.
struct Hosted(Child);

impl Drop for Hosted {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Desk {
    fn mcp(&self, args: &[&str]) -> Outcome {
        self.majlis(&[&["--json", "mcp"], args].concat())
    }

    #[track_caller]
    fn add_fixture(&self, name: &str, flags: &[&str]) -> Option<Hosted> {
        let (outcome, hosted) = if flags.contains(&"--http") {
            let mut command = Command::new("python3");
            let mut hosted = Hosted(
                command.arg(FIXTURE).args(flags).current_dir(&self.work).stdout(Stdio::piped()).spawn().unwrap(),
            );
            let port = BufReader::new(hosted.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
            (self.mcp(&["add", name, "--url", &format!("http://127.0.0.1:{port}/mcp")]), Some(hosted))
        } else {
            (self.mcp(&[&["add", name, "--folder", ".", "--", "python3", FIXTURE], flags].concat()), None)
        };
        assert_eq!(outcome.code, 0, "{flags:?}: {outcome:?}");
        hosted
    }

    /// The lines of one of the fixture's notes.
    fn noted(&self, name: &str) -> Vec<String> {
        if self.has(name) { self.text(name).lines().map(str::to_owned).collect() } else { Vec::new() }
    }

    fn local_form(&self, name: &str, command: String) -> ConnectorForm {
        let transport = ConnectorTransport::Local { command, variables: Vec::new(), folder: Some(self.folder()) };
        ConnectorForm { name: name.into(), transport }
    }

    async fn save_fixture(&self, app: &App, name: &str) -> Connector {
        app.save_connector(self.local_form(name, format!("python3 {FIXTURE}")), None).await.unwrap()
    }

    /// Whether any file in the data folder holds this text.
    fn stores(&self, text: &str) -> bool {
        Command::new("grep").args(["-rqaF", "-e", text]).arg(&self.home).status().unwrap().success()
    }
}

enum Choice {
    Decide(Decision),
    FillIn(Value),
}

/// Runs a task in a new room, and gives these answers in turn.
async fn attend(
    app: &App,
    desk: &Desk,
    choices: impl IntoIterator<Item = Choice>,
) -> (Vec<(Member, ConsentRequest)>, RunReport) {
    let (mut events, mut choices, mut asked) = (app.subscribe(), choices.into_iter(), Vec::new());
    let room = app.start_room(desk.folder(), said("Do the task."), None).await.unwrap().id;
    loop {
        let message =
            until(
                &mut events,
                |event| if let Event::Message { message } = event { Some(message.clone()) } else { None },
            )
            .await;
        match &message.body {
            Body::Asked(request) => {
                let (room, id) = (room.clone(), request.id.clone());
                match choices.next().unwrap_or_else(|| panic!("one request too many: {request:?}")) {
                    Choice::Decide(decision) => app.decide(room, id, decision).await.unwrap(),
                    Choice::FillIn(values) => {
                        app.fill_in(room, id, serde_json::from_value(values).unwrap()).await.unwrap()
                    }
                }
                asked.push((message.author.clone(), request.clone()));
            }
            Body::Report(report) => return (asked, report.clone()),
            _ => {}
        }
    }
}

fn bare(tool: &'static str) -> Call {
    (tool, json!({}))
}

fn connector_tools(request: &Request) -> Vec<&str> {
    request.tools().into_iter().filter(|name| name.contains("__")).collect()
}
