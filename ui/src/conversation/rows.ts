import { appliesDraft } from "../always-on/purpose";
import type {
  Arrival,
  Body,
  ConsentRequest,
  Decision,
  Member,
  Message,
  Question,
  Reply,
  RunId,
  RunReport,
  Said,
  ToolCall,
  ToolResult,
  Trigger,
} from "../api/bindings";
import { cutsOf } from "../markdown/blocks";
import { isSame, keyOf } from "../team/members";
import { collectWork, type Work } from "../team/work";
import { findSeat, type Seat } from "./seats";
import { connectorCall } from "./steps/connectorCall";
import { parseArguments } from "./steps/tools";
import { dropSummons, introduceSpeakers, placeWork } from "./teamRows";

type OwnRow = "said" | "reply" | "started" | "result" | "asked" | "decided" | "report" | "assigned" | "continued";

export type Note = Exclude<Body, { kind: OwnRow }>;

export interface Asked {
  asker: Member;
  request: ConsentRequest;
  /** Null while it waits. */
  decision: Decision | null;
}

export interface Card {
  report: RunReport;
  /** The run has not gone on since, so this card speaks for it. */
  final: boolean;
  /** Nor has the room, so the run can be resumed. */
  latest: boolean;
  /** The user's last word on the run was to take it, or part of it, back. */
  undone: boolean;
}

export interface Step {
  call: ToolCall;
  result: ToolResult | null;
  status: "asking" | "running" | "done" | "failed" | "denied" | "uncertain" | "skipped";
  /** The task that the call gave. */
  work?: Work;
}

export interface Sent {
  said: Said;
  seq: number;
  /** It joined the run that is going, and these members have not answered since. */
  awaits: Member[];
}

/** The stretch of a reply that one row shows. The last has no end. */
export interface Part {
  start: number;
  end?: number;
}

/** A `text` of null stands for the text that is streaming in. A row that `introduces` its author shows the name. */
export type Row = { key: string; author: Member; introduces?: boolean } & (
  | { kind: "said"; sent: Sent }
  | { kind: "triggers"; triggers: Trigger[] }
  | { kind: "arrival"; arrival: Exclude<Arrival, { kind: "trigger" }> }
  | { kind: "reasoning"; text: string | null }
  | { kind: "prose"; text: string | null; cut: boolean; final: boolean; part: Part }
  | { kind: "step"; step: Step }
  | { kind: "tasks"; tasks: Work[] }
  | { kind: "worker"; work: Work }
  | { kind: "hand_off"; work: Work }
  | { kind: "note"; note: Note }
  | { kind: "consent"; asked: Asked }
  | { kind: "report"; card: Card }
  | { kind: "activity" }
);

/** The run that is going, as far as it decides which rows there are. */
interface Running {
  /** Those who write into this list. */
  speakers: Pick<Seat, "member" | "heard" | "hasText" | "hasReasoning" | "cuts">[];
  /** Requests that wait, and are stored in another list. */
  questions?: Pick<Question, "asker" | "request">[];
}

/**
 * Puts a stream in the order in which the models lived it, each call beside its result.
 * The list is `host`'s own, who needs no introduction.
 */
