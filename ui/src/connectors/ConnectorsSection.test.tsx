import { fireEvent, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import type { Connector, ConnectorForm } from "../api/bindings";
import { fill, pageText, press, showWith } from "../testing/window";
import { ConnectorsSection } from "./ConnectorsSection";

const wiki = (part: Partial<Connector> = {}): Connector => ({
  id: "custom_wiki",
  name: "wiki",
  is_local: false,
  place: "wiki.example.com",
  is_on: true,
  state: { kind: "idle" },
  tools: [],
  prompts: [],
  has_resources: false,
  is_signed_in: false,
  always: [],
  log: "",
  ...part,
});

const local = (name: string, command: string, value: string | null = "key"): ConnectorForm => ({
  name,
  transport: { kind: "local", command, variables: [{ name: "TOKEN", value }], folder: null },
});

const open = async () => fireEvent.click(await screen.findByRole("button", { name: /^wiki/ }));

test("each pasted server is shown as it is, and only the one that is submitted is saved", async () => {
  const forms = [local("one", "serve\u200b --all"), local("two", "other")];
  const answers = { connectors: [], known_connectors: [], read_pasted_connectors: forms, save_connector: wiki() };
  const { calls } = showWith(<ConnectorsSection />, answers);
  await press("Paste settings");
  await fill("Its settings", "{}");
  await press("Continue");
  await expect.poll(pageText).toContain("serve\\u{200b} --all");
  expect(pageText()).toContain("runs outside the sandbox");
  await press("Skip this one");
  await press("Allow and start");
  await expect.poll(pageText).toContain("No connectors yet");
  expect(calls.filter(([method]) => method === "save_connector")).toEqual([
    ["save_connector", { form: forms[1], replaces: null }],
  ]);
});

test("Enter in a field leads to the button, and agrees to nothing", async () => {
  showWith(<ConnectorsSection />, { connectors: [], known_connectors: [] });
  await press("Add a connector");
  // A form is submitted by the key's default action, which `fireEvent` reports as allowed or prevented.
  expect(fireEvent.keyDown(screen.getByLabelText("Address"), { key: "Enter" })).toBe(false);
  expect(document.activeElement?.textContent).toBe("Allow and connect");
});

test("a stored secret stays when what was typed over it is taken back", async () => {
  const form = local("wiki", "serve", null);
  const answers = { connectors: [wiki()], known_connectors: [], connector_form: form, save_connector: wiki() };
  const { calls } = showWith(<ConnectorsSection />, answers);
  await open();
  await press("Edit");
  await fill("Value of TOKEN", "x");
  await fill("Value of TOKEN", "");
  await press("Allow and start");
  await expect.poll(() => calls).toContainEqual(["save_connector", { form, replaces: "custom_wiki" }]);
});

test("signing in opens the browser and waits, and cancelling gives it up", async () => {
  const openLink = vi.fn(() => Promise.resolve());
  const answers = {
    connectors: [wiki({ state: { kind: "needs_sign_in" } })],
    known_connectors: [],
    begin_sign_in: "https://wiki.example.com/authorize",
    finish_sign_in: new Promise(() => {}),
  };
  const { calls } = showWith(<ConnectorsSection />, answers, { openLink });
  await open();
  await press("Sign in");
  await expect.poll(() => calls).toContainEqual(["finish_sign_in", { id: "custom_wiki" }]);
  expect(openLink.mock.calls).toEqual([[answers.begin_sign_in]]);
  await press("Cancel");
  await expect.poll(() => calls).toContainEqual(["sign_out", { id: "custom_wiki" }]);
});

test("an event loads the list again", async () => {
  const connectors = [wiki()];
  const { emit } = showWith(<ConnectorsSection />, { connectors, known_connectors: [] });
  await expect.poll(pageText).toContain("Starts when needed");
  connectors[0] = wiki({ state: { kind: "running" } });
  emit({ type: "connectors" });
  await expect.poll(pageText).toContain("Connected");
});
