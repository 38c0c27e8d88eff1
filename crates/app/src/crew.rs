//! Equips the members of a run.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use majlis_acp::Launch;
use majlis_engine::{Checker, Model, Setup};
use majlis_extend::Skills;
use majlis_protocol::*;
use majlis_providers::RotatingModel;
use majlis_room::{Agents, Crew, Host, Part};
use majlis_store::{RoomRecord, Scope};
use majlis_tools::{Checks, Desk, Gate, Knowledge, Office, Search, Skillset, Tries, toolbox};
use majlis_workspace::{Workspace, check_folder};

use crate::App;
use crate::agents::CONNECTORS;
use crate::instructions::Setting;
use crate::library::Reference;
use crate::memory::{self, Notebook};
use crate::plans::{self, Player};
use crate::routes::Cast;
use crate::settings::search_key_name;

struct Team {
    app: App,
    settings: Settings,
    of_room: Option<ModelSettings>,
    /// A plan needs none.
    main: Result<RotatingModel, Problem>,
    plan: Option<Plan>,
    skills: Skills,
    tries: Option<Arc<Tries>>,
    /// Why no guest may take part, if so.
    bar_to_guests: Option<&'static str>,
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
        self.workspace_at(&room.workspace, self.room_files(&room.id), settings)
    }

    pub(crate) fn workspace_at(
        &self,
        folder: &str,
        room_files: PathBuf,
        settings: &Settings,
    ) -> Result<Workspace, Problem> {
        let check = |grant: &Grant| Ok((check_folder(&grant.path, &self.home)?, grant.writable));
        let stored = settings.grants.iter().map(check).filter(Result::is_ok);
        let grants = stored.chain(self.overrides.grants.iter().map(check)).collect::<Result<_, Problem>>()?;
        Ok(Workspace::new(check_folder(folder, &self.home)?, self.home.clone(), room_files, grants))
    }
}

impl App {
    /// What a data run or a plan did before it was resumed.
    async fn so_far(&self, room: &RoomId, run: &RunId, terms: &Terms) -> Result<Vec<Message>, Problem> {
        if terms.max_repeats.is_none() && terms.plan.is_none() {
            return Ok(Vec::new());
        }
        match self.store.find_run(Some(run)).await {
            Ok((_, _, first)) => self.store.messages(room, first, Seq::MAX).await,
            Err(Problem::RunMissing) => Ok(Vec::new()),
            Err(problem) => Err(problem),
        }
    }
}

