const KEY = "fifteen-two.scroll";

/** The browser puts the scroll back before there is anything to scroll, so the page does it. */
export function keepScrollOverReload(): void {
  try {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const scrolled = Number(sessionStorage.getItem(KEY));
    if (arrival?.type === "reload") scrollTo(0, scrolled);
    addEventListener("pagehide", () => sessionStorage.setItem(KEY, `${scrollY}`));
  } catch {
    // Storage is blocked, and the page starts from the top.
  }
}
