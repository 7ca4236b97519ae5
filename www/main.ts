import { start } from "./app.ts";
import { doWhatWaits, loadPage, loadPreview } from "./core.ts";
import { byId } from "./dom.ts";
import { schedule } from "./scheduler.ts";
import { showAllLoaded, showNothingLoaded, showRestFailed } from "./shell/loading.ts";
import { keepScrollOver } from "./shell/place.ts";

/** The preview would only delay any other link. It would decline them itself. */
const FOR_THE_PREVIEW = /^(\?(count|throw)=(?!.*advice=expert)|$)/;

/** Shows the preview, unless the whole page is already on the device or is needed at once. */
async function showPreview(): Promise<boolean> {
  if (navigator.serviceWorker?.controller || !FOR_THE_PREVIEW.test(location.search)) return false;
  // If it fails, the whole page does all that it would have.
  const isOpen = await loadPreview().catch(console.warn);
  if (isOpen) start();
  return Boolean(isOpen);
}

function loadWhole(): Promise<void> {
  return loadPage(import("./rest.ts"));
}

function loadTheRest(): Promise<void> {
  return loadWhole().catch((error: unknown) => {
    console.warn(error);
    return showRestFailed().then(loadTheRest);
  });
}

async function load(): Promise<void> {
  byId("unloaded").className = "loading";
  if (await showPreview()) {
    await loadTheRest();
    keepScrollOver(() => schedule({ cause: "outside" }));
  } else {
    await loadWhole();
    start();
  }
  showAllLoaded();
  doWhatWaits();
  byId("unloaded").remove();
  // Without a worker, as on a plain http host, the page still works online.
  navigator.serviceWorker?.register("sw.js").catch(console.warn);
}

load().catch((error: unknown) => {
  showNothingLoaded();
  console.error(error);
});
