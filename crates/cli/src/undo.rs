use std::process::ExitCode;

use clap::Args;
use console::Style;
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{Direction, Problem, RunId, UndoAction, UndoItem, UndoPlan, UndoStatus};

use crate::follow::STOPPED_SHORT;
use crate::output::{self, Output};

/// Take back what a run changed.
///
/// Without --yes it only shows what it would put back. What you changed afterwards is left alone.
#[derive(Args)]
pub struct Undo {
    /// The run's id [default: the latest].
    run: Option<String>,
    /// Put it back, instead of only showing what would change.
    #[arg(long, short)]
    yes: bool,
    /// Undo an undo.
    #[arg(long)]
    redo: bool,
    /// Only this file or folder, as it is listed; "." names all in the workspace. Repeatable.
    #[arg(long, value_name = "PATH")]
    file: Vec<String>,
}

impl Undo {
    pub async fn perform(self, app: &App, output: Output) -> Result<ExitCode, Problem> {
        let report = app.report(self.run.map(RunId)).await?;
        let direction = if self.redo { Direction::Redo } else { Direction::Undo };
        let mut plan = match self.yes && self.file.is_empty() {
            true => UndoPlan { items: Vec::new() },
            false => app.undo_plan(report.run.clone(), direction).await?,
        };
        let is_under = |item: &UndoItem, named: &String| {
            let mut ends = item.other_end.iter().chain([&item.path]);
            named == "." || ends.any(|path| std::path::Path::new(path).starts_with(named.trim_start_matches("./")))
        };
        if let Some(unknown) = self.file.iter().find(|named| !plan.items.iter().any(|item| is_under(item, named))) {
            return Err(Problem::file(unknown, "the run did not change it"));
        }
        plan.items.retain(|item| self.file.is_empty() || self.file.iter().any(|named| is_under(item, named)));
        if self.yes {
            plan = app.undo(report.run, direction, Some(self.file).filter(|named| !named.is_empty())).await?;
        }
        output.result(&plan, |plan| plan.items.iter().map(line).collect::<Vec<_>>());
        let count = |status| plan.items.iter().filter(|item| item.status == status).count();
        let left = plan.items.len() - count(UndoStatus::Ready) - count(UndoStatus::Done) - count(UndoStatus::Already);
        let folder = app.open_room(report.room).await?.room.workspace;
        let summary = match (count(UndoStatus::Ready), count(UndoStatus::Done)) {
            (0, 0) => format!("There is nothing to change in {folder}."),
            (0, done) => format!(
                "Changed {done} in {folder}, and left {left} alone. To reverse that: majlis undo --yes{}",
                if self.redo { "" } else { " --redo" }
            ),
            (ready, _) => format!("This would change {ready} in {folder}, and leave {left} alone. Add --yes to do it."),
        };
        output::progress(&summary, Style::new());
        Ok(if count(UndoStatus::Failed) > 0 { ExitCode::from(STOPPED_SHORT) } else { ExitCode::SUCCESS })
    }
}

fn line(UndoItem { path, is_folder, action, status, detail, .. }: &UndoItem) -> String {
    let action = match action {
        UndoAction::Remove => "remove",
        UndoAction::Restore => "restore",
        UndoAction::Revert => "revert",
    };
    let (verb, why) = match status {
        UndoStatus::Ready | UndoStatus::Done => (action, String::new()),
        UndoStatus::Already => ("keep", " (it is that way already)".into()),
        UndoStatus::EditedSince => ("keep", " (it was changed afterwards)".into()),
        UndoStatus::NotKept => ("keep", " (there is no copy of it)".into()),
        UndoStatus::Unsure => (
            "keep",
            format!(" (it may not be the run's doing, or be the only copy; name it with --file to {action} it)"),
        ),
        UndoStatus::Failed => ("failed", format!(" ({})", detail.as_deref().unwrap_or_default())),
    };
    format!("{verb:9}{path}{}{why}", if *is_folder { "/" } else { "" })
}
