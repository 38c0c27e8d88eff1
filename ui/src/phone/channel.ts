import Noise from "noise-handshake";
import Cipher from "noise-handshake/cipher";
import type { Credential } from "./credential";

const PROLOGUE = new TextEncoder().encode("majlis link 1");
/** Noise's limit, less the tag and the mark. */
const LARGEST_PIECE = 65_535 - 16 - 1;
const LARGEST_MESSAGE = 64 << 20;
const PULSES_APART = 5000;
const SILENCE = 20_000;

/** The first byte of a frame's plain text. */
const [LAST, MORE, PULSE] = [0, 1, 2];

export const newKeys = () => new Noise("IK", true).s;

interface Listener {
  /** The host has proved its key, and messages can be sent. */
  onOpen: () => void;
  onMessage: (message: unknown) => void;
  onClose: () => void;
}

/** Whole messages, encrypted and in order, as docs/link.md has it. A frame that is altered or out of turn ends it. */
export function openChannel({ address, host, own }: Credential, { onOpen, onMessage, onClose }: Listener) {
  const noise = new Noise("IK", true, own);
  noise.initialise(PROLOGUE, host);
  const socket = new WebSocket(address);
  socket.binaryType = "arraybuffer";
  const decoder = new TextDecoder();
  let ciphers: { out: Cipher; in: Cipher } | undefined;
  let message = { text: "", bytes: 0 };
  let heard = Date.now();

  function write(mark: number, piece: Uint8Array = new Uint8Array()) {
    if (!ciphers || socket.readyState !== WebSocket.OPEN) return;
    const plain = new Uint8Array(1 + piece.length);
    plain[0] = mark;
    plain.set(piece, 1);
    socket.send(ciphers.out.encrypt(plain));
  }

  function read(frame: Uint8Array) {
    heard = Date.now();
    if (!ciphers) {
      noise.recv(frame);
      ciphers = { out: new Cipher(noise.tx), in: new Cipher(noise.rx) };
      return onOpen();
    }
    const plain = ciphers.in.decrypt(frame);
    // A page in the background has its timers slowed, but is still given its messages.
    if (plain[0] === PULSE) return write(PULSE);
    message.bytes += plain.length - 1;
    if (message.bytes > LARGEST_MESSAGE) return close();
    message.text += decoder.decode(plain.subarray(1), { stream: plain[0] === MORE });
    if (plain[0] === MORE) return;
    const { text } = message;
    message = { text: "", bytes: 0 };
    onMessage(JSON.parse(text));
  }

  function send(message: unknown) {
    const bytes = new TextEncoder().encode(JSON.stringify(message));
    for (let at = 0; at < bytes.length; at += LARGEST_PIECE)
      write(at + LARGEST_PIECE < bytes.length ? MORE : LAST, bytes.subarray(at, at + LARGEST_PIECE));
  }

  /** By the clock, since no timer runs while a phone sleeps. */
  const pulse = () => (Date.now() - heard > SILENCE ? close() : write(PULSE));
  const timer = setInterval(pulse, PULSES_APART);
  const listening = new AbortController();
  const until = { signal: listening.signal };

  /** It does not wait for the other end, which may be gone. */
  function close() {
    if (listening.signal.aborted) return;
    listening.abort();
    clearInterval(timer);
    socket.close();
    onClose();
  }

  function receive({ data }: MessageEvent<ArrayBuffer>) {
    try {
      read(new Uint8Array(data));
    } catch {
      close();
    }
  }

  socket.addEventListener("open", () => socket.send(noise.send()), until);
  socket.addEventListener("message", receive, until);
  socket.addEventListener("close", close, until);
  document.addEventListener("visibilitychange", pulse, until);
  addEventListener("offline", close, until);
  return { send, close };
}
