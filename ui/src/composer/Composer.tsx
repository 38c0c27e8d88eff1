import clsx from "clsx";
import { ArrowUp, AtSign, Paperclip, Square } from "lucide-react";
import { useRef, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import { useRoster } from "../agents/roster";
import type { Plan, Said, Task } from "../api/bindings";
import { useIsLocal } from "../api/overview";
import { IconButton } from "../kit/IconButton";
import { ProblemNotice } from "../kit/Notice";
import { Spinner } from "../kit/Spinner";
import { floorOf } from "../team/members";
import { TermsButton } from "../terms/TermsButton";
import { describeTerms, withPlan } from "../terms/terms";
import { AttachmentChip } from "./AttachmentChip";
import { isEmpty, type Draft } from "./draft";
import { DraftText } from "./DraftText";
import { MentionList } from "./MentionList";
import { MessageBox, type Caret } from "./MessageBox";
import { isBareOpening, nextOpening } from "./opening";
import { useAttaching } from "./useAttaching";
import { useMentions } from "./useMentions";

interface Props {
  /** Its message will begin a new room. */
  opensRoom?: boolean;
  draft: Draft;
  placeholder: string;
  /** The folder that a plan is made for. Null until one is chosen. */
  workspace: string | null;
  /** There is nobody to mention, and there are no terms to set. */
  plain?: boolean;
  /** Shown across the top of the box. */
  strip?: ReactNode;
  /** The tasks of its room, whose workers can be addressed. Absent before there is a room. */
  ledger?: Task[];
  /** `opening` is the mention that the message after this one should begin with, if any. */
  onSend: (said: Said, opening: string) => Promise<unknown>;
  /** Given while there is a run to stop. */
  onStop?: () => void;
  /** Shown beside the send button. */
  children: ReactNode;
}

export function Composer({
  opensRoom,
  draft,
  placeholder,
  workspace,
  plain,
  strip,
  ledger,
  onSend,
  onStop,
  children,
}: Props) {
  const { t } = useTranslation();
  const { attachments, terms, error } = useStore(
    draft.store,
    useShallow(({ attachments, terms, error }) => ({ attachments, terms, error })),
  );
  const { pick, paste, busy, dragging } = useAttaching(draft);
  const isLocal = useIsLocal();
  const caret = useRef<Caret>(null);
  const mentions = useMentions(caret, ledger ?? [], !plain);
  const roster = useRoster().data;
  const agents = roster && !plain ? roster.agents : [];
  const saysNothing = (said: Said) => isEmpty(isBareOpening(said.text, agents) ? { ...said, text: "" } : said);
  const empty = useStore(draft.store, saysNothing);
  const send = () => {
    // A key can arrive before the one ahead of it has been drawn.
    const written = draft.store.getState();
    if (busy || saysNothing(written)) return;
    const opening = nextOpening(written.text, agents, floorOf(ledger ?? []));
    // Before there is a room, the next message belongs to another draft.
    void draft.send((said) => onSend(said, opening), Boolean(onStop), ledger ? opening : "");
  };

  /** A saved plan has a goal of its own, and what was typed beside it is kept. */
  function runPlan(plan: Plan) {
    const { text } = draft.store.getState();
    draft.setText(plan.goal);
    draft.setTerms(withPlan(terms, plan));
    void draft.send((said) => onSend(said, ""));
    if (text.trim() !== plan.goal.trim()) draft.setText(text);
  }

  return (
    <div className="space-y-2 pb-2">
      <ProblemNotice error={error} />
      <div
        className={clsx(
          "relative rounded-2xl border border-edge bg-raised shadow-card has-[.cm-focused]:border-accent/60",
          dragging && "border-dashed border-accent!",
        )}
      >
        {strip}
        {attachments.length > 0 && (
          <ul
            aria-label={t("composer.attachments")}
            className="flex max-h-32 flex-wrap gap-1.5 overflow-y-auto px-3 pt-3"
          >
            {attachments.map((attachment, index) => (
              <AttachmentChip key={index} attachment={attachment} onRemove={() => draft.detach(attachment)} />
            ))}
          </ul>
        )}
        {terms && <p className="px-4 pt-2.5 text-xs text-accent">{t("terms.next", { terms: describeTerms(terms) })}</p>}
        <DraftText draft={draft}>
          {(text) => (
            <MessageBox
              ref={caret}
              value={text}
              label={t("composer.label")}
              placeholder={placeholder}
              onChange={draft.setText}
              onSubmit={send}
              onPasteFiles={isLocal ? paste : () => draft.fail({ kind: "only_at_host" })}
              completion={mentions.completion}
            />
          )}
        </DraftText>
        <MentionList mentions={mentions} place={ledger ? "above" : "below"} />
        <div className="@container flex items-center gap-1 px-2 pb-2">
          {isLocal && <IconButton icon={Paperclip} label={t("composer.attach")} onClick={pick} />}
          {!plain && (
            <>
              <IconButton icon={AtSign} label={t("composer.mention")} onClick={mentions.begin} />
              {isLocal && (
                <TermsButton
                  terms={terms}
                  opensRoom={opensRoom}
                  onChange={draft.setTerms}
                  draft={draft}
                  planning={{ workspace, onRun: onStop ? undefined : runPlan }}
                />
              )}
            </>
          )}
          {busy && (
            <span role="status" aria-label={t("composer.attaching")} className="text-muted">
              <Spinner />
            </span>
          )}
          <div className="flex min-w-0 flex-1 items-center justify-end pe-1 text-xs text-muted">{children}</div>
          {onStop && (
            <IconButton
              icon={Square}
              tone="strong"
              label={t("composer.stop")}
              shortcut="Esc"
              onClick={onStop}
              className="*:size-3! *:fill-current"
            />
          )}
          {!(onStop && empty) && (
            <IconButton
              icon={ArrowUp}
              tone="primary"
              label={t("composer.send")}
              shortcut="Enter"
              disabled={empty || busy}
              onClick={send}
            />
          )}
        </div>
        {dragging && (
          <p className="absolute inset-0 grid place-items-center rounded-2xl bg-accent-wash font-medium text-accent">
            {t("composer.drop")}
          </p>
        )}
      </div>
    </div>
  );
}
