import { t } from "i18next";
import type { Member, Task } from "../api/bindings";

const BUNDLED = ["researcher", "analyst", "writer", "reviewer", "tutor"] as const;

export type BundledName = (typeof BUNDLED)[number];

export const isBundled = (name: string): name is BundledName => (BUNDLED as readonly string[]).includes(name);

export function keyOf(member: Member): string {
  if (typeof member === "string") return member;
  return "agent" in member ? `agent:${member.agent}` : `task:${member.worker.task}`;
}

export const isSame = (one: Member, other: Member) => keyOf(one) === keyOf(other);

/** The agent whose instructions it follows. */
export function agentOf(member: Member): string | null {
  if (typeof member === "string") return null;
  return "agent" in member ? member.agent : member.worker.agent;
}

export const agentName = (name: string) => (isBundled(name) ? t(`bundled.${name}.name`) : name);

/** Nothing, unless it is a task's id. */
export function workerName(task: string): string | null {
  const number = /^worker-(\d+)$/.exec(task)?.[1];
  return number ? t("member.worker", { number }) : null;
}

export function memberName(member: Member): string {
  if (typeof member === "string") return t(`member.${member}`);
  if ("agent" in member) return agentName(member.agent);
  const { agent, task } = member.worker;
  return agent === null ? (workerName(task) ?? task) : agentName(agent);
}

/** Who gets a message that names nobody. */
export const floorOf = (ledger: Task[]): Member =>
  ledger.findLast(({ manner, state }) => manner === "hand_off" && state === "working")?.member ?? "commander";
