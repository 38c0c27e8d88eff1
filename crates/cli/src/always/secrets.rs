use clap::Subcommand;
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{BoundSecret, Problem};

use crate::key::ask_key;
use crate::output::Output;

#[derive(Subcommand)]
pub enum Secrets {
    /// List the secrets, each with its host.
    List,
    /// Store a secret for one host. Its value is asked for, or read from standard input.
    Add {
        /// What to call it. `majlis sources set --secrets` grants it by this name.
        name: String,
        /// The only host that it is sent to.
        #[arg(long)]
        host: String,
        /// How it is sent, with {} in its place.
        #[arg(long, default_value = "Authorization: Bearer {}")]
        header: String,
    },
    /// Remove a secret, and every grant of it
    Remove {
        /// The secret, as `majlis secrets list` names it.
        name: String,
    },
}

impl Secrets {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let status = match self {
            Self::List => app.always_on().await?,
            Self::Add { name, host, header } => {
                let value = ask_key(&host)?;
                app.save_secret(BoundSecret { name, host, header }, value).await?
            }
            Self::Remove { name } => app.remove_secret(name).await?,
        };
        let line = |BoundSecret { name, host, header }: &BoundSecret| format!("{name:16} {host}  {header}");
        output.result(&status.secrets, |secrets| secrets.iter().map(line).collect::<Vec<_>>());
        Ok(())
    }
}
