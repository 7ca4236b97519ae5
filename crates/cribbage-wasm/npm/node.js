import { readFile } from "node:fs/promises";
import { load } from "./module.js";

export * from "./index.js";

export default function init(wasm) {
  return load(() => {
    const source = wasm ?? new URL("core_bg.wasm", import.meta.url);
    const isAddress = typeof source === "string" || source instanceof URL;
    // Node's fetch cannot read a file.
    return isAddress && `${source}`.startsWith("file:") ? readFile(new URL(source)) : source;
  });
}
