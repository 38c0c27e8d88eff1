import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { Button } from "./Button";
import { ProblemNotice } from "./Notice";
import { Prompt } from "./Prompt";

interface Props {
  title: string;
  warning: string;
  confirm: string;
  remove: () => Promise<unknown>;
  /** Also called once it is gone. */
  onClose: () => void;
}

/** Asks before taking away what cannot be brought back. */
export function ConfirmRemoval({ title, warning, confirm, remove, onClose }: Props) {
  const { t } = useTranslation();
  const removal = useMutation({ mutationFn: remove, onSuccess: onClose });
  return (
    <Prompt title={title} onClose={onClose}>
      <p className="wrap-anywhere text-soft">{warning}</p>
      <ProblemNotice error={removal.error} />
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <Button tone="danger" busy={removal.isPending} onClick={() => removal.mutate()}>
          {confirm}
        </Button>
      </div>
    </Prompt>
  );
}
