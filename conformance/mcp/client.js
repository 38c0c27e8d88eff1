// What the suite runs for each scenario: a user at the real `majlis` command, with a browser that agrees to everything.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";

const MAJLIS = resolve(import.meta.dirname, "../..", process.env.CARGO_TARGET_DIR ?? "target", "debug/majlis");
const MOST_SIGN_INS = 3;

const scenario = process.env.MCP_CONFORMANCE_SCENARIO;
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");
const home = mkdtempSync(join(tmpdir(), "majlis-conformance-"));
process.on("exit", () => rmSync(home, { recursive: true }));
const env = {
  MAJLIS_HOME: home,
  BROWSER: `"${process.execPath}" -e "fetch(process.argv[1])"`,
  DBUS_SESSION_BUS_ADDRESS: `unix:path=${home}/no-keychain`,
};

function mcp(args, input = "") {
  const { stdout, stderr } = spawnSync(MAJLIS, ["--json", "mcp", ...args], { env, input, encoding: "utf8" });
  process.stderr.write(`> mcp ${args.join(" ")}\n${stderr}${stdout}`);
  return JSON.parse(stdout);
}

let signIns = 0;

/** Majlis never signs in unasked, so the user does when it says so, and then tries again. */
function signedIn(args) {
  for (;;) {
    const answer = mcp(args);
    const trouble = answer.problem ?? answer.state?.problem;
    if (trouble?.kind !== "sign_in_needed" && answer.state?.kind !== "needs_sign_in") {
      if (trouble) process.exitCode = 1;
      return answer;
    }
    if (++signIns > MOST_SIGN_INS || mcp(["login", "server"]).problem) process.exit(1);
  }
}

const clientId =
  scenario === "auth/basic-cimd" ? "https://conformance-test.local/client-metadata.json" : context.client_id;
const client = [...(clientId ? ["--client-id", clientId] : []), ...(context.client_secret ? ["--client-secret"] : [])];
mcp(["add", "server", "--url", process.argv.at(-1), ...client], context.client_secret);
const connector = signedIn(["test", "server"]);

const tools = mcp(["tools", "server"]);
const given = {
  add_numbers: { a: 2, b: 3 },
  json_schema_echo: { schema: tools.find(({ name }) => name === "json_schema_2020_12_tool")?.schema },
};
const usable = tools.filter(({ name, left_out }) => !left_out && name !== "json_schema_2020_12_tool");
for (const call of context.toolCalls ?? usable.map(({ name }) => ({ name, arguments: given[name] ?? {} }))) {
  const answer = scenario.startsWith("sep-2322") ? { confirmed: true } : {};
  signedIn(["call", "server", call.name, JSON.stringify(call.arguments), "--answer", JSON.stringify(answer)]);
}
if (scenario === "http-standard-headers") {
  for (const { uri } of signedIn(["resources", "server"])) signedIn(["read", "server", uri]);
  for (const { name } of connector.prompts) signedIn(["prompt", "server", name]);
}
