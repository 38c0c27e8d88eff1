import { useTranslation } from "react-i18next";
import type { Member } from "../../api/bindings";
import { CopyButton } from "../../kit/CopyButton";
import { Markdown } from "../../markdown/Markdown";
import { memberName } from "../../team/members";
import { useRoom } from "../roomContext";
import { streamOf } from "../roomState";

interface Props {
  author: Member;
  /** The name is on show just above. */
  named?: boolean;
  text: string | null;
  cut: boolean;
  /** It answers the user, rather than announcing the next steps. */
  final: boolean;
}

export function Prose({ author, named, text, cut, final }: Props) {
  const { t } = useTranslation();
  const shown = useRoom((state) => text ?? streamOf(state, author).text);
  return (
    <div className="py-2.5">
      {!named && <span className="sr-only">{t("conversation.speaker", { name: memberName(author) })}</span>}
      <Markdown text={shown} />
      {(final || cut) && (
        <div className="-ms-1 mt-1.5 -mb-2 flex items-center gap-1.5 text-xs text-muted">
          <CopyButton text={shown} label={t("conversation.copy")} />
          {cut && t("conversation.cut")}
        </div>
      )}
    </div>
  );
}