export function buildRows(messages: Message[], running: Running | null, host: Member = "commander"): Row[] {
  const rows: Row[] = [];
  const work = collectWork(messages, running !== null);
  const steps = new Map<string, Step>();
  /** Calls that have no result yet. */
  const open = new Map<Step, { author: Member; started: boolean }>();
  const waiting = new Map<string, Asked>();
  const cards = new Map<RunId, Card>();
  const replyKeys = new Set<string>();
  /** Rows that wait to learn which reply they come before. */
  const held: { row: Row; seq: number; steers: boolean }[] = [];
  const steering: Sent[] = [];
  let inRun = false;

  function release(heard: number) {
    const unheard = held.findIndex(({ seq, steers }) => steers && seq > heard);
    rows.push(...held.splice(0, unheard < 0 ? held.length : unheard).map(({ row }) => row));
  }

  function hear(member: Member, heard: number) {
    for (const sent of steering) if (sent.seq <= heard) sent.awaits = sent.awaits.filter((to) => !isSame(to, member));
  }

  /** A reply keeps the key that it streamed under, so that storing it moves nothing on screen. */
  function replyKey(author: Member, heard: number) {
    let key = `reply-${keyOf(author)}-${heard}`;
    while (replyKeys.has(key)) key += "+";
    replyKeys.add(key);
    return key;
  }

  function addStep(author: Member, call: ToolCall): Step {
    const step: Step = { call, result: null, status: "running" };
    const key = stepKey(author, call.id);
    steps.set(key, step);
    open.set(step, { author, started: false });
    rows.push({ kind: "step", key, author, step });
    return step;
  }

  /** The reply that made the call may be among the damaged, or on an earlier page. */
  function stepOf({ author, seq }: Message, id: string, tool: string): Step {
    const known = steps.get(stepKey(author, id));
    if (!known) release(seq);
    return known ?? addStep(author, { id, tool, arguments: "" });
  }

  function addProse(row: Omit<Extract<Row, { kind: "prose" }>, "kind" | "part">, cuts: number[]) {
    [0, ...cuts].forEach((start, index) => {
      const key = start ? `${row.key}-from-${start}` : row.key;
      rows.push({ ...row, kind: "prose", key, part: { start, end: cuts[index] } });
    });
  }

  function addReply(author: Member, reply: Reply) {
    const { heard, reasoning, text, cut, calls, mark } = reply;
    release(heard);
    hear(author, heard);
    const key = replyKey(author, heard);
    if (mark !== "pass") {
      if (reasoning.trim()) rows.push({ kind: "reasoning", key: `${key}-reasoning`, author, text: reasoning });
      if (text.trim()) addProse({ key, author, text, cut, final: calls.length === 0 }, cutsOfReply(reply));
    }
    for (const call of calls) addStep(author, call);
  }

  function endRun() {
    release(Infinity);
    for (const [step, { started }] of open) step.status = started ? "uncertain" : "skipped";
    for (const asked of waiting.values()) asked.decision = "unanswered";
    for (const sent of steering.splice(0)) sent.awaits = [];
    open.clear();
    waiting.clear();
    inRun = false;
  }

  function markCard(run: RunId, part: Partial<Card>) {
    const card = cards.get(run);
    if (card) Object.assign(card, part);
  }

  for (const message of messages) {
    const { seq, run, author, body } = message;
    const key = `message-${seq}`;
    const hold = (row: Row, steers = false) => held.push({ row, seq, steers });
    switch (body.kind) {
      case "report": {
        endRun();
        markCard(run, { final: false });
        const card = { report: body, final: true, latest: false, undone: false };
        cards.set(run, card);
        rows.push({ kind: "report", key, author, card });
        continue;
      }
      case "said": {
        const { arrival } = body;
        if (arrival) {
          if (arrival.kind === "trigger") hold({ kind: "triggers", key, author, triggers: [arrival.trigger] }, inRun);
          else hold({ kind: "arrival", key, author, arrival }, inRun);
          break;
        }
        // The runs before this one changed a private copy, which is no longer there to review or undo.
        if (appliesDraft(body.terms)) for (const earlier of cards.keys()) markCard(earlier, { final: false });
        const sent = { said: body, seq, awaits: inRun ? (body.to ?? []) : [] };
        if (inRun) steering.push(sent);
        hold({ kind: "said", key, author, sent }, inRun);
        break;
      }
      case "reply":
        addReply(author, body);
        break;
      case "started": {
        // After a resume, a call that was cut off may start a second time.
        const step = steps.get(stepKey(author, body.call));
        if (step) open.set(Object.assign(step, { result: null, status: "running" }), { author, started: true });
        break;
      }
      case "result":
        open.delete(Object.assign(stepOf(message, body.call, body.tool), { result: body, status: statusOf(body) }));
        break;
      case "assigned":
        stepOf(message, body.call, "").work = work.get(body.task);
        break;
      case "continued":
        break;
      case "finished":
        hear(author, seq);
        // Where the giver waited, the outcome is news only at the place of the call.
        if ((work.get(body.task)?.manner ?? "background") === "background")
          hold({ kind: "note", key, author, note: body });
        break;
      case "asked": {
        const asked = { asker: author, request: body, decision: null };
        waiting.set(body.id, asked);
        hold({ kind: "consent", key, author, asked });
        break;
      }
      case "decided": {
        const asked = waiting.get(body.request);
        if (asked) asked.decision = body.decision;
        waiting.delete(body.request);
        break;
      }
      default:
        if (body.kind === "resumed") markCard(run, { final: false });
        if (body.kind === "undone") markCard(run, { undone: body.direction === "undo" && body.remaining === 0 });
        // Checks that end a run are on its card.
        if (body.kind !== "checked" || body.goes_back) hold({ kind: "note", key, author, note: body });
    }
    inRun ||= isWork(body);
  }

  function addLive({ speakers, questions = [] }: Running) {
    for (const { asker, request } of [...waiting.values(), ...questions]) {
      for (const [step, { author }] of open)
        if (isSame(author, asker) && isHeldUpBy(request, step)) step.status = "asking";
    }
    const inOrder = speakers.toSorted((a, b) => a.heard - b.heard);
    for (const [index, { member: author, heard, hasText, hasReasoning, cuts }] of inOrder.entries()) {
      release(heard);
      const key = replyKey(author, heard);
      if (hasReasoning) rows.push({ kind: "reasoning", key: `${key}-reasoning`, author, text: null });
      // The list keeps heights by place, so a row that was added above others would make them jump.
      const isLast = index === inOrder.length - 1;
      if (hasText) addProse({ key, author, text: null, cut: false, final: false }, isLast ? cuts : []);
      rows.push({ kind: "activity", key: `activity-${keyOf(author)}`, author });
    }
    release(Infinity);
    if (speakers.length === 0) rows.push({ kind: "activity", key: "activity", author: "system" });
  }

  if (running) {
    addLive(running);
  } else {
    const last = messages.findLast(({ body }) => isWork(body));
    if (last?.body.kind === "report") markCard(last.run, { latest: true });
    endRun();
  }
  return introduceSpeakers(placeWork(dropSummons(rows)), host);
}

