// Generated from crates/protocol. To update: UPDATE_BINDINGS=1 cargo test -p majlis-protocol

export const ALLOWED_AFAR: Array<Category> = ["network","delete","made_up_address","private_address","connectors","input","pull_request"];

/**
 * An address that a model is set up at, or that keys are stored for.
 */
export type Account = { 
/**
 * The provider's name, or else the host.
 */
name: string, base_url: string, 
/**
 * In the order in which they are tried.
 */
keys: Array<KeyInfo>, };

/**
 * What a member is doing.
 */
export type Activity = { "kind": "thinking" } | { "kind": "working" } | { "kind": "progress", message: string, done: number, total: number | null, } | { "kind": "compacting" } | { "kind": "saving" } | { "kind": "checking" } | { "kind": "retrying", seconds: number, cause: Problem, } | { "kind": "switching", switch: Switch, } | { "kind": "loading" } | { "kind": "waiting_for_jobs" } | { "kind": "queued" } | { "kind": "waiting_for_machine", name: string, };

export type AgentFile = { name: string, origin: AgentOrigin, 
/**
 * Absent for a bundled one, or a guest.
 */
path: string | null, 
/**
 * The whole file.
 */
text: string, 
/**
 * Absent if it is broken.
 */
profile: AgentProfile | null, 
/**
 * Why it cannot be used, in English.
 */
broken: string | null, };

export type AgentOrigin = "bundled" | "edited" | "custom" | "guest";

/**
 * What an agent's Markdown file says.
 */
export type AgentProfile = { 
/**
 * The file's name, without `.md`.
 */
name: string, 
/**
 * What it is good for. The commander chooses by this.
 */
description: string, 
/**
 * `cheap`, the name of a connected model, or another name at the main model's address. When absent, the room's.
 */
model: string | null, 
/**
 * When absent, all.
 */
tools: Array<string> | null, 
/**
 * The only skills that it sees. A global skill's name finds nothing here.
 */
skills: Array<string>, instructions: string, };

export type AlwaysOnSettings = { 
/**
 * Whether the window runs it. `majlis serve` does either way.
 */
on: boolean, 
/**
 * In plain language: what the router is to do, and what to leave alone.
 */
policy: string, 
/**
 * Workers may prepare drafts that nobody asked for.
 */
speculation: boolean, cheap_router: boolean, 
/**
 * Such as `22:00-07:00`, in local time. Triggers that are not addressed wait, and no notification is shown.
 */
quiet_hours: string | null, 
/**
 * Where the window takes webhooks, such as `127.0.0.1:8787`.
 */
listen: string | null, 
/**
 * For each source that sets none of its own.
 */
daily_tokens: number, 
/**
 * For each draft.
 */
draft_tokens: number, 
/**
 * How often the watchdog looks, while anything is running or wrong.
 */
check_seconds: number, 
/**
 * A model that has sent nothing for this long has stalled.
 */
stall_seconds: number, 
/**
 * A job's progress is judged this often.
 */
long_job_seconds: number, };

export type AlwaysOnStatus = { presence: Presence, 
/**
 * Why it takes no webhooks.
 */
problem: Problem | null, has_hook_token: boolean, sources: Array<Source>, secrets: Array<BoundSecret>, };

export type Appearance = { language: Language, theme: Theme, };

/**
 * Why a `said` that the user did not write is in a room. Its text is what the model reads.
 */
export type Arrival = { "kind": "trigger", trigger: Trigger, } | { "kind": "brief", text: string, } | { "kind": "outcome", job: Job, } | { "kind": "handed_back", job: RoomId, trigger: Trigger, why: string, } | { "kind": "nudge", text: string, };

/**
 * Work, given by the message's author.
 */
export type Assignment = { task: string, member: Member, manner: Manner, 
/**
 * A hand-off's may be empty.
 */
brief: string, 
/**
 * The giver's call that made it.
 */
call: string, 
/**
 * For a hand-off: what the commander is still to do once the floor returns.
 */
then: string | null, 
/**
 * For a hand-off: what the user has written and is waiting on.
 */
request: Said | null, };

/**
 * A copy, kept by Majlis, of a file that the user added to a message.
 */
export type Attachment = { name: string, 
/**
 * The absolute path of the copy.
 */
path: string, bytes: number, picture: Picture | null, };

/**
 * Names stored bytes: a picture, or text that was too long to show a model whole.
 */
export type BlobId = string;

export type Body = { "kind": "said" } & Said | { "kind": "reply" } & Reply | { "kind": "started", call: string, } | { "kind": "result" } & ToolResult | { "kind": "asked" } & ConsentRequest | { "kind": "decided", request: string, category: Category, decision: Decision, } | { "kind": "checked", checks: Array<Check>, goes_back: boolean, } | { "kind": "resumed", terms: Terms, } | { "kind": "undone", direction: Direction, paths: Array<string>, count: number, remaining: number, } | { "kind": "assigned" } & Assignment | { "kind": "continued", task: string, } | { "kind": "finished" } & Outcome | { "kind": "floor_returned", 
/**
 * What the commander is to pick up, in English.
 */
unfinished: Array<string>, } | { "kind": "job_ended" } & JobEnded | { "kind": "switched" } & Switch | { "kind": "nudge" } | { "kind": "compacted" } & Compaction | { "kind": "pictures_refused", messages: Array<number>, names: Array<string>, } | { "kind": "report" } & RunReport | { "kind": "damaged" };

/**
 * A secret that workers can have sent to one host, and never see.
 */
export type BoundSecret = { name: string, 
/**
 * With its port, unless that is the usual one.
 */
host: string, 
/**
 * How it is sent, with `{}` in its place, such as `Authorization: Bearer {}`.
 */
header: string, };

export type Budget = { 
/**
 * By the server's date. It includes what is held for requests that are under way.
 */
tokens_today: number, 
/**
 * With none, there is no limit.
 */
daily_tokens: number | null, };

/**
 * An effect that needs the user's consent, whichever tool would cause it.
 */
export type Category = "network" | "delete" | "privilege" | "sensitive" | "outside" | "made_up_address" | "private_address" | "runs_later" | "connectors" | "input" | "guest_step" | "save_skill" | "pull_request" | "policy";

export type Check = { kind: CheckKind, 
/**
 * The command, or the output's path.
 */
name: string, passed: boolean, 
/**
 * Why it failed, in English. A model is never shown that of a reference.
 */
detail: string, };

export type CheckKind = "format" | "reference";

/**
 * `output` is relative to the workspace. `schema` and `reference` are absolute, or relative to it too.
 */
export type CheckSpec = { "kind": "command", command: string, } | { "kind": "schema", output: string, schema: string, } | { "kind": "reference", output: string, reference: string, };

/**
 * Who is calling.
 */
export type Client = "local" | "mirror" | "member";

export type Compaction = { summary: string, 
/**
 * The user's words among what was summed up, kept as written.
 */
requests: Array<string>, 
/**
 * Replies and results before this one are in the summary.
 */
keep_from: number, 
/**
 * Messages to the model up to this one are in the summary.
 */
heard: number, };

/**
 * How well this system can confine commands.
 */
export type Confinement = { "kind": "full" } | { "kind": "partial", detail: string, } | { "kind": "none", detail: string, };

/**
 * An MCP server. Nothing here is secret.
 */
export type Connector = { 
/**
 * What its tools' names begin with: `custom_NAME` for the user's own, or the id in the catalogue.
 */
id: string, 
/**
 * As the user or the catalogue gave it.
 */
name: string, is_local: boolean, 
/**
 * Its program's name, or its host.
 */
place: string, is_on: boolean, state: ConnectorState, 
/**
 * As it last listed them.
 */
tools: Array<ConnectorTool>, prompts: Array<ConnectorPrompt>, has_resources: boolean, is_signed_in: boolean, 
/**
 * Those who may call it without asking.
 */
always: Array<Member>, 
/**
 * The last lines that a local one wrote to its standard error.
 */
log: string, };

/**
 * Submitting it is the consent to start that program, or to reach that address.
 */
export type ConnectorForm = { name: string, transport: ConnectorTransport, };

export type ConnectorPrompt = { name: string, description: string, arguments: Array<FormField>, };

export type ConnectorState = { "kind": "idle" } | { "kind": "running" } | { "kind": "needs_sign_in" } | { "kind": "failed", problem: Problem, };

export type ConnectorTool = { 
/**
 * The server's own name for it.
 */
name: string, description: string, 
/**
 * Why models are not offered it, in English, to follow "because".
 */
left_out: string | null, };

export type ConnectorTransport = { "kind": "local", 
/**
 * One line, split into words as a shell would. No shell runs it.
 */
command: string, variables: Array<NamedSecret>, folder: string | null, } | { "kind": "remote", url: string, headers: Array<NamedSecret>, 
/**
 * For a service that does not let Majlis register by itself.
 */
client_id: string | null, 
/**
 * As a `NamedSecret`'s value. Empty for none.
 */
client_secret: string | null, };

export type ConsentRequest = { id: string, category: Category, 
/**
 * The exact command or address.
 */
subject: string, paths: Array<string>, 
/**
 * For `runs_later`, the start of what each file would hold. Otherwise as the category says, or empty.
 */
content: string, 
/**
 * Nothing would confine the command, and undo covers only the room's folders.
 */
leaves_sandbox: boolean, 
/**
 * Whether `this_run` is on offer. What leaves the sandbox asks every time.
 */
can_last: boolean, 
/**
 * The connector's name, or for a command the machine's.
 */
party?: string, fields?: Array<FormField>, };

/**
 * How full the model's window is, in tokens.
 */
export type ContextUse = { used: number, window: number, };

/**
 * What a skill's script takes and makes.
 */
