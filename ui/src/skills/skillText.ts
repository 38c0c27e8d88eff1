import type { NewSkill } from "./view";

/** A JSON string is also a YAML one, whatever colons and quotes it holds. */
export const composeSkill = ({ name, description, instructions }: Omit<NewSkill, "kind">) =>
  `---\nname: ${JSON.stringify(name.trim())}\ndescription: ${JSON.stringify(description.trim())}\n---\n\n${instructions.trim()}\n`;

/** What follows the front matter. */
export const instructionsOf = (text: string) => text.replace(/^\uFEFF?---\r?\n.*?\n---[ \t]*(\r?\n|$)/s, "").trim();
