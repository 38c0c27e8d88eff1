use clap::Args;
use majlis_protocol::Problem;

use crate::keyboard::Signals;
use crate::output::Output;

/// Join devices to a Majlis that they cannot reach directly. It sees only ciphertext.
#[derive(Args)]
#[command(after_help = "Example:\n  majlis relay --listen 127.0.0.1:8789")]
pub struct Relay {
    /// It speaks plain HTTP. A phone needs a proxy with TLS before it.
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8789")]
    listen: String,
}

impl Relay {
    pub async fn perform(self, output: Output) -> Result<(), Problem> {
        let mut signals = Signals::listen().map_err(Problem::storage)?;
        let (address, relaying) = majlis_app::relay(&self.listen).await?;
        output.listening(&address);
        tokio::select! {
            never = relaying => match never {},
            () = signals.next() => Ok(()),
        }
    }
}
