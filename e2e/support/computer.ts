import { execFile, execFileSync, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { vi } from "vitest";
import type { Hub } from "./hub";
import { MODEL, type ScriptedModel } from "./model";
import { PATIENCE } from "./patience";
import { FILES } from "./samples";

const BUILT = resolve(import.meta.dirname, "../../target/debug");
export const DESKTOP = resolve(process.env.MAJLIS_DESKTOP_BIN ?? join(BUILT, "majlis-desktop"));
const CLI = join(dirname(DESKTOP), "majlis");

/** A user's computer in a scratch folder: a home, a folder of work, and Majlis's data. */
export class Computer {
  readonly home = realpathSync(mkdtempSync(join(tmpdir(), "majlis-e2e-")));
  readonly data = join(this.home, ".majlis");
  readonly workspace = join(this.home, "Suppliers");
  private readonly started: ChildProcess[] = [];

  constructor(
    private readonly model: ScriptedModel,
    private readonly hub: Hub,
  ) {
    for (const [path, text] of Object.entries(FILES)) this.write(`Suppliers/${path}`, text);
  }

  /** Nothing else is inherited, so no real key, keychain, proxy or model server is within reach. */
  get env() {
    const { PATH, DISPLAY, XAUTHORITY } = process.env;
    return {
      PATH,
      DISPLAY,
      XAUTHORITY,
      LANG: "C.UTF-8",
      HOME: this.home,
      MAJLIS_HOME: this.data,
      MAJLIS_LOCAL_SERVERS: this.model.url,
      MAJLIS_CATALOGUE: "",
      HF_ENDPOINT: this.hub.url,
      // Nothing listens there, unless the test starts a `Desktop`.
      DBUS_SESSION_BUS_ADDRESS: `unix:path=${this.home}/bus`,
      NO_AT_BRIDGE: "1",
    };
  }

  /** Paths are from the home folder. */
  write(path: string, content: string | Buffer) {
    mkdirSync(dirname(join(this.home, path)), { recursive: true });
    writeFileSync(join(this.home, path), content);
  }

  has(path: string) {
    return existsSync(join(this.home, path));
  }

  read(path: string) {
    return readFileSync(join(this.home, path), "utf8");
  }

  /** Leaves the settings as first run would, and then adds `more`. */
  setUp(more = "") {
    this.write(
      ".majlis/config.toml",
      `workspace = "${this.workspace}"\n[models.main]\nbase_url = "${this.model.url}"\nname = "${MODEL}"\n${more}`,
    );
  }

  /** Does a task through the command line. */
  run(task: string) {
    const args = ["run", "--base-url", this.model.url, "--model", MODEL, task];
    return promisify(execFile)(CLI, args, { cwd: this.workspace, env: this.env });
  }

  /** Runs the command line, and gives what it printed. */
  cli(...args: string[]) {
    return execFileSync(CLI, args, { cwd: this.workspace, env: this.env, encoding: "utf8", stdio: "pipe" }).trim();
  }

  /** What a command prints. */
  async majlis(...args: string[]) {
    return (await promisify(execFile)(CLI, args, { env: this.env })).stdout.trim();
  }

  /** Starts a command that runs until the computer is removed. */
  start(...args: string[]) {
    const child = spawn(CLI, args, { env: this.env, stdio: ["ignore", "pipe", "ignore"] });
    this.started.push(child);
    return child;
  }

  /** Starts a server on a free port, and gives its host and port. */
  async listen(...args: string[]) {
    const [line] = (await once(this.start(...args, "--json", "--listen", "127.0.0.1:0").stdout, "data")) as [Buffer];
    return /"address":"([^"]+)"/.exec(String(line))![1]!;
  }

  sql(statements: string) {
    const input = `.timeout 30000\n${statements}`;
    return execFileSync("sqlite3", ["-bail", join(this.data, "majlis.db")], { input, encoding: "utf8" }).trim();
  }

  remove() {
    for (const child of this.started) child.kill("SIGKILL");
    // A process that was just killed may still be finishing a write.
    return vi.waitFor(() => rmSync(this.home, { recursive: true, force: true }), PATIENCE);
  }
}
