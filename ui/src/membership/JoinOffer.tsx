import { UsersRound } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../kit/Button";
import { Prompt } from "../kit/Prompt";
import { JoinForm } from "./JoinForm";

/** For the first run: a member needs no key. */
export function JoinOffer() {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  return (
    <div className="text-center">
      <Button small tone="quiet" icon={UsersRound} onClick={() => setOpen(true)}>
        {t("membership.offer")}
      </Button>
      {open && (
        <Prompt title={t("membership.offer")} onClose={() => setOpen(false)}>
          <JoinForm takesModel />
        </Prompt>
      )}
    </div>
  );
}
