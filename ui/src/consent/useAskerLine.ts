import { useTranslation } from "react-i18next";
import { useJob } from "../always-on/jobs/useJobs";
import { purposeOf } from "../always-on/purpose";
import type { Question } from "../api/bindings";
import { useRooms } from "../rooms/useRooms";
import { commanderName, memberName } from "../team/members";

const LONGEST_TASK = 90;

/** Who asks, and in which room or job. */
export function useAskerLine({ room, asker, request }: Question): string {
  const { t } = useTranslation();
  const listed = useRooms("").data?.find((hit) => hit.room.id === room)?.room.title;
  const task = [...(useJob(room)?.task.replace(/\s+/g, " ") ?? "")];
  const purpose = purposeOf(room);
  const job = task.slice(0, LONGEST_TASK).join("") + (task.length > LONGEST_TASK ? "…" : "");
  const title = purpose === "ordinary" ? listed || t("rooms.untitled") : job || t("alwaysOn.title");
  const name = asker === "commander" || purpose === "job" ? commanderName(room) : memberName(asker);

  if (request.category === "input") return t("consent.asker.connector", { name, room: title });
  if (job) return t("consent.asker.job", { name, job });
  if (typeof asker === "string" && purpose === "ordinary") return t(`consent.asker.${asker}`, { room: title });
  return t("consent.asker.agent", { name, room: title });
}
