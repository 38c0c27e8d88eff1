use std::io::stdin;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, ValueEnum, value_parser};
use majlis_app::{App, Overrides};
use majlis_protocol::api::Api;
use majlis_protocol::{Category, CheckSpec, Grant, Member, Problem, RoomId, RunId, Said, Settlement, Terms};

use crate::follow::Follower;
use crate::keyboard::is_attended;
use crate::model::Wire;
use crate::output::Output;

const MODEL: &str = "Another model";
const TERMS: &str = "Limits and checks";
const ACCESS: &str = "Access";

/// Do a task on the files in a folder.
///
/// In a terminal, type a line to steer the run, with @NAME in it to reach an agent. Ctrl-C stops everyone.
///
/// It exits with 0 for an answer, 1 for an error, 2 for wrong usage, and 3 if it stopped short or a check failed.
#[derive(Args)]
pub struct Run {
    /// What to do, or - to read that from standard input.
    #[arg(required_unless_present = "plan")]
    task: Option<String>,
    /// Run the steps that `majlis plan` saved, as a data run and with no model.
    #[arg(long, value_name = "FILE", conflicts_with = "agent")]
    plan: Option<PathBuf>,
    /// Add a file or picture to the task. Repeatable.
    #[arg(long, value_name = "FILE")]
    attach: Vec<String>,
    #[command(flatten)]
    pub options: Options,
}

/// Go on with a run that was stopped or killed.
///
/// Limits count from the start of the run.
#[derive(Args)]
pub struct Resume {
    /// The run's id [default: the latest, or that of --room].
    run: Option<String>,
    /// Your word on a step that was cut off. Without it, such a run makes no request.
    #[arg(long, value_enum)]
    uncertain: Option<Word>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args)]
pub struct Setting {
    /// The folder to work in [default: the current one].
    #[arg(long, value_name = "DIR")]
    pub workspace: Option<String>,
    /// A model server for this run alone. Its keys are read from MAJLIS_API_KEY, separated by commas.
    #[arg(long, value_name = "URL", requires = "model", help_heading = MODEL)]
    base_url: Option<String>,
    /// The model's name.
    #[arg(long, value_name = "NAME", help_heading = MODEL)]
    model: Option<String>,
    /// The server's wire format [default: the provider's own, or chat].
    #[arg(long, value_enum, help_heading = MODEL)]
    api: Option<Wire>,
    /// The model's context window in tokens [default: what the server says].
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), help_heading = MODEL)]
    context_window: Option<u64>,
}

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub setting: Setting,
    /// Go on in an earlier room, in that room's folder.
    #[arg(long, value_name = "ID")]
    room: Option<String>,
    /// Speak to this agent, or to `commander`, instead of whoever has the floor.
    #[arg(long, value_name = "NAME")]
    agent: Option<String>,
    /// Stop after this many model requests.
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), help_heading = TERMS)]
    max_steps: Option<u32>,
    /// Make no request once this many tokens are used. It is soft: the last request may go over.
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), help_heading = TERMS)]
    budget_tokens: Option<u64>,
    /// A format check on the result, run in the sandbox. Exit code 0 passes. Repeatable.
    #[arg(long, value_name = "COMMAND", help_heading = TERMS)]
    check: Vec<String>,
    /// A format check: the output must fit a JSON Schema. Repeatable.
    #[arg(long, value_name = "OUTPUT=SCHEMA", value_parser = parse_pair, help_heading = TERMS)]
    schema: Vec<(String, String)>,
    /// Compare an output with a reference, which agents cannot read. Repeatable.
    #[arg(long, value_name = "OUTPUT=REFERENCE", value_parser = parse_pair, help_heading = TERMS)]
    expect: Vec<(String, String)>,
    /// Grant something for this run. With no terminal to ask on, all else is denied. Repeatable.
    #[arg(long, value_enum, value_name = "CATEGORY", value_delimiter = ',', help_heading = ACCESS)]
    allow: Vec<Allowance>,
    /// A data run: a skill may be used only once with the same arguments, and a second try stops the run.
    #[arg(long, help_heading = TERMS)]
    data: bool,
    /// A data run that allows this many uses.
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..), help_heading = TERMS)]
    max_repeats: Option<u32>,
    /// Others will read the answer: use the memory of this audience in place of your own, and not the library.
    #[arg(long, value_name = "NAME", help_heading = ACCESS)]
    audience: Option<String>,
    /// Let agents read another folder. Repeatable.
    #[arg(long, value_name = "DIR", help_heading = ACCESS)]
    grant: Vec<String>,
    /// Let agents read and write another folder. Repeatable.
    #[arg(long, value_name = "DIR", help_heading = ACCESS)]
    grant_write: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Allowance {
    /// The web tools, and the network for commands.
    Network,
    /// Commands that could destroy what undo cannot bring back.
    Delete,
    /// The tools of connected servers.
    Connectors,
    /// Opening them on GitHub, for the always-on room's workers.
    PullRequests,
}

#[derive(Clone, Copy, ValueEnum)]
enum Word {
    /// It did its work.
    Done,
    /// Run it again.
    Retry,
}

