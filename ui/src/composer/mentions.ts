import { t } from "i18next";
import { describeAgent } from "../agents/describeAgent";
import type { AgentFile, Member, Task } from "../api/bindings";
import { memberName } from "../team/members";

/** Someone who can be addressed. */
export interface Addressee {
  member: Member;
  /** What follows the @, in every language. */
  handle: string;
  name: string;
  description: string;
}

/** The commander, the agents that can be used, and the workers that are on a task. */
export function addresseesOf(agents: AgentFile[], ledger: Task[]): Addressee[] {
  const entry = (member: Member, handle: string, description: string) => ({
    member,
    handle,
    name: memberName(member),
    description,
  });
  return [
    entry("commander", "commander", t("member.commanderHint")),
    ...agents
      .filter(({ profile }) => profile)
      .map((file) => entry({ agent: file.name }, file.name, describeAgent(file))),
    ...ledger
      .filter(({ member, state }) => state === "working" && typeof member === "object" && "worker" in member)
      .map(({ member, id, brief }) => entry(member, id, brief)),
  ];
}

// An @ in the middle of an email address is none. Chinese has no spaces, so one straight after a character is.
const MENTION = /(?<![\w.+-])[@＠](?!\s)([^@＠\n]{0,40})$/;

/** What has been typed of a name, if the text ends in a mention outside code. */
export function mentionAtEnd(text: string): string | null {
  const typed = MENTION.exec(text)?.[1];
  if (typed === undefined) return null;
  const inCode = text.split("`").length % 2 === 0;
  return inCode ? null : typed;
}

/** Arabic is mostly typed without its marks. */
const fold = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Those whose name or handle holds what was typed, with those that start so first. */
export function matching(addressees: Addressee[], typed: string): Addressee[] {
  const wanted = fold(typed);
  const places = ({ name, handle }: Addressee) => [name, handle].map((spelling) => fold(spelling).indexOf(wanted));
  const starts = (addressee: Addressee) => Number(places(addressee).includes(0));
  return addressees.filter((addressee) => Math.max(...places(addressee)) >= 0).sort((a, b) => starts(b) - starts(a));
}

/** An @ that stands clear of the text before it. */
export const atSignAfter = (text: string) => (/\S$/.test(text) ? " @" : "@");
