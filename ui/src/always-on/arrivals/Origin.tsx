import clsx from "clsx";
import type { Trigger } from "../../api/bindings";
import { revealHidden } from "../../text/hidden";

/** Who wrote it, if anyone did, and on which source's thread. A `brief` one has only the sender where the window is narrow. */
export function Origin({ trigger: { sender, thread }, brief }: { trigger: Trigger; brief?: boolean }) {
  return (
    <span className="flex min-w-0 items-baseline gap-2">
      {sender && <bdi className="name font-medium text-soft">{revealHidden(sender)}</bdi>}
      <bdi dir="ltr" className={clsx("name text-xs", brief && sender && "max-sm:hidden")}>
        {revealHidden(thread)}
      </bdi>
    </span>
  );
}
