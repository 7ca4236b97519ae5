import { inline } from "../cards.ts";
import { button, html, unseen } from "../dom.ts";
import { lights } from "../felt.ts";
import type { Play, PlayLine } from "../view.d.ts";

export function play({ calls, totals }: Play): HTMLElement {
  return html(
    "div",
    {},
    html("h2", {}, totals),
    html("ol", { class: "lines" }, ...calls.map(item)),
  );
}

function item(call: PlayLine): HTMLElement {
  const line = button(
    { class: "line" },
    html("span", { class: "player" }, `${call.player} `, call.card && inline([call.card])),
    html(
      "span",
      { class: "what" },
      `${call.phrase} `,
      call.note && html("small", {}, `${call.note} `),
    ),
    html("span", { class: "points" }, call.points > 0 && `+${call.points} `),
    html("span", { class: "running" }, unseen("count "), `${call.count}`),
  );
  const restart = call.restarts && html("p", { class: "restart" }, "The count starts again");
  return html("li", {}, restart, lights(line, call.scoring));
}
