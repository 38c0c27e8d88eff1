import type { Member } from "../../api/bindings";
import { Doing } from "../../team/Doing";
import { useRoom } from "../roomContext";
import { findSeat } from "../seats";

export function ActivityLine({ member }: { member: Member }) {
  const seat = useRoom((state) => findSeat(state.live, member));
  return (
    <p role="status" className="flex min-h-8 items-center gap-2 text-sm text-muted">
      <Doing member={member} seat={seat} />
    </p>
  );
}
