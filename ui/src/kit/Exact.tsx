import { useTranslation } from "react-i18next";
import { layBare } from "../text/hidden";

const SEEN_AT_ONCE = { lines: 12, characters: 700 };

/** Text that the user is asked to agree to, with nothing in it hidden. */
export function Exact({ label, text, captioned }: { label: string; text: string; captioned?: boolean }) {
  const shown = layBare(text);
  return (
    <div className="space-y-1">
      {captioned && <p className="caption">{label}</p>}
      <LengthWarning text={shown} />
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

/** Shows nothing for a text that is seen at once. */
export function LengthWarning({ text }: { text: string }) {
  const { t } = useTranslation();
  const lines = text.split("\n").length;
  if (lines <= SEEN_AT_ONCE.lines && text.length <= SEEN_AT_ONCE.characters) return null;
  return <p className="text-sm text-warn">{t("consent.long", { lines })}</p>;
}
