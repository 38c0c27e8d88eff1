import { useTranslation } from "react-i18next";
import type { Connector } from "../api/bindings";
import { Badge } from "../kit/Badge";
import { Paged } from "../kit/Paged";
import { ItemList, ItemRow } from "../settings/ItemRow";
import { SettingRow } from "../settings/SettingRow";

export function ConnectorTools({ connector: { tools, has_resources } }: { connector: Connector }) {
  const { t } = useTranslation();
  // Those that are left out come first, or the page's end could hide them.
  const sorted = tools.toSorted((a, b) => Number(a.left_out === null) - Number(b.left_out === null));
  const hint = t(tools.length > 0 ? "connectors.tools.hint" : "connectors.tools.none");
  return (
    <div className="space-y-2.5">
      <SettingRow
        label={t("agents.tools.label")}
        hint={has_resources ? `${hint} ${t("connectors.tools.resources")}` : hint}
      />
      <Paged items={sorted} first={5}>
        {(shown) => (
          <ItemList>
            {shown.map(({ name, description, left_out }, index) => (
              <ItemRow
                key={index}
                name={name}
                badges={left_out !== null && <Badge tone="warn">{t("connectors.tools.leftOut")}</Badge>}
                about={
                  left_out === null ? description : <>{t("connectors.tools.leftOutBecause", { detail: left_out })}</>
                }
              />
            ))}
          </ItemList>
        )}
      </Paged>
    </div>
  );
}
