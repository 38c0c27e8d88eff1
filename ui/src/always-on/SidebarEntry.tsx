import clsx from "clsx";
import { Radio } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useOverview } from "../api/overview";
import { alwaysOnTab, showAlwaysOn, useNavigation } from "../shell/navigation";
import { NeedsYouCount } from "./jobs/NeedsYouCount";
import { purposeOf } from "./purpose";

export function SidebarEntry() {
  const { t } = useTranslation();
  const { on } = useOverview().settings.always_on;
  const current = useNavigation((now) => alwaysOnTab(now) !== null || purposeOf(now.room ?? "") === "job");
  return (
    <button
      type="button"
      aria-current={current ? "page" : undefined}
      className="list-row font-medium aria-[current]:bg-chosen"
      onClick={() => showAlwaysOn("assistant")}
    >
      <Radio className={clsx(on ? "text-accent" : "text-muted")} />
      <span className="grow">{t("alwaysOn.title")}</span>
      <NeedsYouCount />
    </button>
  );
}
