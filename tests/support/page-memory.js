// The page's own module, played in Node with just enough of a browser to keep its games in.
import { readFileSync } from "node:fs";
import { initSync, Page } from "../../target/page/core.js";

const storage = Object.create({
  getItem: (key) => storage[key] ?? null,
  setItem: (key, text) => Object.assign(storage, { [key]: text }),
  removeItem: (key) => delete storage[key],
});
Object.assign(globalThis, {
  Window: { [Symbol.hasInstance]: () => true },
  localStorage: storage,
  location: { search: "?play=" },
  history: { state: null },
});

const { memory } = initSync({ module: readFileSync("target/page/core_bg.wasm") });
export const page = new Page(0.5, location.search, "[]");
const act = (play) => page.act(JSON.stringify({ on: { play } }));

export const memoryBytes = () => memory.buffer.byteLength;

/** Plays and reviews whole games, always with the first card that will do. */
export function playGames(games) {
  for (let game = 0; game < games; game++) {
    act("start");
    for (;;) {
      const { view } = page.view().tab.view;
      if (view.findings?.name === "ready") break;
      const wantsCard = view.control?.view?.ready === false;
      const cards = wantsCard ? view.seats[0].cards : [];
      const touch = cards.find(({ verb, marked }) => verb && !marked)?.card;
      const onward = view.findings ? { wake: view.findings.view.step } : { next: view.step };
      act({ game: touch ? { touch } : onward });
    }
    act("leave");
  }
}

export const stored = () => ({ ...storage });
