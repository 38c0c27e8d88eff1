import { CornerDownRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Member, Outcome } from "../api/bindings";
import { Fold } from "../conversation/parts/Fold";
import { Sentence } from "../conversation/parts/Sentence";
import { Button } from "../kit/Button";
import { Markdown } from "../markdown/Markdown";
import { showTask } from "../shell/navigation";
import { describeEnding } from "./describeEnding";
import { memberName } from "./members";

/** The end of a task that nobody waited for, at the place where it became known. */
export function OutcomeLine({ id, member, outcome }: { id: string; member: Member; outcome: Outcome }) {
  const { t } = useTranslation();
  const { task, state, answer } = outcome;
  const why = describeEnding({ state, outcome });
  const sentence = t(state === "done" ? "task.reported" : "task.fellShort", { name: memberName(member) });
  return (
    <Fold id={id} icon={<CornerDownRight className="mirrored" />} summary={<Sentence text={sentence} />}>
      {why && <p className="wrap-anywhere">{why}</p>}
      {answer.trim() && (
        <div className="text-ink [&_.prose]:text-base">
          <Markdown text={answer} />
        </div>
      )}
      <Button small className="self-start" onClick={() => showTask(task)}>
        {t("task.showSteps")}
      </Button>
    </Fold>
  );
}
