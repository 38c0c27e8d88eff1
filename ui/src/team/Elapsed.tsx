import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { formatDuration } from "../i18n/format";
import type { Work } from "./work";

/** How long a task has taken. Nothing, if nobody saw it end. */
export function Elapsed({ work: { state, began, ended } }: { work: Work }) {
  const { i18n } = useTranslation();
  const [now, setNow] = useState(Date.now);
  const working = state === "working";
  useEffect(() => {
    if (!working) return;
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, [working]);
  const end = working ? now : ended;
  if (end === null) return null;
  return <span className="shrink-0 text-xs text-muted tabular-nums">{formatDuration(end - began, i18n.language)}</span>;
}
