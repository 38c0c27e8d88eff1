import { expect } from "vitest";
import { AGREEMENT, WRITING } from "./support/knowledge";
import { pdfOf, type Page } from "./support/pdf";
import { test } from "./support/test";
import { CONVERSATION, PANEL } from "./support/window";

test("a PDF, a Word file, a workbook and a deck are written and previewed", async ({ app, model, computer }) => {
  computer.write("Suppliers/agreement.pdf", AGREEMENT);
  await app.send("Write up the offers");
  await model.reply({ calls: [["read_file", { path: "agreement.pdf" }]] }, WRITING, { text: "All four are ready." });
  await expect.poll(() => app.text(CONVERSATION)).toMatch(/Read agreement\.pdf ?, pages 1 to 2/);
  await app.sees("Wrote the document review.docx", CONVERSATION);
  await app.click("Review");

  await app.click("review.pdf");
  await app.sees("Page 1 of 1", PANEL);
  await expect
    .poll(() => app.evaluate(() => document.querySelector<HTMLImageElement>("aside img")?.naturalHeight))
    .toBeGreaterThan(1000);
  await app.click("Back to the list");

  await app.click("review.docx");
  await app.sees("Next steps", "aside .prose :is(h2, h3)");
  await app.sees("22680", "aside td");
  await app.click("Back to the list");

  await app.click("costs.xlsx");
  await app.sees("A B C D", "aside thead");
  expect(await app.text("aside td:first-child")).toBe("1 2 3 4");
  await app.click("Budget");
  await app.sees("Lighting", "aside td");
  expect(await app.text(PANEL)).not.toContain("21 days");
  await app.click("Back to the list");

  await app.click("briefing.pptx");
  await expect.poll(() => app.text("aside figure:last-child")).toMatch(/^Recommendation Choose offer C\. Slide \d$/);
});

test("a PDF of 1,000 pages draws only those in sight, and a damaged one says so", async ({ app, model, computer }) => {
  const pages = Array.from({ length: 1000 }, (_, index): Page => [`Clause ${index + 1}`, "As agreed."]);
  computer.write("Suppliers/terms.pdf", pdfOf(pages));
  computer.write("Suppliers/torn.docx", "PK\x03\x04 and no more");
  await app.send("Hello");
  await model.reply({ text: "Hello." });
  await app.sees("Answered", CONVERSATION);
  await app.click("Files and tasks");
  await app.click("Folder");
  await app.click("terms.pdf");
  await app.find('aside img[alt="Page 1"]');

  const scrollToEnd = () => {
    const scroller = document.querySelector("aside [role=group]")!;
    scroller.scrollTop = scroller.scrollHeight;
    return document.querySelector('aside img[alt="Page 1000"]') !== null;
  };
  await expect.poll(() => app.evaluate(scrollToEnd)).toBe(true);
  await app.sees("Page 1,000 of 1,000", PANEL);
  expect(await app.count("aside figure")).toBeLessThan(10);

  await app.click("Back to the list");
  await app.click("torn.docx");
  await app.sees("This file cannot be read It is damaged", PANEL);
});
