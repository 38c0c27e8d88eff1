import { useTranslation } from "react-i18next";
import { layBare } from "../text/hidden";

/** Any JSON value, in full, as labelled lines and lists. */
export function Value({ value }: { value: unknown }) {
  const { t } = useTranslation();
  if (typeof value === "boolean") return t(value ? "common.yes" : "common.no");
  if (typeof value === "number") return <bdi>{value}</bdi>;
  if (typeof value === "string" && value) return <bdi className="whitespace-pre-wrap">{layBare(value)}</bdi>;
  const entries = Object.entries((value ?? {}) as Record<string, unknown>);
  if (entries.length === 0) return <span className="text-muted">{t("step.nothing")}</span>;
  if (Array.isArray(value)) {
    return (
      <ul className="list-disc space-y-1 ps-4 marker:text-muted">
        {entries.map(([place, item]) => (
          <li key={place}>
            <Value value={item} />
          </li>
        ))}
      </ul>
    );
  }
  return (
    <dl className="space-y-1">
      {entries.map(([name, item]) => (
        <div key={name} className="flex flex-wrap items-baseline gap-x-3 wrap-anywhere">
          <dt className="caption min-w-16">
            <bdi>{layBare(name)}</bdi>
          </dt>
          <dd className="min-w-0 grow basis-28">
            <Value value={item} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
