//! The one table of methods. The trait that the app implements, the JSON dispatcher that
//! transports call, and the TypeScript client are all generated from it.

use serde::{Deserialize, Serialize};

use crate::typescript::Bindings;
use crate::*;

/// Who is calling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
#[serde(rename_all = "snake_case")]
pub enum Client {
    /// The window or the command line, on the machine that holds the data.
    Local,
    /// A client on another device, which follows and steers rooms but changes no setting.
    Mirror,
    /// A person on a team server, who can do all that a mirror can.
    Member,
}

impl Client {
    fn counts_as(self, other: Self) -> bool {
        self == other || (self, other) == (Self::Member, Self::Mirror)
    }
}

macro_rules! api {
    ($(
        $(#[doc = $doc:literal])*
        [$($client:ident),+] fn $name:ident($($param:ident: $type:ty),*) -> $output:ty;
    )*) => {
        pub trait Api: Sync {
            $(
                $(#[doc = $doc])*
                fn $name(&self, $($param: $type),*) -> impl Future<Output = Result<$output, Problem>> + Send;
            )*
        }

        /// Calls a method by name, with its parameters as a JSON object.
        pub async fn dispatch(
            api: &impl Api,
            client: Client,
            method: &str,
            params: serde_json::Value,
        ) -> Result<Box<serde_json::value::RawValue>, Problem> {
            match method {
                $(stringify!($name) if [$(Client::$client),+].iter().any(|allowed| client.counts_as(*allowed)) => {
                    #[derive(Deserialize)]
                    struct Params { $($param: $type),* }
                    let Params { $($param),* } = serde_json::from_value(params).map_err(Problem::bad_call)?;
                    to_json(&api.$name($($param),*).await?)
                })*
                _ => Err(Problem::bad_call(format_args!("this client has no method {method}"))),
            }
        }

        /// The source of the TypeScript client, with every type that it mentions.
        pub fn typescript() -> String {
            let mut bindings = Bindings::default();
            bindings.name::<Envelope>();
            bindings.name::<Problem>();
            bindings.name::<Welcome>();
            bindings.constant("ALLOWED_AFAR", Category::ALLOWED_AFAR.to_vec());
            $(
                let params = [$((stringify!($param), bindings.name::<$type>())),*];
                bindings.method::<$output>(stringify!($name), &[$($doc),*], &params);
            )*
            bindings.finish()
        }
    };
}

api! {
    [Local, Mirror] fn overview() -> Overview;
    [Local] fn set_appearance(appearance: Appearance) -> Overview;
    [Local] fn set_limits(limits: Limits) -> Overview;
    /// `key` is the search service's.
    [Local] fn set_web(web: WebSettings, key: KeySource) -> Overview;
    /// Replaces the granted folders, each of which must be one that could be a workspace. `~` is expanded.
    [Local] fn set_grants(grants: Vec<Grant>) -> Overview;
    /// Puts an unreadable `config.toml` aside, and brings back the last good copy or else the defaults.
    [Local] fn restore_settings() -> Overview;

    /// The servers that are running on this computer, then the hosted providers.
    [Local] fn find_providers() -> Vec<Provider>;
    [Local] fn list_models(base_url: String, api: Option<WireFormat>, key: KeySource) -> Vec<ModelFacts>;
    /// What is known of a model, before the user's overrides.
    [Local] fn model_facts(model: ModelSettings) -> ModelFacts;
    /// Tries the model with a short request. If it answers, gives it the role and stores a new key first in line.
    [Local] fn connect_model(role: Role, model: ModelSettings, key: KeySource) -> Overview;
    /// Reorders, removes or overrides models, without trying them. Keys stay.
    [Local] fn set_models(models: Models) -> Overview;

    /// Stores a key last in line for an address, without trying it.
    [Local] fn add_key(base_url: String, key: String) -> Overview;
    /// Tries one key. Either way, its state in the next `overview` shows the outcome.
    [Local] fn test_key(base_url: String, id: String) -> Overview;
    /// Keeps just these keys of an address, in this order.
    [Local] fn keep_keys(base_url: String, ids: Vec<String>) -> Overview;

    [Local] fn local_models() -> LocalOffer;
    /// Downloads or resumes, with `download` events, until it is done or paused. Then use
    /// `connect_model` with the `base_url` "local" and the id as the name.
    [Local] fn download_model(id: String) -> LocalOffer;
    [Local] fn pause_download() -> ();
    [Local] fn delete_local_model(id: String) -> LocalOffer;

    /// The bundled agents and the user's own, broken ones too.
    [Local, Mirror] fn agents() -> Roster;
    /// Writes an agent's file. `replaces` is the agent that was edited, which may get another name. With none, the name must be new.
    [Local] fn save_agent(profile: AgentProfile, replaces: Option<String>) -> Roster;
    /// Writes the whole file, over any of that name, unless the text is broken.
    [Local] fn save_agent_text(name: String, text: String) -> Roster;
    /// Deletes the user's file. A bundled agent of that name comes back.
    [Local] fn delete_agent(name: String) -> Roster;
    /// Has the main model write an agent from a sentence. Nothing is saved.
    [Local] fn draft_agent(wish: String) -> AgentProfile;

    /// Starts the program once to see that it speaks ACP, and adds it. `replaces` is as in `save_agent`, and `delete_agent` removes it.
    [Local] fn save_guest(guest: GuestForm, replaces: Option<String>) -> Roster;
    [Local] fn guest_form(name: String) -> GuestForm;
    /// The well-known agents that are installed on this computer, and not yet added. None is started.
    [Local] fn find_guests() -> Vec<GuestForm>;

    /// All tiers in their order, each by name, with those that are broken, off or shadowed.
    [Local, Mirror] fn skills() -> Vec<Skill>;
    /// The whole SKILL.md.
    [Local] fn skill_text(name: String, tier: Tier) -> String;
    /// Writes a custom skill's SKILL.md, unless the text is broken. If it `is_new`, the name must be free.
    [Local] fn save_skill(name: String, text: String, is_new: bool) -> Vec<Skill>;
    /// Copies a folder that holds a SKILL.md to the custom skills. The path may be that file's.
    [Local] fn import_skill(path: String) -> Vec<Skill>;
    /// Deletes a custom skill, or one from a market at a git address. Any other can only be switched off.
    [Local] fn delete_skill(name: String, tier: Tier) -> Vec<Skill>;
    [Local] fn switch_skill(name: String, on: bool) -> Vec<Skill>;
    [Local] fn switch_global_skills(on: bool) -> Overview;
    /// The bundled skills, and those of the market at a git address as last fetched. `refresh` fetches it again.
    [Local] fn market(refresh: bool) -> Vec<MarketSkill>;
    /// Fetches it, and keeps the address if it is a market. With none, only the bundled one is left.
    [Local] fn set_market(address: Option<String>) -> Overview;
    /// Installs one and switches it on, or updates it.
    [Local] fn install_skill(name: String) -> Vec<MarketSkill>;

    /// Asks the main model for a plan, and checks it. To run it, give it as a message's `terms.plan`.
    [Local] fn draft_plan(workspace: String, goal: String) -> PlanDraft;
    /// Both take an absolute path.
    [Local] fn save_plan(plan: Plan, path: String) -> ();
    [Local] fn read_plan(path: String) -> Plan;

    [Local] fn packages() -> Vec<Package>;
    /// Fetches and scans a repository. The offer lasts until it is accepted or dropped, or another is made.
    [Local] fn offer_package(address: String) -> PackageOffer;
    /// Fetches an installed one again. Accepting one that is up to date can still install its dependencies.
    [Local] fn offer_update(name: String) -> PackageOffer;
    /// `dependencies` is the consent to their command. If that fails, all stays as it was.
    [Local] fn accept_package(offer: String, dependencies: bool) -> Vec<Package>;
    /// Drops the offer, and cancels a fetch or an installation that is under way.
    [Local] fn drop_package_offer() -> ();
    [Local] fn switch_package(name: String, on: bool) -> Vec<Package>;
    [Local] fn remove_package(name: String) -> Vec<Package>;

    /// It starts no server. `connectors` events say when to load it again.
    [Local] fn connectors() -> Vec<Connector>;
    [Local] fn known_connectors() -> Vec<KnownConnector>;
    /// The forms that the usual `mcpServers` JSON stands for. Nothing is saved.
    [Local] fn read_pasted_connectors(text: String) -> Vec<ConnectorForm>;
    [Local] fn connector_form(id: String) -> ConnectorForm;
    /// Saves it, and connects to list its tools. If that fails it is saved all the same, and its state says why.
    /// `replaces` is the id of the one that was edited.
    [Local] fn save_connector(form: ConnectorForm, replaces: Option<String>) -> Connector;
    /// Connects afresh, and lists its tools again.
    [Local] fn test_connector(id: String) -> Connector;
    [Local] fn switch_connector(id: String, on: bool) -> Connector;
    [Local] fn remove_connector(id: String) -> ();
    /// Takes back an Always allow.
    [Local] fn revoke_connector(id: String, agent: Member) -> Connector;
    /// The address to open in the browser. Then call `finish_sign_in`, which waits for the user.
    [Local] fn begin_sign_in(id: String) -> String;
    [Local] fn finish_sign_in(id: String) -> Connector;
    /// Forgets its tokens, and gives up a sign-in that is under way.
    [Local] fn sign_out(id: String) -> Connector;
    /// The text of one of its prompts, for the user to send.
    [Local] fn connector_prompt(id: String, prompt: String, values: Values) -> String;

    /// `always_on` events say when to load this, the jobs, the triggers and the outbox again. The router's room has the id
    /// "always-on", the watchdog's "watchdog", and a job's is the job's own. They are opened and written to as any room.
    [Local, Mirror] fn always_on() -> AlwaysOnStatus;
    [Local] fn set_always_on(settings: AlwaysOnSettings) -> Overview;
    /// The bearer token that webhooks must carry.
    [Local] fn set_hook_token(token: String) -> ();
    /// `replaces` is the one that was edited. With none, the name must be new.
    [Local] fn save_source(source: SourceSettings, secrets: SourceSecrets, replaces: Option<String>) -> AlwaysOnStatus;
    /// Tries settings, saved or not, without taking or sending any message. It says what it found, in English.
    [Local] fn test_source(source: SourceSettings, secrets: SourceSecrets, replaces: Option<String>) -> String;
    /// Starts a schedule's job now, outside its timetable. It waits while the always-on room is off.
    [Local] fn run_schedule(name: String) -> ();
    [Local] fn remove_source(name: String) -> AlwaysOnStatus;
    /// It replaces any of that name.
    [Local] fn save_secret(secret: BoundSecret, value: String) -> AlwaysOnStatus;
    [Local] fn remove_secret(name: String) -> AlwaysOnStatus;
    /// Leaves a message for the router or a job, which is posted by whichever process runs the always-on room.
    [Local, Mirror] fn tell(room: RoomId, text: String) -> ();
    /// With `skip` 0, all that are open. Then up to 50 closed ones, after skipping that many. Each latest first. One that
    /// is `queued` has no room yet.
    [Local, Mirror] fn jobs(skip: u32) -> Vec<Job>;
    /// Stops one that is running, puts aside one that needs the user, and turns a draft down.
    [Local, Mirror] fn stop_job(job: RoomId) -> ();
    /// Starts a run in the job's room that applies its changes, and can be undone. The router then hears of its answer.
    [Local] fn accept_draft(job: RoomId) -> ();
    /// Up to 100, latest first, of one source or of all.
    [Local, Mirror] fn triggers(source: Option<String>, before: Option<u32>) -> Vec<Trigger>;
    /// The replies that have not been sent, latest first.
    [Local, Mirror] fn outbox() -> Vec<Letter>;
    /// Tries one again at once, or else gives it up for good.
    [Local] fn settle_reply(id: String, retry: bool) -> ();
    /// The last 200, latest first.
    [Local, Mirror] fn notices() -> Vec<Notice>;

    /// `devices` events say when to load it again.
    [Local] fn link() -> LinkStatus;
    [Local] fn set_link(settings: LinkSettings) -> Overview;
    /// Makes a code that pairs one device under this name, and turns the link on.
    [Local] fn invite(kind: DeviceKind, name: String) -> Invitation;
    /// Forgets a device or its unused code, and cuts its link.
    [Local] fn revoke_device(name: String) -> LinkStatus;
    [Local] fn set_member_budget(name: String, daily_tokens: Option<u64>) -> LinkStatus;

    /// The team that this computer has joined. It connects, if it can. `devices` events say when to load it again.
    [Local] fn team() -> Option<Team>;
    /// Takes a member's pairing code. Any earlier team is left once the new one has let it in.
    [Local] fn join_team(code: String) -> Team;
    /// Forgets the credential, and takes the team's models out of the settings.
    [Local] fn leave_team() -> ();
    /// Makes the team's model the main one, and likewise its cheap and picture models, if it has them.
    [Local] fn use_team_model() -> Overview;

    [Local] fn sync_status() -> SyncStatus;
    /// Turns sync on with a new key, or else only changes its target. Nothing is sent until `sync_now`.
    [Local] fn set_up_sync(target: SyncTarget) -> SyncStatus;
    /// `secret` is the recovery phrase, which needs the target, or a pairing code. Nothing is fetched until `sync_now`.
    [Local] fn join_sync(secret: String, target: Option<SyncTarget>) -> SyncStatus;
    /// Call it only when the user asks to see it.
    [Local] fn sync_phrase() -> String;
    /// A damaged file fails it, though all the others have been taken.
    [Local] fn sync_now(options: SyncOptions) -> SyncReport;
    [Local] fn set_sync_keys(on: bool) -> SyncStatus;
    /// Has the rooms that work in one folder work in another, on this computer alone.
    [Local] fn move_rooms(from: String, to: String) -> SyncStatus;
    /// Forgets the key and the target. All data stays, here and there.
    [Local] fn turn_sync_off() -> SyncStatus;
    /// Writes everything but secrets in open formats, and says where: in the folder, or below it if it is not empty.
    [Local] fn export_everything(folder: String) -> String;

    [Local, Mirror] fn library() -> Library;
    /// Adds a folder or a file. A client that stays open indexes it in the background. `~` is expanded.
    [Local] fn add_to_library(path: String) -> Library;
    /// Forgets it. Its files stay.
    [Local] fn remove_from_library(path: String) -> Library;
    /// Turning it off also pauses the making of vectors, and the download.
    [Local] fn set_search_by_meaning(on: bool) -> Overview;
    /// Tries again what failed. With `from_scratch`, throws the index away first.
    [Local] fn reindex_library(from_scratch: bool) -> Library;
    /// Searches the library's files and past conversations, best first.
    [Local, Mirror] fn search_library(query: String, limit: u32) -> Vec<Passage>;
    /// What a `cite:` link stands for.
    [Local, Mirror] fn cited_passage(cite: String) -> Passage;

    [Local] fn set_memory(memory: MemorySettings) -> Overview;
    /// Latest first, or with a query the best first.
    [Local] fn memories(query: String) -> Vec<MemoryEntry>;
    /// Rewrites an entry. With no `id`, adds one to the user's profile.
    [Local] fn save_memory(id: Option<String>, text: String) -> ();
    [Local] fn delete_memory(id: String) -> ();
    /// Writes all entries as Markdown to an absolute path.
    [Local] fn export_memory(path: String) -> ();
    /// Of one agent or of all, latest first.
    [Local] fn lessons(agent: Option<String>) -> Vec<Lesson>;
    /// Takes a change back, and the later ones that built on it. With `reverted` false, brings that one back.
    [Local] fn revert_lesson(id: String, reverted: bool) -> ();
    /// Has the agents that are due reflect. With `now`, all that have worked since they last did.
    [Local] fn reflect(now: bool) -> Vec<Reflection>;

    /// The last `days` days, today included, of one room or of all.
    [Local, Mirror] fn usage(days: u32, room: Option<RoomId>) -> UsageReport;
    /// Checks the data, settings, vault, sandbox, and each model with each of its keys.
    [Local] fn doctor() -> Vec<Finding>;

    /// Checks that a folder can be a workspace, and makes it the one that new rooms start in. `~` is expanded.
    [Local] fn choose_folder(path: String) -> Folder;

    /// Rooms, latest first, up to 100 after skipping `skip`. A query searches titles and messages.
    [Local, Mirror] fn list_rooms(query: String, skip: u32) -> Vec<RoomHit>;
    /// Makes a room, sends its first message, and clears the draft that has no room. From another device, it has the
    /// usual folder and model, whatever is asked for.
    [Local, Mirror] fn start_room(workspace: String, said: Said, model: Option<ModelSettings>) -> Room;
    /// The room uses this model from its next run on. With none, it uses the main one.
    [Local] fn set_room_model(room: RoomId, model: Option<ModelSettings>) -> Room;
    [Local, Mirror] fn open_room(room: RoomId) -> RoomView;
    [Local, Mirror] fn earlier_messages(room: RoomId, before: Seq) -> MessagePage;
    /// A task's steps: the last of them, or those before a message. `message` events with this `task` keep them current.
    [Local, Mirror] fn task_steps(room: RoomId, task: TaskId, before: Option<Seq>) -> MessagePage;
    [Local, Mirror] fn rename_room(room: RoomId, title: String) -> Room;
    /// Stops the room and deletes it. The files in its folder stay.
    [Local, Member] fn delete_room(room: RoomId) -> ();
    /// Writes the room as Markdown to an absolute path.
    [Local] fn export_room(room: RoomId, path: String) -> ();

    /// Starts a run, or reaches whoever is addressed at their next step. Clears the room's draft.
    [Local, Mirror] fn send(room: RoomId, said: Said) -> ();
    /// Ends every member's work.
    [Local, Mirror] fn stop(room: RoomId) -> ();
    /// Ends one task and those under it. Its giver is told, and goes on.
    [Local, Mirror] fn stop_task(room: RoomId, task: TaskId) -> ();
    /// Gives the floor back to the commander, who picks up any unfinished work.
    [Local, Mirror] fn take_floor(room: RoomId) -> ();
    /// The requests for consent that are waiting in any room, oldest first. `asked` and `decided` messages keep it current.
    [Local, Mirror] fn questions() -> Vec<Question>;
    /// The first answer counts. One to a request that is no longer waiting does nothing.
    [Local, Mirror] fn decide(room: RoomId, request: String, decision: Decision) -> ();
    /// Accepts an `input` request with its fields filled in. `decide` declines one.
    [Local, Mirror] fn fill_in(room: RoomId, request: String, values: Values) -> ();
    /// A run's latest report. With no id, the latest run's. A run that died is first brought to a truthful end.
    [Local, Mirror] fn report(run: Option<RunId>) -> RunReport;
    /// Goes on with a room's last run. What `terms` leaves unset stays as it was. If an operation is
    /// uncertain and there is no `settlement`, it makes no request and gives a report that says so.
    [Local, Mirror] fn resume(run: RunId, terms: Terms, settlement: Option<Settlement>) -> ();
    /// What undoing or redoing a run would do.
    [Local, Mirror] fn undo_plan(run: RunId, direction: Direction) -> UndoPlan;
    /// From a file as it is to how going in that direction would leave it. Empty if it is not text.
    [Local, Mirror] fn undo_diff(run: RunId, direction: Direction, path: String) -> Vec<Hunk>;
    /// Changes these paths and all under them, or else every path that is `ready`. The room must be idle.
    [Local, Member] fn undo(run: RunId, direction: Direction, paths: Option<Vec<String>>) -> UndoPlan;
    /// With no room, the draft of a room that is yet to be started.
    [Local] fn draft(room: Option<RoomId>) -> Said;
    [Local] fn save_draft(room: Option<RoomId>, draft: Said) -> ();
    [Local] fn attach_file(path: String) -> Attachment;
    [Local] fn attach_bytes(name: String, base64: String) -> Attachment;

    /// The first 200 files that the room's runs changed and that still differ from how they were before.
    [Local, Mirror] fn changed_files(room: RoomId) -> Vec<FileChange>;
    /// `path` is relative to the room's folder, and empty for the folder itself.
    [Local, Mirror] fn list_folder(room: RoomId, path: String) -> FolderListing;
    /// `path` is relative to the room's folder, or an attachment's.
    [Local, Mirror] fn preview_file(room: RoomId, path: String) -> FilePreview;
    /// One page, counted from 1, as a data URL whose longer side has this many pixels. With no room, the file is the library's.
    [Local, Mirror] fn pdf_page(room: Option<RoomId>, path: String, page: u32, pixels: u32) -> String;
    /// The absolute path, for the system to open or reveal. With no room, the file is the library's.
    [Local] fn locate_file(room: Option<RoomId>, path: String) -> String;
    /// A stored picture as a data URL.
    [Local, Mirror] fn picture(picture: Picture) -> String;
    /// A picture from the web as a data URL. Call it only when the user asks for that picture.
    [Local] fn fetch_picture(url: String) -> String;
    /// The whole of a result that was cut to its start and end.
    [Local, Mirror] fn spilled_text(blob: BlobId) -> String;
}

fn to_json(value: &impl Serialize) -> Result<Box<serde_json::value::RawValue>, Problem> {
    serde_json::value::to_raw_value(value).map_err(Problem::bad_call)
}
