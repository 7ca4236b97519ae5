import type { Page } from "../../target/page/core.js";
import { app } from "../act.ts";
import { byId, draw, set } from "../dom.ts";
import type { Options } from "../view.d.ts";
import { checkbox, menu } from "../widgets/controls.ts";

const GAMES: [string, string][] = [
  ["two", "Two players"],
  ["three", "Three players"],
  ["four", "Four players"],
  ["five-card", "Five-card"],
];
/** Rust refuses a file over its limit, and need not be given more to see that this is one. */
const ENOUGH_BYTES = 10_000_001;

export function listenToOptions(page: Page): void {
  const [options, file] = [byId("options"), byId<HTMLInputElement>("data-file")];
  function show(shown: boolean): void {
    options.hidden = !shown;
    set(byId("show-options"), { "aria-expanded": shown });
  }
  byId("show-options").addEventListener("click", () => show(Boolean(options.hidden)));
  function close(): void {
    show(false);
    byId("show-options").focus();
  }
  byId("close-options").addEventListener("click", close);
  addEventListener("keydown", ({ key }) => key === "Escape" && !options.hidden && close());
  byId("save-data").addEventListener("click", () => save(page.dataFile()));
  byId("load-data").addEventListener("click", () => file.click());
  file.addEventListener("change", async () => {
    const text = await file.files?.[0]?.slice(0, ENOUGH_BYTES).text();
    file.value = "";
    if (text === undefined) return;
    if (!confirm("Replace the options, practice record and games on this device with the file’s?"))
      return;
    show(false);
    app.act({ load: text });
    askToKeepData();
  });
}

function save(text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: "fifteen-two-data.txt" }).click();
}

/** Some browsers put this to the player, so it waits until there is something worth keeping. */
export function askToKeepData(): void {
  navigator.storage?.persist().catch(console.warn);
}

export function drawOptions({ game, flush, wording }: Options): void {
  draw(
    byId("choices"),
    menu("Game", GAMES, game, (game) => ({ game })),
    checkbox("Club wording: “a double run is eight”", wording === "club", (on) => ({
      wording: on ? "club" : "full",
    })),
    checkbox("House rule: a four-card crib flush counts", flush === "four", (on) => ({
      flush: on ? "four" : "five",
    })),
  );
}
