use clap::Subcommand;
use majlis_app::{App, local_time, task_state_in_words};
use majlis_protocol::api::Api;
use majlis_protocol::{DiffLine, Manner, Member, Problem, RoomHit, RoomId, Task, TaskState, one_line};

use crate::output::{self, Output};

#[derive(Subcommand)]
pub enum Rooms {
    /// List rooms, latest first. A query searches their titles and messages.
    List {
        /// Words to search for.
        query: Option<String>,
    },
    /// Print a room as Markdown.
    #[command(visible_alias = "export")]
    Show {
        /// Its id, as `majlis rooms list` shows it.
        room: String,
    },
    /// Print who was given which task in a room, and who has the floor.
    Tasks {
        /// Its id, as `majlis rooms list` shows it.
        room: String,
    },
    /// Print what a room's runs changed, as diffs.
    Diff {
        /// Its id, as `majlis rooms list` shows it.
        room: String,
    },
    /// Give a room another title.
    Rename {
        /// Its id, as `majlis rooms list` shows it.
        room: String,
        /// The new title.
        title: String,
    },
    /// Delete a room. The files in its folder stay.
    Delete {
        /// Its id, as `majlis rooms list` shows it.
        room: String,
    },
}

impl Rooms {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        match self {
            Self::List { query } => {
                let mut hits = Vec::new();
                while let page @ [_, ..] =
                    app.list_rooms(query.clone().unwrap_or_default(), hits.len() as u32).await?.as_slice()
                {
                    hits.extend_from_slice(page);
                }
                output.result(&hits, |hits| hits.iter().map(room_line).collect::<Vec<_>>());
            }
            Self::Show { room } if output.json => output::json_line(&app.stream(&RoomId(room)).await?),
            Self::Tasks { room } => {
                let tasks = app.open_room(RoomId(room)).await?.ledger;
                let has_floor = |task: &&Task| task.manner == Manner::HandOff && task.state == TaskState::Working;
                let floor = tasks.iter().rfind(has_floor).map_or(&Member::Commander, |task| &task.member);
                output.result(&serde_json::json!({ "floor": floor, "tasks": tasks }), |_| {
                    tasks.iter().map(task_line).chain([format!("The floor is with {floor}.")])
                });
            }
            Self::Show { room } => output::text(&app.markdown(&RoomId(room)).await?),
            Self::Diff { room } => {
                for change in app.changed_files(RoomId(room.clone())).await? {
                    let preview = app.preview_file(RoomId(room.clone()), change.path.clone()).await;
                    let diff = if change.deleted {
                        Vec::new()
                    } else {
                        preview.map(|preview| preview.diff).unwrap_or_default()
                    };
                    let mut lines = vec![crate::report::change_line(&change)];
                    for hunk in &diff {
                        lines.push(format!("@@ line {}", hunk.lines.iter().find_map(|line| line.new).unwrap_or(1)));
                        lines.extend(hunk.lines.iter().map(DiffLine::to_string));
                    }
                    output.result(&serde_json::json!({ "change": change, "diff": diff }), |_| lines);
                }
            }
            Self::Rename { room, title } => {
                output.result(&app.rename_room(RoomId(room), title).await?, |room| [room.title.clone()])
            }
            Self::Delete { room } => output.result(&app.delete_room(RoomId(room)).await?, |()| []),
        }
        Ok(())
    }
}

pub fn room_line(RoomHit { room, excerpt }: &RoomHit) -> String {
    let excerpt = excerpt.as_ref().map(|excerpt| format!("\n    {excerpt}")).unwrap_or_default();
    format!("{}  {}  {}{excerpt}", room.id, local_time(room.updated, "%Y-%m-%d %H:%M"), room.title)
}

fn task_line(Task { id, member, state, brief, then, .. }: &Task) -> String {
    let then = then.as_ref().map(|then| format!(" Then: {then}")).unwrap_or_default();
    let what = one_line(&format!("{brief}{then}"));
    format!("{id:12}{} {}: {what}", member.agent().unwrap_or("a worker"), task_state_in_words(*state))
}
