//! Equips the members of a run.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use majlis_acp::Launch;
use majlis_engine::{Checker, Dateline, Model, Setup, Tool};
use majlis_extend::Skills;
use majlis_protocol::*;
use majlis_providers::RotatingModel;
use majlis_room::{Agents, Crew, Host, Part};
use majlis_store::{RoomRecord, Scope};
use majlis_tools::{
    Checks, Desk, Gate, Knowledge, Office, Post, Search, Skillset, Tries, draft_tools, router_tools, toolbox,
    watchdog_tools,
};
use majlis_workspace::paths::real_path;
use majlis_workspace::{Workspace, check_folder};

use crate::App;
use crate::agents::CONNECTORS;
use crate::always_on::{OWN_FOLDER, Role};
use crate::instructions::Setting;
use crate::library::Reference;
use crate::machines::Fleet;
use crate::managed::Screen;
use crate::memory::{self, Notebook};
use crate::plans::{self, Player, Script};
use crate::routes::Cast;
use crate::sentences::local_time;
use crate::settings::search_key_name;

struct Team {
    app: App,
    settings: Settings,
    of_room: Option<ModelSettings>,
    /// A plan needs none.
    main: Result<RotatingModel, Problem>,
    script: Option<Arc<Script>>,
    role: Role,
    post: Option<Post>,
    fleet: Option<Arc<Fleet>>,
    has_library: bool,
    skills: Skills,
    tries: Option<Arc<Tries>>,
    /// Why no guest may take part, if so.
    bar_to_guests: Option<&'static str>,
    side: Arc<dyn Model>,
    screen: Screen,
    /// Those that agents name. Members on one model share its routes, and so what is learnt of its limits.
    named_models: tokio::sync::Mutex<HashMap<String, RotatingModel>>,
    office: Arc<Office>,
    setting: Setting,
    checker: Option<Arc<dyn Checker>>,
    room: RoomId,
    run: RunId,
    audience: Option<String>,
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
        if let Some(name) = folder.strip_prefix(OWN_FOLDER).filter(|_| self.store.is_team()) {
            return Ok(Workspace::new(self.own_folder(name)?, self.home.clone(), room_files, grants));
        }
        let is_own = real_path(folder.as_ref()).ok().filter(|real| real.starts_with(self.own_folders()));
        let root = is_own.map_or_else(|| check_folder(folder, &self.home), Ok)?;
        Ok(Workspace::new(root, self.home.clone(), room_files, grants))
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
        let (role, mut terms) = (self.role_of(&room.id).await?, terms.clone());
        let mut settings = match role {
            Role::Ordinary => self.settings.load()?,
            _ => self.standing_settings()?,
        };
        if let Role::Job(..) = role {
            self.always_on.accompany(Arc::new(self.clone()));
        }
        role.narrow(&mut settings, &mut terms);
        let terms = &terms;
        let (script, accepted) = match &role {
            Role::Job(record, _) if terms.applies_draft => {
                (Some(Script::of_draft(&record.job.answer)), self.accepted_changes(&room.id).await?)
            }
            _ => (terms.plan.as_ref().map(Script::of_plan), Vec::new()),
        };
        let (main, side, painter, mut secrets) = match (self.cast(&settings, room.model.as_ref()).await, &script) {
            (Ok(Cast { main, side, painter, secrets }), None) => (Ok(main), Arc::new(side) as _, painter, secrets),
            (Err(problem), None) => return Err(problem),
            (cast, Some(script)) => {
                let secrets = cast.as_ref().map(|cast| cast.secrets.clone()).unwrap_or_default();
                (cast.map(|cast| cast.main), Arc::new(Player::new(script, run, &[])) as Arc<dyn Model>, None, secrets)
            }
        };
        // The always-on room works for everyone, so one member's budget must not stop it.
        let screen = self.screen(terms.payer.as_deref().filter(|_| matches!(role, Role::Ordinary)), &secrets);
        let mut workspace = match self.workspace_of(room, &settings) {
            Ok(workspace) => workspace.with_packages(self.packages.programs()),
            Err(problem) => return Err(self.for_a_synced_room(problem).await),
        };
        if role.is_draft() {
            workspace.close_grants();
        }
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
            (!self.overrides.is_unattended || (self.overrides.is_server && matches!(role, Role::Ordinary)))
                && !role.is_draft(),
            Duration::from_secs(settings.limits.consent_seconds.into()),
        );
        let mut office = Office::new(workspace, self.reader.clone(), tracker, gate, settings.limits, last_seq)
            .with_painter(painter.map(|route| screen.painter(route)));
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
        let mut machines = if script.is_none() { self.links.machines().await? } else { Vec::new() };
        machines.retain(|machine| role.has_machine(&machine.name, terms));
        let fleet = Fleet { links: self.links.clone(), machines, room: room.id.clone(), run: run.clone() };
        let users_folder = self.users_folder(&settings);
        Ok(Arc::new(Team {
            app: self.clone(),
            settings,
            of_room: room.model.clone(),
            main,
            side: if script.is_none() { screen.model(side) } else { side },
            screen,
            script,
            post: role.lead().map(|_| Post {
                on: self.always_on.clone(),
                room: room.id.clone(),
                run: run.clone(),
                users_folder: users_folder.clone(),
                accepted,
            }),
            fleet: (!fleet.machines.is_empty()).then(|| fleet.into()),
            has_library: role.has_library(terms),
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
            has_connectors: role.has_connectors(terms),
            role,
            began: majlis_store::now(),
            recollections: Default::default(),
        }))
    }
}

