import { useTranslation } from "react-i18next";
import type { Reflection } from "../../api/bindings";
import { describeProblem } from "../../i18n/problems";
import { MemberTag } from "../../team/MemberTag";

/** How each agent's turn to reflect went. */
export function Reflections({ reflections }: { reflections: Reflection[] }) {
  const { t } = useTranslation();
  const isIdle = reflections.every(({ was_asked, problem }) => !was_asked && !problem);

  function describe({ was_asked, changes, problem }: Reflection) {
    if (problem) return describeProblem(problem);
    if (!was_asked) return t("lessons.outcome.idle");
    return changes === 0 ? t("lessons.outcome.same") : t("lessons.outcome.changed", { count: changes });
  }

  return (
    <div role="status" className="space-y-2 rounded-xl bg-sunken px-3.5 py-3 text-sm wrap-anywhere text-soft">
      {isIdle
        ? t("lessons.outcome.allIdle")
        : reflections.map((reflection) => (
            <p key={reflection.agent} className="flex flex-wrap items-center gap-x-2">
              <MemberTag member={{ agent: reflection.agent }} />
              <span className={reflection.problem ? "text-bad" : undefined}>{describe(reflection)}</span>
            </p>
          ))}
    </div>
  );
}
