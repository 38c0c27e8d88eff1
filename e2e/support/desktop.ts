import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import type { Computer } from "./computer";

/** A real session bus that can start no service, and on it a notification server and perhaps a tray. */
export async function startDesktop(computer: Computer, { hasTray }: { hasTray: boolean }) {
  const { env } = computer;
  computer.write(
    "bus.conf",
    `<busconfig><listen>${env.DBUS_SESSION_BUS_ADDRESS}</listen><policy context="default">
      <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
    </policy></busconfig>`,
  );
  const bus = spawn("dbus-daemon", [`--config-file=${computer.home}/bus.conf`, "--print-address"], { env });
  onTestFinished(() => void bus.kill());
  await once(bus.stdout, "data");

  // Debian's own Python is the one that has its bindings.
  const args = [join(import.meta.dirname, "desktop.py"), ...(hasTray ? ["--tray"] : [])];
  const shell = spawn("/usr/bin/python3", args, { env, stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void shell.kill());
  const lines = createInterface(shell.stdout);
  await once(lines, "line");
  const shown: unknown[] = [];
  lines.on("line", (line) => shown.push(JSON.parse(line)));

  return {
    /** Notifications and tray menus, oldest first. */
    shown,
    close: (frame: string | null) => shell.stdin.write(`close ${frame}\n`),
    choose: (item: string) => shell.stdin.write(`choose ${item}\n`),
  };
}
