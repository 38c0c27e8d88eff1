//! Adding and removing other programs' agents. What starts one is kept in the vault, where no file can plant it.

use majlis_acp::{Launch, Session, installed_guests};
use majlis_extend::is_good_agent_name;
use majlis_protocol::{Guest, GuestForm, NamedSecret, Problem};
use majlis_room::Agents;
use serde::{Deserialize, Serialize};

use crate::App;

const VERSION: u32 = 1;

/// The version is last, since the vault shows a secret's end.
#[derive(Serialize, Deserialize)]
struct Sealed {
    command: String,
    variables: Vec<NamedSecret>,
    version: u32,
}

impl Sealed {
    fn launch(&self) -> Launch {
        let variables = self.variables.iter().filter_map(|secret| Some((secret.name.clone(), secret.value.clone()?)));
        Launch { command: self.command.clone(), variables: variables.collect() }
    }
}

fn vault_name(guest: &str) -> String {
    format!("guest {}", guest.to_lowercase())
}

impl App {
    pub(crate) async fn add_guest(&self, form: GuestForm, replaces: Option<String>) -> Result<(), Problem> {
        let (name, earlier) =
            (form.name.trim().to_owned(), replaces.as_deref().and_then(|name| self.agents.guest(name)));
        let is_same = earlier.as_ref().is_some_and(|earlier| earlier.is_named(&name));
        if !is_good_agent_name(&name) {
            return Err(Problem::BadAgentName { name });
        } else if !is_same && !matches!(self.agents.find(&name), Err(Problem::UnknownAgent { .. })) {
            return Err(Problem::AgentExists { name });
        }
        let stored = match &earlier {
            Some(earlier) => self.unseal(&earlier.name).await.map(|sealed| sealed.variables).unwrap_or_default(),
            None => Vec::new(),
        };
        let mut sealed = Sealed { command: form.command, variables: form.variables, version: VERSION };
        NamedSecret::fill(&mut sealed.variables, &stored).map_err(|detail| Problem::BadCommand { detail })?;
        let (launch, folder) = (sealed.launch(), std::env::temp_dir());
        Session::start(&launch, &folder, None).await?.probe().await.map_err(|detail| Problem::GuestFailed {
            name: name.clone(),
            detail: majlis_tools::blank(detail, launch.secrets()),
        })?;
        self.set_secret(vault_name(&name), Some(serde_json::to_string(&sealed).map_err(Problem::storage)?)).await?;
        let description =
            Some(form.description.trim()).filter(|words| !words.is_empty()).unwrap_or("Another program's agent.");
        self.settings.update(|settings| {
            settings.guests.retain(|guest| !guest.is_named(&name));
            settings.guests.push(Guest { name, description: description.into() });
        })?;
        match earlier.filter(|_| !is_same) {
            Some(renamed) => self.remove_guest(&renamed).await,
            None => Ok(()),
        }
    }

    pub(crate) async fn remove_guest(&self, Guest { name, .. }: &Guest) -> Result<(), Problem> {
        self.settings.update(|settings| settings.guests.retain(|guest| !guest.is_named(name)))?;
        self.set_secret(vault_name(name), None).await
    }

    pub(crate) async fn launch_of(&self, name: &str) -> Result<Launch, Problem> {
        Ok(self.unseal(name).await?.launch())
    }

    async fn unseal(&self, name: &str) -> Result<Sealed, Problem> {
        let lost =
            || Problem::GuestFailed { name: name.into(), detail: "its command is not stored, so add it again".into() };
        let secret = self.secrets(vault_name(name)).await?.pop().ok_or_else(lost)?;
        match serde_json::from_str(&secret.text).map_err(|_| lost())? {
            sealed @ Sealed { version: ..=VERSION, .. } => Ok(sealed),
            _ => Err(Problem::NewerData),
        }
    }

    pub(crate) async fn form_of_guest(&self, name: &str) -> Result<GuestForm, Problem> {
        let known = || self.agents.guests().into_iter().map(|guest| guest.name).collect();
        let Guest { name, description } =
            self.agents.guest(name).ok_or_else(|| Problem::UnknownAgent { name: name.into(), known: known() })?;
        let Sealed { command, variables, .. } = self.unseal(&name).await?;
        let variables = variables.into_iter().map(|secret| NamedSecret { value: None, ..secret }).collect();
        Ok(GuestForm { name, description, command, variables })
    }

    pub(crate) async fn guests_to_add(&self) -> Vec<GuestForm> {
        let mut installed = installed_guests().await;
        installed.retain(|form| self.agents.guest(&form.name).is_none());
        installed
    }
}
