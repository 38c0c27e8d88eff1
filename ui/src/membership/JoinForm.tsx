import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { keys } from "../api/cache";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { TEAM } from "./places";

/** With `takesModel`, the team's model becomes this computer's too. */
export function JoinForm({ takesModel }: { takesModel?: boolean }) {
  const { t } = useTranslation();
  const { api, cache } = useBackend();
  const [code, setCode] = useState("");
  const join = useMutation({
    async mutationFn() {
      cache.setQueryData(TEAM, await api.joinTeam(code));
      if (takesModel) cache.setQueryData(keys.overview, await api.useTeamModel());
    },
  });
  return (
    <Form className="space-y-3" onSubmit={() => join.mutate()}>
      <Field dir="ltr" label={t("devices.code")} hint={t("membership.codeHint")} value={code} onChange={setCode} />
      <ProblemNotice error={join.error} />
      <div className="flex justify-end">
        <Button type="submit" tone="primary" busy={join.isPending} disabled={!code.trim()}>
          {t("membership.join")}
        </Button>
      </div>
    </Form>
  );
}
