import { useTranslation } from "react-i18next";
import type { SyncChange } from "../api/bindings";
import { Badge } from "../kit/Badge";
import { ItemRow } from "../settings/ItemRow";

export function ChangeRows({ changes }: { changes: SyncChange[] }) {
  const { t } = useTranslation();
  return changes.map(({ kind, name, fate }, index) => (
    <ItemRow
      key={index}
      name={name}
      badges={<Badge>{t(`sync.kind.${kind}`)}</Badge>}
      about={<>{t(`sync.fate.${fate}`)}</>}
    />
  ));
}
