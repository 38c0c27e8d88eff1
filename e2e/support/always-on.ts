import getPort from "get-port";
import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { LoopbackServer } from "./loopback";
import type { Reply, ScriptedModel } from "./model";
import { LANGUAGES } from "./tours";
import { DIALOG, type AppWindow } from "./window";

type Call = NonNullable<Reply["calls"]>[number];

export const reply = (thread: string, text: string): Call => ["reply", { thread, text }];
export const job = (task: string, more: object = {}): Call => ["run_worker", { task, ...more }];

/** Has the router act on each message that holds one of these phrases, and pass over the rest. */
export function route(model: ScriptedModel, script: Record<string, Call[] | string>) {
  model.answer = ({ member, news }) => {
    if (member !== "router") return undefined;
    // A message quotes its neighbours, so each phrase counts once.
    const acts = Object.entries(script).filter(([phrase]) => news.some((message) => message.includes(phrase)));
    for (const [phrase] of acts) delete script[phrase];
    const calls = acts.flatMap(([, act]) => (typeof act === "string" ? [] : act));
    const text = acts.flatMap(([, act]) => (typeof act === "string" ? act : [])).join("\n\n");
    return { calls, text: calls.length ? text : text || "<pass />" };
  };
}

/** A team's chat, which posts to Majlis's webhook and takes its replies. */
export class Chat extends LoopbackServer {
  readonly replies: { thread: string; text: string }[] = [];
  /** Replies on this thread are refused. */
  closed: string | null = null;
  /** Where Majlis is to listen. */
  address = "";
  private token = "";
  private posted = 0;

  static async open() {
    const chat = new Chat();
    await chat.start();
    onTestFinished(() => chat.stop());
    chat.address = `127.0.0.1:${await getPort({ host: "127.0.0.1" })}`;
    return chat;
  }

  get url() {
    return `http://${this.host}/replies`;
  }

  /** In the settings, which must be open. */
  async takeToken(app: AppWindow, t: (typeof LANGUAGES)[keyof typeof LANGUAGES]["t"] = LANGUAGES.en.t) {
    await app.click(t.sources.hooks.makeToken);
    this.token = await (await app.find(`${DIALOG} code`)).getText();
  }

  async post(thread: string, sender: string, text: string, addressed = false) {
    const body = JSON.stringify({ id: ++this.posted, thread, sender, text, addressed });
    const request = { method: "POST", headers: { authorization: `Bearer ${this.token}` }, body };
    await expect.poll(async () => (await fetch(`http://${this.address}/hooks/team`, request)).status).toBe(202);
  }

  protected async serve(request: IncomingMessage, response: ServerResponse) {
    if (request.method !== "POST") return response.end();
    const { thread, text } = (await json(request)) as { thread: string; text: string };
    if (thread !== this.closed) this.replies.push({ thread, text });
    response.writeHead(thread === this.closed ? 404 : 200).end();
  }
}
