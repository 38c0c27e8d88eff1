//! Settings and the keys that go with them.

use majlis_protocol::{Folder, Grant, KeySource, Overview, Problem, SearchService, SearchSettings, WebSettings};
use majlis_workspace::{check_folder, confinement, folder_kind};

use crate::{App, blocking};

pub(crate) fn search_key_name(search: &SearchSettings) -> String {
    format!("search {:?} {}", search.service, search.url.as_deref().unwrap_or_default())
}

impl App {
    pub(crate) fn describe(&self) -> Result<Overview, Problem> {
        let (settings, settings_problem) = match self.settings.load() {
            Ok(settings) => (settings, None),
            Err(problem @ Problem::SettingsUnreadable { .. }) => (Default::default(), Some(problem)),
            Err(problem) => return Err(problem),
        };
        Ok(Overview {
            version: env!("CARGO_PKG_VERSION").into(),
            client: majlis_protocol::api::Client::Local,
            home: self.home.display().to_string(),
            user_home: std::env::home_dir().map(|home| home.display().to_string()),
            confinement: confinement().clone(),
            accounts: self.accounts(&settings.models),
            search_key_end: settings
                .web
                .search
                .as_ref()
                .and_then(|search| Some(self.vault.index().remove(&search_key_name(search))?.pop()?.1)),
            vault: self.vault.keeper(),
            settings_backup: self.settings.has_backup(),
            settings,
            settings_problem,
        })
    }

    pub(crate) async fn save_web(&self, web: WebSettings, key: KeySource) -> Result<(), Problem> {
        let old_name = self.settings.load()?.web.search.as_ref().map(search_key_name);
        let new_name = web.search.as_ref().map(search_key_name);
        if let Some(search) = &web.search {
            if search.url.is_some() || search.service == SearchService::Searxng {
                let url = search.url.clone().unwrap_or_default();
                majlis_net::parse_url(&url).map_err(|_| Problem::BadUrl { url })?;
            }
            if !matches!(key, KeySource::Stored) {
                self.set_secret(search_key_name(search), self.keys_from(&key, "").await?.pop().map(|key| key.secret))
                    .await?;
            }
        }
        self.settings.update(|settings| settings.web = web)?;
        match old_name.filter(|old| Some(old) != new_name.as_ref()) {
            Some(unused) => self.set_secret(unused, None).await,
            None => Ok(()),
        }
    }

    /// One that is there already stays, even while its drive is not plugged in.
    pub(crate) fn save_grants(&self, grants: Vec<Grant>) -> Result<(), Problem> {
        let known = self.settings.load()?.grants;
        let mut checked = Vec::<Grant>::new();
        for mut grant in grants {
            if known.iter().all(|known| known.path != grant.path) {
                grant.path = check_folder(grant.path.trim(), &self.home)?.display().to_string();
            }
            checked.retain(|earlier| earlier.path != grant.path);
            checked.push(grant);
        }
        self.settings.update(|settings| settings.grants = checked)
    }

    pub(crate) async fn save_folder(&self, path: &str) -> Result<Folder, Problem> {
        let folder = check_folder(path.trim(), &self.home)?;
        let path = folder.display().to_string();
        if self.settings.load()?.workspace.as_ref() != Some(&path) {
            self.settings.update(|settings| settings.workspace = Some(path.clone()))?;
        }
        let name = folder.file_name().map_or(path.clone(), |name| name.to_string_lossy().into_owned());
        blocking(move || Ok(Folder { path, name, kind: folder_kind(&folder) })).await
    }
}
