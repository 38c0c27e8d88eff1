//! Equips the members of a run.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use majlis_engine::{Checker, Model, Setup};
use majlis_protocol::*;
use majlis_providers::RotatingModel;
use majlis_room::{Crew, Host, Part};
use majlis_store::{RoomRecord, Scope};
use majlis_tools::{Checks, Desk, Gate, Knowledge, Office, Search, toolbox};
use majlis_workspace::{Workspace, check_folder};

use crate::App;
use crate::agents::CONNECTORS;
use crate::instructions::Setting;
use crate::library::Reference;
use crate::memory::{self, Notebook};
use crate::routes::Cast;
use crate::settings::search_key_name;

struct Team {
    app: App,
    settings: Settings,
    of_room: Option<ModelSettings>,
    main: RotatingModel,
    side: Arc<dyn Model>,
    /// Those that agents name. Members on one model share its routes, and so what is learnt of its limits.
    named_models: tokio::sync::Mutex<HashMap<String, RotatingModel>>,
    office: Arc<Office>,
    setting: Setting,
    checker: Option<Arc<dyn Checker>>,
    room: RoomId,
    run: RunId,
    audience: Option<String>,
    /// What they reach is the user's own, so a room for others has them only by a grant.
    has_connectors: bool,
    began: Timestamp,
    /// What each member remembers and has learnt, as it was when the run began.
    recollections: tokio::sync::Mutex<HashMap<Option<Member>, String>>,
}

impl App {
    /// A granted folder that has gone, or may no longer be granted, is left out.
    pub(crate) fn workspace_of(&self, room: &RoomRecord, settings: &Settings) -> Result<Workspace, Problem> {
        let check = |grant: &Grant| Ok((check_folder(&grant.path, &self.home)?, grant.writable));
        let stored = settings.grants.iter().map(check).filter(Result::is_ok);
        let grants = stored.chain(self.overrides.grants.iter().map(check)).collect::<Result<_, Problem>>()?;
        Ok(Workspace::new(
            check_folder(&room.workspace, &self.home)?,
            self.home.clone(),
            self.room_files(&room.id),
            grants,
        ))
    }
}

impl Host for App {
    async fn crew(
        &self,
        room: &RoomRecord,
        run: &RunId,
        terms: &Terms,
        last_seq: Seq,
    ) -> Result<Arc<dyn Crew>, Problem> {
        let settings = self.settings.load()?;
        let Cast { main, side, painter, mut secrets } = self.cast(&settings, room.model.as_ref()).await?;
        let mut workspace = self.workspace_of(room, &settings)?;
        let checks = Checks::prepare(&terms.checks, &mut workspace)?;
        let setting = Setting::new(&workspace, day(room.created));
        let tracker = self.undo.track(&room.id, run, workspace.writable());
        let gate = Gate::new(
            &terms.allow,
            !self.overrides.is_unattended,
            Duration::from_secs(settings.limits.consent_seconds.into()),
        );
        let mut office = Office::new(workspace, self.reader.clone(), tracker, gate, settings.limits, last_seq)
            .with_painter(painter.map(|route| route as _));
        if settings.web.allowed || terms.allow.contains(&Category::Network) {
            let search = match settings.web.search.clone() {
                Some(settings) => Some(Search {
                    key: self.secrets(search_key_name(&settings)).await?.pop().map(|key| key.text),
                    settings,
                }),
                None => None,
            };
            secrets.extend(search.as_ref().and_then(|search| search.key.clone()));
            office = office.with_web(search);
        }
        let office = Arc::new(office.with_secrets(secrets));
        Ok(Arc::new(Team {
            app: self.clone(),
            settings,
            of_room: room.model.clone(),
            main,
            side: Arc::new(side),
            named_models: Default::default(),
            checker: checks.at(Desk::new(office.clone(), Knowledge::default(), &[])),
            office,
            setting,
            room: room.id.clone(),
            run: run.clone(),
            audience: terms.audience.clone(),
            has_connectors: terms.audience.is_none() || terms.allow.contains(&Category::Connectors),
            began: majlis_store::now(),
            recollections: Default::default(),
        }))
    }
}

#[async_trait]
impl Crew for Team {
    async fn equip(&self, part: &Part, slice: &[Message]) -> Result<Setup, Problem> {
        let began = self.setting.began.clone();
        let desk = Desk::new(self.office.clone(), self.knowledge(part), slice);
        let changing_tools = match self.has_connectors && part.may_use(CONNECTORS) {
            true => self.app.connectors.tools(&desk, part.principal()).await,
            false => None,
        };
        Ok(Setup {
            model: Arc::new(self.model(part.model.as_deref()).await?),
            side_model: self.side.clone(),
            system: self.setting.prompt(part, || self.app.agents.0.list()) + &self.recollection(part).await?,
            tools: toolbox(&desk, |tool| part.may_use(tool)),
            changing_tools,
            dateline: Box::new(move |sent| Some(day(sent)).filter(|day| *day != began)),
        })
    }

    fn checker(&self) -> Option<Arc<dyn Checker>> {
        self.checker.clone()
    }

    fn side_model(&self) -> Arc<dyn Model> {
        self.side.clone()
    }
}

impl Team {
    /// An anonymous worker has no notes of its own.
    fn scope(&self, part: &Part) -> Scope {
        let agent = part.agent.as_ref().map(|agent| Member::Agent(agent.name.clone()));
        Scope { audience: self.audience.clone(), owner: agent.or(part.is_commander().then_some(Member::Commander)) }
    }

    fn knowledge(&self, part: &Part) -> Knowledge {
        let (app, scope) = (self.app.clone(), self.scope(part));
        let has_library = !self.settings.library.folders.is_empty() && self.audience.is_none();
        let library = Reference { app: app.clone(), outside: part.is_commander().then(|| self.room.clone()) };
        let notebook = scope.owner.clone().filter(|_| self.settings.memory.remembers).map(|member| {
            let (room, run, is_on_trial) = (self.room.clone(), self.run.clone(), self.checker.is_some());
            Arc::new(Notebook { app, scope, member, room, run, began: self.began, is_on_trial }) as _
        });
        Knowledge { library: has_library.then(|| Arc::new(library) as _), memory: notebook }
    }

    async fn recollection(&self, part: &Part) -> Result<String, Problem> {
        let (scope, mut recollections) = (self.scope(part), self.recollections.lock().await);
        if let Some(frozen) = recollections.get(&scope.owner) {
            return Ok(frozen.clone());
        }
        let mut text = String::new();
        if let Some(agent) = part.agent.as_ref().filter(|_| self.settings.memory.learns && self.audience.is_none()) {
            text += &self.app.learnt_by(&agent.name).await?.in_words();
        }
        if self.settings.memory.remembers {
            text += &memory::snapshot(&self.app.store.memories_in(&scope, Some((&self.run, self.began))).await?);
        }
        recollections.insert(scope.owner, text.clone());
        Ok(text)
    }

    async fn model(&self, name: Option<&str>) -> Result<RotatingModel, Problem> {
        let Some(name) = name else { return Ok(self.main.sibling()) };
        let mut models = self.named_models.lock().await;
        if !models.contains_key(name) {
            let model = self.app.named_model(name, &self.settings, self.of_room.as_ref()).await?;
            models.insert(name.to_owned(), model.unwrap_or_else(|| self.main.clone()));
        }
        Ok(models[name].sibling())
    }
}

fn day(at: Timestamp) -> String {
    crate::sentences::local_time(at, "%A %Y-%m-%d")
}
