use clap::{Args, ValueEnum, value_parser};
use majlis_app::{App, cost_in_words};
use majlis_protocol::api::Api;
use majlis_protocol::{Problem, RoomId, UsageReport, UsageRow};

use crate::output::Output;

const BAR_WIDTH: u64 = 20;

/// Show tokens, cache hits and cost.
#[derive(Args)]
pub struct Usage {
    /// How far back to look.
    #[arg(long, default_value_t = 14, value_parser = value_parser!(u32).range(1..=3660))]
    days: u32,
    /// Only this room.
    #[arg(long, value_name = "ID")]
    room: Option<String>,
    /// What each line adds up.
    #[arg(long, value_enum, default_value_t = Group::Day)]
    by: Group,
}

#[derive(Clone, Copy, ValueEnum)]
enum Group {
    Day,
    Model,
    Room,
    Run,
}

impl Usage {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        output.result(&app.usage(self.days, self.room.map(RoomId)).await?, |report| table(report, self.by));
        Ok(())
    }
}

fn table(report: &UsageReport, by: Group) -> Vec<String> {
    let rows = match by {
        Group::Day => &report.days,
        Group::Model => &report.models,
        Group::Room => &report.rooms,
        Group::Run => &report.runs,
    };
    let tokens = |row: &UsageRow| row.usage.input + row.usage.output;
    let most = rows.iter().map(tokens).max().unwrap_or(0).max(1);
    let line = |label: &str, usage: majlis_protocol::Usage, bar: u64| {
        let label = console::pad_str(label, 30, console::Alignment::Left, Some("…"));
        let bar = "█".repeat(bar as usize);
        format!(
            "{label}{:>12}{:>12}{:>12}{:>10}  {bar}",
            usage.input,
            usage.cache_read,
            usage.output,
            cost_in_words(usage.cost)
        )
    };
    let heading = format!("{:30}{:>12}{:>12}{:>12}{:>10}", "", "input", "cached", "output", "cost");
    let label = |row: &UsageRow| if row.label.is_empty() { "(deleted)".to_owned() } else { row.label.clone() };
    let lines = rows.iter().map(|row| line(&label(row), row.usage, (tokens(row) * BAR_WIDTH).div_ceil(most)));
    [heading]
        .into_iter()
        .chain(lines)
        .chain([line("Total", report.total, 0)])
        .map(|line| line.trim_end().to_owned())
        .collect()
}
