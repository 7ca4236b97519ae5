import { html } from "../../dom.ts";
import { menu } from "../../widgets/controls.ts";
import { on } from "./actions.ts";

const PACES: [string, string][] = [
  ["slow", "Slow"],
  ["steady", "Steady"],
  ["quick", "Quick"],
];
const COACHES: [string, string][] = [
  ["off", "Off"],
  ["after", "After a deal"],
  ["before", "Warns me first"],
];
const COUNTINGS: [string, string][] = [
  ["auto", "Counted for me"],
  ["self", "I count them"],
  ["muggins", "I count, with muggins"],
];

export function habits([pace, coach, counting]: [string, string, string]): HTMLElement {
  return html(
    "div",
    { class: "fields habits" },
    menu("Pace", PACES, pace, (pace) => on({ habit: { pace } })),
    menu("Coach", COACHES, coach, (coach) => on({ habit: { coach } })),
    menu("My hands", COUNTINGS, counting, (counting) => on({ habit: { counting } })),
  );
}
