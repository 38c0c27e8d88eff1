//! The `majlis` command. It parses arguments, calls the app's API and prints.

mod agents;
mod always;
mod daemon;
mod devices;
mod doctor;
mod follow;
mod form;
mod help;
mod key;
mod keyboard;
mod library;
mod local;
mod mcp;
mod memory;
mod model;
mod output;
mod package;
mod place;
mod plan;
mod read;
mod relay;
mod report;
mod rooms;
mod run;
mod serve;
mod settings;
mod skills;
mod sync;
mod team;
mod transcript;
mod undo;
mod usage;
mod variable;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use majlis_app::{App, Overrides};
use majlis_protocol::api::Api;
use majlis_protocol::{Problem, RunId};

use output::Output;

/// AI agents that do real work on your files.
#[derive(Parser)]
#[command(name = "majlis", version, next_help_heading = "Global options")]
struct Cli {
    /// Print JSON, for programs.
    #[arg(long, global = true)]
    json: bool,
    /// A team's PostgreSQL database, in place of this computer's own.
    #[arg(long, global = true, value_name = "URL", env = "MAJLIS_DATABASE", hide_env_values = true)]
    database: Option<String>,
    #[command(subcommand)]
    command: Command,
}

// `help::HEADINGS` divides these into groups, so their order matters.
#[derive(Subcommand)]
enum Command {
    Run(run::Run),
    Resume(run::Resume),
    Undo(undo::Undo),
    /// Print a run's report.
    ///
    /// It says why the run stopped, what ran, which checks passed, and what must change to go on.
    Report {
        /// The run's id [default: the latest].
        run: Option<String>,
    },
    /// List, search, show, rename and delete conversations.
    #[command(subcommand)]
    Rooms(rooms::Rooms),
    /// Print a PDF, Office or other file as agents read it.
    Read {
        /// The file. A document is printed as Markdown.
        file: String,
    },
    Plan(plan::Plan),
    /// Connect the model that the window and the command line share.
    #[command(subcommand)]
    Model(model::Model),
    /// Keep several keys for a provider, which are tried in turn.
    #[command(subcommand)]
    Key(key::Key),
    /// Download a model, to run on this computer with no key.
    #[command(subcommand)]
    Local(local::Local),
    Usage(usage::Usage),
    /// List, draft, add and delete the agents that a room can call on.
    #[command(subcommand)]
    Agents(agents::Agents),
    /// List, add and switch skills, and install them from the market.
    #[command(subcommand)]
    Skills(skills::Skills),
    /// Install and update git repositories of skills and programs.
    #[command(subcommand)]
    Package(package::Packages),
    /// Add, test and call connectors, which are MCP servers.
    #[command(subcommand)]
    Mcp(mcp::Mcp),
    /// Index folders, and search them and past conversations.
    #[command(subcommand)]
    Library(library::Library),
    /// Turn memory on, and see and edit what is remembered.
    #[command(subcommand)]
    Memory(memory::Memory),
    /// Set up and follow the assistant that works while you are away.
    #[command(subcommand)]
    Always(always::Always),
    /// Choose what the always-on room watches: mail, chats, schedules.
    #[command(subcommand)]
    Sources(always::sources::Sources),
    /// Keep secrets that always-on workers can use, and never see.
    #[command(subcommand)]
    Secrets(always::secrets::Secrets),
    Serve(serve::Serve),
    Pair(devices::Pair),
    /// List and revoke paired devices, and set how they connect.
    #[command(subcommand)]
    Devices(devices::Devices),
    Sync(sync::Sync),
    /// Join a team's server, use its model, and work in its rooms.
    #[command(subcommand)]
    Team(team::Team),
    Daemon(daemon::Daemon),
    Relay(relay::Relay),
    /// Show and change settings.
    #[command(subcommand)]
    Settings(settings::Settings),
    /// Check that all works, and say how to mend what does not.
    ///
    /// It checks the data, settings, vault, sandbox, connectors and models.
    Doctor,
    /// Write all your data in open formats, with no secret.
    ///
    /// That is rooms, memory, agents, skills and settings.
    Export {
        /// Where to write it. If it is not empty, a folder is made in it.
        #[arg(value_name = "DIR")]
        folder: String,
    },
    /// Print the script with which a shell completes these commands.
    Completions {
        /// The shell that will read it.
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    majlis_app::serve_if_helper();
    let Cli { json, database, command } = help::parse();
    let output = Output { json };
    // One thread starts fastest, and all that is slow runs on the blocking pool.
    let outcome =
        tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Problem::storage).and_then(
            |runtime| {
                let outcome = runtime.block_on(open_and_perform(command, database, output));
                runtime.shutdown_background();
                outcome
            },
        );
    outcome.unwrap_or_else(|problem| {
        output.problem(&problem);
        ExitCode::FAILURE
    })
}

