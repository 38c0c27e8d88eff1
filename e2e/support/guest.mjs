// The least agent that speaks ACP: to any prompt, it asks leave to write a note, and writes it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";

const sessionId = "only";
/** @param {object} message */
const send = (message) => stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
/** @param {object} update */
const tell = (update) => send({ method: "session/update", params: { sessionId, update } });
const rawInput = { path: "note.md", content: "Offer C is the best fit.\n" };
const step = { toolCallId: "write", title: "Write note.md", kind: "edit", rawInput };
const options = ["allow_once", "reject_once"].map((kind) => ({ optionId: kind, name: kind, kind }));
/** @typedef {{ id?: unknown, method?: string, params: { cwd: string }, result: { outcome: { optionId?: string } } }} Message */
/** @type {(line: string) => Message} */
const parse = JSON.parse;
let folder = "";
/** @type {unknown} */
let prompt;

for await (const line of createInterface({ input: stdin })) {
  const { id, method, params, result } = parse(line);
  if (method === "initialize") {
    send({ id, result: { protocolVersion: 1, agentCapabilities: {} } });
  } else if (method === "session/new") {
    folder = params.cwd;
    send({ id, result: { sessionId } });
  } else if (method === "session/prompt") {
    prompt = id;
    tell({ sessionUpdate: "tool_call", status: "pending", ...step });
    send({ id: "leave", method: "session/request_permission", params: { sessionId, toolCall: step, options } });
  } else if (id === "leave") {
    const allowed = result.outcome.optionId === "allow_once";
    if (allowed) writeFileSync(join(folder, rawInput.path), rawInput.content);
    tell({ sessionUpdate: "tool_call_update", toolCallId: step.toolCallId, status: allowed ? "completed" : "failed" });
    const text = allowed ? "The note is written." : "I wrote nothing.";
    tell({ sessionUpdate: "agent_message_chunk", content: { type: "text", text } });
    send({ id: prompt, result: { stopReason: "end_turn" } });
  }
}
