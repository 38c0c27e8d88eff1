import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Api, Roster } from "../api/bindings";
import { DialogButtons } from "../kit/DialogButtons";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { closeEditor } from "./editing";
import { useRosterChange } from "./roster";

interface Props {
  title: string;
  /** All that must be filled in is. */
  complete: boolean;
  save: (api: Api) => Promise<Roster>;
  children: ReactNode;
}

/** The button that opened the editor has left the page. */
const takeFocus = (heading: HTMLElement | null) => heading?.focus();

/** A form that fills the page, with its buttons and any refusal always in sight. */
export function EditorFrame({ title, complete, save, children }: Props) {
  const { t } = useTranslation();
  const change = useRosterChange();
  return (
    <Form
      onChange={() => change.isError && change.reset()}
      onSubmit={() => change.mutate(save, { onSuccess: closeEditor })}
      className="flex min-h-0 flex-1 flex-col"
    >
      <div className="flex-1 overflow-y-auto">
        <div className="column space-y-5 py-6">
          <h2 ref={takeFocus} tabIndex={-1} className="text-read font-semibold wrap-anywhere outline-none">
            {title}
          </h2>
          {children}
        </div>
      </div>
      <div className="border-t">
        <div className="column space-y-3 py-3">
          <ProblemNotice error={change.error} />
          <DialogButtons
            submit={t("common.save")}
            busy={change.isPending}
            disabled={!complete}
            onCancel={closeEditor}
          />
        </div>
      </div>
    </Form>
  );
}
