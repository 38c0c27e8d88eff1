import type { Computer } from "./computer";
import type { Reply } from "./model";

type Call = NonNullable<Reply["calls"]>[number];

export const dispatch = (agent: string, task: string): Call => ["dispatch_to", { agent, task }];
export const read = (path: string): Reply => ({ calls: [["read_file", { path }]] });

export const HAND_OFF: Reply = {
  calls: [["hand_off_to", { agent: "tutor", task: "Explain total cost of ownership.", then: "Update summary.md" }]],
};

/** The selector of the card that is in this place among its neighbours, from 1. */
export const card = (place: number) => `main [data-task]:nth-child(${place})`;

export const agentPath = (name: string) => `.majlis/agents/${name}.md`;

export const agentText = (description: string, more = "") =>
  `---\ndescription: ${description}\n${more}---\nWork carefully, and quote the clause that you rely on.\n`;

export const addAgent = (computer: Computer, name: string, description: string, more = "") =>
  computer.write(agentPath(name), agentText(description, more));

/** What a model answers when it is asked to draft an agent. */
export const DRAFT = `---
name: contract-checker
description: Finds unusual payment terms in contracts.
---
Read each contract in full. List every payment term that differs from payment within 30 days.

For each one, quote the clause, name its file, and say in a sentence why it matters.`;
