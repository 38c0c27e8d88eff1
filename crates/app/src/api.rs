//! The API's methods. Each is a line or two over the module that does the work.

use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_extend::plans;
use majlis_protocol::api::Api;
use majlis_protocol::*;
use majlis_room::title_from;
use majlis_store::Stopper;

use crate::{App, files, keys};

const ENTRIES_LISTED: usize = 2000;

type Answer<T> = Result<T, Problem>;

impl Api for App {
    async fn overview(&self) -> Answer<Overview> {
        self.describe()
    }

    async fn set_appearance(&self, appearance: Appearance) -> Answer<Overview> {
        self.settings.update(|settings| settings.appearance = appearance)?;
        self.describe()
    }

    async fn set_limits(&self, limits: Limits) -> Answer<Overview> {
        self.settings.update(|settings| settings.limits = limits)?;
        self.describe()
    }

    async fn set_web(&self, web: WebSettings, key: KeySource) -> Answer<Overview> {
        self.save_web(web, key).await?;
        self.describe()
    }

    async fn set_grants(&self, grants: Vec<Grant>) -> Answer<Overview> {
        self.save_grants(grants)?;
        self.describe()
    }

    async fn restore_settings(&self) -> Answer<Overview> {
        self.settings.restore()?;
        self.describe()
    }

    async fn find_providers(&self) -> Answer<Vec<Provider>> {
        Ok(majlis_providers::find_providers().await)
    }

    async fn list_models(&self, base_url: String, api: Option<WireFormat>, key: KeySource) -> Answer<Vec<ModelFacts>> {
        self.models_at(&base_url, api, key).await
    }

    async fn model_facts(&self, model: ModelSettings) -> Answer<ModelFacts> {
        self.facts_of(model).await
    }

    async fn connect_model(&self, role: Role, model: ModelSettings, key: KeySource) -> Answer<Overview> {
        self.connect(role, model, key).await?;
        self.describe()
    }

    async fn set_models(&self, models: Models) -> Answer<Overview> {
        self.settings.update(|settings| settings.models = models)?;
        self.describe()
    }

    async fn add_key(&self, base_url: String, key: String) -> Answer<Overview> {
        self.store_keys(&base_url, keys::typed(&key), false).await?;
        self.describe()
    }

    async fn test_key(&self, base_url: String, id: String) -> Answer<Overview> {
        self.try_key(&base_url, &id).await?;
        self.describe()
    }

    async fn keep_keys(&self, base_url: String, ids: Vec<String>) -> Answer<Overview> {
        self.keep_only(&base_url, ids).await?;
        self.describe()
    }

    async fn local_models(&self) -> Answer<LocalOffer> {
        Ok(self.shelf.offer().await)
    }

    async fn download_model(&self, id: String) -> Answer<LocalOffer> {
        self.shelf.download(&id, |done, total| self.bus.tell(Event::Download { id: id.clone(), done, total })).await?;
        self.local_models().await
    }

    async fn pause_download(&self) -> Answer<()> {
        self.shelf.pause();
        Ok(())
    }

    async fn delete_local_model(&self, id: String) -> Answer<LocalOffer> {
        self.shelf.delete(&id)?;
        self.local_models().await
    }

    async fn agents(&self) -> Answer<Roster> {
        self.roster().await
    }

    async fn save_agent(&self, profile: AgentProfile, replaces: Option<String>) -> Answer<Roster> {
        self.check_agent(&profile).await?;
        self.agents.files.save(&profile, replaces.as_deref())?;
        self.forget_renamed(replaces, &profile.name).await?;
        self.agents().await
    }

    async fn save_agent_text(&self, name: String, text: String) -> Answer<Roster> {
        self.check_agent(&self.agents.files.parse(&name, &text)?).await?;
        self.agents.files.save_text(&name, &text)?;
        self.agents().await
    }

