import { t } from "i18next";
import { purposeOf } from "../always-on/purpose";
import type { Member, RoomId, Task } from "../api/bindings";
import { useNavigation } from "../shell/navigation";

const BUNDLED = ["researcher", "analyst", "writer", "reviewer", "tutor"] as const;

export type BundledName = (typeof BUNDLED)[number];

export const isBundled = (name: string): name is BundledName => (BUNDLED as readonly string[]).includes(name);

export function keyOf(member: Member): string {
  if (typeof member === "string") return member;
  if ("source" in member) return `source:${member.source}`;
  return "agent" in member ? `agent:${member.agent}` : `task:${member.worker.task}`;
}

export const isSame = (one: Member, other: Member) => keyOf(one) === keyOf(other);

/** The agent whose instructions it follows. */
export function agentOf(member: Member): string | null {
  if (typeof member === "string" || "source" in member) return null;
  return "agent" in member ? member.agent : member.worker.agent;
}

export const agentName = (name: string) => (isBundled(name) ? t(`bundled.${name}.name`) : name);

/** Nothing, unless it is a task's id. */
export function workerName(task: string): string | null {
  const number = /^worker-(\d+)$/.exec(task)?.[1];
  return number ? t("member.worker", { number }) : null;
}

/** The always-on rooms' commanders have names of their own. */
export function commanderName(room: RoomId | null): string {
  const purpose = room === null ? "ordinary" : purposeOf(room);
  if (purpose === "router" || purpose === "watchdog") return t(`member.${purpose}`);
  return workerName(room ?? "") ?? t("member.commander");
}

/** As it is called in the room on show. */
export function memberName(member: Member): string {
  if (member === "commander") return commanderName(useNavigation.getState().room);
  if (typeof member === "string") return t(`member.${member}`);
  if ("source" in member) return member.source;
  if ("agent" in member) return agentName(member.agent);
  const { agent, task } = member.worker;
  return agent === null ? (workerName(task) ?? task) : agentName(agent);
}

/** Who gets a message that names nobody. */
export const floorOf = (ledger: Task[]): Member =>
  ledger.findLast(({ manner, state }) => manner === "hand_off" && state === "working")?.member ?? "commander";
