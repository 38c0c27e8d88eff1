import { FolderOpen } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { toastProblem } from "../kit/toastProblem";

interface Props {
  submit: string;
  /** The mutation that takes the path. */
  choice: { mutateAsync: (path: string) => Promise<unknown>; isPending: boolean; error: unknown };
  onChosen?: () => void;
}

/** Asks for a folder, through the system's picker or as a typed path. */
export function FolderPicker({ submit, choice, onChosen }: Props) {
  const { t } = useTranslation();
  const { host } = useBackend();
  const [typed, setTyped] = useState("");
  const choose = (path: string | null) => {
    if (path) void choice.mutateAsync(path).then(onChosen, () => setTyped(path));
  };
  return (
    <div className="space-y-4">
      <button
        type="button"
        onClick={() => void host.pickFolder().then(choose, toastProblem)}
        className="flex w-full flex-col items-center gap-2 rounded-xl border border-dashed border-edge py-6 font-medium hover:border-accent hover:bg-accent-wash"
      >
        <FolderOpen className="size-6 text-accent" />
        {t("folder.browse")}
      </button>
      <Form className="flex items-end gap-2" onSubmit={() => choose(typed.trim())}>
        <Field label={t("folder.typed")} dir="ltr" placeholder="~/Documents" value={typed} onChange={setTyped} />
        <Button type="submit" tone="primary" disabled={!typed.trim()} busy={choice.isPending}>
          {submit}
        </Button>
      </Form>
      <ProblemNotice error={choice.error} />
    </div>
  );
}
