import { test } from "../support/test";
import { atSizes } from "./figures";
import { computerWith, inWindow } from "./homes";
import { timeClick } from "./stopwatch";

const YEAR = 365 * 86_400_000;

test("a year of triggers", ({ model, hub }) =>
  atSizes([36_500, 365_000], "triggers", (count) => {
    const computer = computerWith({ model, hub }, 0, "[always_on]\non = true\n");
    computer.sql(`WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
      INSERT INTO triggers (number, source, event, thread, sender, text, addressed, at, fate, jobs, reply_to, undigested)
      SELECT n, 'team', n, 'team/' || (n % 900), 'finance', 'Has invoice ' || n || ' been paid?', 1,
        ${Date.now() - YEAR} + n * ${YEAR / count}, '"routed"', '[]', '{}', 0 FROM numbers;`);
    return inWindow(computer, async (app) => ({
      "Opening the always-on page, ms": await timeClick(app, "Always on", { css: "main [role=tab]" }),
      "Its triggers, ms": await timeClick(app, "Triggers", { css: "main li", text: `invoice ${count} ` }),
    }));
  }));
