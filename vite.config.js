import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { defineConfig, minifySync, transformWithOxc } from "vite";

const brotli = promisify(brotliCompress);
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

/** Writes a Brotli copy beside each file that gains by one, for hosts that serve such copies. */
const brotliCopies = {
  name: "brotli-copies",
  writeBundle: {
    // After `sw.js` is written, which is to store each file once.
    sequential: true,
    async handler({ dir }) {
      const paths = readdirSync(dir, { recursive: true }).map((path) => join(dir, path));
      const copy = async (path) => writeFileSync(`${path}.br`, await brotli(readFileSync(path)));
      await Promise.all(paths.filter((path) => /\.(html|css|js|wasm)$/.test(path)).map(copy));
    },
  },
};

/** wasm-bindgen gives both modules one name, so each is called after its folder. */
function assetFileNames({ originalFileNames: [source = ""] }) {
  const name = source.endsWith(".wasm") ? basename(dirname(source)) : "[name]";
  return `assets/${name}-[hash][extname]`;
}

export default defineConfig({
  base: "./",
  appType: "mpa",
  publicDir: "www/public",
  // Safari 15 does not know the policy's 'wasm-unsafe-eval', and refuses the module.
  build: {
    outDir: "dist/site",
    target: "safari16",
    modulePreload: false,
    // Brotli takes seconds, which is no cause for a warning.
    rolldownOptions: { output: { assetFileNames }, checks: { bundlerTimings: false } },
  },
  plugins: [serviceWorker, brotliCopies],
});
