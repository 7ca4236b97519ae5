import { changeMoment, moment } from "../act.ts";
import { type Child, classes, html, unseen } from "../dom.ts";
import type { Action, Code, LayRow, LayTable } from "../view.d.ts";
import { face, inline } from "./cards.ts";
import { button } from "./controls.ts";
import { figureCells, headings, labelled } from "./ranking.ts";

/** The cards that fit, best first. A row opens to say more, and with `lay` has a button to lay it. */
export function lays(table: LayTable, lay?: (card: Code) => Action): HTMLElement {
  const figures = headings(table.columns);
  const titles = ["#", "Card"].map((title) => html("th", { scope: "col" }, title));
  return html(
    "div",
    { id: "lays" },
    html(
      "table",
      { class: classes("ranking lays", table.columns.length > 5 && "many-figures") },
      html("caption", { class: "unseen" }, "Every card that fits, ranked"),
      html("thead", {}, html("tr", {}, ...titles, ...figures, lay && html("td"))),
      html("tbody", {}, ...table.rows.flatMap((each) => row(each, table, lay))),
    ),
    html("p", { class: "quiet" }, table.basis),
  );
}

function row(
  { rank, card, figures, note, chances, chosen }: LayRow,
  table: LayTable,
  lay?: (card: Code) => Action,
): Child[] {
  const isOpen = moment.lay === undefined ? chosen : moment.lay === card;
  const opener = html("button", { type: "button", "aria-expanded": isOpen }, inline([card]));
  const cells = figureCells(table.columns, figures);
  const layer = { class: classes("lay", rank === 1 && "primary"), "data-heir": rank === 1 || null };
  return [
    html(
      "tr",
      {
        class: classes("choosable", rank === 1 && "best"),
        "aria-current": chosen || null,
        onclick: () => changeMoment({ lay: isOpen ? "" : card }),
      },
      html("td", {}, `${rank}`),
      html("th", { scope: "row" }, opener),
      ...cells,
      lay && html("td", {}, button(["Lay ", unseen(face(card).name)], lay(card), layer)),
    ),
    isOpen &&
      html(
        "tr",
        { class: "about" },
        html(
          "td",
          { colspan: cells.length + (lay ? 3 : 2) },
          html("p", {}, note),
          html(
            "p",
            { class: "quiet" },
            `${labelled(table.columns, figures)} `,
            chances && `${chances}.`,
          ),
        ),
      ),
  ];
}
