import { classes, html, unseen } from "../dom.ts";
import type { Action, Code, LayRow, LayTable } from "../view.d.ts";
import { inline } from "./cards.ts";
import { sends } from "./controls.ts";
import { figureCells } from "./ranking.ts";

/** The cards that fit, best first. With `lay`, a tap on a row lays its card. */
export function lays(
  { columns, rows, basis }: LayTable,
  lay?: (card: Code) => Action,
): HTMLElement {
  const titles = ["#", lay ? "Lay" : "Card", ...columns].map((title, place) =>
    html("th", { scope: "col", class: classes(place > 1 && "figure") }, title),
  );
  return html(
    "div",
    { id: "lays" },
    html(
      "table",
      { class: "ranking lays columns-8" },
      html("caption", { class: "unseen" }, "Every card that fits, ranked"),
      html("thead", {}, html("tr", {}, ...titles)),
      html("tbody", {}, ...rows.flatMap((each) => row(each, columns, lay))),
    ),
    html("p", { class: "quiet" }, basis),
  );
}

function row(
  { rank, card, figures, note, chances, chosen }: LayRow,
  columns: string[],
  lay?: (card: Code) => Action,
): HTMLElement[] {
  const look = (part: string) => ({
    class: classes(part, Boolean(lay) && "choosable", rank === 1 && "best"),
    "aria-current": chosen || null,
    onclick: lay && sends(() => lay(card)),
  });
  const button =
    lay &&
    html(
      "button",
      { type: "button", "data-heir": rank === 1 || null },
      unseen("Lay "),
      inline([card]),
    );
  return [
    html(
      "tr",
      look("choice"),
      html("td", {}, `${rank}`),
      html("th", { scope: "row" }, button ?? inline([card])),
      ...figureCells(figures, columns),
    ),
    html(
      "tr",
      look("about"),
      html(
        "td",
        { colspan: columns.length + 2 },
        chances && html("span", { class: "chances" }, `${chances}. `),
        rank === 1 && html("b", {}, "Best. "),
        note,
      ),
    ),
  ];
}
