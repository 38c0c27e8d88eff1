import type { Trigger } from "../../api/bindings";
import { revealHidden } from "../../text/hidden";

/** Who wrote it, if anyone did, and on which source's thread. */
export function Origin({ trigger: { sender, thread } }: { trigger: Trigger }) {
  return (
    <span className="flex min-w-0 items-baseline gap-2">
      {sender && <bdi className="name font-medium text-soft">{revealHidden(sender)}</bdi>}
      <bdi dir="ltr" className="name text-xs">
        {revealHidden(thread)}
      </bdi>
    </span>
  );
}
