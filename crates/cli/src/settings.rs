use clap::{Subcommand, ValueEnum, value_parser};
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{
    Grant, KeySource, Limits, Overview, Problem, SearchService, SearchSettings, VaultKeeper, WebSettings,
};

use crate::key::{account_line, key_in};
use crate::output::Output;

#[derive(Subcommand)]
pub enum Settings {
    /// Print the settings, and where they are kept.
    Show,
    /// Let agents read the web, or stop them.
    Web {
        /// Whether they may.
        state: Switch,
    },
    /// Choose the web search service. Its key is read from MAJLIS_SEARCH_KEY, and goes in the vault.
    Search {
        /// The service, or `none` to stop searching.
        service: Service,
        /// The service's address. SearXNG needs one.
        #[arg(long)]
        url: Option<String>,
    },
    /// Change the limits of runs and commands.
    Limits {
        /// Model requests in one run.
        #[arg(long, value_parser = value_parser!(u32).range(1..))]
        steps: Option<u32>,
        /// A command that takes longer is ended.
        #[arg(long, value_parser = value_parser!(u32).range(1..))]
        command_seconds: Option<u32>,
        /// A command that takes longer goes on in the background.
        #[arg(long, value_parser = value_parser!(u32).range(1..))]
        foreground_seconds: Option<u32>,
        /// A model that sends nothing for this long counts as failed.
        #[arg(long, value_parser = value_parser!(u32).range(1..))]
        silence_seconds: Option<u32>,
        /// A request for consent that waits this long counts as unanswered.
        #[arg(long, value_parser = value_parser!(u32).range(1..))]
        consent_seconds: Option<u32>,
        /// The most that undo keeps on disk. One folder may take half.
        #[arg(long, value_parser = value_parser!(u32).range(1..))]
        undo_mb: Option<u32>,
    },
    /// Let agents read a folder beside their workspace.
    Grant {
        /// The folder that they may read.
        folder: String,
        /// And write to it.
        #[arg(long)]
        write: bool,
    },
    /// Take a granted folder away again.
    Revoke {
        /// The folder, as `majlis settings show` lists it.
        folder: String,
    },
    /// Put an unreadable config.toml aside, and bring back the last good copy.
    Restore,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Service {
    Brave,
    Tavily,
    Searxng,
    None,
}

impl Settings {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let current = app.overview().await?;
        let (web, limits) = (current.settings.web.clone(), current.settings.limits);
        let overview = match self {
            Self::Show => current.settings_problem.clone().map_or(Ok(current), Err),
            Self::Web { state } => {
                app.set_web(WebSettings { allowed: state == Switch::On, ..web }, KeySource::Stored).await
            }
            Self::Search { service, url } => {
                let service = match service {
                    Service::Brave => Some(SearchService::Brave),
                    Service::Tavily => Some(SearchService::Tavily),
                    Service::Searxng => Some(SearchService::Searxng),
                    Service::None => None,
                };
                let search = service.map(|service| SearchSettings { service, url });
                app.set_web(WebSettings { search, ..web }, key_in("MAJLIS_SEARCH_KEY")).await
            }
            Self::Limits { steps, command_seconds, foreground_seconds, silence_seconds, consent_seconds, undo_mb } => {
                let limits = Limits {
                    steps: steps.unwrap_or(limits.steps),
                    command_seconds: command_seconds.unwrap_or(limits.command_seconds),
                    foreground_seconds: foreground_seconds.unwrap_or(limits.foreground_seconds),
                    silence_seconds: silence_seconds.unwrap_or(limits.silence_seconds),
                    consent_seconds: consent_seconds.unwrap_or(limits.consent_seconds),
                    undo_mb: undo_mb.unwrap_or(limits.undo_mb),
                };
                app.set_limits(limits).await
            }
            Self::Grant { folder, write } => {
                app.set_grants([current.settings.grants, vec![Grant { path: folder, writable: write }]].concat()).await
            }
            Self::Revoke { folder } => {
                let is_other = |grant: &Grant| grant.path != folder && !app.is_same_folder(&folder, &grant.path);
                app.set_grants(current.settings.grants.into_iter().filter(is_other).collect()).await
            }
            Self::Restore => app.restore_settings().await,
        };
        output.result(&overview?, describe);
        Ok(())
    }
}

pub fn describe(overview: &Overview) -> Vec<String> {
    let key = |end: &Option<String>| end.as_ref().map(|end| format!(", key ending in {end}")).unwrap_or_default();
    let (settings, none) = (&overview.settings, || "none".to_owned());
    let models = settings
        .models
        .with_roles()
        .map(|(role, model)| format!("{:10}{} at {}", format!("{role:?}"), model.name, model.base_url));
    let no_model = settings.models.main.is_none().then(|| "Main      none".to_owned());
    let accounts = overview.accounts.iter().filter_map(account_line).map(|line| format!("{:10}{line}", ""));
    let search =
        settings.web.search.as_ref().map(|search| format!("{:?}{}", search.service, key(&overview.search_key_end)));
    let Limits { steps, command_seconds, foreground_seconds, silence_seconds, consent_seconds, undo_mb } =
        settings.limits;
    let grants = settings
        .grants
        .iter()
        .map(|grant| format!("Granted   {}{}", grant.path, if grant.writable { "" } else { " (read-only)" }));
    let keys = match overview.vault {
        Some(VaultKeeper::Keychain) => "encrypted, under a key in the system's keychain",
        Some(VaultKeeper::Environment) => "encrypted, under MAJLIS_VAULT_KEY",
        Some(VaultKeeper::File) => "encrypted, under a key in a file that only you can read, as there is no keychain",
        None => "none stored",
    };
    let switch = |is_on| if is_on { "on" } else { "off" };
    let rest = [
        format!("Web       {}", switch(settings.web.allowed)),
        format!("Memory    {}; learning {}", switch(settings.memory.remembers), switch(settings.memory.learns)),
        format!("Search    {}", search.unwrap_or_else(none)),
        format!(
            "Limits    {steps} steps a run; {silence_seconds} s of a model's silence; {consent_seconds} s for consent"
        ),
        format!("Undo      up to {undo_mb} MB"),
        format!("Commands  in the background after {foreground_seconds} s, ended after {command_seconds} s"),
        format!("Data      {}", overview.home),
        format!("Keys      {keys}"),
    ];
    no_model.into_iter().chain(models).chain(grants).chain(rest).chain(accounts).collect()
}