    async fn delete_agent(&self, name: String) -> Answer<Roster> {
        self.remove_agent(&name).await?;
        self.agents().await
    }

    async fn draft_agent(&self, wish: String) -> Answer<AgentProfile> {
        self.draft_profile(&wish).await
    }

    async fn save_guest(&self, guest: GuestForm, replaces: Option<String>) -> Answer<Roster> {
        let name = guest.name.clone();
        self.add_guest(guest, replaces.clone()).await?;
        self.forget_renamed(replaces, &name).await?;
        self.agents().await
    }

    async fn guest_form(&self, name: String) -> Answer<GuestForm> {
        self.form_of_guest(&name).await
    }

    async fn find_guests(&self) -> Answer<Vec<GuestForm>> {
        Ok(self.guests_to_add().await)
    }

    async fn skills(&self) -> Answer<Vec<Skill>> {
        self.list_skills().await
    }

    async fn skill_text(&self, name: String, tier: Tier) -> Answer<String> {
        self.with_skills(move |files, _| files.named(&name, Some(tier))?.text()).await
    }

    async fn save_skill(&self, name: String, text: String, is_new: bool) -> Answer<Vec<Skill>> {
        self.with_skills(move |files, _| files.save_text(name.trim(), &text, is_new)).await?;
        self.skills().await
    }

    async fn import_skill(&self, path: String) -> Answer<Vec<Skill>> {
        self.with_skills(move |files, _| files.import(&path)).await?;
        self.skills().await
    }

    async fn delete_skill(&self, name: String, tier: Tier) -> Answer<Vec<Skill>> {
        self.with_skills(move |files, _| files.delete(&name, tier)).await?;
        self.skills().await
    }

    async fn switch_skill(&self, name: String, on: bool) -> Answer<Vec<Skill>> {
        self.turn_skill(name, on).await?;
        self.skills().await
    }

    async fn switch_global_skills(&self, on: bool) -> Answer<Overview> {
        self.settings.update(|settings| settings.skills.global = on)?;
        self.describe()
    }

    async fn market(&self, refresh: bool) -> Answer<Vec<MarketSkill>> {
        self.list_market(refresh).await
    }

    async fn set_market(&self, address: Option<String>) -> Answer<Overview> {
        self.choose_market(address).await?;
        self.describe()
    }

    async fn install_skill(&self, name: String) -> Answer<Vec<MarketSkill>> {
        self.install_from_market(name).await?;
        self.market(false).await
    }

    async fn draft_plan(&self, workspace: String, goal: String) -> Answer<PlanDraft> {
        self.plan_for(&workspace, &goal).await
    }

    async fn save_plan(&self, plan: Plan, path: String) -> Answer<()> {
        plans::write(plan, path.as_ref())
    }

    async fn read_plan(&self, path: String) -> Answer<Plan> {
        plans::read(path.as_ref())
    }

    async fn packages(&self) -> Answer<Vec<Package>> {
        self.packages.list()
    }

    async fn offer_package(&self, address: String) -> Answer<PackageOffer> {
        self.arrival.fetch(self.packages.offer(&address)).await
    }

    async fn offer_update(&self, name: String) -> Answer<PackageOffer> {
        self.arrival.fetch(self.packages.offer_update(&name)).await
    }

    async fn accept_package(&self, offer: String, dependencies: bool) -> Answer<Vec<Package>> {
        self.accept_offer(&offer, dependencies).await?;
        self.packages.list()
    }

    async fn drop_package_offer(&self) -> Answer<()> {
        self.arrival.clear();
        Ok(())
    }

    async fn switch_package(&self, name: String, on: bool) -> Answer<Vec<Package>> {
        self.change_packages(move |packages| packages.switch(&name, on)).await
    }

    async fn remove_package(&self, name: String) -> Answer<Vec<Package>> {
        self.change_packages(move |packages| packages.remove(&name)).await
    }

    async fn connectors(&self) -> Answer<Vec<Connector>> {
        self.connectors.list()
    }

