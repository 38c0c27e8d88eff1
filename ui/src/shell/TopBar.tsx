import clsx from "clsx";
import { PanelLeft } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { WaitingNotice } from "../consent/WaitingNotice";
import { IconButton } from "../kit/IconButton";
import { LinkNotice } from "../remote/LinkNotice";
import { ConfinementNotice } from "../settings/ConfinementNotice";
import { UnreadableSettings } from "../settings/UnreadableSettings";
import { toggleSidebar } from "./navigation";
import { shortcutLabel, SHORTCUTS } from "./shortcuts";

/** The top of every screen, and under it whatever needs attention on all of them. */
export function TopBar({ children }: { children?: ReactNode }) {
  const { t } = useTranslation();
  return (
    <>
      <header className={clsx("flex h-12 shrink-0 items-center gap-0.5 px-2.5", children && "border-b")}>
        <IconButton
          icon={PanelLeft}
          className="mirrored"
          label={t("rooms.toggle")}
          shortcut={shortcutLabel(SHORTCUTS.sidebar)}
          onClick={toggleSidebar}
        />
        {children}
      </header>
      <div className="column space-y-2 pt-3 empty:hidden">
        <LinkNotice />
        <UnreadableSettings />
        <ConfinementNotice />
        <WaitingNotice />
      </div>
    </>
  );
}
