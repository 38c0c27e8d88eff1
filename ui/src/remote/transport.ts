import type { Appearance, Call, Overview, RoomId, RoomView, Said } from "../api/bindings";
import type { Host, Remote, Transport } from "../api/transport";
import { confirmSends } from "./confirmSends";
import { draftsFor } from "./drafts";
import { refuse } from "./trouble";

/** What belongs to this device, and not to the host that it follows. */
export interface Device extends Pick<Host, "openLink" | "notify"> {
  appearance: () => Promise<Appearance>;
  setAppearance: (appearance: Appearance) => Promise<unknown>;
}

/** The UI over a link. Drafts, kept under `hostId`, and the appearance never leave the device. */
export function remoteTransport(remote: Remote, hostId: string, device: Device): Transport {
  const ask = confirmSends(remote.link);
  const drafts = draftsFor(hostId);
  let overview: Overview;
  const asShownHere = async () => ({
    ...overview,
    settings: { ...overview.settings, appearance: await device.appearance() },
  });

  const call: Call = async (method, params) => {
    const { room, draft, appearance } = params as { room: RoomId | null; draft: Said; appearance: Appearance };
    switch (method) {
      case "overview":
        overview = (await ask(method, params)) as Overview;
        return asShownHere();
      case "set_appearance":
        return device.setAppearance(appearance).then(asShownHere);
      case "open_room":
        return { ...((await ask(method, params)) as RoomView), draft: drafts.read(room) };
      case "draft":
        return drafts.read(room);
      case "save_draft":
        return drafts.save(room, draft);
      default:
        return ask(method, params);
    }
  };

  const atHost = () => refuse({ kind: "only_at_host" });
  const host: Host = {
    openLink: device.openLink,
    notify: device.notify,
    pickFolder: atHost,
    pickFiles: atHost,
    pickSavePath: atHost,
    openFile: atHost,
    revealFile: atHost,
    setTray: () => Promise.resolve(),
    onFileDrag: () => () => {},
  };
  return { call, subscribe: remote.link.subscribe, host, remote };
}
