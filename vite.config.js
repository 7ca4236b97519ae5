import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, minifySync, transformWithOxc } from "vite";

const sha256 = (data) => createHash("sha256").update(data).digest("base64");

/** Writes `sw.js`, with the name and digest of every file that the page needs offline. */
const serviceWorker = {
  name: "service-worker",
  async writeBundle({ dir }) {
    const assets = readdirSync(join(dir, "assets")).map((file) => `assets/${file}`);
    const files = ["index.html", "icon.svg", "app.webmanifest", ...assets].map((file) => [
      file === "index.html" ? "./" : file,
      `sha256-${sha256(readFileSync(join(dir, file)))}`,
    ]);
    const release = { id: sha256(files.join()).slice(0, 12), files };
    const source = readFileSync("www/worker/sw.ts", "utf8");
    const { code } = minifySync("sw.js", (await transformWithOxc(source, "sw.ts")).code);
    writeFileSync(join(dir, "sw.js"), `const RELEASE=${JSON.stringify(release)};${code}`);
  },
};

export default defineConfig({
  base: "./",
  appType: "mpa",
  publicDir: "www/public",
  build: { outDir: "dist/site", target: "safari15", modulePreload: false },
  plugins: [serviceWorker],
});
