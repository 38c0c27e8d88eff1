import { ShieldCheck, ShieldEllipsis, ShieldX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Fold } from "../conversation/parts/Fold";
import { Sentence } from "../conversation/parts/Sentence";
import type { Asked } from "../conversation/rows";
import { memberName } from "../team/members";
import { RequestDetails } from "./RequestDetails";

const ICONS = {
  once: ShieldCheck,
  this_run: ShieldCheck,
  deny: ShieldX,
  unanswered: ShieldEllipsis,
  waiting: ShieldEllipsis,
};

/** A request for consent in the conversation, with what came of it. */
export function ConsentLine({ id, asked: { asker, request, decision } }: { id: string; asked: Asked }) {
  const { t } = useTranslation();
  const outcome = decision ?? "waiting";
  const Icon = ICONS[outcome];
  const what = t(`consent.category.${request.category}.name`);
  return (
    <Fold
      id={id}
      icon={<Icon />}
      summary={<Sentence text={t(`consent.outcome.${outcome}`, { what })} />}
      aside={typeof asker !== "string" && <bdi className="name max-w-28!">{memberName(asker)}</bdi>}
    >
      <RequestDetails request={request} />
    </Fold>
  );
}
