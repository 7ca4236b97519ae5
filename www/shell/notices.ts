import { byId, type Child, draw, html } from "../dom.ts";
import type { Options } from "../view.d.ts";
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
export function drawNotice(words: string | null): void {
  const news = byId("news");
  const isNew = words && !news.textContent?.startsWith(words);
  draw(news, words && notice(words));
  if (isNew) news.scrollIntoView({ block: "nearest" });
}

/** Any game or rule in force that the player might not expect. */
export function rules({ rules, borrowed }: Options): Child {
  const back = borrowed && button("Use my options", "ownOptions", { class: "link" });
  return (
    rules &&
    html("p", { id: "rules", class: "quiet" }, borrowed && "For this link: ", `${rules} `, back)
  );
}