export type Contract = { 
/**
 * Relative to the skill's folder.
 */
script: string, inputs: Array<Port>, outputs: Array<Port>, };

export type Decision = "once" | "this_run" | "always" | "deny" | "unanswered";

export type Dependencies = { 
/**
 * Exactly what is run to install them: in the sandbox, with the network, in a copy of the package.
 */
command: string, 
/**
 * The user has agreed to this command for this package, so an update runs it without asking.
 */
is_approved: boolean, };

/**
 * What a call did, in a form that a front end can put into its own words.
 */
export type Detail = { "kind": "read", path: string, start: number, end: number, total: number, stamp: string, 
/**
 * The first and last page, of a PDF.
 */
pages?: [number, number], } | { "kind": "changed", change: FileChange, stamp: string, } | { "kind": "searched", files: number, matches: number, } | { "kind": "ran", exit_code: number | null, } | { "kind": "skill", name: string, } | { "kind": "repeated", skill: string, } | { "kind": "connector", connector: string, tool: string, } | { "kind": "job", job: string, } | { "kind": "task", task: string, is_cut: boolean, } | { "kind": "handed_off" } | { "kind": "refused", category: Category, unanswered: boolean, } | { "kind": "gave_up", missing: Missing, detail: string, } | { "kind": "never_started" };

export type Device = { 
/**
 * Its public key.
 */
id: string, name: string, kind: DeviceKind, paired: number, 
/**
 * When it last came or went.
 */
seen: number | null, is_online: boolean, 
/**
 * What a machine offers. Relative paths and commands start in the first.
 */
folders: Array<Grant>, 
/**
 * A member's budget on the managed model. When absent, the usual one.
 */
daily_tokens: number | null, tokens_today: number, };

export type DeviceKind = "phone" | "machine" | "member" | "computer";

/**
 * A line with only `old` was removed, and one with only `new` was added. Both count from 1.
 */
export type DiffLine = { old: number | null, new: number | null, text: string, };

export type Direction = "undo" | "redo";

export type DocumentSection = { place: Place | null, markdown: string, };

/**
 * An event with its place in this process's event stream.
 */
export type Envelope = { 
/**
 * Rises with each event. A `RoomView` already reflects those up to its own `cursor`.
 */
cursor: number, event: Event, };

export type Event = { "type": "message", message: Message, } | { "type": "seated", room: RoomId, live: Live, } | { "type": "left", room: RoomId, member: Member, } | { "type": "task", room: RoomId, task: Task, } | { "type": "delta", room: RoomId, member: Member, text: string, reasoning: string, } | { "type": "activity", room: RoomId, member: Member, activity: Activity, } | { "type": "step", room: RoomId, member: Member, heard: number, context: ContextUse, } | { "type": "room", room: Room, } | { "type": "room_deleted", room: RoomId, } | { "type": "run_failed", room: RoomId, problem: Problem, } | { "type": "spent", room: RoomId, usage: Usage, } | { "type": "download", id: string, done: number, total: number, } | { "type": "library", work: LibraryWork | null, } | { "type": "connectors" } | { "type": "always_on" } | { "type": "notice", notice: Notice, is_silent: boolean, } | { "type": "devices" } | { "type": "refresh" };

/**
 * All but the first three were dropped by code, and cost no tokens.
 */
export type Fate = "routed" | "passed_through" | "scheduled" | "source_ignored" | "sender_not_allowed" | "not_addressed" | "unauthenticated" | "automatic" | "echo" | "over_budget" | "missed";

export type FileChange = { 
/**
 * Relative to the workspace, or absolute in a granted folder.
 */
path: string, created: boolean, deleted: boolean, 
/**
 * Where it was before it was moved or renamed. That path is not listed.
 */
moved_from?: string, 
/**
 * Lines added and removed. Both are 0 for a file that is not text, or was not compared.
 */
added: number, removed: number, };

export type FilePreview = { content: Preview, 
/**
 * From before this room first changed the file to now. Empty if it never did.
 */
diff: Array<Hunk>, 
/**
 * Only the start of the file, or of the diff, is here.
 */
truncated: boolean, };

/**
 * One line of a check-up.
 */
export type Finding = { subject: Subject, 
/**
 * Which one, where there are several: a path, or a model and the end of its key.
 */
name: string, 
/**
 * Absent if all is well.
 */
problem: Problem | null, };

/**
 * A folder that can be a workspace.
 */
export type Folder = { path: string, name: string, 
/**
 * What most of its files are, for suggesting tasks.
 */
kind: FolderKind, };

export type FolderEntry = { name: string, 
/**
 * Relative to the workspace.
 */
path: string, is_folder: boolean, bytes: number, };

export type FolderKind = "empty" | "documents" | "tables" | "pictures" | "code" | "mixed";

export type FolderListing = { 
/**
 * Folders first, then by name.
 */
entries: Array<FolderEntry>, 
/**
 * How many more it holds than were listed.
 */
omitted: number, };

/**
 * Why a folder can be neither a workspace nor granted: it is, holds or lies in this kind of place.
 */
export type Forbidden = "own_data" | "credentials" | "system";

/**
 * One thing that a connector asks the user for.
 */
export type FormField = { name: string, title: string, description: string, is_required: boolean, input: FormInput, };

export type FormInput = { "kind": "text", default: string | null, } | { "kind": "number", default: number | null, is_whole: boolean, least: number | null, most: number | null, } | { "kind": "switch", default: boolean | null, } | { "kind": "choice", options: Array<[string, string]>, default: Array<string>, takes_several: boolean, };

/**
 * A folder beside the workspace that agents may use.
 */
export type Grant = { path: string, writable: boolean, };

/**
 * What `config.toml` holds of one. Its command and variables are in the vault.
 */
export type Guest = { name: string, description: string, };

/**
 * Another program's agent, which speaks ACP. It runs outside the sandbox, and submitting this is the consent to that.
 */
export type GuestForm = { name: string, 
/**
 * What it is good for. The commander chooses by this.
 */
description: string, 
/**
 * One line, split into words as a shell would. No shell runs it.
 */
command: string, variables: Array<NamedSecret>, };

export type Hunk = { lines: Array<DiffLine>, };

export type Invitation = { 
/**
 * It pairs one device, once.
 */
code: string, 
/**
 * What to show as a QR code: for a phone its page with the code, if there is a page, and otherwise the code.
 */
link: string, 
/**
 * That QR code's rows, with `#` for a dark square and a space for a light one, and no margin.
 */
squares: Array<string>, expires: number, };

/**
 * One worker's work. It has a room of its own, under its id.
 */
export type Job = { id: RoomId, task: string, 
/**
 * Whose folder, grants and budget it has. With none, the user asked for it.
 */
source: string | null, 
/**
 * All that it follows or has followed, the one that it is for first.
 */
threads: Array<string>, state: JobState, 
/**
 * It works on a private copy, and has no outside effects.
 */
is_draft: boolean, began: number, ended: number | null, 
/**
 * Its last answer. In a list or a message, the start.
 */
answer: string, 
/**
 * What must change for it to go on, in English.
 */
next: string | null, 
/**
 * The reply that carries its result has been tried, and has not arrived.
 */
is_undelivered: boolean, };

export type JobEnded = { job: string, command: string, 
/**
 * Absent if it was stopped or ran out of time.
 */
exit_code: number | null, 
/**
 * What the model reads.
 */
text: string, };

export type JobState = "queued" | "running" | "needs_you" | "offered" | "done" | "failed" | "stopped" | "dropped";

export type Judgement = { passed: boolean, reasons: Array<string>, };

/**
 * All that a client ever learns of a stored key.
 */
export type KeyInfo = { id: string, 
/**
 * Its last characters.
 */
end: string, state: KeyState, };

/**
 * Where a key comes from.
 */
export type KeySource = { "kind": "none" } | { "kind": "stored" } | { "kind": "typed", key: string, } | { "kind": "environment" };

/**
 * What this process has seen of a key. It is never stored.
 */
export type KeyState = { "kind": "untried" } | { "kind": "working" } | { "kind": "cooling", seconds: number, problem: Problem, } | { "kind": "refused" };

/**
 * A well-known connector. Saved under this name and transport, it has no `custom_` prefix.
 */
export type KnownConnector = { title: string, description: string, 
/**
 * A secret with an empty value is for the user to fill in.
 */
form: ConnectorForm, };

export type Language = "system" | "en" | "ar" | "zh";

/**
 * One change that an agent made to itself.
 */
export type Lesson = { id: string, agent: string, 
/**
 * The name of a private skill. With none, the change is to its competence profile.
 */
skill: string | null, 
/**
 * In the agent's own words.
 */
reason: string, at: number, diff: Array<Hunk>, is_reverted: boolean, 
/**
 * It is what the agent now goes by.
 */
is_current: boolean, };

/**
 * A reply in the outbox.
 */
export type Letter = { id: string, thread: string, text: string, at: number, state: LetterState, tries: number, 
/**
 * Why the last try failed, in English.
 */
detail: string | null, };

export type LetterState = "waiting" | "sent" | "given_up" | "discarded";

export type Library = { folders: Array<LibraryFolder>, 
/**
 * The first 200 files that were not read, or not wholly.
 */
troubles: Array<LibraryTrouble>, trouble_count: number, passages: number, 
/**
 * How many of them the chosen model has given vectors.
 */
embedded: number, 
/**
 * What this process is doing. `library` events keep it current.
 */
work: LibraryWork | null, 
/**
 * Why the last work stopped short. Keyword search works without vectors.
 */
problem: Problem | null, };

export type LibraryFolder = { path: string, 
/**
 * Its index is kept, in case it comes back.
 */
is_missing: boolean, 
/**
 * Those that gave text.
 */
files: number, };

