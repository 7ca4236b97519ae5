import { byId, html } from "../../dom.ts";
import { isKept } from "../../shell/data.ts";
import { showOptions } from "../../shell/options.ts";
import type { GameHistory, Listed } from "../../view.d.ts";
import { confirmed } from "../../widgets/confirm.ts";
import { button } from "../../widgets/controls.ts";
import type { TabParts } from "../parts.ts";
import { MAIN, on } from "./actions.ts";

const ERRORS = "An error is the chance of winning that a choice gave up. Lower is better.";
const FINISHED = "Delete every finished game? Their results will still count.";

export function history({ figures, games, has_finished, newer, older }: GameHistory): TabParts {
  const all = {
    id: "forget",
    question: FINISHED,
    yes: "Delete them",
    action: on("deleteFinished"),
  };
  return {
    bar: () => [button("Back", on("leave"), MAIN)],
    results: () => [
      games.length > 0 && !isKept && reminder(),
      figures.length > 0 && form(figures),
      figures.length > 0 && html("p", { class: "quiet" }, ERRORS),
      html("ol", { id: "saved-games", class: "lines" }, ...games.map(listed)),
      html(
        "div",
        { class: "bar" },
        newer !== null && button("Newer", on({ history: newer })),
        older !== null && button("Older", on({ history: older })),
        ...(has_finished ? confirmed("Delete finished games", all) : []),
      ),
    ],
  };
}

function reminder(): HTMLElement {
  const onclick = () => {
    showOptions(true);
    byId("save-data").focus();
  };
  return html(
    "p",
    { id: "reminder", class: "box" },
    "This browser may delete your games if you stay away. ",
    html("button", { type: "button", class: "link", onclick }, "Keep a copy"),
  );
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

function listed({ key, began, words, question }: Listed): HTMLElement {
  const day = new Date(began).toLocaleDateString(undefined, { dateStyle: "medium" });
  const label = html(
    "span",
    { class: "what" },
    html("span", {}, `${words} `),
    html("span", { class: "quiet" }, day),
  );
  const asked = { id: `delete-${key}`, question, yes: "Delete it", action: on({ delete: key }) };
  return html(
    "li",
    {},
    button(label, on({ open: key }), { class: "line" }),
    ...confirmed("Delete", asked, { "aria-label": `Delete: ${words} ${day}` }),
  );
}
