export interface PairingCode {
  address: string;
  /** The host's public key. */
  host: Uint8Array;
  token: string;
}

const KEY_BYTES = 32;
const TOKEN_BYTES = 16;

export const hex = (bytes: Uint8Array) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Takes `ADDRESS#BASE64URL`, alone or after a page's address, and however a scanner or a chat program passed it on. */
export function parseCode(typed: string): PairingCode | null {
  const bare = typed.replace(/\s/g, "");
  const [address = "", secret = ""] = bare.split(/#|%23/).slice(-2);
  try {
    const url = new URL(/^wss?%3A/i.test(address) ? decodeURIComponent(address) : address);
    const bytes = Uint8Array.from(atob(secret.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
    if (!/^wss?:$/.test(url.protocol) || bytes.length !== KEY_BYTES + TOKEN_BYTES) return null;
    return { address: url.href, host: bytes.slice(0, KEY_BYTES), token: hex(bytes.slice(KEY_BYTES)) };
  } catch {
    return null;
  }
}

/** Browsers keep an HTTPS page from any plain WebSocket but one to the device itself. */
export function isBarred(address: string, page = location.protocol) {
  const { protocol, hostname } = new URL(address);
  return page === "https:" && protocol === "ws:" && !/^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
