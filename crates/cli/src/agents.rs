use std::path::PathBuf;

use clap::Subcommand;
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{AgentFile, AgentOrigin, GuestForm, Lesson, NamedSecret, Problem, Reflection, Roster};

use crate::output::Output;
use crate::variable::parse_variable;

#[derive(Subcommand)]
pub enum Agents {
    /// List the agents, and say why any is broken.
    List,
    /// Print an agent's file.
    Show {
        /// The agent, as `majlis agents list` names it.
        name: String,
    },
    /// Have the model write an agent from a sentence, and save it.
    Draft {
        /// What the agent is to be good at.
        wish: String,
        /// What to call it [default: the model's choice].
        #[arg(long)]
        name: Option<String>,
    },
    /// Add an agent from a Markdown file, which gives it its name. It replaces any agent of that name.
    Add {
        /// NAME.md, with a `description` in its front matter, then the instructions.
        file: PathBuf,
    },
    /// Add another program's agent, which speaks ACP, as a member. It runs outside the sandbox.
    Invite {
        /// What to call it, or a name that `majlis agents found` lists.
        name: String,
        /// What it is good for. The commander chooses by this.
        #[arg(long)]
        description: Option<String>,
        /// A variable for it, which is stored encrypted. With the name alone, the value is taken from this
        /// environment. Repeatable.
        #[arg(long, value_name = "NAME=VALUE", value_parser = parse_variable)]
        env: Vec<NamedSecret>,
        /// The program and its arguments [default: those of its name in `majlis agents found`].
        #[arg(last = true)]
        command: Vec<String>,
    },
    /// List the well-known agents that are installed, and could be invited.
    Found,
    /// Delete an agent's file, or remove a guest. A bundled agent of that name comes back.
    Delete {
        /// The agent, as `majlis agents list` names it.
        name: String,
    },
    /// Have the agents that are due reflect on their work. The window does this by itself.
    Reflect {
        /// All that have worked since they last did.
        #[arg(long)]
        now: bool,
    },
    /// Print each change that agents have made to themselves, as a diff.
    Lessons {
        /// Only this agent's.
        name: Option<String>,
    },
    /// Take back a change that an agent made to itself.
    Revert {
        /// The change, as `majlis agents lessons` lists it.
        id: String,
        /// Bring it back instead.
        #[arg(long)]
        restore: bool,
    },
}

impl Agents {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let show = |file: AgentFile| output.result(&file, |file| [file.text.trim_end().to_owned()]);
        match self {
            Self::List => {
                output.result(&app.agents().await?.agents, |agents| agents.iter().map(line).collect::<Vec<_>>())
            }
            Self::Show { name } => show(named(app.agents().await?, &name)?),
            Self::Draft { wish, name } => {
                let mut profile = app.draft_agent(wish).await?;
                profile.name = name.unwrap_or(profile.name).trim().to_owned();
                let file = named(app.save_agent(profile.clone(), None).await?, &profile.name)?;
                let saved = format!("Saved as {}", file.path.as_deref().unwrap_or_default());
                show(file);
                crate::output::progress(&saved, console::Style::new().dim());
            }
            Self::Add { file } => {
                let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                let bytes = std::fs::read(&file).map_err(|cause| Problem::file(&file, cause))?;
                let roster = app.save_agent_text(name.clone(), majlis_app::decode(&bytes).into_owned()).await?;
                output.result(&named(roster, &name)?, |file| [line(file)]);
            }
            Self::Invite { name, description, env, command } => {
                let known = app.find_guests().await?.into_iter().find(|known| known.name.eq_ignore_ascii_case(&name));
                if known.is_none() && command.is_empty() {
                    let detail = format!("no installed agent is known as {name}, and none was given after --");
                    return Err(Problem::BadCommand { detail });
                }
                let (usual_description, usual_command) =
                    known.map(|known| (known.description, known.command)).unwrap_or_default();
                let command = if command.is_empty() { usual_command } else { majlis_app::command_line(command) };
                let notice = format!(
                    "This runs outside the sandbox, as you. Only its changes to the workspace can be undone:\n    {command}"
                );
                let description = description.unwrap_or(usual_description);
                let roster = app
                    .save_guest(GuestForm { name: name.clone(), description, command, variables: env }, None)
                    .await?;
                crate::output::progress(&notice, console::Style::new().yellow());
                output.result(&named(roster, name.trim())?, |file| [line(file)]);
            }
            Self::Found => output.result(&app.find_guests().await?, |found| {
                found.iter().map(|guest| format!("{:16} {}", guest.name, guest.command)).collect::<Vec<_>>()
            }),
            Self::Reflect { now } => {
                output.result(&app.reflect(now).await?, |all| all.iter().map(reflection_line).collect::<Vec<_>>())
            }
            Self::Lessons { name } => {
                output.result(&app.lessons(name).await?, |all| all.iter().flat_map(lesson_lines).collect::<Vec<_>>())
            }
            Self::Revert { id, restore } => output.result(&app.revert_lesson(id, !restore).await?, |()| []),
            Self::Delete { name } => output.result(&app.delete_agent(name).await?.agents, |_| []),
        }
        Ok(())
    }
}

fn reflection_line(Reflection { agent, score, was_asked, changes, problem }: &Reflection) -> String {
    match problem {
        Some(problem) => format!("{agent}: {problem}"),
        None if *was_asked => format!("{agent} reflected. Changes: {changes}."),
        None => format!("{agent} is not due. Its signals add up to {score}."),
    }
}

fn lesson_lines(Lesson { id, agent, skill, reason, at, diff, is_reverted, .. }: &Lesson) -> Vec<String> {
    let (what, state) = (skill.as_deref().unwrap_or("competence"), if *is_reverted { " (reverted)" } else { "" });
    let heading = format!("{id}  {}  {agent}, {what}{state}: {reason}", majlis_app::local_time(*at, "%Y-%m-%d"));
    [heading].into_iter().chain(diff.iter().flat_map(|hunk| &hunk.lines).map(ToString::to_string)).collect()
}

fn named(Roster { agents, .. }: Roster, name: &str) -> Result<AgentFile, Problem> {
    let found = agents.iter().find(|file| file.name.to_lowercase() == name.to_lowercase()).cloned();
    found.ok_or_else(|| Problem::UnknownAgent {
        name: name.into(),
        known: agents.into_iter().map(|file| file.name).collect(),
    })
}

fn line(AgentFile { name, origin, path, profile, broken, .. }: &AgentFile) -> String {
    let (state, words) = match (profile, origin) {
        (None, _) => {
            let [path, reason] = [path, broken].map(|text| text.as_deref().unwrap_or_default());
            ("broken", format!("{path}: {reason}"))
        }
        (Some(profile), AgentOrigin::Bundled) => ("bundled", profile.description.clone()),
        (Some(profile), AgentOrigin::Edited) => ("edited", profile.description.clone()),
        (Some(profile), AgentOrigin::Custom) => ("custom", profile.description.clone()),
        (Some(profile), AgentOrigin::Guest) => ("guest", profile.description.clone()),
    };
    format!("{name:16} {state:8} {}", words.replace('\n', " "))
}
