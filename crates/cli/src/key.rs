//! A key is never an argument, which other users and the shell's history could see.

use std::io::{IsTerminal, stdin};

use clap::Subcommand;
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{Account, KeySource, Problem};

use crate::model::Address;
use crate::output::Output;

#[derive(Subcommand)]
pub enum Key {
    /// List the stored keys, in the order in which they are tried.
    List,
    /// Store another key. It is read from MAJLIS_API_KEY or standard input.
    Add {
        #[command(flatten)]
        address: Address,
    },
    /// Try a key.
    Test {
        /// The key's last characters, as `majlis key list` shows them.
        end: String,
    },
    /// Make a key the first to be tried.
    First {
        /// The key's last characters, as `majlis key list` shows them.
        end: String,
    },
    /// Forget a key.
    Remove {
        /// The key's last characters, as `majlis key list` shows them.
        end: String,
    },
}

impl Key {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let overview = app.overview().await?;
        // The key with this end, and the address's other keys.
        let find = |end: &str| {
            let keys = overview.accounts.iter().flat_map(|account| account.keys.iter().map(move |key| (account, key)));
            let [(account, key)] = keys.filter(|(_, key)| key.end == end || key.id == end).collect::<Vec<_>>()[..]
            else {
                return Err(Problem::file(
                    end,
                    "it is not the end of exactly one key; `majlis key list --json` gives their ids",
                ));
            };
            let others: Vec<_> = account.keys.iter().map(|other| other.id.clone()).filter(|id| *id != key.id).collect();
            Ok((account.base_url.clone(), key.id.clone(), others))
        };
        let accounts = match self {
            Self::List => overview.accounts.clone(),
            Self::Add { address } => {
                let (base_url, _, source) = address.resolve(app).await?;
                let key = if let KeySource::Typed { key } = source { key } else { ask_key(&base_url)? };
                app.add_key(base_url, key).await?.accounts
            }
            Self::Test { end } => {
                let (base_url, id, _) = find(&end)?;
                output.result(&app.test_key(base_url, id).await?.accounts, |_| ["It works.".to_owned()]);
                return Ok(());
            }
            Self::First { end } => {
                let (base_url, id, others) = find(&end)?;
                app.keep_keys(base_url, [vec![id], others].concat()).await?.accounts
            }
            Self::Remove { end } => {
                let (base_url, _, others) = find(&end)?;
                app.keep_keys(base_url, others).await?.accounts
            }
        };
        output.result(&accounts, |accounts| accounts.iter().filter_map(account_line).collect::<Vec<_>>());
        Ok(())
    }
}

pub fn account_line(account: &Account) -> Option<String> {
    let ends: Vec<_> = account.keys.iter().map(|key| key.end.as_str()).collect();
    (!ends.is_empty()).then(|| format!("{}: keys ending in {}", account.name, ends.join(", ")))
}

pub fn key_in(variable: &str) -> KeySource {
    std::env::var(variable).map_or(KeySource::Stored, |key| KeySource::Typed { key })
}

pub fn ask_key(host: &str) -> Result<String, Problem> {
    let terminal = console::Term::stderr();
    let key = match stdin().is_terminal() {
        true => terminal.write_str(&format!("Key for {host}: ")).and_then(|()| terminal.read_secure_line()),
        false => std::io::read_to_string(stdin()),
    };
    key.map_err(|cause| Problem::file("standard input", cause))
}
