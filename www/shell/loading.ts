// What the player is told while a module is on its way, and if it never comes.
import { announce, byId, draw, html } from "../dom.ts";

const WAITING = "Loading the rest of the page. What you asked for will follow.";
const FAILED =
  "The rest of the page could not be loaded, so only Count and Basic throws work. Check your " +
  "connection and try again, or reload the page.";

/** The header of a module with nothing in it. */
const EMPTY_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);

let hasFailed = false;

function runsWebAssembly(): boolean {
  try {
    return Boolean(new WebAssembly.Module(EMPTY_MODULE));
  } catch {
    return false;
  }
}

export function showNothingLoaded(): void {
  document.body.className = "";
  // Leave only the cause that is true.
  byId(runsWebAssembly() ? "old-browser" : "no-connection").remove();
  byId("loading").remove();
  byId("unloaded").className = "failed";
  byId("unloaded").role = "alert";
}

/** Says why a tap has done nothing yet. */
export function showWaiting(): void {
  if (!hasFailed) say(WAITING);
  byId("rest").scrollIntoView({ block: "nearest" });
}

export function stopWaiting(): void {
  if (!hasFailed) draw(byId("rest"));
}

/** Resolves when the player asks to try again. */
export function showRestFailed(): Promise<void> {
  hasFailed = true;
  return new Promise((tryAgain) => {
    const onclick = () => {
      hasFailed = false;
      say(WAITING);
      tryAgain();
    };
    say(FAILED, html("button", { type: "button", onclick }, "Try again"));
  });
}

export function showAllLoaded(): void {
  draw(byId("rest"));
  document.body.dataset.whole = "";
}

function say(words: string, button?: HTMLElement): void {
  draw(byId("rest"), html("div", { class: "notice" }, html("p", {}, words), button));
  announce(words);
}
