import { useMutation } from "@tanstack/react-query";
import { Redo2, Undo2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../../api/backend";
import type { Lesson } from "../../api/bindings";
import { keys } from "../../api/cache";
import { Diff } from "../../files/Diff";
import { formatDate } from "../../i18n/format";
import { Badge } from "../../kit/Badge";
import { Button } from "../../kit/Button";
import { Clamp } from "../../kit/Clamp";
import { Facts } from "../../kit/Facts";
import { PlainText } from "../../kit/PlainText";
import { toastProblem } from "../../kit/toastProblem";
import { MemberTag } from "../../team/MemberTag";

const TONES = { current: "accent", reverted: "warn", amended: "plain" } as const;

export function LessonCard({ lesson }: { lesson: Lesson }) {
  const { t, i18n } = useTranslation();
  const { api, cache } = useBackend();
  const { id, agent, skill, reason, at, diff, is_reverted, is_current } = lesson;
  const [open, setOpen] = useState(false);
  const toggle = useMutation({
    mutationFn: () => api.revertLesson(id, !is_reverted),
    onSuccess: () => cache.invalidateQueries({ queryKey: keys.lessons }),
    onError: toastProblem,
  });
  const state = is_reverted ? "reverted" : is_current ? "current" : "amended";
  const subject = skill === null ? t("lessons.profile") : t("lessons.skill", { name: skill });
  const verb = t(is_reverted ? "lessons.restore" : "lessons.revert");
  return (
    <article className="card space-y-2.5 p-3.5">
      <div className="flex items-start gap-3">
        <div className="min-w-0 grow space-y-1">
          <p className="flex items-center gap-2">
            <MemberTag member={{ agent }} />
            <Badge tone={TONES[state]}>{t(`lessons.state.${state}`)}</Badge>
          </p>
          <p className="text-xs wrap-anywhere text-muted">
            <Facts facts={[subject, formatDate(at, i18n.language), state === "amended" && t("lessons.takesLater")]} />
          </p>
        </div>
        <Button
          small
          icon={is_reverted ? Redo2 : Undo2}
          aria-label={`${verb}: ${subject}`}
          busy={toggle.isPending}
          onClick={() => toggle.mutate()}
          className="rtl:[&>svg]:-scale-x-100"
        >
          {verb}
        </Button>
      </div>
      <div className="w-fit text-soft">
        <PlainText text={reason} />
      </div>
      <Clamp open={open} onToggle={() => setOpen(!open)} className="max-h-48">
        <Diff hunks={diff} />
      </Clamp>
    </article>
  );
}
