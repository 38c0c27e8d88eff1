import { expect, test } from "vitest";
import { call, result } from "../../testing/messages";
import { visible } from "../../testing/text";
import type { Step } from "../rows";
import { describeStep } from "./describeStep";

test.each<[string, string, Step["status"], string]>([
  ["read_file", '{"path": "offers/a.md"}', "done", "Read offers/a.md"],
  ["read_file", '{"path": "/data/attachments/1/scan.png"}', "running", "Reading scan.png"],
  ["stat_file", '{"path": "."}', "done", "Looked through the folder"],
  ["search_library", '{"query": "[a.pdf](cite:9f3a-0)"}', "done", "Read on in the library"],
  ["edit_file", '{"path": "a.md"}', "failed", "Tried to edit a.md"],
  ["bash", '{"command": "ls\\n  -l"}', "uncertain", "Tried to run ls -l"],
  [
    "web_search",
    '{"query": "steel {{prices}} $t(common.no)"}',
    "done",
    "Searched the web for steel {{prices}} $t(common.no)",
  ],
  ["read_file", '{"path": "a.m', "failed", "Tried to use read_file"],
  ["read_file", '{"path": 7}', "failed", "Tried to use read_file"],
  ["read_file", "null", "failed", "Tried to use read_file"],
  ["bash", '{"command": "make", "network": true}', "done", "Ran make online"],
  ["bash", '{"command": "make", "unsandboxed": true}', "denied", "Tried to run make outside the sandbox"],
  ["generate_image", '{"prompt": "A chair", "path": "chair.png"}', "done", "Made the picture chair.png"],
  ["give_up", '{"missing": "data", "detail": "No prices"}', "done", "Gave up: No prices"],
  ["dispatch_to", '{"agent": "nobody", "task": "Read offer A"}', "failed", "Tried to assign: Read offer A"],
  ["run_worker", '{"task": "Count the chairs"}', "running", "Delegating: Count the chairs"],
  ["hand_off_to", '{"agent": "tutor"}', "done", "Handed over the floor"],
  ["stop_job", '{"job": "worker-12"}', "done", "Stopped Worker 12"],
  ["stop_job", '{"job": "job-1"}', "done", "Stopped a background command"],
  ["write_document", '{"path": "report.docx", "markdown": "# Q3"}', "done", "Wrote the document report.docx"],
  ["draw_chart", '{"path": "costs.png", "kind": "bar"}', "running", "Drawing the chart costs.png"],
  ["edit_cells", '{"path": "budget.xlsx"}', "failed", "Tried to change cells in budget.xlsx"],
  ["search_library", '{"query": "warranty"}', "done", "Searched the library for warranty"],
  ["remember", '{"text": "Prefers tables", "about": "user"}', "done", "Remembered: Prefers tables"],
  ["search_memory", '{"query": "tables"}', "done", "Searched memory for tables"],
  ["use_skill", '{"name": "tidy-folder"}', "done", "Read the skill tidy-folder"],
  ["use_skill", '{"name": "pdf", "file": "forms.md"}', "done", "Read forms.md from the skill pdf"],
  ["run_skill", '{"name": "reconcile-tables"}', "running", "Running the skill reconcile-tables"],
  ["save_skill", '{"path": "weekly"}', "denied", "Tried to save weekly as a skill"],
  ["custom_team_wiki__find_page", "{}", "running", "Using find_page in team_wiki"],
  ["call_connector", '{"tool": "notion__search"}', "asking", "Not started yet: notion · search"],
  ["read_resource", '{"connector": "custom_wiki", "uri": "wiki://leave"}', "done", "Read wiki://leave from wiki"],
  ["read_resource", '{"connector": "custom_wiki"}', "done", "Listed what wiki holds"],
  ["guest_step", '{"title": "Edit notes.md", "kind": "edit"}', "done", "Took a step: Edit notes.md"],
  ["constructor", "{}", "done", "Used constructor"],
])("%s with %s, %s", (tool, written, status, sentence) => {
  expect(visible(describeStep({ call: call("a", tool, written), result: null, status }))).toBe(sentence);
});

test("a command that became a job is not said to have run", () => {
  const step: Step = {
    call: call("a", "bash", '{"command": "make"}'),
    result: result("a", { detail: { kind: "job", job: "1" } }),
    status: "done",
  };
  expect(visible(describeStep(step))).toBe("Started make in the background");
});

test("a connector's result names it and its tool as they name themselves", () => {
  const step: Step = {
    call: call("a", "custom_team_wiki__find_page", "{}"),
    result: result("a", { detail: { kind: "connector", connector: "Team wiki", tool: "find.page" } }),
    status: "done",
  };
  expect(visible(describeStep(step))).toBe("Used find.page in Team wiki");
});

test.each<[[number, number], string]>([
  [[1, 12], "Read offer-a.pdf, pages 1 to 12"],
  [[3, 3], "Read offer-a.pdf, page 3"],
])("a PDF that was read names its pages, %j", (pages, sentence) => {
  const step: Step = {
    call: call("a", "read_file", '{"path": "offer-a.pdf"}'),
    result: result("a", {
      detail: { kind: "read", path: "offer-a.pdf", start: 0, end: 9, total: 99, stamp: "", pages },
    }),
    status: "done",
  };
  expect(visible(describeStep(step))).toBe(sentence);
});
