import { SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Terms } from "../api/bindings";
import type { Draft } from "../composer/draft";
import { DraftText } from "../composer/DraftText";
import { IconButton } from "../kit/IconButton";
import type { Planning } from "../plans/PlanDialog";
import { conversation } from "../shell/parts";
import { NO_TERMS } from "./terms";

const PlanDialog = conversation.component((part) => part.PlanDialog);
const TermsDialog = conversation.component((part) => part.TermsDialog);

interface Props {
  terms?: Terms;
  opensRoom?: boolean;
  onChange: (terms: Terms | undefined) => void;
  /** Its text is the goal of a plan. */
  draft: Draft;
  planning: Omit<Planning, "goal" | "onGoalChange">;
}

export function TermsButton({ terms, opensRoom, onChange, draft, planning }: Props) {
  const { t } = useTranslation();
  const [open, setOpen] = useState<"terms" | "plan" | null>(null);
  const close = () => setOpen(null);
  return (
    <>
      <IconButton
        icon={SlidersHorizontal}
        label={t("terms.title")}
        className={terms && "bg-accent-wash text-accent!"}
        onClick={() => setOpen("terms")}
      />
      {open === "terms" && (
        <TermsDialog
          terms={terms ?? NO_TERMS}
          opensRoom={opensRoom}
          onSave={onChange}
          onPlan={() => setOpen("plan")}
          onClose={close}
        />
      )}
      {open === "plan" && (
        <DraftText draft={draft}>
          {(goal) => <PlanDialog {...planning} goal={goal} onGoalChange={draft.setText} onClose={close} />}
        </DraftText>
      )}
    </>
  );
}
