import { Ellipsis, RefreshCw, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Package } from "../api/bindings";
import { keys } from "../api/cache";
import { useChange } from "../api/useChange";
import { Button } from "../kit/Button";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { IconButton } from "../kit/IconButton";
import { Menu } from "../kit/Menu";
import { Names } from "../kit/Names";
import { Notice } from "../kit/Notice";
import { toastProblem } from "../kit/toastProblem";
import { Toggle } from "../kit/Toggle";
import { fetchOffer } from "./offering";
import { Source } from "./Source";

export function PackageRow({ installed }: { installed: Package }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const change = useChange<Package[]>(keys.packages);
  const [confirming, setConfirming] = useState(false);
  const { name, is_on, skills, programs, dependencies } = installed;
  const fetchAgain = () => void fetchOffer(name, () => api.offerUpdate(name));
  return (
    <li className="space-y-2.5 px-3.5 py-3">
      <div className="-me-1.5 flex items-center gap-1.5">
        <div className="min-w-0 grow">
          <bdi className="name font-medium">{name}</bdi>
          <Source of={installed} />
        </div>
        <Toggle
          label={t("common.use", { name })}
          on={is_on}
          onChange={(on) => change.mutate(() => api.switchPackage(name, on), { onError: toastProblem })}
        />
        <Menu
          trigger={<IconButton icon={Ellipsis} label={t("rooms.actionsFor", { title: name })} />}
          actions={[
            { label: t("packages.check"), icon: RefreshCw, run: fetchAgain },
            { label: t("common.removeAsking"), icon: Trash2, danger: true, run: () => setConfirming(true) },
          ]}
        />
      </div>
      <Names label={t("packages.skills")} names={skills} />
      <Names label={t("packages.programs")} names={programs} />
      {dependencies && !dependencies.is_approved && (
        <Notice
          tone="info"
          action={
            <Button small onClick={fetchAgain}>
              {t("packages.dependencies.later")}
            </Button>
          }
        >
          {t("packages.dependencies.missing")}
        </Notice>
      )}
      {confirming && (
        <ConfirmRemoval
          title={t("packages.remove.title")}
          warning={t("packages.remove.warning", { name })}
          confirm={t("packages.remove.confirm")}
          remove={() => change.mutateAsync(() => api.removePackage(name))}
          onClose={() => setConfirming(false)}
        />
      )}
    </li>
  );
}
