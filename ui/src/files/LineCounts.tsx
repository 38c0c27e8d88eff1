import { useTranslation } from "react-i18next";
import type { FileChange } from "../api/bindings";
import { Badge } from "../kit/Badge";

export function LineCounts({ change: { created, deleted, moved_from, added, removed } }: { change: FileChange }) {
  const { t } = useTranslation();
  if (deleted) return <Badge tone="bad">{t("files.deleted")}</Badge>;
  if (moved_from !== undefined && added + removed === 0) {
    return (
      <span title={t("files.movedFrom", { path: moved_from })} className="flex shrink-0">
        <Badge tone="plain">{t("files.moved")}</Badge>
      </span>
    );
  }
  if (created) return <Badge tone="good">{t("files.new")}</Badge>;
  // Not text, or not compared.
  if (added + removed === 0) return <span className="shrink-0 text-xs text-muted">{t("files.changed")}</span>;
  return (
    <span
      role="img"
      aria-label={t("files.lineCounts", { added, removed })}
      dir="ltr"
      className="shrink-0 text-xs font-medium tabular-nums"
    >
      <span className="text-good">+{added}</span> <span className="text-bad">−{removed}</span>
    </span>
  );
}
