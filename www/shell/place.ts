import { byId, isShown } from "../dom.ts";

const KEY = "fifteen-two.scroll";

/**
 * Notes the player's place. What it returns puts them back after a drawing: the control that they
 * used stays under their finger, unless there is a new answer to see at the top.
 */
export function notePlace(source?: Element): (toTop?: boolean) => void {
  const focus = document.activeElement;
  const top = source?.closest("#results") ? source.getBoundingClientRect().top : null;
  return (toTop) => {
    if (toTop) scrollTo(0, 0);
    else if (top !== null && isShown(source)) scrollBy(0, source.getBoundingClientRect().top - top);
    const notice = document.querySelector(toTop ? "#notice" : "#readout #notice");
    notice?.scrollIntoView({ block: "nearest" });
    keepFocus(focus);
    if (source === focus) passFocusOn(focus);
  };
}

/** If the control in use has gone, focus goes to what took its place, or else to the answer. */
function keepFocus(focus: Element | null): void {
  const now = document.activeElement;
  if (focus === document.body || (now !== document.body && isShown(now))) return;
  const heir = [focus, document.querySelector("[data-heir]"), byId("readout")].find(isShown);
  heir?.focus({ preventScroll: true });
}

/** A button that cannot be used again until something else is done hands the keyboard to that. */
function passFocusOn(used: Element | null): void {
  const wanted = used?.matches(":focus-visible") && used.getAttribute("data-waits-for");
  if (wanted) document.querySelector<HTMLElement>(wanted)?.focus({ preventScroll: true });
}

/** Where the page was scrolled to before a reload, and how far it could then go. */
let reloaded: { wanted: number; reached: number } | undefined;

/** The browser puts the scroll back before there is anything to scroll, so the page does it. */
export function keepScrollOverReload(): void {
  try {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const wanted = Number(sessionStorage.getItem(KEY));
    if (arrival?.type === "reload") {
      scrollTo(0, wanted);
      reloaded = { wanted, reached: scrollY };
    }
    addEventListener("pagehide", () => sessionStorage.setItem(KEY, `${scrollY}`));
  } catch {
    // Storage is blocked, and the page starts from the top.
  }
}

/** The whole page can be taller than its preview, so the scroll is put back again if untouched. */
export function keepScrollOver(drawing: () => void): void {
  const wanted = reloaded?.reached === scrollY ? reloaded.wanted : undefined;
  drawing();
  if (wanted !== undefined) scrollTo(0, wanted);
}
