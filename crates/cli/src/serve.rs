use clap::Args;
use console::Style;
use majlis_app::{App, Overrides};
use majlis_protocol::api::Api;
use majlis_protocol::{Event, Problem, SourceLink};

use crate::always::notice_line;
use crate::keyboard::Signals;
use crate::output::{Output, json_line, progress};
use crate::run::Options;

/// Run the always-on room with no window.
///
/// Limits, checks and grants apply to each job. Nobody can be asked about a job, so all else that it needs consent
/// for is denied. Webhooks must carry MAJLIS_TOKEN as their bearer token. Paired devices connect to the same address.
#[derive(Args)]
#[command(mut_args(|arg| match arg.get_id().as_str() {
    "room" | "agent" | "audience" => arg.hide(true).conflicts_with("listen"),
    _ => arg,
}))]
pub struct Serve {
    /// Where it takes webhooks. It speaks plain HTTP, so put a proxy with TLS before any other address than this computer's.
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8787")]
    listen: String,
    /// Where a team's other servers reach this one [default: the address that it listens on].
    #[arg(long, value_name = "ADDR", env = "MAJLIS_ADVERTISE")]
    advertise: Option<String>,
    #[command(flatten)]
    options: Options,
}

impl Serve {
    pub fn overrides(&self) -> Overrides {
        let (workspace, job_terms) = (self.options.setting.workspace.clone(), self.options.terms());
        let advertise = self.advertise.clone();
        Overrides { is_unattended: true, is_server: true, advertise, workspace, job_terms, ..self.options.overrides() }
    }

    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let (mut signals, mut events) = (Signals::listen().map_err(Problem::storage)?, app.subscribe());
        let token =
            std::env::var("MAJLIS_TOKEN").ok().map(|token| token.trim().to_owned()).filter(|token| !token.is_empty());
        let status = app.always_on().await?;
        let has_webhooks =
            status.sources.iter().any(|source| matches!(source.settings.link, SourceLink::Webhook { .. }));
        if has_webhooks && token.is_none() && !status.has_hook_token {
            progress("MAJLIS_TOKEN is not set, so every webhook is refused.", Style::new().yellow());
        }
        let (address, serving) = app.serve(&self.listen, token).await?;
        output.listening(&address);
        let tell = async {
            while let Some(envelope) = events.recv().await {
                match &envelope.event {
                    Event::Notice { notice, .. } if !output.json => progress(&notice_line(notice), Style::new()),
                    Event::Notice { .. } | Event::Message { .. } if output.json => json_line(&envelope.event),
                    _ => {}
                }
            }
        };
        let outcome = tokio::select! {
            failed = serving => failed,
            () = tell => Ok(()),
            () = signals.next() => Ok(()),
        };
        app.shut_down().await;
        outcome
    }
}
