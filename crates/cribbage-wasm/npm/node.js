import { readFile } from "node:fs/promises";
import { initSync } from "./core.js";

export * from "./index.js";

// Node's fetch cannot read a file.
export default async function init() {
  initSync({ module: await readFile(new URL("core_bg.wasm", import.meta.url)) });
}
