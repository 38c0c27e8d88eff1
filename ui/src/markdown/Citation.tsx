import { BookOpen } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { showDialog } from "../shell/navigation";

/** The id in a link to a passage of the library. Nothing for any other address. */
export const citeOf = (url: string) => /^cite:(.+)$/i.exec(url)?.[1];

/** A button and not a link, so that no click or drag can hand its address to the system. */
export function Citation({ cite, children }: { cite: string; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={() => showDialog({ kind: "passage", cite })}
      className="inline-flex max-w-[min(18rem,95%)] items-baseline gap-1 rounded-md bg-accent-wash px-1.5 py-px text-xs font-medium text-accent hover:underline"
    >
      <BookOpen className="size-3 self-center" />
      <bdi className="truncate">{children ?? t("passage.title")}</bdi>
    </button>
  );
}
