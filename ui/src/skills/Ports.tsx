import { useTranslation } from "react-i18next";
import type { Port } from "../api/bindings";
import { Badge } from "../kit/Badge";
import { ItemList, ItemRow } from "../settings/ItemRow";

/** What a skill declares that it takes, or that it makes. */
export function Ports({ label, ports }: { label: string; ports: Port[] }) {
  const { t } = useTranslation();
  if (ports.length === 0) return null;
  return (
    <div className="space-y-1">
      <p className="caption">{label}</p>
      <ItemList>
        {ports.map(({ name, kind, description, is_optional }) => (
          <ItemRow
            key={name}
            name={name}
            badges={
              <>
                <Badge>{t(`skills.port.${kind}`)}</Badge>
                {is_optional && <span className="text-xs text-muted">{t("skills.optional")}</span>}
              </>
            }
            about={<bdi className="block w-fit">{description}</bdi>}
          />
        ))}
      </ItemList>
    </div>
  );
}
