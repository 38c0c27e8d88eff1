import { useMutation } from "@tanstack/react-query";
import { ChevronRight, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Source } from "../api/bindings";
import { useOverview } from "../api/overview";
import { formatMoment, formatTokens } from "../i18n/format";
import { Badge } from "../kit/Badge";
import { Button } from "../kit/Button";
import { Facts } from "../kit/Facts";
import { toastProblem } from "../kit/toastProblem";
import { ItemList, ItemRow } from "../settings/ItemRow";
import { SettingGroup } from "../settings/SettingGroup";
import { Subpage } from "../settings/Subpage";
import { closeDialog, showAlwaysOn } from "../shell/navigation";
import { hasSenders, ICONS, KINDS, ownZone, type Kind } from "./kinds";

const TONES = { off: "plain", connecting: "plain", connected: "good", disconnected: "bad" } as const;

interface Props {
  sources: Source[];
  onAdd: () => void;
  onEdit: (source: Source) => void;
}

export function SourceList({ sources, onAdd, onEdit }: Props) {
  const { t } = useTranslation();
  const add = (
    <Button small icon={Plus} onClick={onAdd}>
      {t("sources.add")}
    </Button>
  );
  return (
    <SettingGroup
      label={t("sources.title")}
      hint={t(sources.length ? "sources.hint" : "sources.noneHint")}
      action={add}
    >
      {sources.map((source) => (
        <SourceRow key={source.settings.name} source={source} onOpen={() => onEdit(source)} />
      ))}
    </SettingGroup>
  );
}

function SourceRow({
  source: { settings, state, tokens_today, next_runs },
  onOpen,
}: {
  source: Source;
  onOpen: () => void;
}) {
  const {
    t,
    i18n: { language },
  } = useTranslation();
  const usual = useOverview().settings.always_on.daily_tokens;
  const budget = settings.daily_tokens ?? usual;
  const badges = (
    <>
      <Badge tone={TONES[state.kind]}>
        {t(`sources.state.${settings.policy === "ignore" ? "paused" : state.kind}`)}
      </Badge>
      {hasSenders(settings.kind) && settings.allow.length === 0 && <Badge tone="warn">{t("sources.nobody")}</Badge>}
      {tokens_today >= budget && <Badge tone="warn">{t("sources.overBudget")}</Badge>}
    </>
  );
  const used = t("sources.used", {
    used: formatTokens(tokens_today, language),
    budget: formatTokens(budget, language),
  });
  const about = (
    <>
      <Facts facts={[t(`sources.${settings.kind}.title`), used]} />
      {settings.kind === "schedule" && (
        <span className="block">
          {next_runs.length === 0 ? (
            t("sources.noRuns")
          ) : (
            <>
              {t(settings.zone === ownZone() ? "sources.nextRuns" : "sources.nextRunsHere")}{" "}
              <Facts facts={next_runs.map((at) => formatMoment(at, language))} />
            </>
          )}
        </span>
      )}
      {state.kind === "disconnected" && (
        <span className="block text-bad">
          {t("sources.down", { time: formatMoment(state.since, language), detail: state.detail })}
        </span>
      )}
    </>
  );
  return (
    <ItemRow name={settings.name} badges={badges} about={about} onOpen={onOpen}>
      {settings.kind === "schedule" && state.kind === "connected" && settings.policy !== "ignore" && (
        <RunNow name={settings.name} />
      )}
    </ItemRow>
  );
}

/** Lets the user see a schedule work, and answer what it asks, before it runs with nobody there. */
function RunNow({ name }: { name: string }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const run = useMutation({
    mutationFn: () => api.runSchedule(name),
    onSuccess() {
      closeDialog();
      showAlwaysOn("jobs");
    },
    onError: toastProblem,
  });
  return (
    <Button small aria-label={`${t("sources.runNow")}: ${name}`} busy={run.isPending} onClick={() => run.mutate()}>
      {t("sources.runNow")}
    </Button>
  );
}

export function KindChoice({ onChoose, onBack }: { onChoose: (kind: Kind) => void; onBack: () => void }) {
  const { t } = useTranslation();
  return (
    <Subpage title={t("sources.add")} onBack={onBack}>
      <ItemList>
        {KINDS.map((kind) => {
          const Icon = ICONS[kind];
          return (
            <li key={kind} className="p-1">
              <button type="button" className="list-row gap-3! py-1.5" onClick={() => onChoose(kind)}>
                <Icon className="text-muted" />
                <span className="min-w-0 grow">
                  <span className="block font-medium">{t(`sources.${kind}.title`)}</span>
                  <span className="block text-sm text-muted">{t(`sources.${kind}.about`)}</span>
                </span>
                <ChevronRight className="mirrored text-muted" />
              </button>
            </li>
          );
        })}
      </ItemList>
    </Subpage>
  );
}