export type LibrarySettings = { 
/**
 * Absolute paths of folders, or of single files.
 */
folders: Array<string>, 
/**
 * Search by meaning too. With no embedding model connected, that downloads one to run on this computer.
 */
by_meaning: boolean, };

export type LibraryStage = "reading" | "downloading" | "embedding";

export type LibraryTrouble = { path: string, 
/**
 * In English.
 */
detail: string, 
/**
 * The rest of the file can be found.
 */
is_partial: boolean, };

export type LibraryWork = { stage: LibraryStage, done: number, total: number, };

export type Limits = { 
/**
 * Model requests in one run.
 */
steps: number, 
/**
 * A command that takes longer is ended.
 */
command_seconds: number, 
/**
 * A command that takes longer goes on in the background.
 */
foreground_seconds: number, 
/**
 * A model that sends nothing for this long counts as failed.
 */
silence_seconds: number, 
/**
 * A request for consent that waits this long counts as unanswered.
 */
consent_seconds: number, 
/**
 * The most that undo keeps on disk. The oldest copies go first, and one folder may take half.
 */
undo_mb: number, };

export type LinkSettings = { 
/**
 * Whether paired devices can connect. Pairing one turns it on. A team's servers always let them.
 */
on: boolean, 
/**
 * A `majlis relay`, such as `wss://relay.example.org`. With none, devices connect directly.
 */
relay: string | null, 
/**
 * Where the window takes direct links. With no relay, it is `0.0.0.0:8788` unless set.
 */
listen: string | null, 
/**
 * What direct devices dial, if a proxy stands before that, such as `wss://majlis.example.org`.
 */
address: string | null, 
/**
 * Where the phone's page is hosted, such as `https://me.example.org/majlis/`.
 */
page: string | null, };

export type LinkStatus = { presence: Presence, 
/**
 * Why it cannot listen, or is not at the relay.
 */
problem: Problem | null, devices: Array<Device>, };

/**
 * The part of a member's work that is not stored.
 */
export type Live = { member: Member, 
/**
 * With none, it speaks in the room itself.
 */
task: string | null, text: string, reasoning: string, activity: Activity, 
/**
 * A `said` to it after this one is still waiting for the next step.
 */
heard: number, context: ContextUse, };

export type LocalModel = { 
/**
 * `OWNER/REPOSITORY/FILE` on huggingface.co.
 */
id: string, name: string, 
/**
 * Approximate until it is downloaded.
 */
bytes: number, 
/**
 * More than zero for a download that can be resumed.
 */
downloaded: number, is_ready: boolean, is_downloading: boolean, fits: boolean, 
/**
 * The best that fits this computer's memory.
 */
recommended: boolean, };

/**
 * The models that Majlis can download and run itself.
 */
export type LocalOffer = { models: Array<LocalModel>, memory_bytes: number, 
/**
 * Whether `llama-server` is installed. Without it, a model can be downloaded but not run.
 */
can_run: boolean, 
/**
 * The command that installs it on this system.
 */
install_command: string, };

/**
 * The names of the server's models. In a member's settings they are `team-main`, `team-cheap` and `team-picture`, at
 * the `base_url` "team", so that the server can change them.
 */
export type ManagedOffer = { main: string, cheap: string | null, picture: string | null, };

/**
 * How work is given.
 */
export type Manner = "dispatch" | "worker" | "background" | "hand_off";

/**
 * What a reply ended with. It is taken out of the text.
 */
export type Mark = "handback" | "pass";

export type MarketSkill = { name: string, description: string, version: string, 
/**
 * It comes with Majlis, and is updated with it.
 */
is_bundled: boolean, 
/**
 * The version that is installed. If it differs, installing again updates it.
 */
installed: string | null, };

export type Member = "user" | "commander" | "system" | { "agent": string } | { "source": string } | { "worker": { task: string, agent: string | null, } };

export type Memory = { id: string, 
/**
 * The commander or agent whose note it is. With none, it is part of the user's profile, which all read.
 */
owner: Member | null, 
/**
 * At most 500 characters.
 */
text: string, 
/**
 * Who wrote it as it stands.
 */
author: Member, at: number, 
/**
 * Where it was first written. The room may have been deleted since.
 */
room: RoomId | null, 
/**
 * With none it is private. Otherwise only runs for this audience see it.
 */
audience: string | null, 
/**
 * Its run has not passed its checks, so no agent sees it. Saving it clears this.
 */
is_withheld: boolean, };

export type MemoryEntry = { memory: Memory, 
/**
 * Absent if the room is gone.
 */
room_title: string | null, 
/**
 * It is among the latest, which fit in the prompt. The others are found by search.
 */
is_in_prompt: boolean, };

export type MemorySettings = { 
/**
 * Agents keep notes, and a profile of the user.
 */
remembers: boolean, 
/**
 * Named agents reflect on their work now and then, and write themselves skills.
 */
learns: boolean, };

/**
 * One entry of a room's append-only stream.
 */
export type Message = { id: MessageId, room: RoomId, seq: number, run: RunId, 
/**
 * Set by the bus. No text can change it.
 */
author: Member, 
/**
 * The members whose slices hold it. The user may read everything.
 */
seen_by: Array<Member>, 
/**
 * The task among whose steps it is shown. With none, it is shown in the room itself.
 */
task: string | null, at: number, body: Body, };

export type MessageId = string;

/**
 * Messages of the room itself or of one task, in order, so their `seq` has gaps. A page starts at a reply.
 */
export type MessagePage = { messages: Array<Message>, has_earlier: boolean, };

/**
 * What an agent lacked when it gave up.
 */
export type Missing = "rule" | "data" | "skill" | "permission";

/**
 * What the provider or the catalogue says of a model. What neither says is absent.
 */
export type ModelFacts = { name: string, context_window: number | null, max_output: number | null, price: Price | null, 
/**
 * A model that cannot call tools cannot do tasks.
 */
calls_tools: boolean | null, reasons: boolean | null, };

export type ModelSettings = { 
/**
 * The address that the provider's SDK takes, such as `https://api.deepseek.com`, or `local`.
 */
base_url: string, 
/**
 * When absent, that of the provider at this address, or else `chat`.
 */
api: WireFormat | null, 
/**
 * For a `local` model, its id or the path of a GGUF file.
 */
name: string, 
/**
 * In tokens. This and `price` override what the provider or the catalogue says.
 */
context_window: number | null, price: Price | null, };

/**
 * Which model does what.
 */
export type Models = { main: ModelSettings | null, 
/**
 * Tried in order when the main model cannot answer.
 */
fallbacks: Array<ModelSettings>, 
/**
 * For titles and summaries.
 */
cheap: ModelSettings | null, 
/**
 * For `generate_image`, which is offered only if there is one.
 */
picture: ModelSettings | null, 
/**
 * For searching by meaning. With none, a model on this computer is used.
 */
embedding: ModelSettings | null, };

/**
 * An environment variable, or a header.
 */
export type NamedSecret = { name: string, 
/**
 * Absent in a form that is read back. In one that is saved, absent keeps what is stored.
 */
value: string | null, };

/**
 * Something that the user should hear of, even with the window closed.
 */
export type Notice = { kind: NoticeKind, 
/**
 * A job's id, a source's name or a thread. Empty for the router.
 */
subject: string, 
/**
 * The router's or a worker's own words, or else a cause in English.
 */
detail: string, at: number, };

export type NoticeKind = "said" | "needs_you" | "offered" | "not_delivered" | "over_budget" | "source_down" | "router_stuck" | "job_stuck" | "sync_failed" | "mended";

export type Operation = { member: Member, call: string, tool: string, 
/**
 * The start of its command, path or other main argument.
 */
subject: string, state: OperationState, };

export type OperationState = "pending" | "done" | "failed" | "denied" | "uncertain";

/**
 * How a task ended. Its author is the member that had it.
 */
export type Outcome = { task: string, state: TaskState, reason: StopReason, problem: Problem | null, 
/**
 * All that the member answered. It is partial unless the state is `done`.
 */
answer: string, };

/**
 * What a client shows before any room is open.
 */
export type Overview = { version: string, 
/**
 * Who is asking. Any but a local client is shown few of the settings, and can change none.
 */
client: Client, 
/**
 * The data folder.
 */
home: string, 
/**
 * The user's home folder, for shortening paths to `~`.
 */
user_home: string | null, settings: Settings, 
/**
 * Set while `config.toml` cannot be read. Nothing is saved over it until the user restores it.
 */
settings_problem: Problem | null, 
/**
 * Whether there is a last good copy to restore.
 */
settings_backup: boolean, confinement: Confinement, accounts: Array<Account>, 
/**
 * The last characters of the stored key. A key itself never leaves the vault.
 */
search_key_end: string | null, 
/**
 * Where the vault's own key is, once a key has been stored.
 */
vault: VaultKeeper | null, };

/**
 * A git repository whose skills and programs agents can use.
 */
export type Package = { name: string, 
/**
 * Without any password.
 */
address: string, commit: string, is_on: boolean, skills: Array<string>, 
/**
 * The commands that it puts on the sandbox's PATH.
 */
programs: Array<string>, dependencies: Dependencies | null, };

/**
 * With no `files`, it is up to date.
 */
export type PackageChanges = { 
/**
 * As it is installed.
 */
before: Package, 
/**
 * The subjects of up to 50 new commits, latest first.
 */
commits: Array<string>, 
/**
 * The first 200 of `count`.
 */
files: Array<[string, PathChange]>, count: number, };

/**
 * A package that has been fetched and looked at. Nothing of it is installed or has run.
 */
