use clap::Subcommand;
use majlis_app::{App, origin_in_words};
use majlis_protocol::api::Api;
use majlis_protocol::{MemoryEntry, MemorySettings, Problem};

use crate::output::{self, Output};
use crate::settings::{Switch, describe};

#[derive(Subcommand)]
pub enum Memory {
    /// Let agents keep notes, and a profile of you.
    On,
    /// Stop using and keeping notes. What is kept stays.
    Off,
    /// Let named agents reflect on their work and write themselves skills, or stop them.
    Learning {
        /// Whether they learn.
        state: Switch,
    },
    /// List the entries, each with where it came from. A query searches them.
    List {
        /// Words to search for.
        query: Option<String>,
    },
    /// Add an entry to your profile.
    Add {
        /// What agents should know.
        text: String,
    },
    /// Rewrite an entry.
    Edit {
        /// The entry, as `majlis memory list` shows it.
        id: String,
        /// Its new text.
        text: String,
    },
    /// Delete an entry.
    Delete {
        /// The entry, as `majlis memory list` shows it.
        id: String,
    },
    /// Print all entries as Markdown.
    Export,
}

impl Memory {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let set = async |change: &dyn Fn(MemorySettings) -> MemorySettings| {
            output.result(&app.set_memory(change(app.overview().await?.settings.memory)).await?, describe);
            Ok(())
        };
        let list = async |query: Option<String>| {
            output.result(&app.memories(query.unwrap_or_default()).await?, |entries| {
                entries.iter().map(line).collect::<Vec<_>>()
            });
            Ok(())
        };
        match self {
            Self::On | Self::Off => set(&|now| MemorySettings { remembers: matches!(self, Self::On), ..now }).await,
            Self::Learning { state } => set(&|now| MemorySettings { learns: state == Switch::On, ..now }).await,
            Self::List { query } => list(query).await,
            Self::Export if output.json => list(None).await,
            Self::Export => app.memory_markdown().await.map(|page| output::text(&page)),
            Self::Add { text } => app.save_memory(None, text).await.map(|()| output.result(&(), |()| [])),
            Self::Edit { id, text } => app.save_memory(Some(id), text).await.map(|()| output.result(&(), |()| [])),
            Self::Delete { id } => app.delete_memory(id).await.map(|()| output.result(&(), |()| [])),
        }
    }
}

fn line(entry: &MemoryEntry) -> String {
    let owner = entry.memory.owner.as_ref().map_or("profile".into(), ToString::to_string);
    format!("{owner}: {}\n    {}", entry.memory.text, origin_in_words(entry))
}
