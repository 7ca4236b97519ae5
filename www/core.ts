// Rust's two modules. The preview answers Count and Throw at once, and the page takes over from it.
import loadPageModule, { Page } from "../target/page/core.js";
import loadPreviewModule, { Preview } from "../target/preview/core.js";
import { showWaiting } from "./shell/loading.ts";
import type { Action, Face, View } from "./view.d.ts";

type Job = (page: Page) => void;

/** Both modules shuffle from it, so that a hand dealt by one is dealt again by the other. */
const seed = Math.random();

/** The whole page, once it has arrived. */
export let page: Page | undefined;
/** The preview, the query that it opened, the actions it has taken, and the query it has come to. */
let early: { preview: Preview; opened: string; taken: Action[]; reached: string } | undefined;
/** What the player has asked for that only the whole page can do, and everything since. */
const waiting: Job[] = [];

/** Half of an emoji, as a field that is full may hold, is no text to Rust. */
export function asJson(actions: Action | Action[]): string {
  return JSON.stringify(actions, (_, part) =>
    typeof part === "string" ? part.toWellFormed() : part,
  );
}

/** Returns whether the preview can show this address. */
export async function loadPreview(): Promise<boolean> {
  await loadPreviewModule();
  const opened = location.search;
  const preview = Preview.open(seed, opened);
  early = preview && { preview, opened, taken: [], reached: opened };
  return Boolean(preview);
}

/** It may be called again after a failure. */
export async function loadPage(): Promise<void> {
  await loadPageModule();
  page = new Page(seed, early?.opened ?? location.search, asJson(early?.taken ?? []));
  early = undefined;
}

export function doWhatWaits(): void {
  for (const job of waiting.splice(0)) withPage(job);
}

/** Does a job now if the whole page is here, and otherwise in its turn once it is. */
export function withPage(job: Job): void {
  if (page) {
    job(page);
  } else {
    waiting.push(job);
    showWaiting();
  }
}

/** Returns whether the preview has taken the action. */
export function tryInPreview(action: Action): boolean {
  if (!early || waiting.length > 0 || !early.preview.act(asJson(action))) return false;
  early.taken.push(action);
  early.reached = location.search;
  return true;
}

/** After Back or Forward to other cards, the whole page is to open those instead. */
export function dropPreviewIfLeft(): void {
  if (!early || early.reached === location.search) return;
  early = undefined;
  showWaiting();
}

export function currentView(): View | undefined {
  return (page ?? early?.preview)?.view();
}

export function deck(): Face[] {
  return (page ? Page : Preview).deck();
}
