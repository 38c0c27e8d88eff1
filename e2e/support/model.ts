import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { vi } from "vitest";
import { LoopbackServer } from "./loopback";
import { PATIENCE } from "./patience";
import { PICTURE } from "./samples";
import { vectorOf } from "./vectors";

export const MODEL = "local-model";

export interface Reply {
  text?: string;
  reasoning?: string;
  calls?: [tool: string, args: object][];
  /** The size of the prompt to report, half of it as cached. */
  promptTokens?: number;
}

interface Failure {
  status: number;
  message: string;
  headers?: Record<string, string>;
}

export const WRONG_KEY: Failure = { status: 401, message: "Incorrect API key provided" };
export const NO_CREDIT: Failure = { status: 402, message: "Insufficient Balance" };

const LISTED = [
  { id: MODEL, context_length: 200_000, pricing: { prompt: "0.000003", completion: "0.000015" } },
  { id: `${MODEL}-mini`, context_length: 64_000 },
  { id: "chat-only", supported_parameters: ["temperature"] },
];

interface ChatRequest {
  model: string;
  messages: { role: string; content: unknown }[];
  tools?: unknown[];
}

/** One request from Majlis, answered piece by piece. */
export class Turn {
  private static calls = 0;

  constructor(
    readonly request: ChatRequest,
    private readonly response: ServerResponse,
  ) {
    response.writeHead(200, { "content-type": "text/event-stream" });
  }

  /** Who asks: "commander", "router", "watchdog", an agent's name, or "worker" for an anonymous one. */
  get member() {
    return /^You are (?:the (commander|router|watchdog)|a (worker)|([^,]+),)/
      .exec(String(this.request.messages[0]?.content))
      ?.slice(1)
      .find(Boolean);
  }

  get isReflection() {
    const system = String(this.request.messages[0]?.content);
    return !this.request.tools && system.startsWith("You are") && system.includes("weaknesses");
  }

  /** All that the user has said so far, as the model was sent it. */
  get heard() {
    return JSON.stringify(this.request.messages.filter(({ role }) => role === "user"));
  }

  /** The messages that have come since its last reply. */
  get news() {
    const { messages } = this.request;
    const since = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
    return since.filter(({ role }) => role === "user").map(({ content }) => String(content));
  }

  get lastResult() {
    return String(this.request.messages.findLast(({ role }) => role === "tool")?.content);
  }

  /** The `[title, page N](cite:ID)` links in the last tool result, best first. */
  get citations() {
    return this.lastResult.match(/\[[^\]\n]+\]\(cite:[^)]+\)/g) ?? [];
  }

  write(text: string) {
    this.emit({ choices: [{ index: 0, delta: { content: text } }] });
  }

  end({ text, reasoning, calls = [], promptTokens }: Reply = {}) {
    if (reasoning) this.emit({ choices: [{ index: 0, delta: { reasoning_content: reasoning } }] });
    if (text) this.write(text);
    calls.forEach(([name, args], index) => {
      const call = {
        index,
        id: `call_${++Turn.calls}`,
        type: "function",
        function: { name, arguments: JSON.stringify(args) },
      };
      this.emit({ choices: [{ index: 0, delta: { tool_calls: [call] } }] });
    });
    const tokens = (value: unknown) => Math.ceil(JSON.stringify(value).length / 4);
    this.emit({
      choices: [{ index: 0, delta: {}, finish_reason: calls.length ? "tool_calls" : "stop" }],
      usage: {
        prompt_tokens: promptTokens ?? tokens(this.request),
        prompt_tokens_details: { cached_tokens: (promptTokens ?? 0) / 2 },
        completion_tokens: tokens([text, reasoning, calls]),
      },
    });
    this.response.end("data: [DONE]\n\n");
  }

  private emit(chunk: object) {
    this.response.write(`data: ${JSON.stringify(chunk)}\n\n`);
  }
}

/** A Chat Completions server that says what the test tells it to. */
export class ScriptedModel extends LoopbackServer {
  /** The answer to requests that offer no tools: titles, drafts of agents and the connection test. */
  title = "Supplier review";
  /** What an agent answers when it reflects. */
  reflection: object = {};
  /** Gives the vectors for a request, or how it fails. A test may hold them back. */
  embed: (texts: string[]) => Promise<number[][] | Failure> = (texts) => Promise.resolve(texts.map(vectorOf));
  /** Answers at once the requests that it gives a reply for. The others wait for `turn`. */
  answer: (turn: Turn) => Reply | undefined = () => undefined;
  /** When set, any other key is refused. */
  key: string | null = null;
  /** How requests with these keys fail. */
  readonly badKeys = new Map<string, Failure>();
  /** How the members' next requests fail. */
  readonly failures: Failure[] = [];
  readonly picturesServed: string[] = [];
  private readonly waiting: Turn[] = [];

  get url() {
    return `http://${this.host}/v1`;
  }

  /** Waits for the next request: of anyone, of one member, or of the one among its namesakes that was told `brief`. */
  turn(member?: string, brief = ""): Promise<Turn> {
    return vi.waitUntil(() => {
      const index = this.waiting.findIndex((turn) => (!member || turn.member === member) && turn.heard.includes(brief));
      return index >= 0 && this.waiting.splice(index, 1)[0];
    }, PATIENCE);
  }

  async replyAs(member: string, ...replies: Reply[]) {
    for (const reply of replies) (await this.turn(member)).end(reply);
  }

  async reply(...replies: Reply[]) {
    for (const reply of replies) (await this.turn()).end(reply);
  }

  protected async serve(request: IncomingMessage, response: ServerResponse) {
    const path = request.url ?? "";
    const key = request.headers.authorization?.replace("Bearer ", "") ?? "";
    const refusal = this.key && key !== this.key ? WRONG_KEY : this.badKeys.get(key);
    const fail = ({ status, message, headers }: Failure) =>
      void response.writeHead(status, headers).end(JSON.stringify({ error: { message } }));
    if (path.startsWith("/pictures/")) {
      this.picturesServed.push(path);
      response.writeHead(200, { "content-type": "image/png" }).end(PICTURE);
    } else if (refusal) {
      fail(refusal);
    } else if (path === "/v1/models") {
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ data: LISTED }));
    } else if (path === "/v1/chat/completions") {
      const asked = (await json(request)) as ChatRequest;
      const failure = asked.tools && this.failures.shift();
      if (failure) return fail(failure);
      const turn = new Turn(asked, response);
      const ready = asked.tools && this.answer(turn);
      if (ready) turn.end(ready);
      else if (asked.tools) this.waiting.push(turn);
      else turn.end({ text: turn.isReflection ? JSON.stringify(this.reflection) : this.title });
    } else if (path === "/v1/embeddings") {
      const vectors = await this.embed(((await json(request)) as { input: string[] }).input);
      if (!Array.isArray(vectors)) return fail(vectors);
      const data = vectors.map((embedding, index) => ({ index, embedding }));
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ data }));
    } else {
      response.writeHead(404).end();
    }
  }
}