    async fn known_connectors(&self) -> Answer<Vec<KnownConnector>> {
        Ok(majlis_mcp::catalogue())
    }

    async fn read_pasted_connectors(&self, text: String) -> Answer<Vec<ConnectorForm>> {
        majlis_mcp::read_pasted(&text)
    }

    async fn connector_form(&self, id: String) -> Answer<ConnectorForm> {
        self.connectors.form(&id).await
    }

    async fn save_connector(&self, form: ConnectorForm, replaces: Option<String>) -> Answer<Connector> {
        self.connectors.save(form, replaces).await
    }

    async fn test_connector(&self, id: String) -> Answer<Connector> {
        self.connectors.test(&id).await
    }

    async fn switch_connector(&self, id: String, on: bool) -> Answer<Connector> {
        self.connectors.switch(&id, on).await
    }

    async fn remove_connector(&self, id: String) -> Answer<()> {
        self.connectors.remove(&id).await
    }

    async fn revoke_connector(&self, id: String, agent: Member) -> Answer<Connector> {
        self.connectors.revoke(&id, agent).await
    }

    async fn begin_sign_in(&self, id: String) -> Answer<String> {
        self.connectors.begin_sign_in(&id).await
    }

    async fn finish_sign_in(&self, id: String) -> Answer<Connector> {
        self.connectors.finish_sign_in(&id).await
    }

    async fn sign_out(&self, id: String) -> Answer<Connector> {
        self.connectors.sign_out(&id).await
    }

    async fn connector_prompt(&self, id: String, prompt: String, arguments: Values) -> Answer<String> {
        self.prompt_text(&id, &prompt, arguments).await
    }

    async fn always_on(&self) -> Answer<AlwaysOnStatus> {
        self.always_on.status().await
    }

    async fn set_always_on(&self, settings: AlwaysOnSettings) -> Answer<Overview> {
        self.always_on.change_settings(|all| all.always_on = settings.clone())?;
        self.describe()
    }

    async fn set_hook_token(&self, token: String) -> Answer<()> {
        self.always_on.set_hook_token(&token).await
    }

    async fn save_source(
        &self,
        source: SourceSettings,
        secrets: SourceSecrets,
        replaces: Option<String>,
    ) -> Answer<AlwaysOnStatus> {
        self.save_checked_source(source, secrets, replaces).await?;
        self.always_on.status().await
    }

    async fn test_source(
        &self,
        source: SourceSettings,
        secrets: SourceSecrets,
        replaces: Option<String>,
    ) -> Answer<String> {
        self.always_on.test_source(source, secrets, replaces.as_deref()).await
    }

    async fn run_schedule(&self, name: String) -> Answer<()> {
        self.always_on.run_schedule(&name).await
    }

    async fn remove_source(&self, name: String) -> Answer<AlwaysOnStatus> {
        self.always_on.remove_source(&name).await?;
        self.connectors.forget_agent(Member::Source(name)).await?;
        self.always_on.status().await
    }

    async fn save_secret(&self, secret: BoundSecret, value: String) -> Answer<AlwaysOnStatus> {
        self.always_on.save_secret(secret, &value).await?;
        self.always_on.status().await
    }

    async fn remove_secret(&self, name: String) -> Answer<AlwaysOnStatus> {
        self.always_on.remove_secret(&name).await?;
        self.always_on.status().await
    }

    async fn tell(&self, room: RoomId, text: String) -> Answer<()> {
        self.always_on.tell(&room, text).await
    }

    async fn jobs(&self, skip: u32) -> Answer<Vec<Job>> {
        self.always_on.board(skip).await
    }

    async fn stop_job(&self, job: RoomId) -> Answer<()> {
        self.always_on.stop_job(&job, Stopper::User).await?;
        self.remove_stale_copies().await
    }

    async fn accept_draft(&self, job: RoomId) -> Answer<()> {
        self.accept(&job).await
    }

