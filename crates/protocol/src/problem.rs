use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Forbidden, Missing};

/// Everything that can go wrong in front of a user. Each sentence names the cause and the cure;
/// the window words the same variants in the user's language.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Problem {
    #[error("No model is connected: pass --base-url and --model, or run `majlis model set`.")]
    NoModel,
    #[error("\"{url}\" is not a web address: give one that starts with http:// or https://.")]
    BadUrl { url: String },
    #[error("Could not reach {host} ({detail}): check the address and that the server is running.")]
    Unreachable { host: String, detail: String },
    /// `key_end` is empty when no key was sent.
    #[error("{host} refused {}: give a valid key.", key_named(key_end))]
    KeyRefused { host: String, key_end: String },
    #[error("{host} says that the account has no credit left ({detail}): top it up, or use another key.")]
    NoBalance { host: String, detail: String },
    #[error(
        "{host} says that the plan's limit is used up ({detail}): wait until it resets, raise it, or use another key."
    )]
    QuotaSpent { host: String, detail: String },
    #[error("{host} is limiting requests ({detail}): wait a little, or add another key.")]
    RateLimited { host: String, detail: String },
    #[error("{host} declined under its content policy ({detail}): reword the request, or use another model.")]
    PolicyRefused { host: String, detail: String },
    #[error("{url} is not a model server ({detail}): check the address, which often ends in /v1, and its format.")]
    NotModelServer { url: String, detail: String },
    #[error("{host} has no model named {model} ({detail}): choose one that it lists.")]
    ModelMissing { host: String, model: String, detail: String },
    #[error("{model} cannot call tools, so it cannot work on files: choose a model that can.")]
    NoTools { model: String },
    #[error("llama-server is not installed, so models cannot run on this computer: install it with `{command}`.")]
    NoLocalServer { command: String },
    #[error("The model {model} is not on this computer: download it, or give the path of a GGUF file.")]
    NotDownloaded { model: String },
    #[error("The model on this computer did not start ({detail}): update llama.cpp, or choose a smaller model.")]
    LocalServerFailed { detail: String },
    #[error("The download stopped ({detail}): start it again, and it goes on from what is sound.")]
    DownloadFailed { detail: String },
    #[error(
        "This system cannot confine commands ({detail}), so each one asks first: Linux 6.2 or later with Landlock can."
    )]
    NoSandbox { detail: String },
    #[error("{host} is busy ({detail}): try again in a moment, or add a fallback model.")]
    ModelBusy { host: String, detail: String },
    #[error("{host} refused the request ({detail}): check the address and the model's name.")]
    RequestRefused { host: String, detail: String },
    #[error("The reply was cut off ({detail}): ask to continue.")]
    ReplyCut { detail: String },
    #[error("The model replied with nothing: ask again, or choose another model.")]
    EmptyReply,
    #[error(
        "The task does not fit the model's window of {window} tokens, even after summing up earlier steps: \
         choose a model with a larger window, or split the task."
    )]
    WindowTooSmall { window: u64 },
    #[error("The folder {path} does not exist: choose one that does.")]
    FolderMissing { path: String },
    #[error("The folder {path} holds, or lies in, {why}: choose one with only your work in it, such as {suggestion}.")]
    FolderNotAllowed { path: String, why: Forbidden, suggestion: String },
    #[error(
        "Agents could read the reference {path}, which cannot be hidden where it is: move it out of their folders."
    )]
    ReferenceInReach { path: String },
    #[error("{missing} is missing: {detail}")]
    Unsupported { missing: Missing, detail: String },
    #[error("There is no agent named {name}: choose one of {}.", known.join(", "))]
    UnknownAgent { name: String, known: Vec<String> },
    #[error("The agent {name} cannot be used, because {detail}: mend its file.")]
    BrokenAgent { name: String, detail: String },
    #[error(
        "\"{name}\" cannot be an agent's name: use up to 40 letters, digits, spaces and hyphens, and no member's own name."
    )]
    BadAgentName { name: String },
    #[error("There is an agent named {name} already: choose another name.")]
    AgentExists { name: String },
    #[error(
        "The agents passed work around {rounds} times with no step taken and no word from you, so the room paused: say how to go on."
    )]
    Chatter { rounds: u32 },
    #[error("There is no skill named {name}: `majlis skills list` shows those that exist.")]
    UnknownSkill { name: String },
    #[error("The skill {name} cannot be used, because {detail}: mend its SKILL.md.")]
    BrokenSkill { name: String, detail: String },
    #[error("\"{name}\" cannot be a skill's name: use up to 64 letters, digits and hyphens.")]
    BadSkillName { name: String },
    #[error("There is a custom skill named {name} already: choose another name, or delete that one.")]
    SkillExists { name: String },
    #[error("{name} is a global skill, which only the commander sees: copy it to your own skills first.")]
    GlobalSkill { name: String },
    #[error(
        "The skill {skill} was tried again with the same arguments, past the {allowed} that this data run allows: \
         look at its result, or raise --max-repeats."
    )]
    SkillRepeated { skill: String, allowed: u32 },
    #[error("The plan cannot be run, because {detail}: mend it, or make a new one.")]
    BadPlan { detail: String },
    #[error(
        "{address} cannot be fetched: give an https or ssh address of a git repository, or the path of a local one."
    )]
    BadRepository { address: String },
    #[error("Could not fetch {address} ({detail}): check the address, and that you may read it.")]
    FetchFailed { address: String, detail: String },
    #[error(
        "{path} is a symbolic link, which could lead out of its folder, so nothing was installed: put the file itself there."
    )]
    HoldsLink { path: String },
    #[error("{address} holds no skill and no command-line program, so nothing was installed.")]
    EmptyPackage { address: String },
    #[error("A package named {name} is installed already: update it, or remove it first.")]
    PackageExists { name: String },
    #[error("There is no package named {name}: `majlis package list` shows those that exist.")]
    UnknownPackage { name: String },
    #[error("`{command}` failed, so nothing was changed. It printed:\n{output}")]
    DependenciesFailed { command: String, output: String },
    #[error(
        "{name} was not updated, as it would not work without its new dependencies: agree to their command (--yes)."
    )]
    DependenciesChanged { name: String },
    #[error("It was cancelled, and nothing was changed.")]
    Cancelled,
    #[error("The market cannot be used, because {detail}: check its address, or tell whoever keeps it.")]
    BadMarket { detail: String },
    #[error("The program {program} was not found: install it, or give its full path. Searched: {}.", searched.join(", "))]
    ProgramMissing { program: String, searched: Vec<String> },
    #[error("The command cannot be used, because {detail}.")]
    BadCommand { detail: String },
    #[error("There is no connector named {name}: `majlis mcp list` shows those that exist.")]
    UnknownConnector { name: String },
    #[error("There is a connector named {name} already: choose another name, or remove that one.")]
    ConnectorExists { name: String },
    #[error("The connector's settings cannot be used, because {detail}.")]
    BadConnector { detail: String },
    #[error("The connector {name} failed ({detail}): check its settings, and try again.")]
    ConnectorFailed { name: String, detail: String },
    #[error("The connector {name} needs you to sign in: do so in Settings, or with `majlis mcp login`.")]
    SignInNeeded { name: String },
    #[error("Signing in to {name} failed ({detail}): try again.")]
    SignInFailed { name: String, detail: String },
    #[error("The agent {name} failed ({detail}): check its command, and that it works by itself.")]
    GuestFailed { name: String, detail: String },
    #[error("{name} cannot take part, because {detail}: give the work to another agent.")]
    GuestBarred { name: String, detail: String },
    #[error("There is no source named {name}: `majlis sources list` shows those that exist.")]
    UnknownSource { name: String },
    #[error("The source {name} cannot be used: {}.", detail.trim_end_matches('.'))]
    BadSource { name: String, detail: String },
    #[error("The secret cannot be used, because {detail}.")]
    BadSecret { detail: String },
    #[error("\"{text}\" are no quiet hours: write them as 22:00-07:00.")]
    BadQuietHours { text: String },
    #[error("Could not listen on {address} ({detail}): choose another address, such as 127.0.0.1:8787.")]
    CannotListen { address: String, detail: String },
    #[error("Another Majlis process is running the always-on room: stop it there first.")]
    ServedElsewhere,
    #[error("The draft was not applied, because {} changed after it was begun: ask for it to be done again.", paths.join(", "))]
    DraftOutdated { paths: Vec<String> },
    #[error("{path} cannot be read: {detail}")]
    Unreadable { path: String, detail: String },
    #[error("The library's index could not be used ({detail}): check that the disk has room, or rebuild the library.")]
    Index { detail: String },
    #[error("Search by meaning is not available ({detail}): keyword search works meanwhile.")]
    Embedding { detail: String },
    #[error("The cited passage is no longer in the library: its file was moved, deleted or removed.")]
    PassageMissing,
    #[error("That was not stored, because {detail}.")]
    NotRemembered { detail: String },
    #[error("There is no such run: `majlis rooms list` shows the rooms, and each report names its run.")]
    RunMissing,
    #[error("The room has gone on since that run, so it cannot be resumed: send the room a message instead.")]
    RunSuperseded,
    #[error("The room is running: stop it first.")]
    StillRunning,
    #[error("The copies for undoing this run were pruned to save room: raise the undo limit to keep more.")]
    UndoPruned,
    #[error("Could not use {path} ({detail}).")]
    File { path: String, detail: String },
    #[error("{what} is over the limit of {limit_mb} MB: put it in the folder as a file and name it in your message.")]
    TooLarge { what: String, limit_mb: u64 },
    #[error("The message is empty: write what you want done.")]
    EmptyMessage,
    #[error("There is no room {room}: `majlis rooms list` shows those that exist.")]
    RoomMissing { room: String },
    #[error("This room is running in another Majlis process: wait for it, or stop it there.")]
    RoomBusy,
    #[error("{path} cannot be read ({detail}): mend it, or run `majlis settings restore`.")]
    SettingsUnreadable { path: String, detail: String },
    #[error("The stored keys cannot be unlocked ({detail}): unlock the system keychain, or enter the key again.")]
    VaultLocked { detail: String },
    #[error("This data was saved by a newer Majlis, and was left untouched: update Majlis to open it.")]
    NewerData,
    #[error("Majlis could not read or save its data ({detail}): check that the disk has room and is writable.")]
    Storage { detail: String },
    #[error(
        "The database is damaged ({detail}): export the rooms that open, then move majlis.db aside to begin a new one."
    )]
    DatabaseDamaged { detail: String },
    #[error("The team's database cannot be used ({detail}): check its address, and that PostgreSQL is running.")]
    BadDatabase { detail: String },
    #[error("The other servers took this one for dead, and have taken over its rooms: start it again.")]
    Deposed,
    #[error("That is not a pairing code: copy the whole of it, which has an address and then a #.")]
    BadPairingCode,
    #[error("That pairing code has been used or has expired: make a new one.")]
    PairingCodeSpent,
    #[error("That pairing code was for another kind of device: revoke that one, and make a code of the right kind.")]
    WrongPairingCode,
    #[error("This device is not paired, or has been revoked: pair it with a new code.")]
    NotPaired,
    #[error("The device {name} cannot be added: {detail}.")]
    BadDevice { name: String, detail: String },
    #[error("There is no device {name}: `majlis devices list` shows those that are paired.")]
    UnknownDevice { name: String },
    #[error("{name} is offline: start `majlis daemon` there, and try again.")]
    MachineOffline { name: String },
    #[error("The link was lost, so this may or may not have been done: look before you repeat it.")]
    LinkLost,
    #[error("Too many calls came over the link at once: wait a moment.")]
    TooManyCalls,
    #[error("That is over the link's limit of {limit_mb} MB: open it on the computer that holds it.")]
    TooLargeForLink { limit_mb: u64 },
    #[error("Another device cannot attach files, grant or install: do that on the computer that runs Majlis.")]
    OnlyAtHost,
    #[error("This computer is in no team: join one with `majlis team join CODE`.")]
    NoTeam,
    #[error("The team's server offers no such model: ask whoever runs it, or connect a model of your own.")]
    NoTeamModel,
    #[error("{host} refused the team's key: tell whoever runs the team's server.")]
    TeamKeyRefused { host: String },
    #[error(
        "Your budget of {daily_tokens} tokens a day on the team's model is used up: \
         go on tomorrow, or ask whoever runs the team's server to raise it."
    )]
    BudgetSpent { daily_tokens: u64 },
    #[error("Sync is off: turn it on with `majlis sync setup`, or with `majlis sync join` if another computer has.")]
    SyncIsOff,
    #[error("This computer syncs already: run `majlis sync off` before joining others.")]
    SyncIsOn,
    #[error("A sync is under way: wait for it to end.")]
    SyncBusy,
    #[error("A team server keeps all in its database, and does not sync: back that database up instead.")]
    SyncOnTeam,
    #[error("Say where to sync, with --folder DIR or --relay URL.")]
    SyncTargetNeeded,
    #[error("That is not a recovery phrase: check the spelling and the order of its 12 words.")]
    BadPhrase,
    #[error("{target} holds nothing for that phrase: check both, and that the other computer has synced.")]
    NothingToJoin { target: String },
    #[error("Could not sync with {target} ({detail}): check that it can be reached and has room, and sync again.")]
    SyncFailed { target: String, detail: String },
    #[error("{target} took an upload and did not keep it whole, so it does not count: check it, and sync again.")]
    SyncNotKept { target: String },
    #[error(
        "The synced file {file} {damage}, so nothing in it was used: wait until it has been copied, \
         or run `majlis sync --verify` on a computer that is up to date."
    )]
    SyncDamaged { file: String, damage: crate::SyncDamage },
    #[error(
        "This room works in {path}, which is not on this computer: make that folder, \
         or choose another with `majlis sync folder \"{path}\" FOLDER`."
    )]
    FolderElsewhere { path: String },
    /// A client broke the API's rules. No user can cause it.
    #[error("Bad call: {detail}.")]
    BadCall { detail: String },
}

impl Problem {
    pub fn storage(cause: impl std::fmt::Display) -> Self {
        Self::Storage { detail: cause.to_string() }
    }

    pub fn bad_call(cause: impl std::fmt::Display) -> Self {
        Self::BadCall { detail: cause.to_string() }
    }

    pub fn file(path: impl AsRef<std::path::Path>, cause: impl std::fmt::Display) -> Self {
        Self::File { path: path.as_ref().display().to_string(), detail: cause.to_string() }
    }
}

fn key_named(end: &str) -> String {
    if end.is_empty() { "a request without a key".into() } else { format!("the key ending in {end}") }
}
