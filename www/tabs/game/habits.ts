import { html } from "../../dom.ts";
import type { HabitsView } from "../../view.d.ts";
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

export function habits({ pace, coach, countings, counting }: HabitsView): HTMLElement {
  return html(
    "div",
    { class: "fields habits" },
    menu("Pace", PACES, pace, (pace) => on({ habit: { pace } })),
    menu("Coach", COACHES, coach, (coach) => on({ habit: { coach } })),
    menu("My hands", countings, counting, (counting) => on({ habit: { counting } })),
  );
}
