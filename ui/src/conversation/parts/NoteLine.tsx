import clsx from "clsx";
import {
  ArrowRightLeft,
  FoldVertical,
  ImageOff,
  ListX,
  Play,
  Redo2,
  Repeat,
  SquareTerminal,
  TriangleAlert,
  Undo2,
  type LucideIcon,
} from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import { purposeOf } from "../../always-on/purpose";
import type { Member } from "../../api/bindings";
import { describeCause, describeProblem, describeSwitch } from "../../i18n/problems";
import { PathList } from "../../kit/PathList";
import { PlainText } from "../../kit/PlainText";
import { CheckList } from "../../report/CheckList";
import { useNavigation } from "../../shell/navigation";
import { FloorReturnedLine } from "../../team/FloorLine";
import { memberName } from "../../team/members";
import { OutcomeLine } from "../../team/OutcomeLine";
import type { Note } from "../rows";
import { ExitCode } from "../steps/StepOutcome";
import { Verbatim } from "../steps/Verbatim";
import { Fold } from "./Fold";
import { Sentence } from "./Sentence";

/** Something that Majlis itself has to say about the run. */
export function NoteLine({ id, author, note }: { id: string; author: Member; note: Note }): ReactElement {
  const room = useNavigation((state) => state.room);
  const isPlainHost = typeof author === "string" && (room === null || purposeOf(room) === "ordinary");
  const { t } = useTranslation();
  switch (note.kind) {
    case "finished":
      return <OutcomeLine id={id} member={author} outcome={note} />;
    case "floor_returned":
      return <FloorReturnedLine by={author} />;
    case "job_ended":
      return (
        <Fold
          id={id}
          icon={<SquareTerminal />}
          summary={<Sentence text={t("note.jobEnded", { subject: note.command.split("\n")[0] })} />}
          aside={<ExitCode code={note.exit_code} />}
        >
          <Verbatim label={t("step.result")} text={note.text} />
        </Fold>
      );
    case "compacted":
      return (
        <Fold id={id} icon={<FoldVertical />} summary={<Sentence text={t("note.compacted")} />}>
          <div>
            <PlainText text={note.summary} />
          </div>
        </Fold>
      );
    case "switched":
      return (
        <Fold
          id={id}
          icon={<ArrowRightLeft />}
          summary={
            <span className="truncate">
              {describeSwitch(note)} · {describeCause(note.cause)}
            </span>
          }
        >
          <p className="wrap-anywhere">{describeProblem(note.cause)}</p>
        </Fold>
      );
    case "checked":
      return (
        <Fold id={id} icon={<ListX />} summary={<Sentence text={t("note.checkFailed")} />}>
          <CheckList checks={note.checks} />
        </Fold>
      );
    case "undone":
      return (
        <Fold
          id={id}
          icon={note.direction === "undo" ? <Undo2 className="mirrored" /> : <Redo2 className="mirrored" />}
          summary={<Sentence text={t(`note.${note.direction}`, { count: note.count })} />}
        >
          <PathList paths={note.paths} total={note.count} />
        </Fold>
      );
    case "resumed":
      return <Remark calm icon={Play} text={t("note.resumed")} />;
    case "nudge":
      return (
        <Remark
          icon={Repeat}
          text={isPlainHost ? t("note.nudge") : t("note.nudgeAgent", { name: memberName(author) })}
        />
      );
    case "pictures_refused":
      return <Remark icon={ImageOff} text={t("note.picturesRefused", { names: note.names })} />;
    case "damaged":
      return <Remark icon={TriangleAlert} text={t("note.damaged")} />;
  }
}

function Remark({ icon: Icon, text, calm }: { icon: LucideIcon; text: string; calm?: boolean }) {
  return (
    <p className="flex gap-2 py-1.5 text-sm wrap-anywhere text-muted">
      <Icon className={clsx("mt-[3px] size-3.5", !calm && "text-warn")} />
      {text}
    </p>
  );
}
