import type { Envelope, Problem, Welcome } from "../api/bindings";
import type { Line } from "../remote/link";
import { LinkTrouble, refuse } from "../remote/trouble";
import { openChannel } from "./channel";
import { isBarred } from "./code";
import type { Credential } from "./credential";

type Wire =
  | { welcome: Welcome }
  | { refused: Problem }
  | { call: [id: number, method: string, params: unknown] }
  | { part: [id: number, value: unknown] }
  | { done: [id: number, result: unknown] }
  | { failed: [id: number, problem: Problem] }
  | { cancel: number };

interface Asked {
  resolve: (result: unknown) => void;
  reject: (problem: Problem) => void;
  onPart?: (part: unknown) => void;
}

const LOST: Problem = { kind: "link_lost" };

/** Greets the host, with the code's token the first time, and then carries calls. */
export function dial(credential: Credential, token: string | null = null) {
  return new Promise<Line & { welcome: Welcome }>((admit, turnAway) => {
    const { host } = new URL(credential.address);
    if (isBarred(credential.address)) return turnAway(new LinkTrouble("insecure", host));
    const waiting = new Map<number, Asked>();
    let [lastId, isClosed] = [0, false];
    let announceLoss: () => void;
    const lost = new Promise<void>((resolve) => (announceLoss = resolve));

    const channel = openChannel(credential, {
      onOpen: () => channel.send({ token }),
      onMessage: (message) => receive(message as Wire),
      onClose() {
        isClosed = true;
        turnAway(new LinkTrouble("unreachable", host));
        announceLoss();
        waiting.forEach(({ reject }) => reject(LOST));
      },
    });

    function receive(wire: Wire) {
      if ("welcome" in wire) admit({ welcome: wire.welcome, call: ask, follow, lost, close: channel.close });
      else if ("part" in wire) waiting.get(wire.part[0])?.onPart?.(wire.part[1]);
      else if ("done" in wire) waiting.get(wire.done[0])?.resolve(wire.done[1]);
      else if ("failed" in wire) waiting.get(wire.failed[0])?.reject(wire.failed[1]);
      else if ("call" in wire) channel.send({ failed: [wire.call[0], { kind: "bad_call", detail: "it only asks" }] });
      else if ("refused" in wire) {
        admit(refuse(wire.refused));
        channel.close();
      }
    }

    function ask(method: string, params: unknown, onPart?: Asked["onPart"]) {
      const id = ++lastId;
      if (isClosed) return refuse(LOST);
      return new Promise((resolve, reject) => {
        waiting.set(id, { resolve, reject, onPart });
        channel.send({ call: [id, method, params] });
      }).finally(() => waiting.delete(id));
    }

    function follow(onBatch: (batch: Envelope[]) => void) {
      return new Promise<void>((resolve, reject) => {
        const onPart = (batch: unknown) => {
          resolve();
          onBatch(batch as Envelope[]);
        };
        // A line that brings no more events is as good as lost.
        void ask("subscribe", null, onPart).catch(reject).finally(channel.close);
      });
    }
  });
}
