import i18next from "i18next";
import { afterEach, describe, expect, test } from "vitest";
import { resolveLanguage } from ".";
import type { Problem } from "../api/bindings";
import { visible } from "../testing/text";
import { ar } from "./ar";
import { en } from "./en";
import { describeProblem } from "./problems";
import { zh } from "./zh";

const PLURAL = /_(zero|one|two|few|many|other)$/;

const flatten = (tree: object, prefix = ""): [string, string][] =>
  Object.entries(tree).flatMap(([key, value]: [string, string | object]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

/** A count may be spelled out, as in the Arabic dual. */
const placeholders = (text: string) => text.match(/(?<=\{\{(?:- )?)(?!count)\w+/g)?.sort() ?? [];

const FIELDS: { [Kind in Problem["kind"]]: Omit<Extract<Problem, { kind: Kind }>, "kind"> } = {
  no_model: {},
  bad_url: { url: "u" },
  unreachable: { host: "h", detail: "d" },
  key_refused: { host: "h", key_end: "4f2a" },
  no_balance: { host: "h", detail: "d" },
  model_busy: { host: "h", detail: "d" },
  request_refused: { host: "h", detail: "d" },
  reply_cut: { detail: "d" },
  empty_reply: {},
  window_too_small: { window: 8192 },
  folder_missing: { path: "p" },
  folder_not_allowed: { path: "p", why: "system", suggestion: "s" },
  quota_spent: { host: "h", detail: "d" },
  rate_limited: { host: "h", detail: "d" },
  policy_refused: { host: "h", detail: "d" },
  not_model_server: { url: "u", detail: "d" },
  model_missing: { host: "h", model: "m", detail: "d" },
  no_tools: { model: "m" },
  no_local_server: { command: "c" },
  not_downloaded: { model: "m" },
  local_server_failed: { detail: "d" },
  download_failed: { detail: "d" },
  no_sandbox: { detail: "d" },
  reference_in_reach: { path: "p" },
  unsupported: { missing: "rule", detail: "d" },
  unknown_agent: { name: "n", known: ["a", "b"] },
  broken_agent: { name: "n", detail: "d" },
  bad_agent_name: { name: "n" },
  agent_exists: { name: "n" },
  chatter: { rounds: 12 },
  unknown_skill: { name: "n" },
  broken_skill: { name: "n", detail: "d" },
  bad_skill_name: { name: "n" },
  skill_exists: { name: "n" },
  global_skill: { name: "n" },
  skill_repeated: { skill: "s", allowed: 1 },
  bad_plan: { detail: "d" },
  bad_repository: { address: "a" },
  fetch_failed: { address: "a", detail: "d" },
  holds_link: { path: "p" },
  empty_package: { address: "a" },
  package_exists: { name: "n" },
  unknown_package: { name: "n" },
  dependencies_failed: { command: "c", output: "o" },
  dependencies_changed: { name: "n" },
  unknown_source: { name: "n" },
  bad_source: { name: "n", detail: "d" },
  bad_secret: { detail: "d" },
  bad_quiet_hours: { text: "t" },
  cannot_listen: { address: "a", detail: "d" },
  served_elsewhere: {},
  draft_outdated: { paths: ["a", "b"] },
  bad_market: { detail: "d" },
  program_missing: { program: "p", searched: ["a"] },
  bad_command: { detail: "d" },
  unknown_connector: { name: "n" },
  connector_exists: { name: "n" },
  bad_connector: { detail: "d" },
  connector_failed: { name: "n", detail: "d" },
  sign_in_needed: { name: "n" },
  sign_in_failed: { name: "n", detail: "d" },
  guest_failed: { name: "n", detail: "d" },
  guest_barred: { name: "n", detail: "d" },
  cancelled: {},
  unreadable: { path: "p", detail: "d" },
  index: { detail: "d" },
  embedding: { detail: "d" },
  passage_missing: {},
  not_remembered: { detail: "d" },
  run_missing: {},
  run_superseded: {},
  still_running: {},
  undo_pruned: {},
  database_damaged: { detail: "d" },
  file: { path: "p", detail: "d" },
  too_large: { what: "w", limit_mb: 20 },
  empty_message: {},
  room_missing: { room: "r" },
  room_busy: {},
  settings_unreadable: { path: "p", detail: "d" },
  vault_locked: { detail: "d" },
  newer_data: {},
  storage: { detail: "d" },
  bad_database: { detail: "d" },
  deposed: {},
  bad_pairing_code: {},
  pairing_code_spent: {},
  wrong_pairing_code: {},
  not_paired: {},
  bad_device: { name: "n", detail: "d" },
  unknown_device: { name: "n" },
  machine_offline: { name: "n" },
  link_lost: {},
  too_many_calls: {},
  too_large_for_link: { limit_mb: 64 },
  only_at_host: {},
  sync_is_off: {},
  sync_is_on: {},
  sync_busy: {},
  sync_on_team: {},
  sync_target_needed: {},
  bad_phrase: {},
  nothing_to_join: { target: "t" },
  sync_failed: { target: "t", detail: "d" },
  sync_not_kept: { target: "t" },
  sync_damaged: { file: "f", damage: "altered" },
  folder_elsewhere: { path: "p" },
  no_team: {},
  no_team_model: {},
  team_key_refused: { host: "h" },
  budget_spent: { daily_tokens: 1000 },
  bad_call: { detail: "d" },
};

afterEach(() => i18next.changeLanguage("en"));

describe.each(Object.entries({ en, ar, zh }))("%s", (language, translation) => {
  test("has every sentence, in each of its plural forms, with the same values in it", () => {
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const expected = flatten(en).flatMap(([key, text]) =>
      (PLURAL.test(key) ? forms.map((form) => key.replace(PLURAL, `_${form}`)) : [key]).map((name) => [
        name,
        placeholders(text),
      ]),
    );
    const actual = flatten(translation).map(([key, text]) => [key, placeholders(text)]);
    expect(Object.fromEntries(actual)).toEqual(Object.fromEntries(expected));
  });

  test("words every problem with nothing left unfilled", async () => {
    await i18next.changeLanguage(language);
    const sentences = Object.entries(FIELDS).map(([kind, fields]) => describeProblem({ kind, ...fields }));
    expect(sentences.filter((sentence) => /\{\{|^problem\./.test(sentence))).toEqual([]);
  });
});

test("a refused key is named by its end, and a missing one is asked for", () => {
  const sentences = ["4f2a", ""].map((key_end) =>
    visible(describeProblem({ kind: "key_refused", host: "example.com", key_end })),
  );
  expect(sentences).toEqual([
    "example.com refused the key ending in 4f2a. Replace it.",
    "example.com needs a key. Enter one.",
  ]);
});

test("the system's first known language is used, unless one is chosen", () => {
  expect([
    resolveLanguage("system", ["fr-FR", "zh-Hans-CN"]),
    resolveLanguage("system", ["C"]),
    resolveLanguage("ar", ["en"]),
  ]).toEqual(["zh", "en", "ar"]);
});
