import type { ComponentProps } from "react";
import { Toggle } from "../kit/Toggle";
import { SettingRow } from "../settings/SettingRow";

export function SwitchRow({ hint, ...toggle }: ComponentProps<typeof Toggle> & { hint: string }) {
  return (
    <SettingRow label={toggle.label} hint={hint}>
      {/* In a form, Radix adds an unseen input, which must not stick out. */}
      <span className="relative -m-1 overflow-hidden p-1">
        <Toggle {...toggle} />
      </span>
    </SettingRow>
  );
}
