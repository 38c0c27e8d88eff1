import { useMutation } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import { useId, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { Button } from "../kit/Button";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { TextInput } from "../kit/TextInput";
import { setEdit } from "./editing";

/** Has the model write an agent from a sentence, for the user to look over in the editor. */
export function WishForm() {
  const { t } = useTranslation();
  const { api } = useBackend();
  const id = useId();
  const [wish, setWish] = useState("");
  const draft = useMutation({ mutationFn: () => api.draftAgent(wish.trim()) });
  const submit = () =>
    draft.mutate(undefined, {
      onSuccess: (profile) => setEdit({ kind: "profile", profile, replaces: null, drafted: true }),
    });
  return (
    <Form onSubmit={submit} className="space-y-2.5">
      <div>
        <label htmlFor={id} className="block text-read font-semibold">
          {t("agents.wish.label")}
        </label>
        <p role="status" className="text-sm text-muted">
          {t(draft.isPending ? "agents.wish.drafting" : "agents.wish.hint")}
        </p>
      </div>
      <div className="flex justify-end gap-2 max-sm:flex-wrap">
        <TextInput
          id={id}
          value={wish}
          onChange={setWish}
          readOnly={draft.isPending}
          placeholder={t("agents.wish.example")}
          className="text-ellipsis"
        />
        {draft.isPending && <Button onClick={draft.reset}>{t("common.cancel")}</Button>}
        <Button type="submit" tone="primary" icon={Sparkles} busy={draft.isPending} disabled={!wish.trim()}>
          {t("agents.wish.submit")}
        </Button>
      </div>
      <ProblemNotice error={draft.error} />
    </Form>
  );
}
