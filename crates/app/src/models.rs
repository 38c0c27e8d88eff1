//! Trying and connecting models.

use majlis_engine::{Model, ToolSpec, Turn};
use majlis_protocol::{
    AT_THE_TEAM, KeySource, ModelFacts, ModelSettings, ON_THIS_COMPUTER, Price, Problem, Role, Settings, WireFormat,
};
use majlis_providers::{Endpoint, Key, KeyBoard, RotatingModel};

use crate::App;
use crate::keys::canonical;

const TEST_TOKENS: u64 = 16;

impl App {
    pub(crate) async fn models_at(
        &self,
        base_url: &str,
        api: Option<WireFormat>,
        key: KeySource,
    ) -> Result<Vec<ModelFacts>, Problem> {
        self.directory.models(&Endpoint::new(base_url, api)?, &self.keys_from(&key, base_url).await?).await
    }

    pub(crate) async fn facts_of(&self, model: ModelSettings) -> Result<ModelFacts, Problem> {
        if model.base_url == ON_THIS_COMPUTER {
            let window = Some(majlis_local::WINDOW);
            return Ok(ModelFacts {
                name: model.name,
                context_window: window,
                price: Some(Price::default()),
                ..Default::default()
            });
        }
        Ok(self.route(&model, self.stored_keys(&model.base_url).await?, &self.settings.load()?)?.facts().await.clone())
    }

    pub(crate) async fn connect(&self, role: Role, model: ModelSettings, source: KeySource) -> Result<(), Problem> {
        let model = ModelSettings { base_url: canonical(&model.base_url), name: model.name.trim().to_owned(), ..model };
        let keys = self.keys_from(&source, &model.base_url).await?;
        let are_new = !matches!(source, KeySource::Stored) && !keys.is_empty() && model.has_address();
        // What is learnt of a key that is not stored yet belongs to no id.
        let board = if are_new { KeyBoard::default() } else { self.board.clone() };
        self.try_model(&model, role, keys.clone(), board, &self.settings.load()?, &[]).await?;
        if are_new && let [only] = &self.store_keys(&model.base_url, keys, true).await?[..] {
            self.board.note(&model.base_url, only, None);
        }
        self.settings.update(|settings| settings.models.assign(role, Some(model)))
    }

    pub(crate) async fn try_key(&self, base_url: &str, id: &str) -> Result<(), Problem> {
        let (settings, base_url) = (self.settings.load()?, canonical(base_url));
        let keys: Vec<_> = self.stored_keys(&base_url).await?.into_iter().filter(|key| key.id == id).collect();
        let (role, model) = match settings.models.with_roles().find(|(_, model)| canonical(&model.base_url) == base_url)
        {
            Some((role, model)) => (role, model.clone()),
            None => (Role::Picture, ModelSettings { base_url, ..Default::default() }),
        };
        self.try_model(&model, role, keys, self.board.clone(), &settings, &[]).await
    }

    /// A picture costs too much for a test, so for that role the provider is only asked for its list.
    pub(crate) async fn try_model(
        &self,
        model: &ModelSettings,
        role: Role,
        keys: Vec<Key>,
        board: KeyBoard,
        settings: &Settings,
        tools: &[ToolSpec],
    ) -> Result<(), Problem> {
        if role == Role::Picture && model.base_url == AT_THE_TEAM {
            return self.team_offer().await?.picture.map(drop).ok_or(Problem::NoTeamModel);
        }
        if role == Role::Picture {
            let listed = self.directory.models(&Endpoint::new(&model.base_url, model.api)?, &keys).await.map(drop);
            if let ([only], Ok(()) | Err(Problem::KeyRefused { .. })) = (&keys[..], &listed) {
                board.note(&model.base_url, &only.id, listed.clone().err());
            }
            return listed;
        }
        let route = self.route(model, keys, settings)?;
        if role == Role::Embedding {
            return route.embed(&["A test of the connection.".into()]).await.map(drop);
        }
        let mut conversation =
            RotatingModel::trial(route.clone(), board).converse("This is a test of the connection.", tools);
        conversation.push(Turn::user("Reply with OK.").into(), Vec::new());
        match conversation.reply(Some(TEST_TOKENS), &mut |_| {}).await {
            Ok(_) if role != Role::Cheap && route.facts().await.calls_tools == Some(false) => {
                Err(Problem::NoTools { model: model.name.clone() })
            }
            Ok(_) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }
}
