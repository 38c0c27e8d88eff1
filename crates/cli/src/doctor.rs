use std::process::ExitCode;

use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{Finding, Problem};

use crate::output::Output;

pub async fn perform(app: &App, output: Output) -> Result<ExitCode, Problem> {
    let findings = app.doctor().await?;
    app.shut_down().await;
    output.result(&findings, |findings| findings.iter().map(line).collect::<Vec<_>>());
    Ok(if findings.iter().all(|finding| finding.problem.is_none()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn line(Finding { subject, name, problem }: &Finding) -> String {
    let heading = format!("{:6}{:10}{name}", if problem.is_some() { "FAIL" } else { "ok" }, format!("{subject:?}"));
    problem.iter().fold(heading.trim_end().to_owned(), |heading, problem| format!("{heading}\n      {problem}"))
}
