import { useMutation } from "@tanstack/react-query";
import { ChevronRight, ShieldAlert, X } from "lucide-react";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Decision, Question } from "../api/bindings";
import { keys } from "../api/cache";
import { Button } from "../kit/Button";
import { IconButton } from "../kit/IconButton";
import { ProblemNotice } from "../kit/Notice";
import { Overlay } from "../kit/Overlay";
import { useRooms } from "../rooms/useRooms";
import { memberName } from "../team/members";
import { RequestDetails } from "./RequestDetails";

/** For this many milliseconds no answer counts: a click meant for what was there before must not land on one. */
const GUARD = 500;

interface Props {
  question: Question;
  /** How many more are waiting. */
  others: number;
  /** Shows the next of them, and leaves this one waiting. */
  onNext: () => void;
  onClose: () => void;
}

export function ConsentDialog({ question: { room, asker, request }, others, onNext, onClose }: Props) {
  const { t } = useTranslation();
  const { api, cache } = useBackend();
  const title = useRooms("").data?.find((hit) => hit.room.id === room)?.room.title || t("rooms.untitled");
  const decide = useMutation({
    mutationFn: (decision: Decision) => api.decide(room, request.id, decision),
    onSuccess: () => cache.invalidateQueries({ queryKey: keys.questions }),
  });
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setArmed, GUARD, true);
    return () => clearTimeout(timer);
  }, []);
  const answer = (decision: Decision) => ({
    disabled: !armed || decide.isPending,
    onClick: () => decide.mutate(decision),
  });
  // Allowing an address allows its host for the run.
  const isAddress = request.category === "made_up_address" || request.category === "private_address";
  const heading = t(`consent.category.${request.category}.title`);

  return (
    <Overlay wary label={heading} place="center" className="max-w-lg" onClose={onClose}>
      <div className="flex items-start gap-3 p-5 pb-3">
        <span className="grid size-9 shrink-0 place-items-center rounded-full bg-warn-wash text-warn">
          <ShieldAlert className="size-4.5" />
        </span>
        <div className="min-w-0 grow">
          <h2 className="text-read leading-snug font-semibold">{heading}</h2>
          <p className="text-sm wrap-anywhere text-muted">
            {typeof asker === "string"
              ? t(`consent.asker.${asker}`, { room: title })
              : t("consent.asker.agent", { name: memberName(asker), room: title })}
          </p>
        </div>
        <IconButton icon={X} label={t("consent.later")} onClick={onClose} className="-me-2 -mt-2" />
      </div>
      <div className="space-y-3 overflow-y-auto px-5 text-soft">
        <RequestDetails request={request} />
        <ProblemNotice error={decide.error} />
      </div>
      <div className="flex flex-wrap justify-end gap-2 p-5 max-sm:flex-col sm:items-center">
        {others > 0 && (
          <Button small tone="quiet" title={t("consent.next")} onClick={onNext} className="sm:-ms-2.5 sm:me-auto">
            {t("consent.others", { count: others })}
            <ChevronRight className="mirrored size-3.5" />
          </Button>
        )}
        <Button {...answer("deny")}>{t("consent.deny")}</Button>
        {request.can_last && (
          <Button tone={isAddress ? "primary" : undefined} {...answer("this_run")}>
            {t("consent.thisRun")}
          </Button>
        )}
        {!isAddress && (
          <Button tone="primary" {...answer("once")}>
            {t("consent.once")}
          </Button>
        )}
      </div>
    </Overlay>
  );
}
