import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [react(), tailwindcss()],
  // The bundle is read from the app's own binary, never over a network.
  build: {
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    // Each file is a round trip to the app, so all that the first screen needs is one.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] } } },
  },
  test: { environment: "jsdom", setupFiles: "src/testing/setup.ts", testTimeout: 20_000 },
});
