import { execFile, execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { promisify } from "node:util";

import { describe, expect, test } from "vitest";

const SUITES = ["@modelcontextprotocol/conformance", "conformance-next"];
const NEWEST = "2026-07-28";
const here = { cwd: import.meta.dirname, encoding: "utf8" } as const;

describe.each(SUITES)("%s", (suite) => {
  const command = ["--import", "./node20.js", createRequire(import.meta.url).resolve(`${suite}/dist/index.js`)];
  const listed = execFileSync(process.execPath, [...command, "list", "--client"], here);
  const scenarios = [...listed.matchAll(/- (\S+) \[(.*)\]/g)].map(([, name, tags]) => ({
    name,
    tags: tags.split(","),
  }));
  // Extensions are optional, and docs/connectors.md says why Majlis has none of them.
  const runs = scenarios.flatMap(({ name, tags }) => {
    const inBoth = tags.length > 1 && tags.includes(NEWEST);
    const versions = inBoth ? tags.slice(-2) : tags.slice(-1);
    return versions.filter((version) => version !== "extension").map((version) => ({ name, version }));
  });

  test("lists its scenarios", () => {
    expect(runs.length).toBeGreaterThan(20);
  });

  test.concurrent.for(runs)("$name under $version", { timeout: 180_000 }, async ({ name, version }, { expect }) => {
    const chosen = suite === "conformance-next" ? ["--spec-version", version] : [];
    const args = ["client", "--command", "node client.js", "--scenario", name, "--timeout", "120000", ...chosen];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [...command, ...args], here);
    expect(stdout + stderr).toMatch(/Passed: [1-9]\d*\/\d+, 0 failed, 0 warnings/);
  });
});
