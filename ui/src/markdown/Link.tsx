import { use, type ReactNode } from "react";
import { useBackend } from "../api/backend";
import { RoomContext } from "../conversation/roomContext";
import { toastProblem } from "../kit/toastProblem";
import { showFile } from "../shell/navigation";
import { fileOf, hostOf } from "../text/paths";

interface Props {
  url: string;
  children: ReactNode;
}

/** A web or mail address opens in the system's browser, and a room's file in its panel. Anything else stays text. */
export function Link({ url, children }: Props) {
  const isInRoom = use(RoomContext) !== null;
  if (hostOf(url) || url.startsWith("mailto:")) return <WebLink url={url}>{children}</WebLink>;
  const path = isInRoom && fileOf(url);
  if (!path) return children;
  return (
    <button
      type="button"
      title={path}
      onClick={() => showFile(path)}
      className="text-start text-accent underline underline-offset-2"
    >
      {children}
    </button>
  );
}

function WebLink({ url, children }: Props) {
  const { host } = useBackend();
  return (
    <a
      href={url}
      title={url}
      onAuxClick={(event) => event.preventDefault()}
      onClick={(event) => {
        event.preventDefault();
        host.openLink(url).catch(toastProblem);
      }}
    >
      {children}
    </a>
  );
}
