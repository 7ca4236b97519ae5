// Rust's two modules. The preview answers Count and Throw at once, and the page takes over from it.
import type { Page } from "../target/page/core.js";
import pageModule from "../target/page/core_bg.wasm?url";
import loadPreviewModule, { Page as Preview } from "../target/preview/core.js";
import { showWaiting, stopWaiting } from "./shell/loading.ts";
import type { Action, Complaint, Face, View } from "./view.d.ts";

type Rest = typeof import("./rest.ts");
type Job = (page: Page) => void;

/** Both modules shuffle from it, so that a hand dealt by one is dealt again by the other. */
const seed = Math.random();

/** The whole page, once it has arrived, and the code that draws what only it can show. */
export let page: Page | undefined;
export let rest: Rest | undefined;
/** The preview, the query that it opened, the actions it has taken, and the query it has come to. */
let early: { preview: Preview; opened: string; taken: Action[]; reached: string } | undefined;
/** The last thing asked for, if only the whole page can do it. */
let wanted: Job | undefined;

/** Half of an emoji, as a field that is full may hold, is no text to Rust. */
function asJson(actions: Action | Action[]): string {
  return JSON.stringify(actions, (_, part) =>
    typeof part === "string" ? part.toWellFormed() : part,
  );
}

/** Returns whether the preview can show this address. */
export async function loadPreview(): Promise<boolean> {
  await loadPreviewModule();
  const opened = location.search;
  const preview = new Preview(seed, opened, "[]");
  early = preview.canShow() ? { preview, opened, taken: [], reached: opened } : undefined;
  return Boolean(early);
}

/** It may be called again after a failure. */
export async function loadPage(script: Promise<Rest>): Promise<void> {
  const [loaded, module_or_path] = await Promise.all([script, fetch(pageModule)]);
  await loaded.loadModule({ module_or_path });
  page = new loaded.Page(seed, early?.opened ?? location.search, asJson(early?.taken ?? []));
  [rest, early] = [loaded, undefined];
}

export function doWhatWaits(): void {
  if (wanted) withPage(wanted);
}

/** Does a job once the whole page is here, unless the player has gone on to something else. */
export function withPage(job: Job): void {
  wanted = page ? undefined : job;
  if (page) job(page);
  else showWaiting();
}

/** Has whichever module is here take an action, and then calls `done`. */
export function send(action: Action, done: () => void): void {
  if (early?.preview.act(asJson(action))) {
    early.taken.push(action);
    wanted = undefined;
    stopWaiting();
    done();
    return;
  }
  withPage((page) => {
    page.act(asJson(action));
    done();
  });
}

/** Returns false if the browser has refused, as it does when the address changes too often. */
export function writeAddress(): boolean {
  const isWritten = current()?.writeAddress() ?? true;
  if (early) early.reached = location.search;
  return isWritten;
}

/** After Back or Forward to other cards, the whole page is to open those instead. */
export function dropPreviewIfLeft(): void {
  if (!early || early.reached === location.search) return;
  early = undefined;
  showWaiting();
}

/** What was wrong with the text that was just entered, if it was refused. */
export function complaint(): Complaint | null {
  return current()?.complaint() ?? null;
}

export function currentView(): View | undefined {
  return current()?.view();
}

export function deck(): Face[] {
  return (rest?.Page ?? Preview).deck();
}

function current(): Preview | undefined {
  return page ?? early?.preview;
}