    async fn triggers(&self, source: Option<String>, before: Option<u32>) -> Answer<Vec<Trigger>> {
        self.always_on.log(source.as_deref(), before).await
    }

    async fn outbox(&self) -> Answer<Vec<Letter>> {
        self.store.letters(None).await
    }

    async fn settle_reply(&self, id: String, retry: bool) -> Answer<()> {
        self.always_on.settle_letter(&id, retry).await
    }

    async fn notices(&self) -> Answer<Vec<Notice>> {
        self.store.notices().await
    }

    async fn link(&self) -> Answer<LinkStatus> {
        self.link_status().await
    }

    async fn set_link(&self, settings: LinkSettings) -> Answer<Overview> {
        self.save_link(settings)?;
        self.describe()
    }

    async fn invite(&self, kind: DeviceKind, name: String) -> Answer<Invitation> {
        self.invite_device(kind, &name).await
    }

    async fn revoke_device(&self, name: String) -> Answer<LinkStatus> {
        self.revoke(&name).await?;
        self.link().await
    }

    async fn set_member_budget(&self, name: String, daily_tokens: Option<u64>) -> Answer<LinkStatus> {
        self.store
            .set_device_budget(&name, daily_tokens)
            .await?
            .then_some(())
            .ok_or(Problem::UnknownDevice { name })?;
        self.link().await
    }

    async fn team(&self) -> Answer<Option<Team>> {
        self.describe_team().await
    }

    async fn join_team(&self, code: String) -> Answer<Team> {
        self.join(&code).await
    }

    async fn leave_team(&self) -> Answer<()> {
        self.quit_team().await
    }

    async fn use_team_model(&self) -> Answer<Overview> {
        self.take_team_model().await?;
        self.describe()
    }

    async fn sync_status(&self) -> Answer<SyncStatus> {
        self.describe_sync().await
    }

    async fn set_up_sync(&self, target: SyncTarget) -> Answer<SyncStatus> {
        self.begin_sync(target).await?;
        self.describe_sync().await
    }

    async fn join_sync(&self, secret: String, target: Option<SyncTarget>) -> Answer<SyncStatus> {
        self.enter_sync(&secret, target).await?;
        self.describe_sync().await
    }

    async fn sync_phrase(&self) -> Answer<String> {
        Ok(self.sync_key().await?.phrase())
    }

    async fn sync_now(&self, options: SyncOptions) -> Answer<SyncReport> {
        Box::pin(self.run_sync(options)).await
    }

    async fn set_sync_keys(&self, on: bool) -> Answer<SyncStatus> {
        self.switch_sync_keys(on).await?;
        self.describe_sync().await
    }

    async fn move_rooms(&self, from: String, to: String) -> Answer<SyncStatus> {
        self.relocate_rooms(&from, &to).await?;
        self.describe_sync().await
    }

    async fn turn_sync_off(&self) -> Answer<SyncStatus> {
        self.end_sync().await?;
        self.describe_sync().await
    }

    async fn export_everything(&self, folder: String) -> Answer<String> {
        Box::pin(self.export_all(&folder)).await
    }

    async fn library(&self) -> Answer<Library> {
        self.describe_library().await
    }

    async fn add_to_library(&self, path: String) -> Answer<Library> {
        self.add_folder(&path)?;
        self.library().await
    }

    async fn remove_from_library(&self, path: String) -> Answer<Library> {
        self.remove_folder(&path)?;
        self.library().await
    }

    async fn set_search_by_meaning(&self, on: bool) -> Answer<Overview> {
        self.settings.update(|settings| settings.library.by_meaning = on)?;
        self.stacks.restart();
        self.describe()
    }

    async fn reindex_library(&self, from_scratch: bool) -> Answer<Library> {
        if from_scratch {
            self.discard_indexes().await?;
        }
        self.stacks.restart();
        self.library().await
    }

