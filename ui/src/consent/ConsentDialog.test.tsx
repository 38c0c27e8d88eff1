import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import type { ConsentRequest, FormField, FormInput } from "../api/bindings";
import { fill, pageText, press, showWith } from "../testing/window";
import { ConsentDialog } from "./ConsentDialog";

function ask(part: Partial<ConsentRequest>) {
  const request: ConsentRequest = {
    id: "1",
    category: "input",
    subject: "Who is it for?",
    paths: [],
    content: "",
    leaves_sandbox: false,
    can_last: false,
    party: "Wiki",
    ...part,
  };
  const openLink = vi.fn(() => Promise.resolve());
  const dialog = (
    <ConsentDialog
      question={{ room: "r", asker: "commander", request }}
      others={0}
      onNext={vi.fn()}
      onClose={vi.fn()}
    />
  );
  return { openLink, ...showWith(dialog, { list_rooms: [] }, { openLink }) };
}

const field = (name: string, input: FormInput, is_required = false): FormField => ({
  name,
  title: name,
  description: "",
  is_required,
  input,
});

const buttons = () => screen.getAllByRole("button").flatMap(({ textContent }) => textContent || []);

test.each<[Partial<ConsentRequest>, string[]]>([
  [{ category: "connectors", can_last: true }, ["Deny", "Always allow", "Allow this run", "Allow once"]],
  [{ category: "network", can_last: true }, ["Deny", "Allow this run", "Allow once"]],
  [{ category: "guest_step" }, ["Deny", "Allow once"]],
  [{ category: "save_skill", can_last: true }, ["Don’t save", "Save the skill"]],
  [{ category: "input" }, ["Decline", "Accept"]],
])("%j is answered with %j", (request, answers) => {
  ask(request);
  expect(buttons()).toEqual(answers);
});

test.each([
  ['{"to": ["a\u202eb"], "page": {"draft": true}}', "toa\\u{202e}bpagedraftYes"],
  ['{"id": 12345678901234567891}', "12345678901234567891"],
  ['{"cut": "sho', '{"cut": "sho'],
])("the arguments %s are shown with nothing lost", (content, shown) => {
  ask({ category: "connectors", content });
  expect(pageText()).toContain(shown);
});

test("a form is sent with its defaults, each in its own type, and without what was left blank", async () => {
  const options: [string, string][] = [["a", "A"]];
  const { calls } = ask({
    fields: [
      field("name", { kind: "text", default: null }, true),
      field("note", { kind: "text", default: null }),
      field("copies", { kind: "number", default: 0, is_whole: true, least: 0, most: 9 }),
      field("urgent", { kind: "switch", default: null }),
      field("one", { kind: "choice", options, default: ["a"], takes_several: false }),
      field("many", { kind: "choice", options, default: ["a"], takes_several: true }),
    ],
  });
  await fill("name (required)", "Finance");
  await fill("copies", "10");
  await press("Send");
  await fill("copies", "0");
  await press("Send");
  const values = { name: "Finance", copies: 0, urgent: false, one: "a", many: ["a"] };
  await expect
    .poll(() => calls.filter(([method]) => method === "fill_in"))
    .toEqual([["fill_in", { room: "r", request: "1", values }]]);
});

test("an address is shown whole, and opened only when it is accepted", async () => {
  const content = "https://wiki.example.com@other.example.net/pay?id=7";
  const { calls, openLink } = ask({ content });
  expect(pageText()).toContain(`${content}This opens other.example.net in your browser`);
  expect(openLink).not.toHaveBeenCalled();
  await press("Open in the browser");
  await expect.poll(() => calls).toContainEqual(["fill_in", { room: "r", request: "1", values: {} }]);
  expect(openLink.mock.calls).toEqual([[content]]);
});

test("what is no web address can only be declined", async () => {
  const { calls } = ask({ content: "file:///etc/hosts" });
  const button = (name: string) => screen.getByRole<HTMLButtonElement>("button", { name });
  await expect.poll(() => button("Decline").disabled, { timeout: 10_000 }).toBe(false);
  expect(button("Open in the browser").disabled).toBe(true);
  await press("Decline");
  await expect.poll(() => calls).toContainEqual(["decide", { room: "r", request: "1", decision: "deny" }]);
});
