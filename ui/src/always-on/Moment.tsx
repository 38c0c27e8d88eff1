import { useTranslation } from "react-i18next";
import { formatMoment } from "../i18n/format";

export function Moment({ at }: { at: number }) {
  const { i18n } = useTranslation();
  return (
    <time dateTime={new Date(at).toISOString()} className="shrink-0 text-xs text-muted tabular-nums">
      {formatMoment(at, i18n.language)}
    </time>
  );
}
