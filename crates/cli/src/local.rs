use clap::Subcommand;
use indicatif::{ProgressBar, ProgressStyle};
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{Event, KeySource, LocalOffer, ModelSettings, ON_THIS_COMPUTER, Problem, Role};

use crate::output::Output;

#[derive(Subcommand)]
pub enum Local {
    /// List the models on offer, and those that are downloaded.
    List,
    /// Download a model from huggingface.co, or resume that. It becomes the main model if there is none.
    Download {
        /// OWNER/REPOSITORY/FILE [default: the best that fits this computer].
        id: Option<String>,
    },
    /// Delete a downloaded model.
    Delete {
        /// The model, as `majlis local list` shows it.
        id: String,
    },
}

impl Local {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let offer = match self {
            Self::List => app.local_models().await?,
            Self::Delete { id } => app.delete_local_model(id).await?,
            Self::Download { id } => {
                let best = app.local_models().await?.models.into_iter().find(|model| model.recommended);
                let too_small =
                    || Problem::LocalServerFailed { detail: "none on offer fits this computer's memory".into() };
                let id = id.or(best.map(|model| model.id)).ok_or_else(too_small)?;
                let offer = download(app, &id).await?;
                if app.overview().await?.settings.models.main.is_none() {
                    let model = ModelSettings { base_url: ON_THIS_COMPUTER.into(), name: id, ..Default::default() };
                    app.connect_model(Role::Main, model, KeySource::None).await?;
                }
                offer
            }
        };
        output.result(&offer, describe);
        Ok(())
    }
}

async fn download(app: &App, id: &str) -> Result<LocalOffer, Problem> {
    let style = ProgressStyle::with_template("{wide_bar} {decimal_bytes} of {decimal_total_bytes}, {eta} left");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let mut events = app.subscribe();
    let mut download = std::pin::pin!(app.download_model(id.to_owned()));
    loop {
        tokio::select! {
            offer = &mut download => return offer,
            Some(envelope) = events.recv() => {
                if let Event::Download { done, total, .. } = envelope.event {
                    bar.set_length(total);
                    bar.set_position(done);
                }
            }
        }
    }
}

fn describe(offer: &LocalOffer) -> Vec<String> {
    let lines = offer.models.iter().map(|model| {
        let state = match model {
            _ if model.is_ready => "downloaded",
            _ if model.downloaded > 0 => "partly downloaded",
            _ if model.recommended => "recommended",
            _ if !model.fits => "too large for this computer",
            _ => "",
        };
        format!("{:52}{:5.1} GB  {state}", model.id, model.bytes as f64 / 1e9).trim_end().to_owned()
    });
    let missing =
        (!offer.can_run).then(|| Problem::NoLocalServer { command: offer.install_command.clone() }.to_string());
    lines.chain(missing).collect()
}
