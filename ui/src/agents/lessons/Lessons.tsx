import { useMutation, useQuery } from "@tanstack/react-query";
import { Lightbulb } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../../api/backend";
import { keys } from "../../api/cache";
import { useOverview } from "../../api/overview";
import { Button } from "../../kit/Button";
import { ProblemNotice } from "../../kit/Notice";
import { Section } from "../../kit/Section";
import { Empty, Loaded } from "../../kit/states";
import { showMemory } from "../../shell/navigation";
import { LessonCard } from "./LessonCard";
import { Reflections } from "./Reflections";

const SHOWN_AT_ONCE = 10;

/** What the agents have taught themselves, or the way to the switch that lets them. */
export function Lessons() {
  const { t } = useTranslation();
  if (useOverview().settings.memory.learns) return <Learnt />;
  return (
    <p className="text-sm text-muted">
      {t("lessons.off")}{" "}
      <button type="button" onClick={showMemory} className="rounded font-medium text-accent hover:underline">
        {t("lessons.turnOn")}
      </button>
    </p>
  );
}

function Learnt() {
  const { t } = useTranslation();
  const { api, cache } = useBackend();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const lessons = useQuery({ queryKey: keys.lessons, queryFn: () => api.lessons(null) });
  const reflect = useMutation({
    mutationFn: () => api.reflect(true),
    onSettled: () => cache.invalidateQueries({ queryKey: keys.lessons }),
  });
  const action = (
    <Button small icon={Lightbulb} busy={reflect.isPending} onClick={() => reflect.mutate()}>
      {t(reflect.isPending ? "lessons.reflecting" : "lessons.reflect")}
    </Button>
  );
  return (
    <Section title={t("lessons.title")} hint={t("lessons.hint")} action={action}>
      <ProblemNotice error={reflect.error} />
      {reflect.data && <Reflections reflections={reflect.data} />}
      <Loaded query={lessons}>
        {(all) => (
          <>
            {all.length === 0 && <Empty icon={Lightbulb} title={t("lessons.none")} hint={t("lessons.noneHint")} />}
            {all.slice(0, shown).map((lesson) => (
              <LessonCard key={lesson.id} lesson={lesson} />
            ))}
            {all.length > shown && (
              <Button small tone="quiet" onClick={() => setShown(shown + SHOWN_AT_ONCE)}>
                {t("lessons.earlier")}
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Section>
  );
}
