import { useTranslation } from "react-i18next";
import type { Member } from "../api/bindings";
import { memberName } from "./members";

export function HandOffLine({ to }: { to: Member }) {
  const { t } = useTranslation();
  return <Divider text={t("floor.given", { name: memberName(to) })} />;
}

export function FloorReturnedLine({ by }: { by: Member }) {
  const { t } = useTranslation();
  if (by === "user") return <Divider text={t("floor.taken")} />;
  return <Divider text={by === "system" ? t("floor.lost") : t("floor.handedBack", { name: memberName(by) })} />;
}

function Divider({ text }: { text: string }) {
  return (
    <p className="flex items-center gap-3 py-3 text-center text-xs text-muted before:min-w-4 before:grow before:border-t before:border-line after:min-w-4 after:grow after:border-t after:border-line">
      {text}
    </p>
  );
}
