import getPort from "get-port";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { Builder } from "selenium-webdriver";
import { vi } from "vitest";
import { DESKTOP } from "./computer";
import { PATIENCE } from "./patience";

/** Opens the real window under WebKit's WebDriver. */
export async function launch(env: NodeJS.ProcessEnv) {
  const port = await getPort({ host: "127.0.0.1" });
  const url = `http://127.0.0.1:${port}`;
  const server = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...env, TAURI_WEBVIEW_AUTOMATION: "true" },
    stdio: "ignore",
  });
  await once(server, "spawn");
  const exited = once(server, "exit");
  const frame = () =>
    run("xdotool", "search", "--all", "--onlyvisible", "--pid", `${childrenOf(server.pid!)[0]}`, "--name", "Majlis");

  async function close() {
    for (const app of childrenOf(server.pid!)) {
      // The web view's own processes would outlive the app, and write their caches into a folder that is gone.
      const webView = childrenOf(app, "^WebKit");
      spawnSync("kill", ["-KILL", ...[app, ...webView].map(String)]);
    }
    server.kill("SIGKILL");
    await exited;
  }

  try {
    await vi.waitFor(() => fetch(`${url}/status`), PATIENCE);
    const capabilities = { browserName: "wry", "webkitgtk:browserOptions": { binary: DESKTOP, args: [] } };
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(url)
      .withCapabilities(capabilities)
      .build();
    return {
      driver,
      close,
      frame,
      pid: () => childrenOf(server.pid!)[0]!,
      isRunning: () => childrenOf(server.pid!).some((app) => childrenOf(app, "^WebKit").length > 0),
      // WebDriver's own commands for these two never return without a window manager and a GPU.
      resize: (width: number, height: number) => run("xdotool", "windowsize", frame(), `${width}`, `${height}`),
      capture: (path: string) => run("import", "-silent", "-window", frame(), "-strip", path),
    };
  } catch (error) {
    await close();
    throw error;
  }
}

const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: "utf8", timeout: PATIENCE.timeout }).trim();

export function childrenOf(parent: number, name = "."): number[] {
  const { stdout } = spawnSync("pgrep", ["--parent", `${parent}`, name], { encoding: "utf8" });
  return stdout.split("\n").filter(Boolean).map(Number);
}
