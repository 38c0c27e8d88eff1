import type { Package } from "../api/bindings";
import { useOverview } from "../api/overview";
import { revealHidden } from "../text/hidden";
import { shortenHome } from "../text/paths";

/** Where a package is from, and at which commit. */
export function Source({ of: { address, commit } }: { of: Package }) {
  const { user_home } = useOverview();
  return (
    <bdi dir="ltr" className="block w-fit text-sm wrap-anywhere text-muted">
      {revealHidden(shortenHome(address, user_home))} · {commit.slice(0, 7)}
    </bdi>
  );
}
