mod say;

use std::process::ExitCode;

use clap::Subcommand;
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{Budget, ManagedOffer, Problem, RoomHit, RoomId};
use serde_json::json;

use crate::output::Output;
use crate::place::ask_team;

#[derive(Subcommand)]
pub enum Team {
    /// Join a team, with a code from `majlis pair member NAME` on its server.
    Join {
        /// The code. It can be used once, within ten minutes.
        code: String,
    },
    /// Say whether the server can be reached, which models it offers, and how much of today's budget is used.
    Status,
    /// Forget the team, and stop using its model.
    Leave,
    /// Use the team's model on this computer, with no key.
    UseModel,
    /// List the team's rooms, latest first. A query searches their titles and messages.
    Rooms {
        /// Words to search for.
        query: Option<String>,
    },
    /// Give a task to the team's server, and follow it to its answer.
    ///
    /// In a terminal, type a line to steer the run, and Ctrl-C to stop it. With no terminal to ask on, all that needs consent is denied.
    Say {
        /// Go on in one of the team's rooms.
        #[arg(long, value_name = "ID")]
        room: Option<String>,
        /// What to do, or - to read that from standard input.
        text: String,
    },
}

impl Team {
    pub async fn perform(self, app: &App, output: Output) -> Result<ExitCode, Problem> {
        match self {
            Self::Join { code } => return Ok(show(&app.join_team(code).await?, output)),
            Self::Status => return Ok(show(&app.team().await?.ok_or(Problem::NoTeam)?, output)),
            Self::Leave => output.result(&app.leave_team().await?, |()| []),
            Self::UseModel => output.result(&app.use_team_model().await?, crate::settings::describe),
            Self::Rooms { query } => {
                let (query, mut hits) = (query.unwrap_or_default(), Vec::<RoomHit>::new());
                loop {
                    let page: Vec<_> =
                        ask_team(app, "list_rooms", json!({ "query": query, "skip": hits.len() })).await?;
                    if page.is_empty() {
                        break;
                    }
                    hits.extend(page);
                }
                output.result(&hits, |hits| hits.iter().map(crate::rooms::room_line).collect::<Vec<_>>());
            }
            Self::Say { room, text } => return say::perform(app, room.map(RoomId), text, output).await,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn show(team: &majlis_protocol::Team, output: Output) -> ExitCode {
    let models = |ManagedOffer { main, cheap, picture }: &ManagedOffer| {
        let role = |role, name: &Option<String>| name.as_ref().map(|name| format!(", {name} ({role})"));
        let others: String = [role("cheap", cheap), role("pictures", picture)].into_iter().flatten().collect();
        format!("Models: {main}{others}")
    };
    let usage = |Budget { tokens_today, daily_tokens }| match daily_tokens {
        Some(budget) => format!("Today: {tokens_today} of {budget} tokens"),
        None => format!("Today: {tokens_today} tokens, with no limit"),
    };
    output.result(team, |team| {
        let state = team.problem.as_ref().map_or("Connected.".into(), |problem| format!("Not connected. {problem}"));
        let known = [team.offer.as_ref().map(models), team.budget.map(usage)];
        [format!("{} at {}", team.name, team.address), state].into_iter().chain(known.into_iter().flatten())
    });
    if team.problem.is_none() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
