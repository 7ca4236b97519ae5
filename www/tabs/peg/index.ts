import { html, unseen } from "../../dom.ts";
import type { Action, PegAction, PegView, PlayLine } from "../../view.d.ts";
import { inline } from "../../widgets/cards.ts";
import { button, prompt, undo } from "../../widgets/controls.ts";
import { lights } from "../../widgets/felt.ts";
import type { TabParts } from "../parts.ts";

const on = (peg: PegAction): Action => ({ on: { peg } });

export function pegTab(view: PegView, undoable: boolean): TabParts {
  const pick = (pick: string) => on({ pick });
  return {
    touch: pick,
    pick,
    onFelt: standing(view),
    bar: () => [
      view.count !== null && button("Go", on("go"), { id: "go", class: "primary" }),
      undo(undoable),
      button("Clear", on("clear"), { id: "clear" }),
    ],
    results: () => [
      view.prompt && prompt(view.prompt),
      view.calls.length > 0 && html("ol", { id: "calls", class: "lines" }, ...view.calls.map(item)),
    ],
  };
}

function standing({ count, turn, totals }: PegView): HTMLElement {
  return html(
    "p",
    { id: "standing" },
    html("span", {}, count !== null && html("b", {}, `Count ${count}`), ` ${turn} `),
    html("span", {}, totals),
  );
}

function item(call: PlayLine): HTMLElement {
  const line = html(
    "button",
    lights(call.scoring),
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
  return html(
    "li",
    {},
    call.restarts && html("p", { class: "restart" }, "The count starts again"),
    line,
  );
}
