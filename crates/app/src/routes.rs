//! Turns the settings and overrides into the models that a run asks.

use std::sync::Arc;
use std::time::Duration;

use majlis_protocol::{AT_THE_TEAM, ModelSettings, Models, ON_THIS_COMPUTER, Problem, Settings};
use majlis_providers::{Cache, Key, RotatingModel, Route};
use majlis_store::FileCache;

use crate::App;
use crate::keys::{canonical, typed};
use crate::member::TeamModel;

/// A run's models, by what they do.
pub(crate) struct Cast {
    pub main: RotatingModel,
    pub side: RotatingModel,
    pub painter: Option<Arc<Route>>,
    pub secrets: Vec<String>,
}

pub(crate) struct FactsCache(pub FileCache);

impl Cache for FactsCache {
    fn get(&self, name: &str) -> Option<(String, Duration)> {
        self.0.get(name)
    }

    fn put(&self, name: &str, text: &str) {
        self.0.put(name, text);
    }
}

impl App {
    pub(crate) async fn cast(&self, settings: &Settings, of_room: Option<&ModelSettings>) -> Result<Cast, Problem> {
        self.cast_around(self.main_model(&settings.models, of_room)?, settings).await
    }

    /// The model that an agent's file names, or nothing if that is the room's own.
    pub(crate) async fn named_model(
        &self,
        name: &str,
        settings: &Settings,
        of_room: Option<&ModelSettings>,
    ) -> Result<Option<RotatingModel>, Problem> {
        let (usual, others) = (self.main_model(&settings.models, of_room)?, self.other_models(settings));
        let model = match name.to_lowercase().as_str() {
            "main" | "inherit" => None,
            "cheap" => others.cheap,
            _ if name == usual.name => None,
            _ => Some(others.all().find(|model| model.name == name).cloned().unwrap_or(ModelSettings {
                name: name.into(),
                context_window: self.overrides.context_window,
                price: None,
                ..usual
            })),
        };
        let Some(model) = model else { return Ok(None) };
        Ok(Some(self.cast_around(model, settings).await?.main))
    }

    /// A model named for this process alone is all that it talks to.
    pub(crate) fn other_models(&self, settings: &Settings) -> Models {
        if self.overrides.base_url.is_some() { Models::default() } else { settings.models.clone() }
    }

    async fn cast_around(&self, main: ModelSettings, settings: &Settings) -> Result<Cast, Problem> {
        let others = self.other_models(settings);
        let keys = match (&self.overrides.base_url, &self.overrides.keys) {
            (Some(_), Some(keys)) => typed(keys),
            _ => self.stored_keys(&main.base_url).await?,
        };
        let mut secrets: Vec<_> = keys.iter().map(|key| key.secret.clone()).collect();
        let first = self.route(&main, keys, settings)?;
        let mut fallbacks = Vec::new();
        for model in &others.fallbacks {
            fallbacks
                .extend(self.spare_route(Some(model).filter(|model| !model.is(&main)), settings, &mut secrets).await);
        }
        let main = RotatingModel::new(first.clone(), fallbacks.clone(), self.board.clone());
        let side = match self.spare_route(others.cheap.as_ref(), settings, &mut secrets).await {
            Some(cheap) => RotatingModel::new(cheap, [first].into_iter().chain(fallbacks), self.board.clone()),
            None => main.sibling(),
        };
        let painter = self.spare_route(others.picture.as_ref(), settings, &mut secrets).await;
        Ok(Cast { main, side, painter, secrets })
    }

    pub(crate) fn route(
        &self,
        model: &ModelSettings,
        keys: Vec<Key>,
        settings: &Settings,
    ) -> Result<Arc<Route>, Problem> {
        let silence = Duration::from_secs(settings.limits.silence_seconds.into());
        Ok(Arc::new(if model.base_url == ON_THIS_COMPUTER {
            let lease = self.servers.lease(&self.shelf, model)?;
            let (model, key) = lease.route(&model.name);
            Route::new(model, vec![key], silence, self.directory.clone())?.launched_by(Arc::new(lease))
        } else if model.base_url == AT_THE_TEAM {
            let team = Arc::new(TeamModel::new(self.line.clone(), &model.name));
            Route::delegated(model.clone(), team, self.directory.clone())?
        } else {
            Route::new(model.clone(), keys, silence, self.directory.clone())?
        }))
    }

    /// One that cannot be used is no reason to refuse the run. `doctor` reports it.
    async fn spare_route(
        &self,
        model: Option<&ModelSettings>,
        settings: &Settings,
        secrets: &mut Vec<String>,
    ) -> Option<Arc<Route>> {
        let keys = self.stored_keys(&model?.base_url).await.ok()?;
        secrets.extend(keys.iter().map(|key| key.secret.clone()));
        self.route(model?, keys, settings).ok()
    }

    pub(crate) fn main_model(
        &self,
        models: &Models,
        of_room: Option<&ModelSettings>,
    ) -> Result<ModelSettings, Problem> {
        let overrides = &self.overrides;
        let usual = of_room.or(models.main.as_ref());
        let name = overrides.model.as_ref().or(usual.map(|model| &model.name)).ok_or(Problem::NoModel)?;
        let base_url = overrides.base_url.as_deref().map(canonical);
        let is_at_address =
            |model: &&ModelSettings| base_url.as_ref().is_none_or(|url| *url == canonical(&model.base_url));
        // The settings come before the room's own copy, since the user may have changed a price or window since.
        let known = (models.all().filter(is_at_address)).find(|model| {
            model.name == *name && (overrides.model.is_some() || usual.is_some_and(|usual| usual.is(model)))
        });
        let model = match (known, usual.filter(is_at_address), base_url.clone()) {
            (Some(known), ..) => known.clone(),
            (_, Some(usual), _) if usual.name == *name => usual.clone(),
            (_, Some(usual), _) => {
                ModelSettings { name: name.clone(), context_window: None, price: None, ..usual.clone() }
            }
            (.., base_url) => {
                ModelSettings { base_url: base_url.ok_or(Problem::NoModel)?, name: name.clone(), ..Default::default() }
            }
        };
        Ok(ModelSettings {
            api: overrides.api.or(model.api),
            context_window: overrides.context_window.or(model.context_window),
            ..model
        })
    }
}