/// No sandbox holds a guest, so nothing could keep it from what such a run must not see.
fn bar_to_guests(terms: &Terms) -> Option<&'static str> {
    if terms.checks.iter().any(|check| matches!(check, CheckSpec::Reference { .. })) {
        Some("it could read the reference that this run is checked against")
    } else {
        terms.audience.as_ref().map(|_| "it could read your private files, and this room is for other people")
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
        let (main, side, painter, mut secrets) = match (self.cast(&settings, room.model.as_ref()).await, &terms.plan) {
            (Ok(Cast { main, side, painter, secrets }), None) => (Ok(main), Arc::new(side) as _, painter, secrets),
            (Err(problem), None) => return Err(problem),
            (cast, Some(plan)) => {
                let secrets = cast.as_ref().map(|cast| cast.secrets.clone()).unwrap_or_default();
                (cast.map(|cast| cast.main), Arc::new(Player::new(plan, run, &[])) as Arc<dyn Model>, None, secrets)
            }
        };
        let mut workspace = self.workspace_of(room, &settings)?.with_packages(self.packages.programs());
        let checks = Checks::prepare(&terms.checks, &mut workspace)?;
        let skills = self.skill_files.usable(&settings.skills);
        let so_far = self.so_far(&room.id, run, terms).await?;
        if let Some(plan) = terms.plan.as_ref().filter(|_| so_far.is_empty()) {
            plans::check(plan, &skills.for_commander(), &workspace)?;
        }
        let tries = terms.max_repeats.map(|allowed| Arc::new(Tries::new(allowed, &so_far, workspace.root())));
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
            side,
            plan: terms.plan.clone(),
            skills,
            tries,
            bar_to_guests: bar_to_guests(terms),
            named_models: Default::default(),
            checker: checks.at(Desk::new(office.clone(), Knowledge::default(), Skillset::default(), &[])),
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
    async fn equip(&self, member: &Member, part: &Part, slice: &[Message]) -> Result<Setup, Problem> {
        let began = self.setting.began.clone();
        let dateline = Box::new(move |sent| Some(day(sent)).filter(|day| *day != began));
        let guest = part.agent.as_ref().and_then(|agent| self.app.agents.guest(&agent.name));
        let skills = self.skillset(member, part, guest.is_some());
        let skills = if self.plan.is_some() && part.is_commander() { skills.for_plan() } else { skills };
        let listing = skills.listing().to_owned();
        let desk = Desk::new(self.office.clone(), self.knowledge(part), skills, slice);
        let changing_tools = match self.has_connectors && part.may_use(CONNECTORS) {
            true => self.app.connectors.tools(&desk, part.principal()).await,
            false => None,
        };
        let (model, system, tools) = match (guest, self.plan.as_ref().filter(|_| part.is_commander())) {
            (Some(guest), _) => {
                let (system, launch) = (self.setting.guest_prompt(&guest.name), self.admit(&guest.name, part).await?);
                let relay = self
                    .app
                    .overrides
                    .reader
                    .clone()
                    .map_or_else(std::env::current_exe, Ok)
                    .map_err(Problem::storage)?;
                let (model, tools) =
                    majlis_tools::Guest::equip(guest.name, launch, relay, &desk, changing_tools.clone());
                (model, system, tools)
            }
            (_, Some(plan)) => {
                (Arc::new(Player::new(plan, &self.run, slice)) as _, String::new(), toolbox(&desk, |_| true))
            }
            (None, None) => (
                Arc::new(self.model(part.model.as_deref()).await?) as _,
                self.setting.prompt(part, || self.app.agents.list()) + &listing + &self.recollection(part).await?,
                toolbox(&desk, |tool| part.may_use(tool)),
            ),
        };
        Ok(Setup { model, side_model: self.side.clone(), system, tools, changing_tools, dateline })
    }

    fn checker(&self) -> Option<Arc<dyn Checker>> {
        self.checker.clone()
    }

    fn side_model(&self) -> Arc<dyn Model> {
        self.side.clone()
    }
}

impl Team {
    fn skillset(&self, member: &Member, part: &Part, is_guest: bool) -> Skillset {
        let list = match part.is_commander() {
            true => self.skills.for_commander(),
            false => self.skills.shared.for_agent(part.skills.as_deref().filter(|_| !is_guest)),
        };
        let may_save = part.is_commander() && !self.app.overrides.is_unattended;
        Skillset::new(list, may_save.then(|| self.app.skill_files.clone()), self.tries.clone(), member.to_string())
    }

    async fn admit(&self, guest: &str, part: &Part) -> Result<Launch, Problem> {
        // A guest has no list of tools, so one here is that of whoever gave it work.
        let limited = part.tools.as_ref().map(|_| "it has every tool, and the agent that gave it work does not");
        match self.bar_to_guests.or(limited) {
            Some(why) => Err(Problem::GuestBarred { name: guest.into(), detail: why.into() }),
            None => self.app.launch_of(guest).await,
        }
    }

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
        let main = self.main.as_ref().map_err(Problem::clone)?;
        let Some(name) = name else { return Ok(main.sibling()) };
        let mut models = self.named_models.lock().await;
        if !models.contains_key(name) {
            let model = self.app.named_model(name, &self.settings, self.of_room.as_ref()).await?;
            models.insert(name.to_owned(), model.unwrap_or_else(|| main.clone()));
        }
        Ok(models[name].sibling())
    }
}

fn day(at: Timestamp) -> String {
    crate::sentences::local_time(at, "%A %Y-%m-%d")
}