export type PackageOffer = { id: string, package: Package, 
/**
 * Against the one that is installed, if this is an update.
 */
changes: PackageChanges | null, };

export type Passage = { 
/**
 * Absolute, or `room:` and the id for a conversation.
 */
path: string, room: RoomId | null, 
/**
 * The file's name, or the room's title.
 */
title: string, place: Place | null, 
/**
 * Markdown.
 */
text: string, 
/**
 * An answer cites it with a link to `cite:` and this.
 */
cite: string, };

export type PathChange = "added" | "changed" | "removed";

/**
 * A picture that was checked, and scaled to a size that models accept.
 */
export type Picture = { blob: BlobId, name: string, mime: string, };

/**
 * Where in a document something stands.
 */
export type Place = { "kind": "page", number: number, } | { "kind": "slide", number: number, } | { "kind": "sheet", name: string, };

/**
 * Skills to run one after another, with no model.
 */
export type Plan = { goal: string, steps: Array<PlanStep>, };

/**
 * What came of asking for a plan. With no steps, neither check is made.
 */
export type PlanDraft = { plan: Plan, 
/**
 * What the goal needs and no skill or file gives.
 */
missing: string | null, 
/**
 * Checked by code: the skills exist, and each input is given, of the right kind, and there by its step.
 */
well_formed: Judgement | null, 
/**
 * Judged by the model, in a request of its own. Absent too if that failed.
 */
fits_goal: Judgement | null, usage: Usage, };

export type PlanStep = { skill: string, 
/**
 * A value for each of its declared inputs, and a path for each of its outputs.
 */
arguments: Values, };

export type Port = { name: string, kind: PortKind, description: string, is_optional: boolean, };

export type PortKind = "table" | "document" | "file" | "folder" | "text" | "number";

export type Presence = "off" | "here" | "elsewhere";

export type Preview = { "kind": "text", text: string, } | { "kind": "markdown", text: string, } | { "kind": "table", rows: Array<Array<string>>, } | { "kind": "picture", data_url: string, } | { "kind": "pdf", pages: number, } | { "kind": "document", sections: Array<DocumentSection>, } | { "kind": "unreadable", detail: string, } | { "kind": "other", bytes: number, };

/**
 * US dollars for a million tokens. A cache price that is absent counts as the input price.
 */
export type Price = { input: number, output: number, cache_read: number | null, cache_write: number | null, };

/**
 * Everything that can go wrong in front of a user. Each sentence names the cause and the cure;
 * the window words the same variants in the user's language.
 */
export type Problem = { "kind": "no_model" } | { "kind": "bad_url", url: string, } | { "kind": "unreachable", host: string, detail: string, } | { "kind": "key_refused", host: string, key_end: string, } | { "kind": "no_balance", host: string, detail: string, } | { "kind": "quota_spent", host: string, detail: string, } | { "kind": "rate_limited", host: string, detail: string, } | { "kind": "policy_refused", host: string, detail: string, } | { "kind": "not_model_server", url: string, detail: string, } | { "kind": "model_missing", host: string, model: string, detail: string, } | { "kind": "no_tools", model: string, } | { "kind": "no_local_server", command: string, } | { "kind": "not_downloaded", model: string, } | { "kind": "local_server_failed", detail: string, } | { "kind": "download_failed", detail: string, } | { "kind": "no_sandbox", detail: string, } | { "kind": "model_busy", host: string, detail: string, } | { "kind": "request_refused", host: string, detail: string, } | { "kind": "reply_cut", detail: string, } | { "kind": "empty_reply" } | { "kind": "window_too_small", window: number, } | { "kind": "folder_missing", path: string, } | { "kind": "folder_not_allowed", path: string, why: Forbidden, suggestion: string, } | { "kind": "reference_in_reach", path: string, } | { "kind": "unsupported", missing: Missing, detail: string, } | { "kind": "unknown_agent", name: string, known: Array<string>, } | { "kind": "broken_agent", name: string, detail: string, } | { "kind": "bad_agent_name", name: string, } | { "kind": "agent_exists", name: string, } | { "kind": "chatter", rounds: number, } | { "kind": "unknown_skill", name: string, } | { "kind": "broken_skill", name: string, detail: string, } | { "kind": "bad_skill_name", name: string, } | { "kind": "skill_exists", name: string, } | { "kind": "global_skill", name: string, } | { "kind": "skill_repeated", skill: string, allowed: number, } | { "kind": "bad_plan", detail: string, } | { "kind": "bad_repository", address: string, } | { "kind": "fetch_failed", address: string, detail: string, } | { "kind": "holds_link", path: string, } | { "kind": "empty_package", address: string, } | { "kind": "package_exists", name: string, } | { "kind": "unknown_package", name: string, } | { "kind": "dependencies_failed", command: string, output: string, } | { "kind": "dependencies_changed", name: string, } | { "kind": "cancelled" } | { "kind": "bad_market", detail: string, } | { "kind": "program_missing", program: string, searched: Array<string>, } | { "kind": "bad_command", detail: string, } | { "kind": "unknown_connector", name: string, } | { "kind": "connector_exists", name: string, } | { "kind": "bad_connector", detail: string, } | { "kind": "connector_failed", name: string, detail: string, } | { "kind": "sign_in_needed", name: string, } | { "kind": "sign_in_failed", name: string, detail: string, } | { "kind": "guest_failed", name: string, detail: string, } | { "kind": "guest_barred", name: string, detail: string, } | { "kind": "unknown_source", name: string, } | { "kind": "bad_source", name: string, detail: string, } | { "kind": "bad_secret", detail: string, } | { "kind": "bad_quiet_hours", text: string, } | { "kind": "cannot_listen", address: string, detail: string, } | { "kind": "served_elsewhere" } | { "kind": "draft_outdated", paths: Array<string>, } | { "kind": "unreadable", path: string, detail: string, } | { "kind": "index", detail: string, } | { "kind": "embedding", detail: string, } | { "kind": "passage_missing" } | { "kind": "not_remembered", detail: string, } | { "kind": "run_missing" } | { "kind": "run_superseded" } | { "kind": "still_running" } | { "kind": "undo_pruned" } | { "kind": "file", path: string, detail: string, } | { "kind": "too_large", what: string, limit_mb: number, } | { "kind": "empty_message" } | { "kind": "room_missing", room: string, } | { "kind": "room_busy" } | { "kind": "settings_unreadable", path: string, detail: string, } | { "kind": "vault_locked", detail: string, } | { "kind": "newer_data" } | { "kind": "storage", detail: string, } | { "kind": "database_damaged", detail: string, } | { "kind": "bad_database", detail: string, } | { "kind": "deposed" } | { "kind": "bad_pairing_code" } | { "kind": "pairing_code_spent" } | { "kind": "wrong_pairing_code" } | { "kind": "not_paired" } | { "kind": "bad_device", name: string, detail: string, } | { "kind": "unknown_device", name: string, } | { "kind": "machine_offline", name: string, } | { "kind": "link_lost" } | { "kind": "too_many_calls" } | { "kind": "too_large_for_link", limit_mb: number, } | { "kind": "only_at_host" } | { "kind": "no_team" } | { "kind": "no_team_model" } | { "kind": "team_key_refused", host: string, } | { "kind": "budget_spent", daily_tokens: number, } | { "kind": "sync_is_off" } | { "kind": "sync_is_on" } | { "kind": "sync_busy" } | { "kind": "sync_on_team" } | { "kind": "sync_target_needed" } | { "kind": "bad_phrase" } | { "kind": "nothing_to_join", target: string, } | { "kind": "sync_failed", target: string, detail: string, } | { "kind": "sync_not_kept", target: string, } | { "kind": "sync_damaged", file: string, damage: SyncDamage, } | { "kind": "folder_elsewhere", path: string, } | { "kind": "bad_call", detail: string, };

/**
 * A place to get a model from.
 */
export type Provider = { name: string, 
/**
 * `{resource}` in it stands for a part that the user must fill in.
 */
base_url: string, api: WireFormat, 
/**
 * It is a server running on this computer, and needs no key.
 */
local: boolean, 
/**
 * The environment variable in which a key for it was found.
 */
key_variable: string | null, };

/**
 * A request that is waiting for the user.
 */
export type Question = { room: RoomId, asker: Member, request: ConsentRequest, };

/**
 * How one agent's turn to reflect went.
 */
export type Reflection = { agent: string, 
/**
 * The sum of its signals since it last reflected.
 */
score: number, 
/**
 * It was due, and the model was asked.
 */
was_asked: boolean, changes: number, problem: Problem | null, };

export type Reply = { text: string, reasoning: string, calls: Array<ToolCall>, 
/**
 * The last message that the request held. A later `said` to its author was still waiting, and belongs after this reply.
 */
heard: number, 
/**
 * The model that wrote it, once it has finished.
 */
model: string, 
/**
 * What the provider reported, if it did.
 */
usage: Usage | null, 
/**
 * The reply ended early: by Stop, by a failure, or at the model's output limit.
 */
cut: boolean, mark?: Mark, };

export type Role = "main" | "fallback" | "cheap" | "picture" | "embedding";

export type Room = { id: RoomId, title: string, 
/**
 * The absolute path of the folder that it works in.
 */
workspace: string, updated: number, 
/**
 * The model that it uses in place of the main one.
 */
model: ModelSettings | null, 
/**
 * It is running in this process.
 */
running: boolean, };

export type RoomHit = { room: Room, 
/**
 * The matching passage, when a search matched a message rather than the title.
 */
excerpt: string | null, };

export type RoomId = string;

/**
 * All that a client needs to show a room and then follow its events.
 */
