import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Computer } from "./computer";
import type { Reply } from "./model";

export const skillText = (description: string, instructions = "Follow the house style.") =>
  `---\ndescription: ${description}\n---\n${instructions}\n`;

/** Commits these files to a repository in the home folder, which is made if need be, and gives its path. */
export function commit(computer: Computer, repository: string, subject: string, files: Record<string, string>) {
  const cwd = join(computer.home, repository);
  for (const [path, text] of Object.entries(files)) {
    computer.write(`${repository}/${path}`, text);
    if (text.startsWith("#!")) chmodSync(join(cwd, path), 0o755);
  }
  const git = (...args: string[]) => execFileSync("git", args, { cwd, env: computer.env, stdio: "pipe" });
  git("init", "--quiet");
  git("add", ".");
  git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "--message", subject);
  return cwd;
}

export const OFFICE_TOOLS = {
  "skills/count-offers/SKILL.md": skillText("Counts the offers in a folder.", "Run `count-offers` in the folder."),
  "bin/count-offers": '#!/bin/sh\necho "$(ls offers | wc -l) offers"\n',
};

/** A dependency that is installed with no registry. */
export const NEEDS = {
  "package.json": JSON.stringify({ name: "office-tools", dependencies: { part: "file:./part" } }),
  "part/package.json": JSON.stringify({ name: "part", version: "1.0.0" }),
  ".npmrc": "offline=true\naudit=false\nupdate-notifier=false\n",
};

const EVERYTHING = resolve(import.meta.dirname, "../../node_modules/@modelcontextprotocol/server-everything");

/** The protocol's reference server, as its instructions would have it pasted. */
export const SERVER_SETTINGS = JSON.stringify({
  mcpServers: {
    demo: { command: "node", args: [`${EVERYTHING}/dist/index.js`, "stdio"], env: { DEMO_TOKEN: "token-7c41e9" } },
  },
});

export const GUEST_COMMAND = `node ${resolve(import.meta.dirname, "guest.mjs")}`;

export function addLedgers(computer: Computer) {
  computer.write("Suppliers/invoices.csv", "Invoice,Amount\nA-1,120\nA-2,75\nA-3,40\n");
  computer.write("Suppliers/payments.csv", "Invoice,Amount\nA-1,120\nA-2,57\n");
}

const MATCHING = { left: "invoices.csv", right: "payments.csv", key: "Invoice", result: "matched.csv" };

export const RECONCILING: Reply = { calls: [["run_skill", { name: "reconcile-tables", arguments: MATCHING }]] };
export const GOAL = "Match the invoices with the payments, and total the result";

/** Serves as the reply both to the request for a plan, and to the one that judges it. */
export const PLANNED = JSON.stringify({
  steps: [
    { skill: "reconcile-tables", arguments: MATCHING },
    { skill: "sheet-report", arguments: { table: "matched.csv", summary: "totals.md" } },
  ],
  fits: true,
  reasons: ["Both tables are matched by invoice, and the result is totalled."],
});