impl Run {
    pub async fn perform(self, app: &App, output: Output) -> Result<ExitCode, Problem> {
        let mut terms = self.options.terms();
        let text = match (self.task.unwrap_or_default(), self.plan) {
            (task, Some(file)) => {
                terms.max_repeats.get_or_insert(1);
                let plan = terms.plan.insert(app.read_plan(crate::plan::absolute(&file)?).await?);
                if task.is_empty() { plan.goal.clone() } else { task }
            }
            (task, _) if task == "-" => {
                std::io::read_to_string(stdin()).map_err(|cause| Problem::file("standard input", cause))?
            }
            (task, _) => task,
        };
        let to = self.options.agent.iter().cloned().map(Member::Agent).collect();
        let mut said = Said { text, attachments: Vec::new(), to, terms: Some(terms), arrival: None };
        for path in self.attach {
            said.attachments.push(app.attach_file(path).await?);
        }
        let room = self.options.open_room(app).await?.map(|(room, _)| room);
        let follower = Follower::new(app, output, self.options.agent.clone())?;
        let room = match room {
            Some(room) => app.send(room.clone(), said).await.map(|()| room)?,
            None => app.start_room(self.options.setting.workspace.unwrap_or(".".into()), said, None).await?.id,
        };
        follower.follow(room).await
    }
}

impl Resume {
    pub async fn perform(self, app: &App, output: Output) -> Result<ExitCode, Problem> {
        let of_room = self.options.open_room(app).await?.and_then(|(_, run)| run);
        let report = app.report(self.run.map(RunId).or(of_room)).await?;
        let follower = Follower::new(app, output, self.options.agent.clone())?;
        let settlement =
            self.uncertain.map(|word| if matches!(word, Word::Done) { Settlement::Done } else { Settlement::Retry });
        app.resume(report.run, self.options.terms(), settlement).await?;
        follower.follow(report.room).await
    }
}

impl Setting {
    pub fn overrides(&self) -> Overrides {
        Overrides {
            base_url: self.base_url.clone(),
            keys: std::env::var("MAJLIS_API_KEY").ok(),
            api: self.api.map(Into::into),
            model: self.model.clone(),
            context_window: self.context_window,
            ..Overrides::default()
        }
    }
}

impl Options {
    pub fn overrides(&self) -> Overrides {
        let grants = |paths: &[String], writable| {
            paths.iter().map(|path| Grant { path: path.clone(), writable }).collect::<Vec<_>>()
        };
        Overrides {
            is_unattended: !is_attended(),
            grants: [grants(&self.grant, false), grants(&self.grant_write, true)].concat(),
            ..self.setting.overrides()
        }
    }

    pub fn terms(&self) -> Terms {
        // A path that the shell completed is relative to here, not to the workspace.
        let from_here = |path: &String| {
            std::path::absolute(path)
                .ok()
                .filter(|path| path.exists())
                .map_or(path.clone(), |path| path.display().to_string())
        };
        let commands = self.check.iter().map(|command| CheckSpec::Command { command: command.clone() });
        let schemas = self
            .schema
            .iter()
            .map(|(output, schema)| CheckSpec::Schema { output: output.clone(), schema: from_here(schema) });
        let references = self
            .expect
            .iter()
            .map(|(output, path)| CheckSpec::Reference { output: output.clone(), reference: from_here(path) });
        let allow = self.allow.iter().map(|allowance| match allowance {
            Allowance::Network => Category::Network,
            Allowance::Delete => Category::Delete,
            Allowance::Connectors => Category::Connectors,
            Allowance::PullRequests => Category::PullRequest,
        });
        let checks = commands.chain(schemas).chain(references).collect();
        Terms {
            max_steps: self.max_steps,
            budget_tokens: self.budget_tokens,
            checks,
            allow: allow.collect(),
            audience: self.audience.clone(),
            max_repeats: self.max_repeats.or(self.data.then_some(1)),
            ..Terms::default()
        }
    }

    /// The room and its last run. One that died gets its report now, so that the next is this run's.
    async fn open_room(&self, app: &App) -> Result<Option<(RoomId, Option<RunId>)>, Problem> {
        let Some(room) = &self.room else { return Ok(None) };
        let view = app.open_room(RoomId(room.clone())).await?;
        if let Some(asked) =
            self.setting.workspace.as_ref().filter(|asked| !app.is_same_folder(asked, &view.room.workspace))
        {
            return Err(Problem::file(
                asked,
                format!("the room works in {}; leave out --workspace, or start a new room", view.room.workspace),
            ));
        }
        Ok(Some((view.room.id, view.page.messages.into_iter().map(|message| message.run).max_by(|a, b| a.0.cmp(&b.0)))))
    }
}

fn parse_pair(text: &str) -> Result<(String, String), &'static str> {
    let pair = text.split_once('=').filter(|(left, right)| !left.is_empty() && !right.is_empty());
    pair.map(|(left, right)| (left.to_owned(), right.to_owned())).ok_or("give two paths with = between them")
}