#[async_trait]
impl Crew for Team {
    async fn equip(&self, member: &Member, part: &Part, slice: &[Message]) -> Result<Setup, Problem> {
        let began = self.setting.began.clone();
        let dateline: Dateline = match self.role {
            Role::Router | Role::Watchdog => Box::new(|sent| Some(local_time(sent, "%A %Y-%m-%d %H:%M"))),
            _ => Box::new(move |sent| Some(day(sent)).filter(|day| *day != began)),
        };
        let guest = part.agent.as_ref().and_then(|agent| self.app.agents.guest(&agent.name));
        let skills = self.skillset(member, part, guest.is_some());
        let skills = if self.script.is_some() && part.is_commander() { skills.for_plan() } else { skills };
        let listing = skills.listing().to_owned();
        let desk = Desk::new(self.office.clone(), self.knowledge(part), skills, slice);
        let changing_tools = match self.has_connectors && part.may_use(CONNECTORS) {
            true => self.app.connectors.tools(&desk, self.role.principal().unwrap_or(part.principal())).await,
            false => None,
        };
        let (model, system, tools) = match (guest, self.script.as_ref().filter(|_| part.is_commander())) {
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
            (_, Some(script)) => {
                let tools = if matches!(self.role, Role::Job(..)) { draft_tools(&desk) } else { Vec::new() };
                (
                    Arc::new(Player::new(script, &self.run, slice)) as _,
                    String::new(),
                    [toolbox(&desk, |_| true), tools].concat(),
                )
            }
            (None, None) => {
                let (model, mut system, mut tools) = self.equip_model(part, &desk, &listing).await?;
                if let Some(fleet) = &self.fleet {
                    system += &fleet.in_words();
                    majlis_tools::with_machines(&mut tools, &desk, &(fleet.clone() as _), member);
                }
                (model, system, tools)
            }
        };
        Ok(Setup { model, side_model: self.side.clone(), system, tools, changing_tools, dateline })
    }

    fn may_give_work(&self, tool: &str) -> bool {
        self.role.may_give_work(tool)
    }

    fn checker(&self) -> Option<Arc<dyn Checker>> {
        self.checker.clone()
    }

    fn side_model(&self) -> Arc<dyn Model> {
        self.side.clone()
    }
}

impl Team {
    /// The model, the system prompt and the tools of a member that is neither a guest nor a script.
    async fn equip_model(
        &self,
        part: &Part,
        desk: &Arc<Desk>,
        skills: &str,
    ) -> Result<(Arc<dyn Model>, String, Vec<Arc<dyn Tool>>), Problem> {
        let model = self.screen.model(Arc::new(self.model(part.model.as_deref()).await?));
        let usual_tools = || toolbox(desk, |tool| part.may_use(tool));
        let (model, system, tools): (Arc<dyn Model>, _, _) = match &self.role {
            Role::Ordinary => (model, self.setting.prompt(part, || self.app.agents.list()) + skills, usual_tools()),
            Role::Job(record, _) => {
                let (rules, tools) = self.app.job_extras(&record.job, part.depth == 0).await?;
                (model, self.setting.worker_prompt(part) + &rules + skills, tools.add_to(usual_tools(), desk))
            }
            Role::Router => {
                let model = if self.settings.always_on.cheap_router { self.side.clone() } else { model };
                (Role::router_model(model), self.app.router_prompt(&self.settings), router_tools(desk))
            }
            Role::Watchdog => return Ok((model, include_str!("prompts/watchdog.md").into(), watchdog_tools(desk))),
        };
        Ok((model, system + &self.recollection(part).await?, tools))
    }

    fn skillset(&self, member: &Member, part: &Part, is_guest: bool) -> Skillset {
        let is_host = part.is_commander() && matches!(self.role, Role::Ordinary);
        let list = match self.role {
            Role::Router | Role::Watchdog => Default::default(),
            _ if is_host => self.skills.for_commander(),
            _ => self.skills.shared.for_agent(part.skills.as_deref().filter(|_| !is_guest)),
        };
        let may_save = is_host && !self.app.overrides.is_unattended;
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
        let has_library = !self.settings.library.folders.is_empty() && self.has_library;
        let library = Reference {
            app: app.clone(),
            outside: (part.is_commander() && self.audience.is_none()).then(|| self.room.clone()),
        };
        let notebook = scope.owner.clone().filter(|_| self.settings.memory.remembers).map(|member| {
            let (room, run, is_on_trial) = (self.room.clone(), self.run.clone(), self.checker.is_some());
            Arc::new(Notebook { app, scope, member, room, run, began: self.began, is_on_trial }) as _
        });
        Knowledge { library: has_library.then(|| Arc::new(library) as _), memory: notebook, post: self.post.clone() }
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
    local_time(at, "%A %Y-%m-%d")
}
