import { revealHidden } from "../text/hidden";
import { Paged } from "./Paged";

/** A captioned row of short names. With none, nothing. */
export function Names({ label, names }: { label: string; names: string[] }) {
  if (names.length === 0) return null;
  return (
    <div className="space-y-1">
      <p className="caption">{label}</p>
      <Paged items={names} first={24}>
        {(shown) => (
          <ul aria-label={label} className="flex flex-wrap gap-1">
            {shown.map((name) => (
              <li key={name} className="min-w-0 rounded-md bg-chosen/70 px-2 py-0.5 text-sm wrap-anywhere">
                <bdi>{revealHidden(name)}</bdi>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </div>
  );
}
