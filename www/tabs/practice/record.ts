import { html } from "../../dom.ts";
import type { Action, Mistake, PracticeRecord } from "../../view.d.ts";
import { inline } from "../../widgets/cards.ts";
import { confirmed } from "../../widgets/confirm.ts";
import { button } from "../../widgets/controls.ts";

const EMPTY = "Your accuracy and recent mistakes will show here.";
const KEPT =
  "It is kept in this browser alone, which may delete it. Options can save it to a file.";

export function record(view: PracticeRecord, more: Action, reset: Action): HTMLElement {
  const { lines, mistakes, has_more_mistakes, warning } = view;
  const question = "Forget your practice record and recent mistakes?";
  return html(
    "div",
    { id: "record" },
    html("h2", {}, "Your progress"),
    warning && html("p", { class: "wrong" }, warning),
    ...lines.map((line) => html("p", {}, line)),
    html("p", { class: "quiet" }, lines.length > 0 ? KEPT : EMPTY),
    mistakes.length > 0 && html("h3", {}, "Mistakes to retry"),
    mistakes.length > 0 && html("ul", {}, ...mistakes.map(mistake)),
    has_more_mistakes && html("p", {}, button("Earlier mistakes", more, { "data-repeats": true })),
    ...(lines.length > 0 || mistakes.length > 0 || warning
      ? confirmed("Reset progress", { id: "reset", question, yes: "Forget them", action: reset })
      : []),
  );
}

function mistake({ setting, cards, link }: Mistake): HTMLElement {
  return html("li", {}, html("a", { href: link }, inline(cards), html("small", {}, setting)));
}
