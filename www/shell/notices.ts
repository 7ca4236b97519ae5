import { byId, type Child, draw, html } from "../dom.ts";
import type { Options } from "../view.d.ts";
import { button } from "../widgets/controls.ts";

/** A notice takes room of its own, below the deck, so it covers nothing and moves no card. */
export function drawNotice(words: string | null): void {
  const notice = byId("notice");
  const isNew = Boolean(words) && !notice.textContent?.startsWith(words ?? "");
  notice.hidden = !words;
  draw(notice, words && html("p", {}, words), words && button("Close", "dismiss"));
  if (isNew) notice.scrollIntoView({ block: "nearest" });
}

/** Any game or rule in force that the player might not expect. */
export function rules({ rules, borrowed }: Options): Child {
  const back = borrowed && button("Use my options", "ownOptions", { class: "link" });
  return (
    rules &&
    html("p", { id: "rules", class: "quiet" }, borrowed && "For this link: ", `${rules} `, back)
  );
}
