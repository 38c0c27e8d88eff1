import { MessageCircleQuestion, Plus, Radio } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { RoomId } from "../api/bindings";
import { useIsLocal } from "../api/overview";
import { RoomComposer } from "../conversation/RoomComposer";
import { RoomContext } from "../conversation/roomContext";
import { SidePanel } from "../conversation/SidePanel";
import { Transcript } from "../conversation/Transcript";
import { useOpenRoom } from "../conversation/useOpenRoom";
import { Button } from "../kit/Button";
import { Empty, Failed, Loading } from "../kit/states";
import { showSettings } from "../shell/navigation";
import { ROUTER } from "./purpose";
import { useStatus } from "./useAlwaysOn";

/** The conversation with the assistant or the watchdog. */
export function HostedRoom({ id }: { id: RoomId }) {
  const { t } = useTranslation();
  const { session, draft, error } = useOpenRoom(id);
  if (error || !draft) {
    return (
      <div className="column">{error ? <Failed error={error} onRetry={() => void session.load()} /> : <Loading />}</div>
    );
  }
  const empty =
    id === ROUTER ? (
      <NothingYet />
    ) : (
      <Empty icon={MessageCircleQuestion} title={t("alwaysOn.askWhy")} hint={t("alwaysOn.askWhyHint")} />
    );
  return (
    <RoomContext value={session}>
      <div className="flex min-h-0 flex-1">
        <div className="flex min-w-0 flex-1 flex-col">
          <Transcript empty={empty} />
          <RoomComposer stored={draft} />
        </div>
        <SidePanel room={id} />
      </div>
    </RoomContext>
  );
}

function NothingYet() {
  const { t } = useTranslation();
  const isLocal = useIsLocal();
  const hasSources = useStatus().data?.sources.length !== 0;
  return (
    <Empty
      icon={Radio}
      title={t("alwaysOn.quiet")}
      hint={t(hasSources ? "alwaysOn.quietHint" : "alwaysOn.noSourcesHint")}
    >
      {!hasSources && isLocal && (
        <Button small icon={Plus} onClick={() => showSettings("alwaysOn")}>
          {t("alwaysOn.setUpSources")}
        </Button>
      )}
    </Empty>
  );
}
