import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const outDir = process.env.SITE_DIR ?? "dist/site";

/** A worker installs only if every file is its own release's, whatever a host has cached. */
function withIntegrity(entries) {
  const digest = (url) => createHash("sha256").update(readFileSync(join(outDir, url)));
  const manifest = entries.map((entry) => ({
    ...entry,
    integrity: `sha256-${digest(entry.url).digest("base64")}`,
  }));
  return { manifest };
}

export default defineConfig({
  base: "./",
  appType: "mpa",
  publicDir: "www/public",
  build: { outDir, emptyOutDir: true, target: "safari15", modulePreload: false },
  plugins: [
    VitePWA({
      injectRegister: false,
      manifest: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,svg,webmanifest}"],
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
        manifestTransforms: [withIntegrity],
        inlineWorkboxRuntime: true,
        // An open page has loaded all its files, so it loses nothing when a new release takes over.
        skipWaiting: true,
        clientsClaim: true,
      },
    }),
  ],
});
