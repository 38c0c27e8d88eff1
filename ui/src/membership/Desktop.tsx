import { QueryClientProvider } from "@tanstack/react-query";
import { useState } from "react";
import { useAnnouncements } from "../always-on/useAnnouncements";
import { useTray } from "../always-on/useTray";
import { BackendContext, type Backend } from "../api/backend";
import type { Overview, Team } from "../api/bindings";
import { keys } from "../api/cache";
import type { TeamBridge } from "../api/transport";
import { App } from "../App";
import { useNavigation } from "../shell/navigation";
import { PlacesContext } from "./places";
import { createTeamBackend } from "./teamBackend";

/** The window, which shows either this computer's rooms or its team's. */
export function Desktop({ local, bridge }: { local: Backend; bridge: TeamBridge }) {
  const [away, setAway] = useState<Backend | null>(null);

  function arrive(backend: Backend | null) {
    useNavigation.setState({ room: null, page: null, panel: null, dialog: null, drawer: false });
    setAway(backend);
  }

  function visit(team: Team) {
    const backend: Backend = createTeamBackend(local, bridge, team, () => Promise.resolve(comeBack(backend)));
    arrive(backend);
  }

  function comeBack(from: Backend | null) {
    from?.remote?.link.stop();
    arrive(null);
  }

  const appearance = local.cache.getQueryData<Overview>(keys.overview)?.settings.appearance;
  return (
    <PlacesContext value={{ local, show: (team) => (team ? visit(team) : comeBack(away)) }}>
      <App key={away ? "team" : "here"} backend={away ?? local} appearance={appearance} />
      {away && (
        <BackendContext value={local}>
          <QueryClientProvider client={local.cache}>
            <Meanwhile />
          </QueryClientProvider>
        </BackendContext>
      )}
    </PlacesContext>
  );
}

/** This computer goes on working while the team is on show. */
function Meanwhile() {
  useTray();
  useAnnouncements();
  return null;
}
