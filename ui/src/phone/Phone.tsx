import { useEffect } from "react";
import { create } from "zustand";
import type { Backend } from "../api/backend";
import { App } from "../App";
import { useAppearance } from "../shell/useAppearance";
import type { Credential } from "./credential";
import { storedAppearance } from "./device";
import { PairScreen } from "./PairScreen";

const useOffer = create(() => ({ code: "" }));

/** Moves a code out of the address bar, where the history and a shared link would keep it. */
function takeOffer() {
  if (!location.hash) return;
  useOffer.setState({ code: location.hash.slice(1) });
  history.replaceState(null, "", location.pathname + location.search);
}

export function Phone({ paired, backend }: { paired: Credential | undefined; backend: Backend | undefined }) {
  const { code } = useOffer();
  useEffect(() => {
    takeOffer();
    addEventListener("hashchange", takeOffer);
    return () => removeEventListener("hashchange", takeOffer);
  }, []);
  if (backend && !code) return <App backend={backend} appearance={storedAppearance()} />;
  return <Unpaired key={code} code={code} paired={paired} />;
}

function Unpaired({ code, paired }: { code: string; paired: Credential | undefined }) {
  useAppearance(storedAppearance());
  return <PairScreen offered={code} paired={paired} onCancel={() => useOffer.setState({ code: "" })} />;
}
