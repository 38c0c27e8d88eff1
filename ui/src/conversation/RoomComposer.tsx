import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { toast } from "sonner";
import { JobStrip } from "../always-on/jobs/JobStrip";
import { isHosted, purposeOf } from "../always-on/purpose";
import { useSend } from "../always-on/useSend";
import { useBackend } from "../api/backend";
import type { ModelSettings, Room, Said } from "../api/bindings";
import { Composer } from "../composer/Composer";
import { ModelMenu } from "../composer/ModelMenu";
import { useDraft } from "../composer/useDraft";
import { Notice, ProblemNotice } from "../kit/Notice";
import { toastProblem } from "../kit/toastProblem";
import { FloorStrip } from "../team/FloorStrip";
import { floorOf, memberName } from "../team/members";
import { isComposing } from "../text/ime";
import { useRoom, useRoomSession } from "./roomContext";
import { RoomMeter } from "./RoomMeter";

export function RoomComposer({ stored }: { stored: Said }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const { id, showModelOf } = useRoomSession();
  const draft = useDraft(id, stored);
  const running = useRoom((state) => state.live !== null);
  const elsewhere = useRoom((state) => state.runningElsewhere);
  const model = useRoom((state) => state.room.model);
  const workspace = useRoom((state) => state.room.workspace);
  const failure = useRoom((state) => state.failure);
  const ledger = useRoom((state) => state.ledger);
  const floor = floorOf(ledger);
  const send = useSend(id, draft);
  const kind = purposeOf(id);
  const purpose = running && !isHosted(id) ? "steer" : "reply";
  const placeholder =
    kind === "router" || kind === "watchdog"
      ? t(`alwaysOn.placeholder.${kind}`)
      : kind === "ordinary" && floor === "commander"
        ? t(`composer.${purpose}`)
        : t(`composer.${purpose}Agent`, { name: memberName(floor) });
  const stop = running ? () => void api.stop(id).catch(toastProblem) : undefined;
  const choose = (next: ModelSettings | null) => void api.setRoomModel(id, next).then(showModel, toastProblem);

  function showModel(room: Room) {
    showModelOf(room);
    if (running) toast(t("composer.fromNextRun"));
  }

  useEffect(() => {
    const stopOnEscape = (event: KeyboardEvent) => {
      // An open dialog, menu or list, a search box with words in it and an input method have the first claim.
      const claimed = document.querySelector(
        "[role=dialog], [role=menu], [role=listbox], input:focus:not(:placeholder-shown)",
      );
      if (event.key === "Escape" && !claimed && !isComposing(event)) stop?.();
    };
    addEventListener("keydown", stopOnEscape, { capture: true });
    return () => removeEventListener("keydown", stopOnEscape, { capture: true });
  });

  return (
    <div className="column space-y-2 pb-2">
      <ProblemNotice error={failure} />
      {elsewhere && kind !== "router" && <Notice tone="info">{t("conversation.elsewhere")}</Notice>}
      {kind === "job" && <JobStrip id={id} />}
      <Composer
        draft={draft}
        placeholder={placeholder}
        plain={kind !== "ordinary"}
        strip={floor !== "commander" && <FloorStrip holder={floor} />}
        workspace={workspace}
        ledger={ledger}
        onSend={send}
        onStop={stop}
      >
        <RoomMeter />
        {!isHosted(id) && <ModelMenu chosen={model} onChoose={choose} />}
      </Composer>
    </div>
  );
}
