import { app } from "../act.ts";
import { page, withPage } from "../core.ts";
import { byId } from "../dom.ts";
import { copy } from "./share.ts";

const FILE_NAME = "fifteen-two-data.txt";
/** Rust refuses a file over its limit, and need not be given more to see that this is one. */
const ENOUGH_BYTES = 10_000_001;
/** No person reads a question and refuses it as quickly as this. */
const UNPROMPTED_MS = 500;

/** Whether the browser has promised not to delete the player's data. */
export let isKept = false;

/** Listens to the controls that take the player's data off the device, and bring it in. */
export function listenToData(): void {
  const [file, pasted] = [byId<HTMLInputElement>("data-file"), byId<HTMLInputElement>("pasted")];
  for (const id of ["save-data", "rescue"]) {
    byId(id).addEventListener("click", () => withPage((page) => save(page.dataFile())));
  }
  byId("load-data").addEventListener("click", () => file.click());
  byId("copy-data").addEventListener("click", () =>
    withPage((page) => copy(page.dataFile(), "Your data", byId("copy-data"))),
  );
  file.addEventListener("change", async () => {
    const text = await file.files?.[0]?.slice(0, ENOUGH_BYTES).text();
    file.value = "";
    if (text !== undefined) load(text);
  });
  pasted.addEventListener("paste", (event) => {
    event.preventDefault();
    load(event.clipboardData?.getData("text") ?? "");
  });
  navigator.storage?.persisted().then(noteKept, console.warn);
}

export function askToKeepData(): void {
  const asked = performance.now();
  navigator.storage?.persist().then((kept) => {
    noteKept(kept);
    if (!kept && performance.now() - asked < UNPROMPTED_MS) page?.askToKeepDataAgain();
  }, console.warn);
}

function noteKept(kept: boolean): void {
  isKept = kept;
  if (kept) app.redraw();
}

function load(text: string): void {
  app.act({ load: text });
  byId("data-news").scrollIntoView({ block: "nearest" });
}

function save(text: string): void {
  const file = new File([text], FILE_NAME, { type: "text/plain" });
  // On an iPhone's Home Screen a download saves nothing, but the share sheet has Save to Files.
  if ("standalone" in navigator && navigator.standalone) {
    navigator.share({ files: [file] }).catch(console.warn);
    return;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: FILE_NAME }).click();
}
