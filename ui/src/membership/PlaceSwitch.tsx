import { useQuery } from "@tanstack/react-query";
import { use, type ContextType } from "react";
import { useTranslation } from "react-i18next";
import { keys } from "../api/cache";
import { useIsLocal } from "../api/overview";
import { PlacesContext, useTeam } from "./places";

/** Between this computer's rooms and the team's, once it has joined one. */
export function PlaceSwitch() {
  const places = use(PlacesContext);
  return places && <Switch {...places} />;
}

function Switch({ local, show }: NonNullable<ContextType<typeof PlacesContext>>) {
  const { t } = useTranslation();
  const isLocal = useIsLocal();
  const team = useTeam(local).data;
  const waiting = useQuery(
    { queryKey: keys.questions, queryFn: local.api.questions, staleTime: Infinity },
    local.cache,
  );
  if (!team && isLocal) return null;
  const style =
    "flex h-7 grow items-center justify-center gap-1.5 rounded-md px-2 text-sm font-medium text-muted hover:text-ink aria-pressed:bg-thumb aria-pressed:text-ink aria-pressed:shadow-card";
  return (
    <div role="group" aria-label={t("membership.place")} className="mx-2 mb-2 flex rounded-lg bg-chosen/70 p-0.5">
      <button type="button" aria-pressed={isLocal} className={style} onClick={() => isLocal || show(null)}>
        {t("membership.here")}
        {!isLocal && Boolean(waiting.data?.length) && (
          <span role="img" aria-label={t("consent.waiting")} className="size-2 rounded-full bg-warn" />
        )}
      </button>
      <button type="button" aria-pressed={!isLocal} className={style} onClick={() => isLocal && team && show(team)}>
        {t("settings.team.title")}
      </button>
    </div>
  );
}
