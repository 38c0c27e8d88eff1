import { BookOpen } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Place } from "../api/bindings";
import { showDialog } from "../shell/navigation";

/** The id in a link to a passage of the library. Nothing for any other address. */
export const citeOf = (url: string) => /^cite:(.+)$/i.exec(url)?.[1];

/** A button and not a link, so that no click or drag can hand its address to the system. */
export function Citation({ cite, label }: { cite: string; label: string }) {
  const { t } = useTranslation();
  // The library gives the model the place in English, and the model copies it.
  const [, title = label, kind, place] = /^(.+), (page|slide|sheet) (.+)$/.exec(label) ?? [];
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={() => showDialog({ kind: "passage", cite })}
      className="inline-flex max-w-[min(18rem,95%)] items-baseline gap-1 rounded-md bg-accent-wash px-1.5 py-px text-xs font-medium text-accent hover:underline"
    >
      <BookOpen className="size-3 self-center" />
      <bdi className="truncate">{title || t("passage.title")}</bdi>{" "}
      {kind && (
        <bdi className="shrink-0 font-normal">
          {t(`place.${kind as Place["kind"]}`, { number: place, name: place })}
        </bdi>
      )}
    </button>
  );
}
