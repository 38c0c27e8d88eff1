import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../kit/Button";
import { DialogButtons } from "../kit/DialogButtons";
import { Form } from "../kit/Form";
import { Prompt } from "../kit/Prompt";
import { toastProblem } from "../kit/toastProblem";
import { useLibraryChange } from "./useLibrary";

/** It asks first, since a large library takes long and a provider charges for it again. */
export function RebuildButton() {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const rebuild = useLibraryChange((api) => api.reindexLibrary(true));
  const close = () => setAsking(false);
  const confirm = () => {
    close();
    rebuild.mutateAsync().catch(toastProblem);
  };
  return (
    <>
      <Button small busy={rebuild.isPending} onClick={() => setAsking(true)}>
        {t("library.rebuild.ask")}
      </Button>
      {asking && (
        <Prompt title={t("library.rebuild.title")} onClose={close}>
          <Form className="space-y-4" onSubmit={confirm}>
            <p className="text-soft">{t("library.rebuild.warning")}</p>
            <DialogButtons submit={t("library.rebuild.confirm")} onCancel={close} />
          </Form>
        </Prompt>
      )}
    </>
  );
}
