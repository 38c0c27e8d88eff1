import { Lightbulb } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Member } from "../../api/bindings";
import { PlainText } from "../../kit/PlainText";
import { useRoom } from "../roomContext";
import { streamOf } from "../roomState";
import { Fold } from "./Fold";

interface Props {
  author: Member;
  text: string | null;
}

export function Reasoning({ id, author, text }: Props & { id: string }) {
  const { t } = useTranslation();
  return (
    <Fold id={id} icon={<Lightbulb />} summary={t("conversation.reasoning")}>
      <Thoughts author={author} text={text} />
    </Fold>
  );
}

/** Apart from its fold, so that a folded line is not redrawn for each token. */
function Thoughts({ author, text }: Props) {
  const shown = useRoom((state) => text ?? streamOf(state, author).reasoning);
  return (
    <div>
      <PlainText text={shown.trim()} />
    </div>
  );
}
