import { ShieldCheck, ShieldEllipsis, ShieldX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Fold } from "../conversation/parts/Fold";
import { Sentence } from "../conversation/parts/Sentence";
import type { Asked } from "../conversation/rows";
import { memberName } from "../team/members";
import { RequestDetails } from "./RequestDetails";
import { describeOutcome } from "./requests";

const ICONS = {
  once: ShieldCheck,
  this_run: ShieldCheck,
  always: ShieldCheck,
  deny: ShieldX,
  unanswered: ShieldEllipsis,
  waiting: ShieldEllipsis,
};

/** A request for consent in the conversation, with what came of it. */
export function ConsentLine({ id, asked: { asker, request, decision } }: { id: string; asked: Asked }) {
  // The sentence must be worded again when the language changes.
  useTranslation();
  const outcome = decision ?? "waiting";
  const Icon = ICONS[outcome];
  return (
    <Fold
      id={id}
      icon={<Icon />}
      summary={<Sentence text={describeOutcome(request, outcome)} />}
      aside={typeof asker !== "string" && <bdi className="name max-w-28!">{memberName(asker)}</bdi>}
    >
      <RequestDetails request={request} />
    </Fold>
  );
}
