import init from "../target/page/core.js";
import { start } from "./app.ts";
import { byId } from "./dom.ts";

init()
  .then(() => {
    start();
    byId("unloaded").remove();
    // Without a worker, as on a plain http host, the page still works online.
    navigator.serviceWorker?.register("sw.js").catch(console.warn);
  })
  .catch((error: unknown) => {
    byId("unloaded").classList.add("failed");
    byId("unloaded").role = "alert";
    console.error(error);
  });
