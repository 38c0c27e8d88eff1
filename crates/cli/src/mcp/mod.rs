//! `majlis mcp`: the connectors.

mod add;
mod request;

use std::process::ExitCode;

use clap::Subcommand;
use console::Style;
use majlis_app::App;
use majlis_app::mcp::{custom_id, tool_name};
use majlis_protocol::api::Api;
use majlis_protocol::{Connector, ConnectorState, Member, Problem};
use serde_json::{Value, json};

use crate::output::{self, Output};

#[derive(Subcommand)]
pub enum Mcp {
    Add(add::Add),
    Import(add::Import),
    /// List the connectors. It starts none.
    List,
    /// List the well-known connectors, which can be added by name alone.
    Catalogue,
    /// List a connector's tools as it last gave them. With --json, their schemas too.
    Tools {
        /// The connector, as `majlis mcp list` names it.
        name: String,
    },
    #[command(flatten)]
    Request(request::Request),
    /// Connect afresh, and list its tools again.
    Test {
        /// The connector, as `majlis mcp list` names it.
        name: String,
    },
    /// Sign in, in the browser that BROWSER names or else the usual one.
    Login {
        /// The connector, as `majlis mcp list` names it.
        name: String,
    },
    /// Sign out of a connector, and forget its tokens.
    Logout {
        /// The connector, as `majlis mcp list` names it.
        name: String,
    },
    /// Offer a connector's tools to agents.
    Enable {
        /// The connector, as `majlis mcp list` names it.
        name: String,
    },
    /// Stop offering a connector's tools, and keep its settings.
    Disable {
        /// The connector, as `majlis mcp list` names it.
        name: String,
    },
    /// Take back "Always allow", so that a connector's calls ask again.
    Revoke {
        /// The connector, as `majlis mcp list` names it.
        name: String,
        /// Only from this agent [default: all].
        agent: Option<String>,
    },
    /// Forget a connector, its secrets and what was allowed.
    Remove {
        /// The connector, as `majlis mcp list` names it.
        name: String,
    },
}

impl Mcp {
    pub async fn perform(self, app: &App, output: Output) -> Result<ExitCode, Problem> {
        let outcome = self.run(app, output).await;
        app.shut_down().await;
        outcome.map(|has_worked| if has_worked { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    async fn run(self, app: &App, output: Output) -> Result<bool, Problem> {
        let id = |name| id_of(app, name);
        let connector = match &self {
            Self::Add(add) => return add.perform(app, output).await,
            Self::Import(import) => return import.perform(app, output).await,
            Self::Request(request) => return request.perform(app, output).await,
            Self::List => {
                output.result(&app.connectors().await?, |all| all.iter().flat_map(describe).collect::<Vec<_>>());
                return Ok(true);
            }
            Self::Catalogue => {
                output.result(&app.known_connectors().await?, |all| {
                    all.iter()
                        .map(|it| format!("{:12} {}: {}", it.form.name, it.title, it.description))
                        .collect::<Vec<_>>()
                });
                return Ok(true);
            }
            Self::Tools { name } => return show_tools(app, &id(name)?, output).map(|()| true),
            Self::Remove { name } => {
                let id = id(name)?;
                app.remove_connector(id.clone()).await?;
                output.result(&json!({ "removed": id }), |_| [format!("Removed {id}.")]);
                return Ok(true);
            }
            Self::Test { name } => app.test_connector(id(name)?).await?,
            Self::Login { name } => log_in(app, id(name)?).await?,
            Self::Logout { name } => app.sign_out(id(name)?).await?,
            Self::Enable { name } => app.switch_connector(id(name)?, true).await?,
            Self::Disable { name } => app.switch_connector(id(name)?, false).await?,
            Self::Revoke { name, agent } => revoke(app, id(name)?, agent.as_deref()).await?,
        };
        output.result(&connector, describe);
        let is_trial = matches!(self, Self::Test { .. } | Self::Login { .. });
        Ok(!is_trial || matches!(connector.state, ConnectorState::Running | ConnectorState::Idle))
    }
}

/// A name is taken with its prefix or without.
fn id_of(app: &App, name: &str) -> Result<String, Problem> {
    let found = [name.to_owned(), custom_id(name)].into_iter().map(|id| app.hub().target(&id));
    match found.reduce(Result::or) {
        Some(Ok(target)) => Ok(target.id),
        Some(Err(Problem::UnknownConnector { .. })) | None => Err(Problem::UnknownConnector { name: name.into() }),
        Some(Err(problem)) => Err(problem),
    }
}

async fn log_in(app: &App, id: String) -> Result<Connector, Problem> {
    let page = app.begin_sign_in(id.clone()).await?;
    let advice = if majlis_app::open_page(&page).is_ok() { "If the browser does not open, go to" } else { "Go to" };
    output::progress(&format!("{advice} this page to sign in:\n{page}"), Style::new());
    app.finish_sign_in(id).await
}

async fn revoke(app: &App, id: String, agent: Option<&str>) -> Result<Connector, Problem> {
    let mut connector = app.hub().connector(&id)?;
    let is_meant = |member: &Member| agent.is_none_or(|name| member.to_string().eq_ignore_ascii_case(name));
    let meant: Vec<_> = connector.always.iter().filter(|member| is_meant(member)).cloned().collect();
    if let (Some(name), []) = (agent, &meant[..]) {
        let known: Vec<_> = connector.always.iter().map(Member::to_string).collect();
        if !known.is_empty() {
            return Err(Problem::UnknownAgent { name: name.into(), known });
        }
    }
    for member in meant {
        connector = app.revoke_connector(id.clone(), member).await?;
    }
    Ok(connector)
}

fn show_tools(app: &App, id: &str, output: Output) -> Result<(), Problem> {
    let tools = app.hub().tools(id)?;
    let whole = tools.iter().map(|tool| {
        json!({
            "name": tool.name,
            "model_name": tool_name(id, &tool.name),
            "description": tool.description,
            "schema": tool.schema(),
            "left_out": tool.left_out,
        })
    });
    let lines = tools.iter().map(|tool| match &tool.left_out {
        Some(cause) => format!("{:32} Left out, because {cause}.", tool.name),
        None => format!("{:32} {}", tool.name, tool.description.lines().next().unwrap_or_default()),
    });
    output.result(&whole.collect::<Value>(), |_| lines);
    Ok(())
}

fn describe(connector: &Connector) -> Vec<String> {
    let Connector { id, name, place, tools, always, .. } = connector;
    let mut facts = vec![place.clone(), format!("{} tool{}", tools.len(), if tools.len() == 1 { "" } else { "s" })];
    facts.extend(connector.is_signed_in.then(|| "signed in".into()));
    facts.extend((!connector.is_on).then(|| "off".into()));
    let mut lines = vec![format!("{id:24} {}", facts.join(", "))];
    lines.extend(match &connector.state {
        ConnectorState::Failed { problem } => Some(format!("  {problem}")),
        ConnectorState::NeedsSignIn => Some(format!("  {name} needs you to sign in: run `majlis mcp login {id}`.")),
        ConnectorState::Idle | ConnectorState::Running => None,
    });
    lines.extend(
        tools.iter().filter_map(|it| Some(format!("  {} is left out, because {}.", it.name, it.left_out.as_ref()?))),
    );
    let agents: Vec<_> = always.iter().map(Member::to_string).collect();
    lines.extend((!agents.is_empty()).then(|| format!("  Always allowed: {}", agents.join(", "))));
    lines
}
