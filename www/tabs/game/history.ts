import { app } from "../../act.ts";
import { html } from "../../dom.ts";
import type { GameHistory, Listed } from "../../view.d.ts";
import { button } from "../../widgets/controls.ts";
import type { TabParts } from "../parts.ts";
import { MAIN, on } from "./actions.ts";

const ERRORS = "An error is the chance of winning that a choice gave up. Lower is better.";

export function history({ figures, games, newer, older }: GameHistory): TabParts {
  const onclick = () =>
    confirm("Delete every finished game from this device?") && app.act(on("forget"));
  return {
    bar: () => [button("Back", on("leave"), MAIN)],
    results: () => [
      figures.length > 0 && form(figures),
      figures.length > 0 && html("p", { class: "quiet" }, ERRORS),
      html("ol", { id: "saved-games", class: "lines" }, ...games.map(listed)),
      html(
        "div",
        { class: "bar" },
        newer !== null && button("Newer", on({ history: newer })),
        older !== null && button("Older", on({ history: older })),
        figures.length > 0 &&
          html("button", { type: "button", id: "forget", onclick }, "Delete finished games"),
      ),
    ],
  };
}

function form(figures: GameHistory["figures"]): HTMLElement {
  const titles = ["All", "Last ten"].map((title) =>
    html("th", { scope: "col", class: "figure" }, title),
  );
  const rows = figures.map(([name, ...cells]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...cells.map((cell) => html("td", { class: "figure" }, cell)),
    ),
  );
  return html("table", { id: "form" }, html("tr", {}, html("td", {}), ...titles), ...rows);
}

function listed({ key, began, words }: Listed): HTMLElement {
  const day = new Date(began).toLocaleDateString(undefined, { dateStyle: "medium" });
  const label = html(
    "span",
    { class: "what" },
    html("span", {}, `${words} `),
    html("span", { class: "quiet" }, day),
  );
  return html("li", {}, button(label, on({ open: key }), { class: "line" }));
}
