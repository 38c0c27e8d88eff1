import { fireEvent, render, screen } from "@testing-library/react";
import { Tooltip } from "radix-ui";
import { expect, test } from "vitest";
import { RoomContext } from "../conversation/roomContext";
import type { RoomSession } from "../conversation/roomSession";
import { useNavigation } from "../shell/navigation";
import { visible } from "../testing/text";
import Block from "./Block";

const show = (source: string) => render(<Block source={source} />, { wrapper: Tooltip.Provider }).container;

test("F62 each block takes its direction from its own prose, and code and file names stay left to right", () => {
  const page = show(
    [
      "An English paragraph.",
      "Majlis قرأ الملف offer-a.md وشغّل `wc -l`.",
      "- PDF هو الملف الأول\n- البند الثاني",
      "```\nls -l\n```",
    ].join("\n\n"),
  );
  const directions = [...page.children].map((block) => `${block.localName} ${block.getAttribute("dir")}`);
  expect(directions).toEqual(["p ltr", "p rtl", "ul rtl", "figure ltr"]);
  expect([...page.querySelectorAll("p [dir=ltr]")].map((name) => name.textContent)).toEqual(["offer-a.md", "wc -l"]);
});

test("F66 raw HTML stays text", () => {
  const html = '<img src="https://example.com/a.png"> <b>bold</b>';
  const page = show(html);
  expect([page.textContent, page.querySelector("img, b")]).toEqual([html, null]);
});

test("maths and code are drawn once their libraries have loaded", async () => {
  const page = show("$$\nx^2\n$$\n\n```python\nreturn '<b>'\n```");
  await expect.poll(() => page.querySelector(".katex msup"), { timeout: 15_000 }).not.toBeNull();
  await expect.poll(() => page.querySelector(".hljs-string")?.textContent, { timeout: 15_000 }).toBe("'<b>'");
});

test("a citation is no link, and opens its passage", () => {
  const page = show("Five years [offer-a.pdf, page 2](cite:9f3a).");
  fireEvent.click(screen.getByRole("button", { name: (name) => visible(name) === "offer-a.pdf Page 2" }));
  expect([page.querySelector("a"), useNavigation.getState().dialog]).toEqual([null, { kind: "passage", cite: "9f3a" }]);
});

test("in a room, a link to a file opens it in the panel, and other schemes stay text", () => {
  const source = "[The summary](<./Offer comparison.docx>) [a](file:///etc/hosts) [b](//example.com/b.md) [c](#top)";
  render(
    <RoomContext value={{} as RoomSession}>
      <Block source={source} />
    </RoomContext>,
  );
  fireEvent.click(screen.getByRole("button"));
  expect(useNavigation.getState().panel?.file).toBe("Offer comparison.docx");
});

test("a line breaks in a table's cell, and the same tag stays text elsewhere", () => {
  const page = show("| Address |\n|---|\n| Dock 4<br>North gate `<br>` |\n\nOne<br>two");
  expect([page.querySelectorAll("br").length, page.querySelector("td code, p")?.textContent]).toEqual([1, "<br>"]);
  expect(page.querySelector("p")?.textContent).toBe("One<br>two");
});
