import { AtSign, Inbox, MessageCircle } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Trigger } from "../../api/bindings";
import { Fold } from "../../conversation/parts/Fold";
import { Sentence } from "../../conversation/parts/Sentence";
import { Paged } from "../../kit/Paged";
import { PlainText } from "../../kit/PlainText";
import { directionOf } from "../../text/direction";
import { Moment } from "../Moment";
import { Origin } from "./Origin";

/** A run that is longer than this is folded. */
const UNFOLDED = 3;

/** Triggers with nothing between them. The last stays in sight, since what follows most often answers it. */
export function TriggerRun({ id, triggers }: { id: string; triggers: Trigger[] }) {
  const { t } = useTranslation();
  const folded = triggers.length > UNFOLDED ? triggers.slice(0, -1) : [];
  const lines = (some: Trigger[]) => some.map((trigger) => <TriggerLine key={trigger.number} trigger={trigger} />);
  const sources = [...new Set(folded.map(({ source }) => source))];
  return (
    <div className="pt-2">
      {folded.length > 0 && (
        <Fold
          id={id}
          icon={<Inbox />}
          summary={<Sentence text={t("arrival.run", { total: folded.length, sources })} />}
        >
          <Paged items={folded} first={20}>
            {(shown) => <div>{lines(shown)}</div>}
          </Paged>
        </Fold>
      )}
      {lines(triggers.slice(folded.length))}
    </div>
  );
}

export function TriggerLine({ trigger }: { trigger: Trigger }) {
  const { number, text, at, is_addressed } = trigger;
  return (
    <Fold
      id={`trigger-${number}`}
      icon={is_addressed ? <AtSign className="text-accent" /> : <MessageCircle />}
      summary={
        <span className="flex min-w-0 items-baseline gap-2">
          <span className="flex max-w-32 shrink-0 sm:max-w-64">
            <Origin brief trigger={trigger} />
          </span>
          <bdi dir={directionOf(text)} className="truncate text-soft">
            {text}
          </bdi>
        </span>
      }
    >
      <div className="space-y-1">
        <div className="flex items-baseline gap-2 text-muted">
          <Origin trigger={trigger} />
          <bdi className="text-xs">t{number}</bdi>
          <Moment at={at} />
        </div>
        <PlainText text={text} />
      </div>
    </Fold>
  );
}
