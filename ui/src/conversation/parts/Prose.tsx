import clsx from "clsx";
import { useTranslation } from "react-i18next";
import type { Member } from "../../api/bindings";
import { CopyButton } from "../../kit/CopyButton";
import { Markdown } from "../../markdown/Markdown";
import { memberName } from "../../team/members";
import { useRoom } from "../roomContext";
import { streamOf } from "../roomState";
import type { Part } from "../rows";
import { usePaced } from "../usePaced";

interface Props {
  author: Member;
  /** The name is on show just above. */
  named?: boolean;
  text: string | null;
  part: Part;
  cut: boolean;
  /** It answers the user, rather than announcing the next steps. */
  final: boolean;
}

export function Prose({ author, named, text, part: { start, end }, cut, final }: Props) {
  const { t } = useTranslation();
  const isLast = end === undefined;
  const written = useRoom((state) => (text ?? streamOf(state, author).text).slice(start, end));
  const shown = usePaced(written, text === null && isLast);
  return (
    <div className={clsx(start === 0 && "pt-2.5", isLast && "pb-2.5")}>
      {!named && start === 0 && (
        <span className="sr-only">{t("conversation.speaker", { name: memberName(author) })}</span>
      )}
      <Markdown text={shown} continues={start > 0} />
      {text !== null && isLast && (final || cut) && (
        <div className="-ms-1 mt-1.5 -mb-2 flex items-center gap-1.5 text-xs text-muted">
          <CopyButton text={text} label={t("conversation.copy")} />
          {cut && t("conversation.cut")}
        </div>
      )}
    </div>
  );
}