export type RoomView = { room: Room, page: MessagePage, 
/**
 * Present while the room runs in this process: the members at work, in the order in which they began.
 */
live: Array<Live> | null, 
/**
 * The latest tasks, oldest first. The floor is with the member of a `hand_off` that is `working`, or else the commander.
 */
ledger: Array<Task>, 
/**
 * Another process is running it, so it can be read but not written to.
 */
running_elsewhere: boolean, draft: Said, 
/**
 * All that the room has used.
 */
usage: Usage, cursor: number, };

export type Roster = { 
/**
 * By name.
 */
agents: Array<AgentFile>, 
/**
 * Those that a profile's `tools` can choose from.
 */
tools: Array<string>, 
/**
 * Those that its `skills` can choose from.
 */
skills: Array<string>, };

export type RunId = string;

/**
 * What a run leaves for a person. Built from the room's stream, not from the model's claims.
 */
export type RunReport = { run: RunId, room: RoomId, reason: StopReason, 
/**
 * The text of the last reply in the room itself. It is partial unless `reason` is `answered`.
 */
answer: string, operations: Array<Operation>, 
/**
 * The first 200 files that the run changed, by any means, each against how it was before the run.
 */
outputs: Array<FileChange>, 
/**
 * How many files it changed in all.
 */
files_changed: number, 
/**
 * Empty if the result was not checked. An answer alone is no acceptance.
 */
checks: Array<Check>, 
/**
 * What was asked for and not allowed.
 */
denied: Array<Category>, 
/**
 * With `max_steps` filled in.
 */
terms: Terms, 
/**
 * The number of model replies, of all members.
 */
steps: number, usage: Usage, problem: Problem | null, 
/**
 * What must change to go on, in English.
 */
next: string | null, };

export type Said = { text: string, attachments: Array<Attachment>, 
/**
 * Whom it is for. Where a client leaves it out, the bus fills it in from the @ mentions, or else the floor.
 */
to?: Array<Member>, 
/**
 * For the run that this message starts. One that joins a run cannot change its terms.
 */
terms?: Terms, 
/**
 * Present just when the message's author is not the user.
 */
arrival?: Arrival, };

export type SearchService = "brave" | "tavily" | "searxng";

export type SearchSettings = { service: SearchService, 
/**
 * The service's address. SearXNG needs one; the others have their own.
 */
url: string | null, };

/**
 * The contents of `config.toml`. Nothing here is secret.
 */
export type Settings = { 
/**
 * The folder that a new room starts in.
 */
workspace: string | null, appearance: Appearance, models: Models, web: WebSettings, grants: Array<Grant>, limits: Limits, library: LibrarySettings, memory: MemorySettings, skills: SkillSettings, guests: Array<Guest>, always_on: AlwaysOnSettings, source: Array<SourceSettings>, secret: Array<BoundSecret>, link: LinkSettings, };

/**
 * The user's word on an operation that was cut off.
 */
export type Settlement = "done" | "retry";

export type Skill = { 
/**
 * Its folder's name.
 */
name: string, tier: Tier, 
/**
 * Empty if it is broken.
 */
description: string, 
/**
 * Its SKILL.md. Absent for one that comes with Majlis.
 */
path: string | null, package: string | null, is_on: boolean, 
/**
 * The tier of the namesake that is used in its place.
 */
shadowed_by: Tier | null, 
/**
 * Why it cannot be used, in English, to follow "because".
 */
broken: string | null, 
/**
 * With it, the skill can be a step of a plan.
 */
contract: Contract | null, 
/**
 * Its `allowed-tools`. The model is told of them, and they grant nothing.
 */
tools: string | null, 
/**
 * Its `disable-model-invocation`: it is used only when the user names it.
 */
is_manual: boolean, };

export type SkillSettings = { 
/**
 * Whether the skills in other agent tools' folders are used.
 */
global: boolean, 
/**
 * The git address of a market, beside the one that comes with Majlis.
 */
market: string | null, 
/**
 * The names that are switched off, in every tier.
 */
off: Array<string>, };

export type Source = { settings: SourceSettings, state: SourceState, has_secret: boolean, tokens_today: number, 
/**
 * Of a schedule: its next three.
 */
next_runs: Array<number>, };

export type SourcePolicy = "explicit" | "candidate" | "ignore";

/**
 * In one that is saved, an absent value keeps what is stored, as long as the source's server is the same.
 */
export type SourceSecrets = { secret: string | null, 
/**
 * That of GitHub's webhooks.
 */
signing: string | null, };

/**
 * A `[[source]]` of `config.toml`: where triggers come from, who counts, and what its workers may use.
 */
export type SourceSettings = { 
/**
 * Letters, digits and hyphens. Its threads' ids begin with it.
 */
name: string, policy: SourcePolicy, 
/**
 * The senders who count, whatever their letter case: names, addresses, `@domain`, or `*` for anyone. A schedule, a
 * folder and a calendar have no senders.
 */
allow: Array<string>, 
/**
 * When absent, `document` for mail and GitHub, and `chat` for the rest.
 */
style: Style | null, 
/**
 * Where its workers work. When absent, an empty folder of its own.
 */
workspace: string | null, 
/**
 * When absent, `always_on.daily_tokens`.
 */
daily_tokens: number | null, library: boolean, connectors: boolean, 
/**
 * The named secrets that its workers may use.
 */
secrets: Array<string>, 
/**
 * The paired machines that its workers may use.
 */
machines: Array<string>, } & ({ "kind": "webhook", reply_url: string | null, } | { "kind": "schedule", 
/**
 * Five cron fields, or one local time such as `2027-03-01 09:00`.
 */
when: string, 
/**
 * Such as `Asia/Riyadh`. Left empty in one that is saved, it becomes the user's.
 */
zone: string, task: string, 
/**
 * Where its result is to be sent. With none, it is told in the always-on room.
 */
thread: string | null, 
/**
 * A run that is later than this is skipped. When absent, 12 hours.
 */
late_minutes: number | null, 
/**
 * The source in which it was asked for. It has that one's folder, grants and budget.
 */
asked_in: string | null, } | { "kind": "folder", path: string, } | { "kind": "calendar", 
/**
 * When absent, 15.
 */
minutes_before: number | null, } | { "kind": "telegram", 
/**
 * For a Bot API server of the user's own.
 */
api_url: string | null, } | { "kind": "email", address: string, 
/**
 * When absent, the address.
 */
user: string | null, imap: string, smtp: string, } | { "kind": "github", 
/**
 * Each as `owner/name`.
 */
repositories: Array<string>, 
/**
 * Events come to `/hooks/NAME`, under a signing secret, instead of being polled for.
 */
webhook: boolean, 
/**
 * For GitHub Enterprise.
 */
api_url: string | null, });

export type SourceState = { "kind": "off" } | { "kind": "connecting" } | { "kind": "connected" } | { "kind": "disconnected", detail: string, since: number, };

export type StopReason = "answered" | "check_failed" | "step_limit" | "budget" | "usage_unknown" | "repeat" | "uncertain" | "unsupported" | "cancelled" | "interrupted" | "model_error";

export type Style = "chat" | "document";

export type Subject = "data" | "settings" | "vault" | "sandbox" | "connector" | "model";

/**
 * A move to another key or model.
 */
export type Switch = { 
/**
 * Why the one before was left.
 */
cause: Problem, model: string, 
/**
 * The end of the new key, when the model stayed the same.
 */
key_end: string | null, };

export type SyncChange = { kind: SyncKind, 
/**
 * A title, a path, a setting's name, or the start of an entry.
 */
name: string, fate: SyncFate, at: number, };

export type SyncDamage = "cut_short" | "altered";

export type SyncFate = "replaced" | "deleted" | "both_kept" | "later_kept" | "restored";

export type SyncKind = "room" | "title" | "setting" | "memory" | "lesson" | "file" | "key";

export type SyncOptions = { 
/**
 * Without it, a sync that would replace or delete anything here only says what.
 */
may_replace: boolean, 
/**
 * Reads every file at the target again, and makes good those that are damaged.
 */
verifies: boolean, };

export type SyncReport = { 
/**
 * It did nothing, and `changes` is what it would do.
 */
awaits_consent: boolean, 
/**
 * In files.
 */
sent: number, received: number, 
/**
 * What was here and has been replaced or deleted, and the conflicts.
 */
changes: Array<SyncChange>, 
/**
 * Rooms with messages to come, once their run has ended or an earlier file has arrived.
 */
waiting: number, 
/**
 * Files at the target that Majlis did not name, such as a cloud drive's conflict copies.
 */
ignored: Array<string>, };

export type SyncStatus = { 
/**
 * With none, sync is off.
 */
target: SyncTarget | null, 
/**
 * Whether this computer sends and takes the keys of models and of search.
 */
with_keys: boolean, 
/**
 * When all that it had was last known to be at the target.
 */
last_good: number | null, 
/**
 * Why the last try failed.
 */
problem: Problem | null, 
/**
 * Latest first.
 */
conflicts: Array<SyncChange>, 
/**
 * The folder that keeps what sync has replaced or deleted, once there is one.
 */
copies: string | null, 
/**
 * The folders that rooms work in, and that are not on this computer.
 */
missing_folders: Array<string>, };

export type SyncTarget = { "kind": "folder", path: string, } | { "kind": "relay", url: string, };

/**
 * A line of the ledger.
 */
export type Task = { id: string, run: RunId, member: Member, giver: Member, 
/**
 * The task that the giver was doing.
 */
parent: string | null, manner: Manner, 
/**
 * The start of it.
 */
brief: string, then: string | null, state: TaskState, began: number, ended: number | null, };

export type TaskState = "working" | "done" | "failed" | "stopped" | "cut";

/**
 * The team that this computer has joined.
 */
