import clsx from "clsx";
import { Clock } from "lucide-react";
import { useTranslation } from "react-i18next";
import { appliesDraft, purposeOf } from "../../always-on/purpose";
import { useOverview } from "../../api/overview";
import { AttachmentChip } from "../../composer/AttachmentChip";
import { PlainText } from "../../kit/PlainText";
import { showFile } from "../../shell/navigation";
import { memberName } from "../../team/members";
import { describeTerms } from "../../terms/terms";
import { useRoom } from "../roomContext";
import { isWaiting, type Sent } from "../rows";

export function SaidBubble({ sent }: { sent: Sent }) {
  const { t } = useTranslation();
  const { said } = sent;
  const waiting = useRoom((state) => isWaiting(sent, state.live));
  const usual = useOverview().settings.limits.steps;
  // The always-on rooms have audiences that the user did not choose.
  const isOrdinary = useRoom(({ room }) => purposeOf(room.id) === "ordinary");
  // Every stored message has a step limit, which is news only if it is not the usual one.
  const terms =
    said.terms &&
    describeTerms({
      ...said.terms,
      audience: isOrdinary ? said.terms.audience : undefined,
      max_steps: said.terms.max_steps === usual ? null : said.terms.max_steps,
    });
  return (
    <div className="flex flex-col items-end gap-1.5 py-3">
      <span className="sr-only">{t("conversation.you")}</span>
      {said.attachments.length > 0 && (
        <ul className="flex max-w-full flex-wrap justify-end gap-1.5">
          {said.attachments.map((attachment) => (
            <AttachmentChip key={attachment.path} attachment={attachment} onOpen={() => showFile(attachment.path)} />
          ))}
        </ul>
      )}
      {said.text && (
        <div
          className={clsx(
            "max-w-[88%] rounded-2xl border px-4 py-2 text-read",
            waiting ? "border-dashed border-edge text-soft" : "border-transparent bg-chosen/70",
          )}
        >
          <PlainText text={appliesDraft(said.terms) ? t("jobs.applyDraft") : said.text} />
        </div>
      )}
      {said.to?.some((member) => member !== "commander") && (
        <p className="max-w-full px-1 text-xs wrap-anywhere text-muted">
          {t("conversation.to", { names: [...new Set(said.to.map(memberName))] })}
        </p>
      )}
      {terms && <p className="px-1 text-xs text-muted">{terms}</p>}
      {waiting && (
        <p className="flex items-center gap-1.5 px-1 text-xs text-muted">
          <Clock className="size-3" />
          {t("conversation.waiting")}
        </p>
      )}
    </div>
  );
}
