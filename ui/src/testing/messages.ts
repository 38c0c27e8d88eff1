import type {
  Assignment,
  Body,
  Live,
  Member,
  Message,
  Outcome,
  Reply,
  RunReport,
  Task,
  ToolResult,
  Usage,
} from "../api/bindings";

export const ROOM = "room";

export const ANALYST: Member = { agent: "analyst" };
export const TUTOR: Member = { agent: "tutor" };
export const worker = (task: string, agent: string | null = null): Member => ({ worker: { task, agent } });

function usualAuthor({ kind }: Body): Member {
  if (kind === "said" || kind === "decided") return "user";
  return kind === "report" || kind === "damaged" ? "system" : "commander";
}

export const message = (seq: number, body: Body, author = usualAuthor(body), task: string | null = null): Message => ({
  id: `m${seq}`,
  room: ROOM,
  seq,
  run: "run",
  author,
  seen_by: [author],
  task,
  at: seq * 1000,
  body,
});

/** A body, with its author where that is not the usual one. */
export type Entry = Body | [Member, Body];

/** Numbers the entries from 1. */
export const stream = (...entries: Entry[]) =>
  entries.map((entry, index) =>
    Array.isArray(entry) ? message(index + 1, entry[1], entry[0]) : message(index + 1, entry),
  );

export const said = (text: string, to: Member = "commander"): Body => ({
  kind: "said",
  text,
  attachments: [],
  to: [to],
});

export const assigned = (
  call: string,
  task: string,
  member: Member,
  manner: Assignment["manner"] = "dispatch",
): Body => ({
  kind: "assigned",
  task,
  member,
  manner,
  brief: `Brief of ${task}`,
  call,
  then: null,
  request: null,
});

export const finished = (task: string, part: Partial<Outcome> = {}) =>
  ({ kind: "finished", task, state: "done", reason: "answered", problem: null, answer: "", ...part }) satisfies Body;

export const ledgerLine = (id: string, part: Partial<Task> = {}): Task => ({
  id,
  run: "run",
  member: worker(id),
  giver: "commander",
  parent: null,
  manner: "worker",
  brief: `Brief of ${id}`,
  then: null,
  state: "working",
  began: 0,
  ended: null,
  ...part,
});

export const live = (member: Member, part: Partial<Live> = {}): Live => ({
  member,
  task: null,
  text: "",
  reasoning: "",
  activity: { kind: "thinking" },
  heard: 1,
  context: { used: 1, window: 10 },
  ...part,
});

export const reply = (heard: number, part: Partial<Reply>): Body => ({
  kind: "reply",
  text: "",
  reasoning: "",
  calls: [],
  heard,
  model: "model",
  usage: null,
  cut: false,
  ...part,
});

export const call = (id: string, tool = "bash", written = "{}") => ({ id, tool, arguments: written });

export const result = (id: string, part: Partial<ToolResult> = {}) =>
  ({
    kind: "result",
    call: id,
    tool: "bash",
    state: "done",
    text: "",
    pictures: [],
    spilled: null,
    detail: null,
    ...part,
  }) satisfies Body;

export const usage = (part: Partial<Usage> = {}): Usage => ({
  input: 0,
  output: 0,
  cache_read: 0,
  cache_write: 0,
  cost: 0,
  ...part,
});

export const report = (
  reason: RunReport["reason"] = "answered",
  part: Partial<RunReport> = {},
): Extract<Body, { kind: "report" }> => ({
  kind: "report",
  run: "run",
  room: ROOM,
  reason,
  answer: "",
  operations: [],
  outputs: [],
  files_changed: 0,
  checks: [],
  denied: [],
  terms: { max_steps: 10, budget_tokens: null, checks: [], allow: [] },
  steps: 1,
  usage: usage(),
  problem: null,
  next: null,
  ...part,
});
