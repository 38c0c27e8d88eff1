import { Settings } from "lucide-react";
import { Tabs } from "radix-ui";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { useOverview } from "../api/overview";
import { IconButton } from "../kit/IconButton";
import { Loaded } from "../kit/states";
import { AtHost } from "../remote/AtHost";
import { showAlwaysOn, showSettings, type AlwaysOnTab } from "../shell/navigation";
import { TopBar } from "../shell/TopBar";
import { HostedRoom } from "./HostedRoom";
import { Introduction } from "./Introduction";
import { Board } from "./jobs/Board";
import { NeedsYouCount } from "./jobs/NeedsYouCount";
import { NoticeList } from "./NoticeList";
import { Outbox } from "./Outbox";
import { ROUTER, WATCHDOG } from "./purpose";
import { Standing, Troubles } from "./Standing";
import { TriggerLog } from "./TriggerLog";
import { useStatus } from "./useAlwaysOn";
import { useHasHistory } from "./useHistory";

const list = (content: ReactElement) => (
  <div className="relative overflow-y-auto">
    <div className="column space-y-6 py-6">{content}</div>
  </div>
);

const TABS: [AlwaysOnTab, ReactElement][] = [
  ["assistant", <HostedRoom id={ROUTER} />],
  ["jobs", list(<Board />)],
  ["triggers", list(<TriggerLog />)],
  ["outbox", list(<Outbox />)],
  ["notices", list(<NoticeList />)],
  ["watchdog", <HostedRoom id={WATCHDOG} />],
];

export function AlwaysOnPage({ tab }: { tab: AlwaysOnTab }) {
  const { t } = useTranslation();
  const { on } = useOverview().settings.always_on;
  const status = useStatus();
  const hasHistory = useHasHistory();
  return (
    <main className="flex min-w-0 flex-1 flex-col">
      <TopBar>
        <div className="flex min-w-0 flex-1 items-center gap-3 px-1.5">
          <h1 className="shrink-0 font-semibold">{t("alwaysOn.title")}</h1>
          {status.data && <Standing status={status.data} />}
        </div>
        <AtHost>
          <IconButton
            icon={Settings}
            label={t("alwaysOn.commands.settings")}
            onClick={() => showSettings("alwaysOn")}
          />
        </AtHost>
      </TopBar>
      <Loaded query={status}>
        {(status) =>
          !on && status.presence !== "elsewhere" && !hasHistory ? (
            hasHistory === false && <Introduction />
          ) : (
            <Tabs.Root
              value={tab}
              onValueChange={(next) => showAlwaysOn(next as AlwaysOnTab)}
              activationMode="manual"
              className="flex min-h-0 flex-1 flex-col"
            >
              <div className="shrink-0 border-b">
                <Tabs.List aria-label={t("alwaysOn.title")} className="column grid grid-cols-3 gap-x-5 sm:flex">
                  {TABS.map(([id]) => (
                    <Tabs.Trigger
                      key={id}
                      value={id}
                      className="tab flex h-10 items-center justify-center gap-1.5 whitespace-nowrap sm:last:ms-auto"
                    >
                      {t(`alwaysOn.tabs.${id}`)}
                      {id === "jobs" && <NeedsYouCount />}
                    </Tabs.Trigger>
                  ))}
                </Tabs.List>
              </div>
              <div className="column space-y-2 pt-3 empty:hidden">
                <Troubles status={status} />
              </div>
              {TABS.map(([id, content]) => (
                <Tabs.Content key={id} value={id} className="flex min-h-0 flex-1 flex-col -outline-offset-2">
                  {content}
                </Tabs.Content>
              ))}
            </Tabs.Root>
          )
        }
      </Loaded>
    </main>
  );
}
