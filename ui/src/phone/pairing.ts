import { createBackend } from "../api/backend";
import { draftsFor } from "../remote/drafts";
import { createLink } from "../remote/link";
import { remoteTransport } from "../remote/transport";
import { refuse } from "../remote/trouble";
import { newKeys } from "./channel";
import { hex, type PairingCode } from "./code";
import { forgetCredential, saveCredential, type Credential } from "./credential";
import { browser } from "./device";
import { dial } from "./dial";

/** A host that took a key, but whose answer was lost, lets the same key in again though the code is spent. */
let keys: Credential["own"] | undefined;

/** Any earlier pairing is replaced only once the new host has let this device in. */
export async function pair({ address, host, token }: PairingCode, earlier: Credential | undefined) {
  const credential = { address, host, own: (keys ??= newKeys()) };
  const { welcome, close } = await dial(credential, token);
  close();
  if (welcome.kind !== "phone" && welcome.kind !== "member") {
    keys = undefined;
    return refuse({ kind: "wrong_pairing_code" });
  }
  await saveCredential(credential);
  if (earlier && hex(earlier.host) !== hex(host)) draftsFor(hex(earlier.host)).clear();
  // Without it, a browser that is short of space may throw the credential away.
  void navigator.storage?.persist?.();
  location.reload();
}

export function connect(credential: Credential) {
  const id = hex(credential.host);
  const link = createLink(() => dial(credential));
  addEventListener("online", link.retry);
  document.addEventListener("visibilitychange", link.retry);

  async function leave() {
    await forgetCredential();
    draftsFor(id).clear();
    location.reload();
  }

  const address = new URL(credential.address).host;
  return createBackend(remoteTransport({ kind: "phone", address, link, leave }, id, browser));
}
