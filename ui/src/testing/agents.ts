import type { AgentFile } from "../api/bindings";

export const agentFile = (name: string, part: Partial<AgentFile> = {}): AgentFile => ({
  name,
  origin: "bundled",
  path: null,
  text: "",
  profile: { name, description: `What ${name} does`, model: null, tools: null, skills: [], instructions: "Work." },
  broken: null,
  ...part,
});
