import { html } from "../../dom.ts";
import type { Coaching, Pace, PreferencesView } from "../../view.d.ts";
import { menu } from "../../widgets/controls.ts";
import { on } from "./actions.ts";

const PACES: [Pace, string][] = [
  ["slow", "Slow"],
  ["steady", "Steady"],
  ["quick", "Quick"],
];
const COACHES: [Coaching, string][] = [
  ["off", "Off"],
  ["after", "After a deal"],
  ["before", "Warns me first"],
];

export function preferences({ pace, coach, countings, counting }: PreferencesView): HTMLElement {
  return html(
    "div",
    { class: "fields preferences" },
    menu("Pace", PACES, pace, (pace) => on({ preference: { pace } })),
    menu("Coach", COACHES, coach, (coach) => on({ preference: { coach } })),
    menu("My hands", countings, counting, (counting) => on({ preference: { counting } })),
  );
}
