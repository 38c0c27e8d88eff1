import type { Body } from "../../ui/src/api/bindings";
import type { Computer } from "./computer";
import { MODEL } from "./model";

const quote = (text: string) => `'${text.replaceAll("'", "''")}'`;

/** Stores a finished room of questions and answers. The database must exist already. */
export function seedRoom(computer: Computer, title: string, exchanges: [string, string][], daysAgo = 0) {
  const room = crypto.randomUUID();
  computer.sql(`BEGIN; ${roomRows(computer, room, title, exchanges, daysAgo)} COMMIT;`);
  return room;
}

/** Stores "Review 1" and so on, each with one exchange, ten to a day from today back. */
export function seedRooms(computer: Computer, count: number) {
  const rooms = Array.from({ length: count }, (_, index) => {
    const exchange: [string, string] = [`Is invoice ${index + 1} paid?`, `Yes, by transfer T${index + 1}X.`];
    return roomRows(computer, crypto.randomUUID(), `Review ${index + 1}`, [exchange], index / 10);
  });
  computer.sql(`BEGIN; ${rooms.join("\n")} COMMIT;`);
}

function roomRows(computer: Computer, room: string, title: string, exchanges: [string, string][], daysAgo: number) {
  const at = Date.now() - Math.round(daysAgo * 86_400_000);
  const usage = { input: 0, output: 0, cache_read: 0, cache_write: 0, cost: 0 };
  const bodies: Body[] = exchanges.flatMap(([question, answer], index): Body[] => [
    { kind: "said", text: question, attachments: [], to: ["commander"] },
    {
      kind: "reply",
      text: answer,
      reasoning: "",
      calls: [],
      heard: index * 2 + 1,
      model: MODEL,
      usage: null,
      cut: false,
    },
  ]);
  bodies.push({
    kind: "report",
    run: room,
    room,
    reason: "answered",
    answer: "",
    operations: [],
    outputs: [],
    files_changed: 0,
    checks: [],
    denied: [],
    terms: { max_steps: 1000, budget_tokens: null, checks: [], allow: [] },
    steps: exchanges.length,
    usage,
    problem: null,
    next: null,
  });

  const messages = bodies.map((body, index) => {
    const author = body.kind === "said" ? "user" : body.kind === "reply" ? "commander" : "system";
    const search = "text" in body ? quote(body.text.toLowerCase()) : "NULL";
    return `INSERT INTO messages (room, seq, id, run, author, seen_by, task, at, kind, search, body)
      VALUES ('${room}', ${index + 1}, '${room}-${index}', '${room}', '"${author}"', '["commander"]', '', ${at}, '${body.kind}', ${search}, ${quote(JSON.stringify(body))});`;
  });
  return `INSERT INTO rooms (id, title, search, named, workspace, created, updated, listed)
      VALUES ('${room}', ${quote(title)}, ${quote(title.toLowerCase())}, 1, ${quote(computer.workspace)}, ${at}, ${at}, 1);
    ${messages.join("\n")}`;
}

/** Numbered questions, each answered with a table and code. */
export const numbered = (count: number) =>
  Array.from({ length: count }, (_, index): [string, string] => [
    `Question ${index + 1}?`,
    `Answer ${index + 1}.\n\n| Item | Count |\n|---|--:|\n| Chairs | ${index} |\n\n\`\`\`python\nprint(${index} * 198)\n\`\`\``,
  ]);

/** Stores one request for each of the days before today, of a size that varies. */
export function seedUsage(computer: Computer, room: string, model: string, days: number) {
  const rows = Array.from({ length: days }, (_, index) => {
    const input = 40_000 * (1 + ((index * 7) % 11));
    return `(date('now', 'localtime', '-${index + 1} days'), '${room}', '${room}', ${quote(model)}, ${input}, ${input / 8}, ${input / 2}, 0, ${input / 400_000})`;
  });
  computer.sql(
    `INSERT INTO usage (day, room, run, model, input, output, cache_read, cache_write, cost) VALUES ${rows.join(", ")};`,
  );
}
