use clap::Args;
use majlis_protocol::Problem;

use crate::keyboard::Signals;
use crate::output::Output;

/// Join devices to a Majlis that they cannot reach directly.
///
/// It sees only ciphertext.
#[derive(Args)]
pub struct Relay {
    /// Where it takes connections. It speaks plain HTTP, so a phone needs a proxy with TLS before it.
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8789")]
    listen: String,
    /// Also keep what computers sync, in this folder. Anyone who can reach the relay may use it, within the quotas.
    #[arg(long, value_name = "DIR")]
    store: Option<std::path::PathBuf>,
    /// The most that it keeps for one recovery phrase.
    #[arg(long, value_name = "MB", default_value_t = 2048)]
    quota: u64,
    /// The most that it keeps in all.
    #[arg(long, value_name = "MB", default_value_t = 20480)]
    total_quota: u64,
}

impl Relay {
    pub async fn perform(self, output: Output) -> Result<(), Problem> {
        let mut signals = Signals::listen().map_err(Problem::storage)?;
        let quotas = majlis_app::Quotas { each: self.quota, total: self.total_quota };
        let (address, relaying) =
            majlis_app::relay(&self.listen, self.store.as_deref().map(|folder| (folder, quotas))).await?;
        output.listening(&address);
        tokio::select! {
            never = relaying => match never {},
            () = signals.next() => Ok(()),
        }
    }
}
