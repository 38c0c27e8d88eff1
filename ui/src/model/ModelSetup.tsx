import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useBackend } from "../api/backend";
import type { Provider, Role } from "../api/bindings";
import { BackButton } from "../kit/BackButton";
import { Loaded } from "../kit/states";
import { ConnectForm } from "./ConnectForm";
import { LocalModels } from "./local/LocalModels";
import { ProviderList } from "./ProviderList";

interface Props {
  purpose: Role;
  onConnected: () => void;
  onCancel?: () => void;
}

/** Where the model is, and then which one. */
export function ModelSetup({ purpose, onConnected, onCancel }: Props) {
  const { api } = useBackend();
  const providers = useQuery({ queryKey: ["providers"], queryFn: api.findProviders });
  const [chosen, setChosen] = useState<Provider | "download" | null>(null);
  const step = { purpose, onConnected, onBack: () => setChosen(null) };
  if (chosen === "download") return <LocalModels {...step} />;
  if (chosen) return <ConnectForm provider={chosen} {...step} />;
  return (
    <div className="space-y-4">
      <Loaded query={providers}>
        {(found) => (
          <ProviderList
            providers={found}
            searching={providers.isFetching}
            onSearch={() => void providers.refetch()}
            onChoose={setChosen}
            onDownload={purpose === "picture" || purpose === "embedding" ? undefined : () => setChosen("download")}
          />
        )}
      </Loaded>
      {onCancel && <BackButton onClick={onCancel} />}
    </div>
  );
}
