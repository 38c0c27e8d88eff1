import { screen } from "@testing-library/react";
import { expect, test } from "vitest";
import type { Device } from "../api/bindings";
import { fill, press, showWith } from "../testing/window";
import { DeviceRow } from "./DeviceRow";

const ANA: Device = {
  id: "1",
  name: "ana",
  kind: "member",
  paired: 0,
  seen: null,
  is_online: true,
  folders: [],
  daily_tokens: 9,
  tokens_today: 0,
};

test("a member's budget is set, also to nothing at all, and an empty field brings back the usual one", async () => {
  const { calls } = showWith(<DeviceRow device={ANA} />, {});
  for (const [typed, daily_tokens] of [
    ["0", 0],
    ["", null],
  ] as const) {
    await press("Budget of ana");
    await fill("Tokens a day on the team’s model", typed);
    await press("Save");
    await expect.poll(() => screen.queryByRole("dialog")).toBeNull();
    expect(calls).toContainEqual(["set_member_budget", { name: "ana", daily_tokens }]);
  }
});
