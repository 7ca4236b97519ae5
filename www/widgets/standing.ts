import { html } from "../dom.ts";
import type { Standing } from "../view.d.ts";

/** The count, whose turn it is, and what each has pegged. */
export function standing({ count, turn, totals }: Standing): HTMLElement {
  return html(
    "p",
    { id: "standing" },
    html("span", {}, count !== null && html("b", {}, `Count ${count}`), ` ${turn} `),
    html("span", {}, totals),
  );
}
