import { RefreshCw } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { MarketSkill } from "../api/bindings";
import { keys } from "../api/cache";
import { useOverview, useSettingsChange } from "../api/overview";
import { useChange } from "../api/useChange";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { SettingRow } from "../settings/SettingRow";

/** The market at a git address, beside the one that comes with Majlis. */
export function MarketAddress() {
  const { t } = useTranslation();
  const { cache } = useBackend();
  const { market } = useOverview().settings.skills;
  const [typed, setTyped] = useState("");
  const change = useSettingsChange();
  const refresh = useChange<MarketSkill[]>(keys.market);

  function set(address: string | null) {
    refresh.reset();
    change.mutate((api) => api.setMarket(address), {
      onSuccess: () => void cache.invalidateQueries({ queryKey: keys.market }),
    });
  }

  return (
    <div className="space-y-3">
      <SettingRow label={t("market.another")} hint={t("market.anotherHint")} />
      {market ? (
        <div className="flex flex-wrap items-center justify-end gap-2 rounded-xl border py-2 ps-3.5 pe-2">
          <p className="min-w-0 grow basis-40 wrap-anywhere">
            <bdi dir="ltr">{market}</bdi>
          </p>
          <Button
            small
            icon={RefreshCw}
            busy={refresh.isPending}
            onClick={() => refresh.mutate((api) => api.market(true))}
          >
            {t("market.refresh")}
          </Button>
          <Button small busy={change.isPending} onClick={() => set(null)}>
            {t("common.remove")}
          </Button>
        </div>
      ) : (
        <Form className="flex items-end gap-2" onSubmit={() => set(typed.trim())}>
          <Field
            label={t("packages.address")}
            dir="ltr"
            placeholder="https://git.example.com/team/skills"
            value={typed}
            onChange={setTyped}
          />
          <Button type="submit" disabled={!typed.trim()} busy={change.isPending}>
            {t("common.add")}
          </Button>
        </Form>
      )}
      <ProblemNotice error={change.error ?? refresh.error} />
    </div>
  );
}
