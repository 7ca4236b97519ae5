import init from "../target/page/core.js";
import { start } from "./app.ts";
import { byId } from "./dom.ts";

/** The header of a module with nothing in it. */
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

function runsWebAssembly(): boolean {
  try {
    return Boolean(new WebAssembly.Module(EMPTY_MODULE));
  } catch {
    return false;
  }
}

init()
  .then(() => {
    start();
    byId("unloaded").remove();
    // Without a worker, as on a plain http host, the page still works online.
    navigator.serviceWorker?.register("sw.js").catch(console.warn);
  })
  .catch((error: unknown) => {
    document.body.className = "";
    // Leave only the cause that is true.
    byId(runsWebAssembly() ? "old-browser" : "no-connection").remove();
    byId("unloaded").classList.add("failed");
    byId("unloaded").role = "alert";
    console.error(error);
  });
