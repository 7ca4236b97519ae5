/** The computer then waits for a tap, however slow this machine is. */
export const holdTimers = (page) =>
  page.addInitScript(() => {
    const later = setTimeout;
    window.setTimeout = (task, wait) => (wait > 100 ? 0 : later(task, wait));
  });

/** What does the next thing at the table: the main button, or else the first card that will do. */
export const NEXT =
  "#game:has(#main[aria-disabled]) #seat-me .slot:not([aria-disabled], .marked), #main:not([aria-disabled])";

/** Plays on inside the page, which is far quicker than real taps, until the main button says this. */
export const playUntil = ({ page }, label) =>
  page.evaluate(
    async ([next, label]) => {
      window.clock ??= performance.now();
      Object.defineProperty(Event.prototype, "timeStamp", {
        get: () => window.clock,
        configurable: true,
      });
      while (document.getElementById("main")?.textContent !== label) {
        window.clock += 1000;
        document.querySelector(next).click();
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      }
    },
    [NEXT, label],
  );
