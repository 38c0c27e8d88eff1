import { useQuery } from "@tanstack/react-query";
import { ClipboardPaste, Plug, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { ConnectorForm, KnownConnector } from "../api/bindings";
import { Button } from "../kit/Button";
import { Empty, Loaded } from "../kit/states";
import { ItemList, ItemRow, OfferRow } from "../settings/ItemRow";
import { SettingRow } from "../settings/SettingRow";
import { ConnectorSwitch, Place, StateBadge } from "./ConnectorState";
import { BLANK_TRANSPORTS } from "./transports";
import { useConnectors } from "./useConnectors";

interface Props {
  onShow: (id: string) => void;
  onAdd: (forms: ConnectorForm[], known?: KnownConnector) => void;
  onPaste: () => void;
}

export function ConnectorList({ onShow, onAdd, onPaste }: Props) {
  const { t } = useTranslation();
  const connectors = useConnectors();
  return (
    <>
      <div className="flex flex-wrap gap-2">
        <Button small icon={Plus} onClick={() => onAdd([{ name: "", transport: BLANK_TRANSPORTS.remote }])}>
          {t("connectors.add")}
        </Button>
        <Button small icon={ClipboardPaste} onClick={onPaste}>
          {t("connectors.paste.open")}
        </Button>
      </div>
      <Loaded query={connectors}>
        {(all) =>
          all.length === 0 ? (
            <Empty icon={Plug} title={t("connectors.none")} hint={t("connectors.noneHint")} />
          ) : (
            <ItemList>
              {all.map((connector) => (
                <ItemRow
                  key={connector.id}
                  name={connector.name}
                  badges={<StateBadge connector={connector} />}
                  about={<Place connector={connector} />}
                  onOpen={() => onShow(connector.id)}
                >
                  <ConnectorSwitch connector={connector} />
                </ItemRow>
              ))}
            </ItemList>
          )
        }
      </Loaded>
      <Catalogue added={connectors.data?.map(({ id }) => id) ?? []} onChoose={(known) => onAdd([known.form], known)} />
    </>
  );
}

function Catalogue({ added, onChoose }: { added: string[]; onChoose: (known: KnownConnector) => void }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const known = useQuery({ queryKey: ["known-connectors"], queryFn: api.knownConnectors, staleTime: Infinity });
  return (
    <div className="space-y-2.5">
      <SettingRow label={t("connectors.catalogue")} hint={t("connectors.catalogueHint")} />
      <Loaded query={known}>
        {(all) => (
          <ItemList>
            {all
              .filter(({ form }) => !added.includes(form.name))
              .map(({ title, description, form }) => (
                <OfferRow
                  key={form.name}
                  name={title}
                  about={description}
                  onSetUp={() => onChoose({ title, description, form })}
                />
              ))}
          </ItemList>
        )}
      </Loaded>
    </div>
  );
}