export type Team = { 
/**
 * What the team calls this member.
 */
name: string, address: string, 
/**
 * Why it is not connected. With none, it is.
 */
problem: Problem | null, 
/**
 * Absent while it is not connected, or the server has no model.
 */
offer: ManagedOffer | null, 
/**
 * Absent while it is not connected.
 */
budget: Budget | null, };

/**
 * What a run may spend and do, and what its result is held to.
 */
export type Terms = { 
/**
 * Model requests, over the whole run and its resumes. When absent, that of the settings.
 */
max_steps: number | null, 
/**
 * Input and output tokens. It is soft: the request that crosses it is finished, and no more is made.
 */
budget_tokens: number | null, checks: Array<CheckSpec>, 
/**
 * Granted for the run beforehand. Only those that have a name for `--allow` can be.
 */
allow: Array<Category>, 
/**
 * Names the other people who will read the answer. The room then has their memory in place of the private one,
 * and no library. Its first message settles this.
 */
audience?: string, 
/**
 * Makes it a data run: a skill may be used this many times with the same arguments, and one more try stops the run.
 */
max_repeats?: number, 
/**
 * Its steps are run in place of asking a model.
 */
plan?: Plan, 
/**
 * The run only applies the draft of the job whose room it is in.
 */
applies_draft?: boolean, };

export type Theme = "system" | "light" | "dark";

/**
 * Where a skill comes from. Of two with one name, that of the earlier tier is used.
 */
export type Tier = "custom" | "market" | "package" | "global";

export type ToolCall = { 
/**
 * Unique among its author's calls in the room.
 */
id: string, tool: string, 
/**
 * As the model wrote them, so not always valid JSON.
 */
arguments: string, };

export type ToolResult = { call: string, tool: string, state: OperationState, 
/**
 * What the model reads.
 */
text: string, pictures: Array<Picture>, 
/**
 * Where the whole text is kept, if `text` holds only its start and end.
 */
spilled: BlobId | null, detail: Detail | null, };

/**
 * An outside event.
 */
export type Trigger = { 
/**
 * It is shown as `t` and this.
 */
number: number, source: string, 
/**
 * `SOURCE/THREAD`.
 */
thread: string, sender: string, 
/**
 * In a list or a message, its start.
 */
text: string, is_addressed: boolean, at: number, fate: Fate, 
/**
 * The workers that it went straight to, or that it started.
 */
jobs: Array<RoomId>, };

export type UndoAction = "remove" | "restore" | "revert";

export type UndoItem = { 
/**
 * Relative to the workspace, or absolute in a granted folder.
 */
path: string, is_folder: boolean, action: UndoAction, status: UndoStatus, 
/**
 * For each half of a move, the path of the other. Naming either names both.
 */
other_end?: string, 
/**
 * Why it `failed`.
 */
detail: string | null, };

/**
 * What going in one direction would do to each path that a run changed, or has just done.
 */
export type UndoPlan = { 
/**
 * By path.
 */
items: Array<UndoItem>, };

export type UndoStatus = "ready" | "unsure" | "done" | "already" | "edited_since" | "not_kept" | "failed";

/**
 * Tokens as the provider counted them, and what they cost.
 */
export type Usage = { 
/**
 * All of the prompt, cached or not.
 */
input: number, 
/**
 * Reasoning included.
 */
output: number, cache_read: number, cache_write: number, 
/**
 * In US dollars. Absent if the price or the count of any part is unknown.
 */
cost: number | null, };

export type UsageReport = { total: Usage, 
/**
 * Oldest first, with the days on which nothing was used. `key` is the local date, as `2027-01-31`.
 */
days: Array<UsageRow>, 
/**
 * These three are by tokens, most first, up to 100. A deleted room has an empty label.
 */
models: Array<UsageRow>, rooms: Array<UsageRow>, 
/**
 * The label is the room's title.
 */
runs: Array<UsageRow>, };

export type UsageRow = { key: string, label: string, usage: Usage, };

/**
 * Values by name.
 */
export type Values = Record<string, string | number | boolean | Array<string>>;

export type VaultKeeper = "keychain" | "file" | "environment";

export type WebSettings = { 
/**
 * Agents may read and search the web. A command still asks before it uses the network.
 */
allowed: boolean, search: SearchSettings | null, };

/**
 * What a host tells a device that it has let in.
 */
export type Welcome = { name: string, 
/**
 * With none, it is another process of the host's own.
 */
kind: DeviceKind | null, };

export type WireFormat = "chat" | "responses" | "anthropic" | "gemini" | "ollama";

/** Sends one call. It rejects with a `Problem`. */
export type Call = (method: string, params: Record<string, unknown>) => Promise<unknown>;

