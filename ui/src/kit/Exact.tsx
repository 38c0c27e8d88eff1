import { useTranslation } from "react-i18next";
import { layBare } from "../text/hidden";

const SEEN_AT_ONCE = { lines: 12, characters: 700 };

/** Text that the user is asked to agree to, with nothing in it hidden. */
export function Exact({ label, text, captioned }: { label: string; text: string; captioned?: boolean }) {
  const { t } = useTranslation();
  const shown = layBare(text);
  const lines = shown.split("\n").length;
  return (
    <div className="space-y-1">
      {captioned && <p className="caption">{label}</p>}
      {(lines > SEEN_AT_ONCE.lines || shown.length > SEEN_AT_ONCE.characters) && (
        <p className="text-sm text-warn">{t("consent.long", { lines })}</p>
      )}
      <pre
        role="group"
        aria-label={label}
        tabIndex={0}
        dir="ltr"
        className="rounded-lg border bg-sunken px-3 py-2.5 text-sm wrap-anywhere whitespace-pre-wrap text-ink -outline-offset-2"
      >
        {shown}
      </pre>
    </div>
  );
}
