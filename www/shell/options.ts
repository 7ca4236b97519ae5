import { byId, draw, isShown, set } from "../dom.ts";
import type { Options, Variant } from "../view.d.ts";
import { button, type Choices, checkbox, menu } from "../widgets/controls.ts";

const GAMES: Choices<Variant> = [
  ["two", "Two players"],
  ["three", "Three players"],
  ["four", "Four players"],
  ["five-card", "Five-card"],
];

export function listenToOptions(): void {
  const options = byId("options");
  byId("show-options").addEventListener("click", () => {
    showOptions(Boolean(options.hidden));
    options.scrollIntoView({ block: "nearest" });
  });
  function close(): void {
    showOptions(false);
    [byId("show-options"), byId("show-tabs")].find(isShown)?.focus();
  }
  byId("close-options").addEventListener("click", close);
  addEventListener("keydown", ({ key }) => key === "Escape" && !options.hidden && close());
}

export function showOptions(shown: boolean): void {
  byId("options").hidden = !shown;
  set(byId("show-options"), { "aria-expanded": shown });
}

export function drawOptions({ game, flush, wording, data, has_deleted }: Options): void {
  draw(byId("data-news"), data, has_deleted && button("Bring them back", "bringBack"));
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
