// Loads the WebAssembly module, once.

import { refusal } from "./arguments.js";
import instantiate, * as core from "./core.js";

let loading;
let isLoaded = false;

/** Loads from whatever `find` gives: an address, bytes, or nothing for the file beside this one. */
export function load(find) {
  loading ??= (async () => {
    await instantiate({ module_or_path: await find() });
    isLoaded = true;
  })().catch((cause) => {
    loading = undefined;
    const message = "The WebAssembly module could not be loaded. Give init its URL or its bytes.";
    throw refusal("not-loaded", message, { cause });
  });
  return loading;
}

/** The module's functions. */
export function loaded() {
  if (!isLoaded) throw refusal("not-loaded", "Await init() before any other call.");
  return core;
}
