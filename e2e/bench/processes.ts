import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { childrenOf } from "../support/driver";
import { sum } from "./figures";
import { timeUntilTypable } from "./typist";

/** The unit of the times in `/proc`, in milliseconds. */
const TICK = 10;

const familyOf = (pid: number): number[] => [pid, ...childrenOf(pid).flatMap(familyOf)];

/** In MiB. A page that several processes share is divided among them. */
export function memoryOf(pid: number) {
  const share = (pid: number) => Number(/^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))![1]);
  return sum(familyOf(pid).map(share)) / 1024;
}

/** In milliseconds, with that of children that have ended. */
export function processorTimeOf(pid: number) {
  const ticks = (pid: number) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]!.split(" ").slice(11, 15);
  return sum(familyOf(pid).flatMap(ticks).map(Number)) * TICK;
}

/** In hundredths of one core. */
export async function loadOf(pid: number, milliseconds: number) {
  const before = processorTimeOf(pid);
  await sleep(milliseconds);
  return ((processorTimeOf(pid) - before) / milliseconds) * 100;
}

/** Starts a window as a user does, with no WebDriver, and kills it once `look` is done. */
export async function withWindow<T>(
  program: string,
  env: NodeJS.ProcessEnv,
  look: (window: { pid: number; readyAfter: number }) => T | Promise<T>,
) {
  let child: ChildProcess | undefined;
  try {
    const readyAfter = await timeUntilTypable(() => (child = spawn(program, { env, stdio: "ignore", detached: true })));
    return await look({ pid: child!.pid!, readyAfter });
  } finally {
    if (child?.pid && child.exitCode === null) {
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
    }
  }
}
