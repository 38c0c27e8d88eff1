import { createBackend, type Backend } from "../api/backend";
import type { Envelope, Team } from "../api/bindings";
import { keys } from "../api/cache";
import type { Remote, TeamBridge } from "../api/transport";
import { createLink, type Line } from "../remote/link";
import { remoteTransport } from "../remote/transport";
import { LinkTrouble, refuse } from "../remote/trouble";

export const hostOfTeam = ({ address }: Team) => /\/\/([^/]+)/.exec(address)?.[1] ?? address;

async function dial({ api, listen }: Backend, bridge: TeamBridge): Promise<Line> {
  const team = await api.team();
  if (!team) return refuse({ kind: "not_paired" });
  if (team.problem?.kind === "unreachable") throw new LinkTrouble("unreachable", hostOfTeam(team));
  if (team.problem) return refuse(team.problem);
  let lose = () => {};
  const lost = new Promise<void>((resolve) => (lose = resolve));
  const look = () => void api.team().then((now) => now?.problem === null || lose(), lose);
  const stopLooking = listen((batch) => batch.some(({ event }) => event.type === "devices") && look());

  const follow = (onBatch: (batch: Envelope[]) => void) =>
    new Promise<void>((resolve, reject) => {
      void lost.then(() => reject(new LinkTrouble("unreachable", hostOfTeam(team))));
      bridge.follow((batch) => (batch.length > 0 ? resolve(onBatch(batch)) : lose())).catch(reject);
    });

  let isClosed = false;
  function close() {
    if (isClosed) return;
    isClosed = true;
    stopLooking();
    void bridge.unfollow();
    lose();
  }
  return { call: bridge.call, follow, lost, close };
}

/** The team's rooms, in this computer's appearance. */
export function createTeamBackend(local: Backend, bridge: TeamBridge, team: Team, leave: Remote["leave"]) {
  const { api, cache, host } = local;
  const link = createLink(() => dial(local, bridge));
  return createBackend(
    remoteTransport({ kind: "window", address: hostOfTeam(team), link, leave }, team.address, {
      openLink: host.openLink,
      notify: host.notify,
      appearance: async () => (await api.overview()).settings.appearance,
      setAppearance: async (appearance) => cache.setQueryData(keys.overview, await api.setAppearance(appearance)),
    }),
  );
}
