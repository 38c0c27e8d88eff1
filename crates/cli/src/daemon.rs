use clap::{Args, ValueEnum};
use console::Style;
use majlis_app::{Offer, run_daemon};
use majlis_protocol::{Category, Grant, Problem, Welcome};
use tokio_util::sync::CancellationToken;

use crate::keyboard::Signals;
use crate::output::{Output, progress};

/// Lend folders of this machine to the agents of another Majlis.
///
/// It dials out, and opens no port. Commands run in the sandbox and can be undone. The other Majlis gets
/// nothing beyond what is named here.
#[derive(Args)]
pub struct Daemon {
    /// A folder that agents may read and write. Commands start in the first. Repeatable.
    #[arg(long, value_name = "DIR", required = true)]
    folder: Vec<String>,
    /// A folder that they may only read. Repeatable.
    #[arg(long, value_name = "DIR")]
    read_only: Vec<String>,
    /// What a command may do here, if the user also agrees.
    #[arg(long, value_name = "CATEGORY", value_delimiter = ',')]
    allow: Vec<Ceiling>,
    /// From `majlis pair machine NAME`. It is needed only the first time.
    #[arg(long)]
    code: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Ceiling {
    /// Reaching the network.
    Network,
    /// Risking what undo cannot bring back.
    Delete,
}

impl Daemon {
    pub async fn perform(self, output: Output) -> Result<(), Problem> {
        let grants = |paths: Vec<String>, writable| paths.into_iter().map(move |path| Grant { path, writable });
        let category = |ceiling| if matches!(ceiling, Ceiling::Network) { Category::Network } else { Category::Delete };
        let offer = Offer {
            folders: grants(self.folder, true).chain(grants(self.read_only, false)).collect(),
            allow: self.allow.into_iter().map(category).collect(),
        };
        let (mut signals, stop) = (Signals::listen().map_err(Problem::storage)?, CancellationToken::new());
        let stopping = stop.clone();
        tokio::spawn(async move {
            signals.next().await;
            stopping.cancel();
        });
        let tell = |news: Result<&Welcome, &Problem>| match news {
            Ok(Welcome { name, .. }) => {
                output.result(&serde_json::json!({ "type": "connected", "name": name }), |_| {
                    [format!("Connected as {name}")]
                });
            }
            Err(problem) => progress(&format!("{problem} It keeps trying."), Style::new().yellow()),
        };
        run_daemon(&majlis_app::data_folder()?, self.code.as_deref(), offer, &stop, tell).await
    }
}
