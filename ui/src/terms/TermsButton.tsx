import { SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Terms } from "../api/bindings";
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
  planning: Planning;
}

export function TermsButton({ terms, opensRoom, onChange, planning }: Props) {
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
      {open === "plan" && <PlanDialog {...planning} onClose={close} />}
    </>
  );
}
