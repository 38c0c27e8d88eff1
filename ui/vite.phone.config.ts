import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** The host's address is known only from a code, so any WebSocket may be opened. The hashes are WebAssembly. */
const POLICY = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline';
  img-src 'self' data:; font-src 'self' data:; manifest-src 'self'; worker-src 'self'; connect-src wss: ws:;
  base-uri 'none'; form-action 'none'`.replace(/\s+/g, " ");

const HEAD = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />
    <meta name="referrer" content="no-referrer" />
    <meta name="theme-color" content="#fcfbf9" />
    <link rel="manifest" href="/manifest.webmanifest" />
    <link rel="icon" href="/icon-192.png" />
    <link rel="apple-touch-icon" href="/icon-maskable.png" />
    <title>`;

/** Makes the window's page the phone's, and tells the service worker which files to keep. */
const installable: Plugin = {
  name: "installable",
  enforce: "post",
  transformIndexHtml: {
    order: "pre",
    handler: (html) =>
      html
        .replace("/src/main.tsx", "/src/phone/main.tsx")
        .replace("initial-scale=1", "$&, interactive-widget=resizes-content")
        .replace("<title>", HEAD),
  },
  generateBundle(_options, bundle) {
    const { "worker.js": worker, "index.html": page, ...built } = bundle;
    if (worker?.type !== "chunk" || page?.type !== "asset") throw new Error("The page or its worker was not built");
    const copied = readdirSync("phone");
    // The page names the other files by their hashes.
    const hash = createHash("sha256").update(page.source);
    for (const name of copied) hash.update(readFileSync(`phone/${name}`));
    // A browser that has service workers reads woff2.
    const files = ["./", ...copied, ...Object.keys(built).filter((name) => !/\.(ttf|woff)$/.test(name))];
    worker.code = `const BUNDLE = ${JSON.stringify({ version: hash.digest("hex"), files })};\n${worker.code}`;
  },
};

export default defineConfig({
  base: "./",
  publicDir: "phone",
  plugins: [react(), tailwindcss(), installable],
  build: {
    outDir: "dist-phone",
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { index: "index.html", worker: "src/phone/worker.ts" },
      output: { entryFileNames: ({ name }) => (name === "worker" ? "worker.js" : "assets/[name]-[hash].js") },
    },
  },
});
