import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { defineConfig, minifySync, transformWithOxc } from "vite";

const sha256 = (data) => createHash("sha256").update(data).digest("base64");

/** Writes `sw.js`, with the name and digest of every other file of the site. */
const serviceWorker = {
  name: "service-worker",
  async writeBundle({ dir }) {
    const paths = readdirSync(dir, { recursive: true }).map((path) => path.replaceAll(sep, "/"));
    const written = paths.filter((path) => path !== "sw.js" && statSync(join(dir, path)).isFile());
    const files = written
      .sort()
      .map((file) => [
        file === "index.html" ? "./" : file,
        `sha256-${sha256(readFileSync(join(dir, file)))}`,
      ]);
    const release = { id: sha256(files.join()).slice(0, 12), files };
    const source = readFileSync("www/worker/sw.ts", "utf8");
    const { code } = minifySync("sw.js", (await transformWithOxc(source, "sw.ts")).code);
    writeFileSync(join(dir, "sw.js"), `const RELEASE=${JSON.stringify(release)};${code}`);
  },
};

/** Starts the module's download beside the script's, and not after it. */
const preloadModule = {
  name: "preload-module",
  transformIndexHtml(_, { bundle }) {
    const module = Object.keys(bundle ?? {}).find((file) => file.endsWith(".wasm"));
    const attrs = { rel: "preload", as: "fetch", crossorigin: true, href: `./${module}` };
    return module && [{ tag: "link", attrs, injectTo: "head" }];
  },
};

export default defineConfig({
  base: "./",
  appType: "mpa",
  publicDir: "www/public",
  // Safari 15 does not know the policy's 'wasm-unsafe-eval', and refuses the module.
  build: { outDir: "dist/site", target: "safari16", modulePreload: false },
  plugins: [preloadModule, serviceWorker],
});
