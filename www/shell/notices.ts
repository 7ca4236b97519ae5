import { byId, type Child, draw, html } from "../dom.ts";
import type { Options, ReadBack } from "../view.d.ts";
import { button } from "../widgets/controls.ts";

export function notice(words: string): HTMLElement {
  return html(
    "div",
    { id: "notice", class: "notice" },
    html("p", {}, words),
    button("Close", "dismiss"),
  );
}

/** This one takes room of its own, below the deck, so it covers nothing and moves no card. */
export function drawNotice(words: string | null, read: ReadBack[]): void {
  const news = byId("news");
  const isNew = words && !news.textContent?.startsWith(words);
  draw(news, words && notice(words), read.length > 0 && readBack(read));
  if (isNew) news.scrollIntoView({ block: "nearest" });
}

function readBack(read: ReadBack[]): HTMLElement {
  const parts = read.map(({ words, swap, name }) =>
    html("p", {}, `${words} `, button("Swap", { swap }, { class: "link", "aria-label": name })),
  );
  return html("div", { id: "read-back" }, ...parts);
}

/** Any game or rule in force that the player might not expect. */
export function rules({ rules, borrowed }: Options): Child {
  const back = borrowed && button("Use my options", "ownOptions", { class: "link" });
  return (
    rules &&
    html("p", { id: "rules", class: "quiet" }, borrowed && "For this link: ", `${rules} `, back)
  );
}

export function wayBack(words: string | null): Child {
  return words && button(`‹ ${words}`, { open: "play" }, { id: "way-back", class: "link" });
}
