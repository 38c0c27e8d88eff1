import { memo, type ReactElement } from "react";
import { ArrivalView } from "../always-on/arrivals/ArrivalView";
import { TriggerRun } from "../always-on/arrivals/TriggerRun";
import { ConsentLine } from "../consent/ConsentLine";
import { RunCard } from "../report/RunCard";
import { HandOffLine } from "../team/FloorLine";
import { MemberTag } from "../team/MemberTag";
import { TaskGrid } from "../team/TaskGrid";
import { WorkerLine } from "../team/WorkerLine";
import { ActivityLine } from "./parts/ActivityLine";
import { NoteLine } from "./parts/NoteLine";
import { Prose } from "./parts/Prose";
import { Reasoning } from "./parts/Reasoning";
import { SaidBubble } from "./parts/SaidBubble";
import type { Row } from "./rows";
import { StepLine } from "./steps/StepLine";

/**
 * WebKit measures a row that is mounted during a resize as zero by zero, unless it has been laid out first.
 * The list would believe that, and drop the row for good.
 */
const layOut = (row: HTMLElement | null) => void row?.getBoundingClientRect();

export const RowView = memo(function RowView({ row }: { row: Row }) {
  return (
    // The list ignores the pointer while it scrolls, which during a stream is all the time.
    <div ref={layOut} data-row={row.kind} className="column pointer-events-auto">
      {row.introduces && (
        <p className={row.kind === "prose" ? "-mb-1 pt-3" : "pt-3 pb-0.5"}>
          <MemberTag member={row.author} />
        </p>
      )}
      {partFor(row)}
    </div>
  );
});

function partFor(row: Row): ReactElement {
  switch (row.kind) {
    case "said":
      return <SaidBubble sent={row.sent} />;
    case "triggers":
      return <TriggerRun id={row.key} triggers={row.triggers} />;
    case "arrival":
      return <ArrivalView id={row.key} arrival={row.arrival} />;
    case "reasoning":
      return <Reasoning id={row.key} author={row.author} text={row.text} />;
    case "prose":
      return (
        <Prose
          author={row.author}
          named={row.introduces}
          text={row.text}
          part={row.part}
          cut={row.cut}
          final={row.final}
        />
      );
    case "step":
      return <StepLine id={row.key} step={row.step} />;
    case "tasks":
      return <TaskGrid id={row.key} tasks={row.tasks} />;
    case "worker":
      return <WorkerLine work={row.work} />;
    case "hand_off":
      return <HandOffLine to={row.work.member} />;
    case "note":
      return <NoteLine id={row.key} author={row.author} note={row.note} />;
    case "report":
      return <RunCard id={row.key} card={row.card} />;
    case "consent":
      return <ConsentLine id={row.key} asked={row.asked} />;
    case "activity":
      return <ActivityLine member={row.author} />;
  }
}