async fn open_and_perform(command: Command, database: Option<String>, output: Output) -> Result<ExitCode, Problem> {
    let command = match command {
        Command::Completions { shell } => {
            help::print_completions(shell, Cli::command());
            return Ok(ExitCode::SUCCESS);
        }
        Command::Read { file } => return read::perform(&file, output).map(|()| ExitCode::SUCCESS),
        Command::Daemon(daemon) => return daemon.perform(output).await.map(|()| ExitCode::SUCCESS),
        Command::Relay(relay) => return relay.perform(output).await.map(|()| ExitCode::SUCCESS),
        command => command,
    };
    let overrides = match &command {
        Command::Run(run::Run { options, .. }) | Command::Resume(run::Resume { options, .. }) => options.overrides(),
        Command::Plan(plan) => plan.setting.overrides(),
        Command::Serve(serve) => serve.overrides(),
        Command::Always(always::Always::Ask { setting, .. }) => {
            Overrides { is_unattended: !keyboard::is_attended(), ..setting.overrides() }
        }
        Command::Always(_) => Overrides { is_unattended: !keyboard::is_attended(), ..Overrides::default() },
        _ => Overrides::default(),
    };
    let database = database.filter(|url| !url.trim().is_empty());
    let app = App::open(&majlis_app::data_folder()?, Overrides { leaves_drafts: true, database, ..overrides }).await?;
    if matches!(command, Command::Run(_) | Command::Resume(_) | Command::Undo(_)) {
        app.take_links_meanwhile();
    }
    let outcome = perform(command, &app, output).await;
    let left = app.leave().await;
    outcome.and_then(|code| left.map(|()| code))
}

async fn perform(command: Command, app: &App, output: Output) -> Result<ExitCode, Problem> {
    match command {
        Command::Run(run) => return run.perform(app, output).await,
        Command::Resume(resume) => return resume.perform(app, output).await,
        Command::Undo(undo) => return undo.perform(app, output).await,
        Command::Mcp(mcp) => return mcp.perform(app, output).await,
        Command::Team(team) => return team.perform(app, output).await,
        Command::Plan(plan) => return plan.perform(app, output).await,
        Command::Skills(skills) => skills.perform(app, output).await?,
        Command::Package(packages) => packages.perform(app, output).await?,
        Command::Serve(serve) => serve.perform(app, output).await?,
        Command::Always(always) => return always.perform(app, output).await,
        Command::Sources(sources) => sources.perform(app, output).await?,
        Command::Secrets(secrets) => secrets.perform(app, output).await?,
        Command::Report { run } => report::show(&app.report(run.map(RunId)).await?, output),
        Command::Doctor => return doctor::perform(app, output).await,
        Command::Agents(agents) => agents.perform(app, output).await?,
        Command::Pair(pair) => pair.perform(app, output).await?,
        Command::Devices(devices) => devices.perform(app, output).await?,
        Command::Completions { .. } | Command::Read { .. } | Command::Daemon(_) | Command::Relay(_) => {}
        Command::Sync(sync) => sync.perform(app, output).await?,
        Command::Export { folder } => sync::export(app, folder, output).await?,
        Command::Library(library) => library.perform(app, output).await?,
        Command::Memory(memory) => memory.perform(app, output).await?,
        Command::Key(key) => key.perform(app, output).await?,
        Command::Local(local) => local.perform(app, output).await?,
        Command::Usage(usage) => usage.perform(app, output).await?,
        Command::Rooms(rooms) => rooms.perform(app, output).await?,
        Command::Model(model) => model.perform(app, output).await?,
        Command::Settings(settings) => settings.perform(app, output).await?,
    }
    Ok(ExitCode::SUCCESS)
}