/** The rows are built again for each new message, and a stored reply never changes. */
const storedCuts = new WeakMap<Reply, number[]>();

function cutsOfReply(reply: Reply) {
  if (!storedCuts.has(reply)) storedCuts.set(reply, cutsOf(reply.text));
  return storedCuts.get(reply)!;
}

/** Whether someone that a message is for is at work, and has yet to hear it. */
export const isWaiting = ({ seq, awaits }: Sent, live: Seat[] | null) =>
  awaits.some((member) => (findSeat(live, member)?.heard ?? seq) < seq);

/** A call's id is unique only among its author's. */
const stepKey = (author: Member, call: string) => `step-${keyOf(author)}-${call}`;

/** The others can be stored while no run is going. */
const isWork = ({ kind }: Body) => kind !== "damaged" && kind !== "undone" && kind !== "floor_returned";

function isHeldUpBy({ category, subject }: ConsentRequest, { call }: Step) {
  const written = parseArguments(call.arguments);
  // A tool's name for models has lost all but letters and digits.
  const plain = (name = "") => name.replace(/[^a-z\d]/gi, "");
  if (category === "connectors") return plain(connectorCall(call, null)?.tool) === plain(subject);
  if (category === "guest_step") return written?.title === subject;
  if (category === "save_skill") return call.tool === "save_skill";
  if (category === "pull_request") return call.tool === "open_pull_request";
  if (category === "policy") return call.tool === (subject ? "change_source" : "change_policy");
  // That one is asked once the step has run.
  const url = typeof written?.url === "string" && URL.canParse(written.url) ? new URL(written.url).href : undefined;
  return category !== "runs_later" && (written?.command ?? url) === subject;
}

function statusOf({ state, detail }: ToolResult): Step["status"] {
  if (detail?.kind === "never_started") return "skipped";
  return state === "pending" ? "running" : state;
}
