import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Computer } from "../support/computer";
import { pdfOf, type Page } from "../support/pdf";
import { test } from "../support/test";
import type { AppWindow } from "../support/window";
import { atSizes, quantile } from "./figures";
import { computerWith, inWindow } from "./homes";
import { framesOfScrolling, timeClick, timeUntil } from "./stopwatch";

const times = <T>(length: number, make: (index: number) => T) => Array.from({ length }, (_, index) => make(index));

const inFolderPanel = <T>(computer: Computer, work: (app: AppWindow) => Promise<T>) =>
  inWindow(computer, async (app) => {
    await app.click("Review 1");
    await app.click("Files and tasks");
    await app.click("Folder");
    return work(app);
  });

test("the files panel", ({ model, hub }) =>
  atSizes([20_000, 200_000], "files", (files) => {
    const computer = computerWith({ model, hub }, 1);
    // The panel lists one folder at a time, so its worst case is to have them all in one.
    const folder = join(computer.workspace, "Scans");
    mkdirSync(folder);
    for (let file = 0; file < files; file++) writeFileSync(join(folder, `scan-${file}.txt`), "");
    return inFolderPanel(computer, async (app) => ({
      "Opening a folder in the files panel, ms": await timeClick(app, "Scans", { css: "aside li", text: "scan-" }),
    }));
  }));

test("a PDF", ({ model, hub }) =>
  atSizes([100, 1000], "pages", (pages) => {
    const computer = computerWith({ model, hub }, 1);
    const lines = times(
      35,
      (line) => `${line + 1}. The supplier delivers the goods in the order's own time and manner.`,
    );
    computer.write("Suppliers/terms.pdf", pdfOf(times(pages, (page): Page => [`Clause ${page + 1}`, ...lines])));
    return inFolderPanel(computer, async (app) => {
      const first = await timeClick(app, "terms.pdf", { css: 'aside img[alt="Page 1"]' });
      const frames = await framesOfScrolling(app, "aside [role=group]", 60);
      await app.evaluate(() => document.querySelector("aside [role=group]")!.scrollTo({ top: 1e9 }));
      return {
        "A PDF's first page, ms": first,
        "Its last page, ms": await timeUntil(app, { css: `aside img[alt="Page ${pages}"]` }),
        "Scrolling it, 95th percentile of frames, ms": quantile(frames, 0.95),
      };
    });
  }));

/** With the writer that the command line's benchmark uses. */
function writeWorkbook(path: string, csv: string) {
  const script = "import csv, sys, workbook; workbook.write_workbook(sys.argv[1], list(csv.reader(sys.stdin)))";
  execFileSync("python3", ["-c", script, path], { input: csv, cwd: join(import.meta.dirname, "../../scripts/bench") });
}

test("a sheet", ({ model, hub }) =>
  atSizes([50_000, 500_000], "rows", (count) => {
    const computer = computerWith({ model, hub }, 1);
    const rows = times(count, (row) => [row, `Supplier ${row % 311}`, "Chairs", row % 40, (row * 37) % 9000]);
    computer.write("Suppliers/orders.csv", rows.join("\n"));
    writeWorkbook(join(computer.workspace, "orders.xlsx"), rows.join("\n"));
    return inFolderPanel(computer, async (app) => {
      const cell = { css: "aside td", text: "Supplier 1" };
      const csv = await timeClick(app, "orders.csv", cell);
      await app.click("Back to the list");
      return {
        "Previewing a CSV file, ms": csv,
        "Previewing a workbook, ms": await timeClick(app, "orders.xlsx", cell),
      };
    });
  }));
