import { type Child, html } from "../../dom.ts";
import type { Challenge, Comparison, Invitation } from "../../view.d.ts";
import { button, sends } from "../../widgets/controls.ts";
import type { TabParts } from "../parts.ts";
import { MAIN, on } from "./actions.ts";
import { figureTable } from "./figures.ts";

export function invitation(view: Invitation): TabParts {
  return {
    onFelt: html("div", { class: "answer" }, button(view.button, on("start"), MAIN)),
    bar: () => [],
    results: () => [
      compared(view.comparison),
      html("p", { class: "quiet" }, view.about),
      button("Play other cards instead", on("leave"), { id: "other-cards", class: "link" }),
    ],
  };
}

export function compared(comparison: Comparison | null): Child {
  return (
    comparison &&
    html(
      "div",
      { id: "compared", class: "box" },
      comparison.verdict && html("p", { class: "why" }, comparison.verdict),
      figureTable(["Result", "Accuracy"], comparison.rows),
    )
  );
}

export function signature({ name }: Challenge): Child {
  const field = html("input", {
    id: "my-name",
    value: name,
    autocomplete: "given-name",
    maxlength: 20,
    oninput: sends(({ value }) => on({ name: value })),
  });
  return html(
    "label",
    { id: "signature", class: "field" },
    html("span", {}, "Your name, when you share"),
    field,
  );
}