export const createApi = (call: Call) => ({
  overview: () => call("overview", {  }) as Promise<Overview>,
  setAppearance: (appearance: Appearance) => call("set_appearance", { appearance: appearance }) as Promise<Overview>,
  setLimits: (limits: Limits) => call("set_limits", { limits: limits }) as Promise<Overview>,
  /** `key` is the search service's. */
  setWeb: (web: WebSettings, key: KeySource) => call("set_web", { web: web, key: key }) as Promise<Overview>,
  /** Replaces the granted folders, each of which must be one that could be a workspace. `~` is expanded. */
  setGrants: (grants: Array<Grant>) => call("set_grants", { grants: grants }) as Promise<Overview>,
  /** Puts an unreadable `config.toml` aside, and brings back the last good copy or else the defaults. */
  restoreSettings: () => call("restore_settings", {  }) as Promise<Overview>,
  /** The servers that are running on this computer, then the hosted providers. */
  findProviders: () => call("find_providers", {  }) as Promise<Array<Provider>>,
  listModels: (baseUrl: string, api: WireFormat | null, key: KeySource) => call("list_models", { base_url: baseUrl, api: api, key: key }) as Promise<Array<ModelFacts>>,
  /** What is known of a model, before the user's overrides. */
  modelFacts: (model: ModelSettings) => call("model_facts", { model: model }) as Promise<ModelFacts>,
  /** Tries the model with a short request. If it answers, gives it the role and stores a new key first in line. */
  connectModel: (role: Role, model: ModelSettings, key: KeySource) => call("connect_model", { role: role, model: model, key: key }) as Promise<Overview>,
  /** Reorders, removes or overrides models, without trying them. Keys stay. */
  setModels: (models: Models) => call("set_models", { models: models }) as Promise<Overview>,
  /** Stores a key last in line for an address, without trying it. */
  addKey: (baseUrl: string, key: string) => call("add_key", { base_url: baseUrl, key: key }) as Promise<Overview>,
  /** Tries one key. Either way, its state in the next `overview` shows the outcome. */
  testKey: (baseUrl: string, id: string) => call("test_key", { base_url: baseUrl, id: id }) as Promise<Overview>,
  /** Keeps just these keys of an address, in this order. */
  keepKeys: (baseUrl: string, ids: Array<string>) => call("keep_keys", { base_url: baseUrl, ids: ids }) as Promise<Overview>,
  localModels: () => call("local_models", {  }) as Promise<LocalOffer>,
  /** Downloads or resumes, with `download` events, until it is done or paused. Then use `connect_model` with the `base_url` "local" and the id as the name. */
  downloadModel: (id: string) => call("download_model", { id: id }) as Promise<LocalOffer>,
  pauseDownload: () => call("pause_download", {  }) as Promise<null>,
  deleteLocalModel: (id: string) => call("delete_local_model", { id: id }) as Promise<LocalOffer>,
  /** The bundled agents and the user's own, broken ones too. */
  agents: () => call("agents", {  }) as Promise<Roster>,
  /** Writes an agent's file. `replaces` is the agent that was edited, which may get another name. With none, the name must be new. */
  saveAgent: (profile: AgentProfile, replaces: string | null) => call("save_agent", { profile: profile, replaces: replaces }) as Promise<Roster>,
  /** Writes the whole file, over any of that name, unless the text is broken. */
  saveAgentText: (name: string, text: string) => call("save_agent_text", { name: name, text: text }) as Promise<Roster>,
  /** Deletes the user's file. A bundled agent of that name comes back. */
  deleteAgent: (name: string) => call("delete_agent", { name: name }) as Promise<Roster>,
  /** Has the main model write an agent from a sentence. Nothing is saved. */
  draftAgent: (wish: string) => call("draft_agent", { wish: wish }) as Promise<AgentProfile>,
  /** Starts the program once to see that it speaks ACP, and adds it. `replaces` is as in `save_agent`, and `delete_agent` removes it. */
  saveGuest: (guest: GuestForm, replaces: string | null) => call("save_guest", { guest: guest, replaces: replaces }) as Promise<Roster>,
  guestForm: (name: string) => call("guest_form", { name: name }) as Promise<GuestForm>,
  /** The well-known agents that are installed on this computer, and not yet added. None is started. */
  findGuests: () => call("find_guests", {  }) as Promise<Array<GuestForm>>,
  /** All tiers in their order, each by name, with those that are broken, off or shadowed. */
  skills: () => call("skills", {  }) as Promise<Array<Skill>>,
  /** The whole SKILL.md. */
  skillText: (name: string, tier: Tier) => call("skill_text", { name: name, tier: tier }) as Promise<string>,
  /** Writes a custom skill's SKILL.md, unless the text is broken. If it `is_new`, the name must be free. */
  saveSkill: (name: string, text: string, isNew: boolean) => call("save_skill", { name: name, text: text, is_new: isNew }) as Promise<Array<Skill>>,
  /** Copies a folder that holds a SKILL.md to the custom skills. The path may be that file's. */
  importSkill: (path: string) => call("import_skill", { path: path }) as Promise<Array<Skill>>,
  /** Deletes a custom skill, or one from a market at a git address. Any other can only be switched off. */
  deleteSkill: (name: string, tier: Tier) => call("delete_skill", { name: name, tier: tier }) as Promise<Array<Skill>>,
  switchSkill: (name: string, on: boolean) => call("switch_skill", { name: name, on: on }) as Promise<Array<Skill>>,
  switchGlobalSkills: (on: boolean) => call("switch_global_skills", { on: on }) as Promise<Overview>,
  /** The bundled skills, and those of the market at a git address as last fetched. `refresh` fetches it again. */
  market: (refresh: boolean) => call("market", { refresh: refresh }) as Promise<Array<MarketSkill>>,
  /** Fetches it, and keeps the address if it is a market. With none, only the bundled one is left. */
  setMarket: (address: string | null) => call("set_market", { address: address }) as Promise<Overview>,
  /** Installs one and switches it on, or updates it. */
  installSkill: (name: string) => call("install_skill", { name: name }) as Promise<Array<MarketSkill>>,
  /** Asks the main model for a plan, and checks it. To run it, give it as a message's `terms.plan`. */
  draftPlan: (workspace: string, goal: string) => call("draft_plan", { workspace: workspace, goal: goal }) as Promise<PlanDraft>,
  /** Both take an absolute path. */
  savePlan: (plan: Plan, path: string) => call("save_plan", { plan: plan, path: path }) as Promise<null>,
  readPlan: (path: string) => call("read_plan", { path: path }) as Promise<Plan>,
  packages: () => call("packages", {  }) as Promise<Array<Package>>,
  /** Fetches and scans a repository. The offer lasts until it is accepted or dropped, or another is made. */
  offerPackage: (address: string) => call("offer_package", { address: address }) as Promise<PackageOffer>,
  /** Fetches an installed one again. Accepting one that is up to date can still install its dependencies. */
  offerUpdate: (name: string) => call("offer_update", { name: name }) as Promise<PackageOffer>,
  /** `dependencies` is the consent to their command. If that fails, all stays as it was. */
  acceptPackage: (offer: string, dependencies: boolean) => call("accept_package", { offer: offer, dependencies: dependencies }) as Promise<Array<Package>>,
  /** Drops the offer, and cancels a fetch or an installation that is under way. */
  dropPackageOffer: () => call("drop_package_offer", {  }) as Promise<null>,
  switchPackage: (name: string, on: boolean) => call("switch_package", { name: name, on: on }) as Promise<Array<Package>>,
  removePackage: (name: string) => call("remove_package", { name: name }) as Promise<Array<Package>>,
  /** It starts no server. `connectors` events say when to load it again. */
  connectors: () => call("connectors", {  }) as Promise<Array<Connector>>,
  knownConnectors: () => call("known_connectors", {  }) as Promise<Array<KnownConnector>>,
  /** The forms that the usual `mcpServers` JSON stands for. Nothing is saved. */
  readPastedConnectors: (text: string) => call("read_pasted_connectors", { text: text }) as Promise<Array<ConnectorForm>>,
  connectorForm: (id: string) => call("connector_form", { id: id }) as Promise<ConnectorForm>,
  /** Saves it, and connects to list its tools. If that fails it is saved all the same, and its state says why. `replaces` is the id of the one that was edited. */
  saveConnector: (form: ConnectorForm, replaces: string | null) => call("save_connector", { form: form, replaces: replaces }) as Promise<Connector>,
  /** Connects afresh, and lists its tools again. */
  testConnector: (id: string) => call("test_connector", { id: id }) as Promise<Connector>,
  switchConnector: (id: string, on: boolean) => call("switch_connector", { id: id, on: on }) as Promise<Connector>,
  removeConnector: (id: string) => call("remove_connector", { id: id }) as Promise<null>,
  /** Takes back an Always allow. */
  revokeConnector: (id: string, agent: Member) => call("revoke_connector", { id: id, agent: agent }) as Promise<Connector>,
  /** The address to open in the browser. Then call `finish_sign_in`, which waits for the user. */
  beginSignIn: (id: string) => call("begin_sign_in", { id: id }) as Promise<string>,
  finishSignIn: (id: string) => call("finish_sign_in", { id: id }) as Promise<Connector>,
  /** Forgets its tokens, and gives up a sign-in that is under way. */
  signOut: (id: string) => call("sign_out", { id: id }) as Promise<Connector>,
  /** The text of one of its prompts, for the user to send. */
  connectorPrompt: (id: string, prompt: string, values: Values) => call("connector_prompt", { id: id, prompt: prompt, values: values }) as Promise<string>,
  /** `always_on` events say when to load this, the jobs, the triggers and the outbox again. The router's room has the id "always-on", the watchdog's "watchdog", and a job's is the job's own. They are opened and written to as any room. */
  alwaysOn: () => call("always_on", {  }) as Promise<AlwaysOnStatus>,
  setAlwaysOn: (settings: AlwaysOnSettings) => call("set_always_on", { settings: settings }) as Promise<Overview>,
  /** The bearer token that webhooks must carry. */
  setHookToken: (token: string) => call("set_hook_token", { token: token }) as Promise<null>,
  /** `replaces` is the one that was edited. With none, the name must be new. */
  saveSource: (source: SourceSettings, secrets: SourceSecrets, replaces: string | null) => call("save_source", { source: source, secrets: secrets, replaces: replaces }) as Promise<AlwaysOnStatus>,
  /** Tries settings, saved or not, without taking or sending any message. It says what it found, in English. */
  testSource: (source: SourceSettings, secrets: SourceSecrets, replaces: string | null) => call("test_source", { source: source, secrets: secrets, replaces: replaces }) as Promise<string>,
  /** Starts a schedule's job now, outside its timetable. It waits while the always-on room is off. */
  runSchedule: (name: string) => call("run_schedule", { name: name }) as Promise<null>,
  removeSource: (name: string) => call("remove_source", { name: name }) as Promise<AlwaysOnStatus>,
  /** It replaces any of that name. */
  saveSecret: (secret: BoundSecret, value: string) => call("save_secret", { secret: secret, value: value }) as Promise<AlwaysOnStatus>,
  removeSecret: (name: string) => call("remove_secret", { name: name }) as Promise<AlwaysOnStatus>,
  /** Leaves a message for the router or a job, which is posted by whichever process runs the always-on room. */
  tell: (room: RoomId, text: string) => call("tell", { room: room, text: text }) as Promise<null>,
  /** With `skip` 0, all that are open. Then up to 50 closed ones, after skipping that many. Each latest first. One that is `queued` has no room yet. */
  jobs: (skip: number) => call("jobs", { skip: skip }) as Promise<Array<Job>>,
  /** Stops one that is running, puts aside one that needs the user, and turns a draft down. */
  stopJob: (job: RoomId) => call("stop_job", { job: job }) as Promise<null>,
  /** Starts a run in the job's room that applies its changes, and can be undone. The router then hears of its answer. */
  acceptDraft: (job: RoomId) => call("accept_draft", { job: job }) as Promise<null>,
  /** Up to 100, latest first, of one source or of all. */
  triggers: (source: string | null, before: number | null) => call("triggers", { source: source, before: before }) as Promise<Array<Trigger>>,
  /** The replies that have not been sent, latest first. */
  outbox: () => call("outbox", {  }) as Promise<Array<Letter>>,
  /** Tries one again at once, or else gives it up for good. */
  settleReply: (id: string, retry: boolean) => call("settle_reply", { id: id, retry: retry }) as Promise<null>,
  /** The last 200, latest first. */
  notices: () => call("notices", {  }) as Promise<Array<Notice>>,
  /** `devices` events say when to load it again. */
  link: () => call("link", {  }) as Promise<LinkStatus>,
  setLink: (settings: LinkSettings) => call("set_link", { settings: settings }) as Promise<Overview>,
  /** Makes a code that pairs one device under this name, and turns the link on. */
  invite: (kind: DeviceKind, name: string) => call("invite", { kind: kind, name: name }) as Promise<Invitation>,
  /** Forgets a device or its unused code, and cuts its link. */
  revokeDevice: (name: string) => call("revoke_device", { name: name }) as Promise<LinkStatus>,
  setMemberBudget: (name: string, dailyTokens: number | null) => call("set_member_budget", { name: name, daily_tokens: dailyTokens }) as Promise<LinkStatus>,
  /** The team that this computer has joined. It connects, if it can. `devices` events say when to load it again. */
  team: () => call("team", {  }) as Promise<Team | null>,
  /** Takes a member's pairing code. Any earlier team is left once the new one has let it in. */
  joinTeam: (code: string) => call("join_team", { code: code }) as Promise<Team>,
  /** Forgets the credential, and takes the team's models out of the settings. */
  leaveTeam: () => call("leave_team", {  }) as Promise<null>,
  /** Makes the team's model the main one, and likewise its cheap and picture models, if it has them. */
  useTeamModel: () => call("use_team_model", {  }) as Promise<Overview>,
  syncStatus: () => call("sync_status", {  }) as Promise<SyncStatus>,
  /** Turns sync on with a new key, or else only changes its target. Nothing is sent until `sync_now`. */
  setUpSync: (target: SyncTarget) => call("set_up_sync", { target: target }) as Promise<SyncStatus>,
  /** `secret` is the recovery phrase, which needs the target, or a pairing code. Nothing is fetched until `sync_now`. */
  joinSync: (secret: string, target: SyncTarget | null) => call("join_sync", { secret: secret, target: target }) as Promise<SyncStatus>,
  /** Call it only when the user asks to see it. */
  syncPhrase: () => call("sync_phrase", {  }) as Promise<string>,
  /** A damaged file fails it, though all the others have been taken. */
  syncNow: (options: SyncOptions) => call("sync_now", { options: options }) as Promise<SyncReport>,
  setSyncKeys: (on: boolean) => call("set_sync_keys", { on: on }) as Promise<SyncStatus>,
  /** Has the rooms that work in one folder work in another, on this computer alone. */
  moveRooms: (from: string, to: string) => call("move_rooms", { from: from, to: to }) as Promise<SyncStatus>,
  /** Forgets the key and the target. All data stays, here and there. */
  turnSyncOff: () => call("turn_sync_off", {  }) as Promise<SyncStatus>,
  /** Writes everything but secrets in open formats, and says where: in the folder, or below it if it is not empty. */
  exportEverything: (folder: string) => call("export_everything", { folder: folder }) as Promise<string>,
  library: () => call("library", {  }) as Promise<Library>,
  /** Adds a folder or a file. A client that stays open indexes it in the background. `~` is expanded. */
  addToLibrary: (path: string) => call("add_to_library", { path: path }) as Promise<Library>,
  /** Forgets it. Its files stay. */
  removeFromLibrary: (path: string) => call("remove_from_library", { path: path }) as Promise<Library>,
  /** Turning it off also pauses the making of vectors, and the download. */
  setSearchByMeaning: (on: boolean) => call("set_search_by_meaning", { on: on }) as Promise<Overview>,
  /** Tries again what failed. With `from_scratch`, throws the index away first. */
  reindexLibrary: (fromScratch: boolean) => call("reindex_library", { from_scratch: fromScratch }) as Promise<Library>,
  /** Searches the library's files and past conversations, best first. */
  searchLibrary: (query: string, limit: number) => call("search_library", { query: query, limit: limit }) as Promise<Array<Passage>>,
  /** What a `cite:` link stands for. */
  citedPassage: (cite: string) => call("cited_passage", { cite: cite }) as Promise<Passage>,
  setMemory: (memory: MemorySettings) => call("set_memory", { memory: memory }) as Promise<Overview>,
  /** Latest first, or with a query the best first. */
  memories: (query: string) => call("memories", { query: query }) as Promise<Array<MemoryEntry>>,
  /** Rewrites an entry. With no `id`, adds one to the user's profile. */
  saveMemory: (id: string | null, text: string) => call("save_memory", { id: id, text: text }) as Promise<null>,
  deleteMemory: (id: string) => call("delete_memory", { id: id }) as Promise<null>,
  /** Writes all entries as Markdown to an absolute path. */
  exportMemory: (path: string) => call("export_memory", { path: path }) as Promise<null>,
  /** Of one agent or of all, latest first. */
  lessons: (agent: string | null) => call("lessons", { agent: agent }) as Promise<Array<Lesson>>,
  /** Takes a change back, and the later ones that built on it. With `reverted` false, brings that one back. */
  revertLesson: (id: string, reverted: boolean) => call("revert_lesson", { id: id, reverted: reverted }) as Promise<null>,
  /** Has the agents that are due reflect. With `now`, all that have worked since they last did. */
  reflect: (now: boolean) => call("reflect", { now: now }) as Promise<Array<Reflection>>,
  /** The last `days` days, today included, of one room or of all. */
  usage: (days: number, room: RoomId | null) => call("usage", { days: days, room: room }) as Promise<UsageReport>,
  /** Checks the data, settings, vault, sandbox, and each model with each of its keys. */
  doctor: () => call("doctor", {  }) as Promise<Array<Finding>>,
  /** Checks that a folder can be a workspace, and makes it the one that new rooms start in. `~` is expanded. */
  chooseFolder: (path: string) => call("choose_folder", { path: path }) as Promise<Folder>,
  /** Rooms, latest first, up to 100 after skipping `skip`. A query searches titles and messages. */
  listRooms: (query: string, skip: number) => call("list_rooms", { query: query, skip: skip }) as Promise<Array<RoomHit>>,
  /** Makes a room, sends its first message, and clears the draft that has no room. From another device, it has the usual folder and model, whatever is asked for. */
  startRoom: (workspace: string, said: Said, model: ModelSettings | null) => call("start_room", { workspace: workspace, said: said, model: model }) as Promise<Room>,
  /** The room uses this model from its next run on. With none, it uses the main one. */
  setRoomModel: (room: RoomId, model: ModelSettings | null) => call("set_room_model", { room: room, model: model }) as Promise<Room>,
  openRoom: (room: RoomId) => call("open_room", { room: room }) as Promise<RoomView>,
  earlierMessages: (room: RoomId, before: number) => call("earlier_messages", { room: room, before: before }) as Promise<MessagePage>,
  /** A task's steps: the last of them, or those before a message. `message` events with this `task` keep them current. */
  taskSteps: (room: RoomId, task: string, before: number | null) => call("task_steps", { room: room, task: task, before: before }) as Promise<MessagePage>,
  renameRoom: (room: RoomId, title: string) => call("rename_room", { room: room, title: title }) as Promise<Room>,
  /** Stops the room and deletes it. The files in its folder stay. */
  deleteRoom: (room: RoomId) => call("delete_room", { room: room }) as Promise<null>,
  /** Writes the room as Markdown to an absolute path. */
  exportRoom: (room: RoomId, path: string) => call("export_room", { room: room, path: path }) as Promise<null>,
  /** Starts a run, or reaches whoever is addressed at their next step. Clears the room's draft. */
  send: (room: RoomId, said: Said) => call("send", { room: room, said: said }) as Promise<null>,
  /** Ends every member's work. */
  stop: (room: RoomId) => call("stop", { room: room }) as Promise<null>,
  /** Ends one task and those under it. Its giver is told, and goes on. */
  stopTask: (room: RoomId, task: string) => call("stop_task", { room: room, task: task }) as Promise<null>,
  /** Gives the floor back to the commander, who picks up any unfinished work. */
  takeFloor: (room: RoomId) => call("take_floor", { room: room }) as Promise<null>,
  /** The requests for consent that are waiting in any room, oldest first. `asked` and `decided` messages keep it current. */
  questions: () => call("questions", {  }) as Promise<Array<Question>>,
  /** The first answer counts. One to a request that is no longer waiting does nothing. */
  decide: (room: RoomId, request: string, decision: Decision) => call("decide", { room: room, request: request, decision: decision }) as Promise<null>,
  /** Accepts an `input` request with its fields filled in. `decide` declines one. */
  fillIn: (room: RoomId, request: string, values: Values) => call("fill_in", { room: room, request: request, values: values }) as Promise<null>,
  /** A run's latest report. With no id, the latest run's. A run that died is first brought to a truthful end. */
  report: (run: RunId | null) => call("report", { run: run }) as Promise<RunReport>,
  /** Goes on with a room's last run. What `terms` leaves unset stays as it was. If an operation is uncertain and there is no `settlement`, it makes no request and gives a report that says so. */
  resume: (run: RunId, terms: Terms, settlement: Settlement | null) => call("resume", { run: run, terms: terms, settlement: settlement }) as Promise<null>,
  /** What undoing or redoing a run would do. */
  undoPlan: (run: RunId, direction: Direction) => call("undo_plan", { run: run, direction: direction }) as Promise<UndoPlan>,
  /** From a file as it is to how going in that direction would leave it. Empty if it is not text. */
  undoDiff: (run: RunId, direction: Direction, path: string) => call("undo_diff", { run: run, direction: direction, path: path }) as Promise<Array<Hunk>>,
  /** Changes these paths and all under them, or else every path that is `ready`. The room must be idle. */
  undo: (run: RunId, direction: Direction, paths: Array<string> | null) => call("undo", { run: run, direction: direction, paths: paths }) as Promise<UndoPlan>,
  /** With no room, the draft of a room that is yet to be started. */
  draft: (room: RoomId | null) => call("draft", { room: room }) as Promise<Said>,
  saveDraft: (room: RoomId | null, draft: Said) => call("save_draft", { room: room, draft: draft }) as Promise<null>,
  attachFile: (path: string) => call("attach_file", { path: path }) as Promise<Attachment>,
  attachBytes: (name: string, base64: string) => call("attach_bytes", { name: name, base64: base64 }) as Promise<Attachment>,
  /** The first 200 files that the room's runs changed and that still differ from how they were before. */
  changedFiles: (room: RoomId) => call("changed_files", { room: room }) as Promise<Array<FileChange>>,
  /** `path` is relative to the room's folder, and empty for the folder itself. */
  listFolder: (room: RoomId, path: string) => call("list_folder", { room: room, path: path }) as Promise<FolderListing>,
  /** `path` is relative to the room's folder, or an attachment's. */
  previewFile: (room: RoomId, path: string) => call("preview_file", { room: room, path: path }) as Promise<FilePreview>,
  /** One page, counted from 1, as a data URL whose longer side has this many pixels. With no room, the file is the library's. */
  pdfPage: (room: RoomId | null, path: string, page: number, pixels: number) => call("pdf_page", { room: room, path: path, page: page, pixels: pixels }) as Promise<string>,
  /** The absolute path, for the system to open or reveal. With no room, the file is the library's. */
  locateFile: (room: RoomId | null, path: string) => call("locate_file", { room: room, path: path }) as Promise<string>,
  /** A stored picture as a data URL. */
  picture: (picture: Picture) => call("picture", { picture: picture }) as Promise<string>,
  /** A picture from the web as a data URL. Call it only when the user asks for that picture. */
  fetchPicture: (url: string) => call("fetch_picture", { url: url }) as Promise<string>,
  /** The whole of a result that was cut to its start and end. */
  spilledText: (blob: BlobId) => call("spilled_text", { blob: blob }) as Promise<string>,
});

export type Api = ReturnType<typeof createApi>;
