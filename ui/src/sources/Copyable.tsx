import { useTranslation } from "react-i18next";
import { CopyButton } from "../kit/CopyButton";

/** Text that is to be pasted into another program. */
export function Copyable({ label, text }: { label: string; text: string }) {
  const { t } = useTranslation();
  return (
    <div className="space-y-1">
      <p className="caption">{label}</p>
      <div dir="ltr" className="flex items-center gap-2 rounded-lg border bg-sunken py-1.5 ps-3 pe-1.5">
        <code className="min-w-0 grow text-sm wrap-anywhere select-all">{text}</code>
        <CopyButton text={text} label={`${t("common.copy")}: ${label}`} />
      </div>
    </div>
  );
}
