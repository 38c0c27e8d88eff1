import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../../api/backend";
import type { ModelSettings, Role } from "../../api/bindings";
import { keys } from "../../api/cache";
import { useOverview } from "../../api/overview";
import { ModelSetup } from "../../model/ModelSetup";
import { AccountKeys } from "./AccountKeys";
import { OverridesForm } from "./OverridesForm";
import { RoleGroup } from "./RoleGroup";

const ROLES = ["main", "fallback", "cheap", "picture", "embedding"] as const;

export function ModelsSection() {
  const { t } = useTranslation();
  const { cache, listen } = useBackend();
  const { accounts } = useOverview();
  const [choosing, setChoosing] = useState<Role | null>(null);
  const [overriding, setOverriding] = useState<ModelSettings | null>(null);

  // Runs change the state of keys, which nothing but this screen shows.
  useEffect(() => {
    const refresh = () => void cache.invalidateQueries({ queryKey: keys.overview });
    refresh();
    return listen((batch) => {
      if (batch.some(({ event }) => event.type === "activity" || event.type === "room")) refresh();
    });
  }, [cache, listen]);

  if (overriding) return <OverridesForm model={overriding} onDone={() => setOverriding(null)} />;
  if (choosing) {
    const done = () => setChoosing(null);
    return (
      <div className="space-y-3 border-t pt-4">
        <h4 className="font-medium">{t(`settings.model.role.${choosing}.choose`)}</h4>
        <ModelSetup purpose={choosing} onConnected={done} onCancel={done} />
      </div>
    );
  }
  return (
    <>
      {ROLES.map((role) => (
        <RoleGroup key={role} purpose={role} onChoose={() => setChoosing(role)} onOverride={setOverriding} />
      ))}
      {accounts.map((account) => (
        <AccountKeys key={account.base_url} account={account} />
      ))}
    </>
  );
}