    async fn search_library(&self, query: String, limit: u32) -> Answer<Vec<Passage>> {
        self.find(query, limit, Some(|_: &RoomId| true)).await
    }

    async fn cited_passage(&self, cite: String) -> Answer<Passage> {
        self.cited(cite).await
    }

    async fn set_memory(&self, memory: MemorySettings) -> Answer<Overview> {
        self.settings.update(|settings| settings.memory = memory)?;
        self.describe()
    }

    async fn memories(&self, query: String) -> Answer<Vec<MemoryEntry>> {
        self.list_memories(query).await
    }

    async fn save_memory(&self, id: Option<String>, text: String) -> Answer<()> {
        self.write_memory(id, &text).await
    }

    async fn delete_memory(&self, id: String) -> Answer<()> {
        self.forget(&id).await
    }

    async fn export_memory(&self, path: String) -> Answer<()> {
        std::fs::write(&path, self.memory_markdown().await?).map_err(|cause| Problem::file(path, cause))
    }

    async fn lessons(&self, agent: Option<String>) -> Answer<Vec<Lesson>> {
        self.list_lessons(agent).await
    }

    async fn revert_lesson(&self, id: String, reverted: bool) -> Answer<()> {
        self.set_reverted(&id, reverted).await
    }

    async fn reflect(&self, now: bool) -> Answer<Vec<Reflection>> {
        self.reflect_all(now).await
    }

    async fn usage(&self, days: u32, room: Option<RoomId>) -> Answer<UsageReport> {
        self.store.usage(days, room.as_ref()).await
    }

    async fn doctor(&self) -> Answer<Vec<Finding>> {
        Ok(self.check_up().await)
    }

    async fn choose_folder(&self, path: String) -> Answer<Folder> {
        self.save_folder(&path).await
    }

    async fn list_rooms(&self, query: String, skip: u32) -> Answer<Vec<RoomHit>> {
        let found = self.store.rooms(&query, skip).await?;
        Ok(found.into_iter().map(|(record, excerpt)| RoomHit { room: self.bus.describe(record), excerpt }).collect())
    }

    async fn start_room(&self, workspace: String, said: Said, model: Option<ModelSettings>) -> Answer<Room> {
        self.start(&workspace, said, model).await
    }

    async fn set_room_model(&self, room: RoomId, model: Option<ModelSettings>) -> Answer<Room> {
        model
            .iter()
            .filter(|model| model.has_address())
            .try_for_each(|model| majlis_providers::Endpoint::new(&model.base_url, model.api).map(drop))?;
        Ok(self.bus.announce(self.store.set_room_model(&room, model.as_ref()).await?))
    }

    async fn open_room(&self, room: RoomId) -> Answer<RoomView> {
        self.ensure_room(&room, false).await?;
        self.bus.open(&room).await
    }

    async fn earlier_messages(&self, room: RoomId, before: Seq) -> Answer<MessagePage> {
        self.store.page(&room, None, before).await
    }

    async fn task_steps(&self, room: RoomId, task: TaskId, before: Option<Seq>) -> Answer<MessagePage> {
        self.store.page(&room, Some(&task), before.unwrap_or(Seq::MAX)).await
    }

    async fn rename_room(&self, room: RoomId, title: String) -> Answer<Room> {
        match title_from(&title).as_str() {
            "" => Ok(self.bus.describe(self.store.room(&room).await?)),
            title => Ok(self.bus.announce(self.store.rename_room(&room, title, false).await?)),
        }
    }

    async fn delete_room(&self, room: RoomId) -> Answer<()> {
        self.delete(&room).await
    }

    async fn export_room(&self, room: RoomId, path: String) -> Answer<()> {
        std::fs::write(&path, self.markdown(&room).await?).map_err(|cause| Problem::file(path, cause))
    }

    async fn send(&self, room: RoomId, said: Said) -> Answer<()> {
        self.post(&room, said, Some(&room)).await
    }

