import { useTranslation } from "react-i18next";
import { parseArguments } from "../conversation/steps/tools";
import { Value } from "../forms/Value";
import { Exact, LengthWarning } from "../kit/Exact";

/** Parsing would round such a number, and it may be the id of what is acted on. */
const LONG_NUMBER = /[:,[]\s*-?\d{16}/;

/** All that a call would be given, as labelled values where that is true to it. */
export function Arguments({ written }: { written: string }) {
  const { t } = useTranslation();
  const label = t("consent.arguments");
  if (/^\s*(\{\s*\}|null)?\s*$/.test(written)) return null;
  const values = LONG_NUMBER.test(written) ? null : parseArguments(written);
  if (!values) return <Exact captioned label={label} text={written} />;
  return (
    <div role="group" aria-label={label} className="space-y-1">
      <p className="caption">{label}</p>
      <LengthWarning text={written.replaceAll("\\n", "\n")} />
      <div className="rounded-lg border px-3 py-2.5 text-sm text-ink">
        <Value value={values} />
      </div>
    </div>
  );
}
