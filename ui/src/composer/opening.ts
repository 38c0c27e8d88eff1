import type { AgentFile, Member } from "../api/bindings";
import { agentOf } from "../team/members";

const AT = /(?<![\w.+-])[@＠]/;

/** The longest of the names that the text begins with, as a whole word. */
const nameAtStart = (text: string, names: string[]) =>
  names
    .filter((name) => text.toLowerCase().startsWith(name.toLowerCase()) && !/[\w-]/.test(text.charAt(name.length)))
    .sort((a, b) => b.length - a.length)[0];

/** The agent that a message opens by addressing, if it addresses nobody else, and what it then says. */
function addressOf(text: string, agents: AgentFile[]) {
  const names = agents.map(({ name }) => name);
  const [before, first, ...later] = text.trim().split(AT);
  const agent = before === "" && first !== undefined ? nameAtStart(first, names) : undefined;
  const namesAnother = (part: string) =>
    /^worker-\d/.test(part) || (nameAtStart(part, [...names, "commander"]) ?? agent) !== agent;
  return agent === undefined || later.some(namesAnother) ? null : { agent, words: text.trim().slice(agent.length + 1) };
}

/** What the message after this one begins with, so that a talk with one agent goes on. The floor needs no mention. */
export function nextOpening(text: string, agents: AgentFile[], floor: Member): string {
  const agent = addressOf(text, agents)?.agent;
  return agent === undefined || agent === agentOf(floor) ? "" : `@${agent} `;
}

/** It names an agent and says nothing. */
export const isBareOpening = (text: string, agents: AgentFile[]) => addressOf(text, agents)?.words === "";
