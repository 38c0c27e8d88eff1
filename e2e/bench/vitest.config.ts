import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import type { Reporter } from "vitest/node";

const shown = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

const table: Reporter = {
  onTestRunStart() {
    console.log("| figure | case | value | against | its value | ratio |\n|---|---|---|---|---|---|");
  },
  onTestCaseResult(test) {
    for (const { what, cases, values } of test.meta().figures ?? []) {
      const ratio = values[0] ? (values[1] / values[0]).toFixed(2) : "";
      console.log(`| ${[what, cases[1], shown(values[1]), cases[0], shown(values[0]), ratio].join(" | ")} |`);
    }
    for (const error of test.result().errors ?? []) console.error(`${test.name}: ${error.stack ?? error.message}`);
  },
  onTestRunEnd(modules, unhandled) {
    for (const error of [...modules.flatMap((module) => module.errors()), ...unhandled]) console.error(error.message);
  },
};

export default defineConfig({
  test: {
    testTimeout: 240_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
    include: ["bench/index.ts"],
    reporters: [table],
    env: {
      MAJLIS_DESKTOP_BIN:
        process.env.MAJLIS_DESKTOP_BIN ?? resolve(import.meta.dirname, "../../target/release/majlis-desktop"),
    },
  },
});
