import { useState } from "react";
import { useTranslation } from "react-i18next";
import { DialogButtons } from "../kit/DialogButtons";
import { Form } from "../kit/Form";
import { LongField } from "../kit/LongField";
import { ProblemNotice } from "../kit/Notice";
import { useMemoryChange } from "./useMemories";

const LONGEST = 500;

interface Props {
  /** With none, it adds to the user's profile. */
  id: string | null;
  text: string;
  onDone: () => void;
}

function takeFocus(field: HTMLTextAreaElement | null) {
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}

export function MemoryForm({ id, text, onDone }: Props) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(text);
  const change = useMemoryChange();
  // As the backend counts: an emoji is one character, not two.
  const length = [...typed.trim()].length;
  const tooLong = length > LONGEST;

  return (
    <Form
      className="space-y-3"
      onChange={() => change.isError && change.reset()}
      onSubmit={() => change.mutate((api) => api.saveMemory(id, typed.trim()), { onSuccess: onDone })}
    >
      <LongField
        ref={takeFocus}
        label={t("memory.field")}
        hint={t(tooLong ? "memory.tooLong" : "memory.length", { length, limit: LONGEST })}
        placeholder={t("memory.example")}
        aria-invalid={tooLong}
        rows={3}
        value={typed}
        onChange={setTyped}
        className="aria-invalid:border-bad aria-invalid:outline-bad"
      />
      <ProblemNotice error={change.error} />
      <DialogButtons
        submit={t("common.save")}
        busy={change.isPending}
        disabled={length === 0 || tooLong}
        onCancel={onDone}
      />
    </Form>
  );
}
