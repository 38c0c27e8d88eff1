import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:https";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { WebSocket, WebSocketServer } from "ws";

const BUNDLE = resolve(import.meta.dirname, "../../ui/dist-phone");
const FOLDER = "/apps/majlis/";
const TYPES: Record<string, string> = { "": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** What lies between a phone and a relay: a site that serves the page, and a proxy with TLS that records every frame. */
export class Internet {
  /** Unmasked, in both directions: all that the relay passes on. */
  readonly frames: Buffer[] = [];
  /** The requests to the site that were not for the page. */
  readonly strays: string[] = [];
  private isDown = false;
  private readonly site: Server;
  private readonly proxy: Server;
  private readonly sockets: WebSocketServer;

  /** `relay` is its host and port. */
  constructor(relay: string) {
    const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=majlis.test -keyout -";
    const pem = execFileSync("openssl", request.split(" "), { stdio: "pipe" });
    this.site = createServer({ key: pem, cert: pem }, ({ url = "" }, response) => {
      if (!url.startsWith(FOLDER)) this.strays.push(url);
      const name = url.slice(FOLDER.length);
      const headers = {
        "content-type": TYPES[extname(name)] ?? "application/octet-stream",
        "cache-control": "no-store",
      };
      readFile(join(BUNDLE, name || "index.html")).then(
        (bytes) => response.writeHead(200, headers).end(bytes),
        () => response.writeHead(404).end(),
      );
    });
    this.proxy = createServer({ key: pem, cert: pem });
    this.sockets = new WebSocketServer({ server: this.proxy, verifyClient: () => !this.isDown });
    this.sockets.on("connection", (phone, { url }) => {
      const host = new WebSocket(`ws://${relay}${url}`);
      phone.pause();
      host.on("open", () => phone.resume());
      this.pass(phone, host);
      this.pass(host, phone);
    });
  }

  async start() {
    for (const server of [this.site, this.proxy]) await once(server.listen(0, "127.0.0.1"), "listening");
  }

  get page() {
    return `https://pages.test:${portOf(this.site)}${FOLDER}`;
  }

  /** The same code, by way of the proxy. The host itself would not trust its certificate. */
  proxied(code: string) {
    return code.replace(/^ws:\/\/[^/]+/, `wss://relay.test:${portOf(this.proxy)}`);
  }

  cut() {
    this.isDown = true;
    this.sockets.clients.forEach((socket) => socket.terminate());
  }

  mend() {
    this.isDown = false;
  }

  stop() {
    this.cut();
    for (const server of [this.site, this.proxy]) server.close().closeAllConnections();
  }

  private pass(from: WebSocket, to: WebSocket) {
    from.on("message", (frame: Buffer) => {
      this.frames.push(frame);
      if (to.readyState === WebSocket.OPEN) to.send(frame);
    });
    for (const end of ["close", "error"]) from.on(end, () => to.terminate());
  }
}

const portOf = (server: Server) => (server.address() as AddressInfo).port;