    async fn stop(&self, room: RoomId) -> Answer<()> {
        self.bus.stop(&room).await;
        Ok(())
    }

    async fn stop_task(&self, room: RoomId, task: TaskId) -> Answer<()> {
        self.bus.stop_task(&room, &task);
        Ok(())
    }

    async fn take_floor(&self, room: RoomId) -> Answer<()> {
        self.return_floor(&room).await
    }

    async fn questions(&self) -> Answer<Vec<Question>> {
        Ok(self.bus.questions())
    }

    async fn decide(&self, room: RoomId, request: String, decision: Decision) -> Answer<()> {
        self.bus.decide(&room, &request, decision.into());
        Ok(())
    }

    async fn fill_in(&self, room: RoomId, request: String, values: Values) -> Answer<()> {
        self.bus.decide(&room, &request, Response { decision: Decision::Once, values });
        Ok(())
    }

    async fn report(&self, run: Option<RunId>) -> Answer<RunReport> {
        self.bus.report(run.as_ref()).await
    }

    async fn resume(&self, run: RunId, terms: Terms, settlement: Option<Settlement>) -> Answer<()> {
        self.audience_of(&self.store.find_run(Some(&run)).await?.1, Some(&terms)).await?;
        self.bus.resume(&run, terms, settlement, self).await
    }

    async fn undo_plan(&self, run: RunId, direction: Direction) -> Answer<UndoPlan> {
        self.plan_undo(run, direction).await
    }

    async fn undo_diff(&self, run: RunId, direction: Direction, path: String) -> Answer<Vec<Hunk>> {
        self.diff_undo(run, direction, path).await
    }

    async fn undo(&self, run: RunId, direction: Direction, paths: Option<Vec<String>>) -> Answer<UndoPlan> {
        self.carry_out_undo(run, direction, paths).await
    }

    async fn draft(&self, room: Option<RoomId>) -> Answer<Said> {
        self.store.draft(room.as_ref()).await
    }

    async fn save_draft(&self, room: Option<RoomId>, draft: Said) -> Answer<()> {
        self.store.save_draft(room.as_ref(), &draft).await
    }

    async fn attach_file(&self, path: String) -> Answer<Attachment> {
        self.stage_file(&path).await
    }

    async fn attach_bytes(&self, name: String, base64: String) -> Answer<Attachment> {
        self.stage_bytes(&name, BASE64_STANDARD.decode(base64).map_err(|cause| Problem::file(&name, cause))?).await
    }

    async fn changed_files(&self, room: RoomId) -> Answer<Vec<FileChange>> {
        let here = self.undo.changed_in(&self.store.room(&room).await?.id).await?;
        Ok([here, self.links.changes_afar(&room, None).await.0].concat())
    }

    async fn list_folder(&self, room: RoomId, path: String) -> Answer<FolderListing> {
        self.with_file(Some(&room), path, |folder| folder.list(ENTRIES_LISTED)).await
    }

    async fn preview_file(&self, room: RoomId, path: String) -> Answer<FilePreview> {
        self.preview(&room, path).await
    }

    async fn pdf_page(&self, room: Option<RoomId>, path: String, page: u32, pixels: u32) -> Answer<String> {
        self.page_of(room.as_ref(), path, page, pixels).await
    }

    async fn locate_file(&self, room: Option<RoomId>, path: String) -> Answer<String> {
        self.with_file(room.as_ref(), path, |file| Ok(file.absolute().display().to_string())).await
    }

    async fn picture(&self, picture: Picture) -> Answer<String> {
        Ok(files::data_url(&picture.mime, &self.kept(&picture.blob).await?))
    }

    async fn fetch_picture(&self, url: String) -> Answer<String> {
        files::fetch_picture(url).await
    }

    async fn spilled_text(&self, blob: BlobId) -> Answer<String> {
        Ok(majlis_documents::text::decode(&self.kept(&blob).await?).into_owned())
    }
}
