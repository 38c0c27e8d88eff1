import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Budget, Team } from "../api/bindings";
import { useOverview, useSettingsChange } from "../api/overview";
import { Badge } from "../kit/Badge";
import { Button } from "../kit/Button";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { ProblemNotice } from "../kit/Notice";
import { ProgressBar } from "../kit/ProgressBar";
import { Loaded } from "../kit/states";
import { AT_THE_TEAM } from "../model/models";
import { draftsFor } from "../remote/drafts";
import { SettingRow } from "../settings/SettingRow";
import { JoinForm } from "./JoinForm";
import { useTeam } from "./places";
import { hostOfTeam } from "./teamBackend";

export function TeamSection() {
  return <Loaded query={useTeam(useBackend())}>{(team) => (team ? <Joined team={team} /> : <JoinForm />)}</Loaded>;
}

function Joined({ team }: { team: Team }) {
  const { name, address, problem, offer, budget } = team;
  const { t } = useTranslation();
  const { api, cache } = useBackend();
  const isInUse = useOverview().settings.models.main?.base_url === AT_THE_TEAM;
  const change = useSettingsChange();
  const [leaving, setLeaving] = useState(false);

  async function leave() {
    await api.leaveTeam();
    draftsFor(address).clear();
    await cache.invalidateQueries();
  }

  return (
    <>
      <SettingRow label={t("membership.joinedAs", { name })} hint={hostOfTeam(team)}>
        <Badge tone={problem ? "plain" : "good"}>{t(problem ? "devices.offline" : "devices.online")}</Badge>
      </SettingRow>
      <ProblemNotice error={problem ?? change.error} />
      {!problem && (
        <SettingRow
          label={t("membership.model")}
          hint={offer ? t("membership.modelHint", { model: offer.main }) : t("membership.noModel")}
        >
          {isInUse ? (
            <Badge tone="accent">{t("membership.inUse")}</Badge>
          ) : (
            offer && (
              <Button small busy={change.isPending} onClick={() => change.mutate((api) => api.useTeamModel())}>
                {t("membership.use")}
              </Button>
            )
          )}
        </SettingRow>
      )}
      {offer && budget && <Spending budget={budget} />}
      <SettingRow label={t("membership.leave")} hint={t("membership.leaveHint")}>
        <Button small onClick={() => setLeaving(true)}>
          {t("membership.leaveAsking")}
        </Button>
      </SettingRow>
      {leaving && (
        <ConfirmRemoval
          title={t("membership.leave")}
          warning={t("membership.leaveHint")}
          confirm={t("membership.leave")}
          remove={leave}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}

function Spending({ budget: { tokens_today: used, daily_tokens: limit } }: { budget: Budget }) {
  const { t } = useTranslation();
  return (
    <div className="space-y-2.5">
      <SettingRow
        label={t("membership.today")}
        hint={limit === null ? t("membership.unlimited", { used }) : t("membership.spent", { used, limit })}
      />
      {limit !== null && <ProgressBar label={t("membership.today")} done={used} total={limit} />}
    </div>
  );
}
