import { changeMoment, moment } from "../../act.ts";
import { type Child, html, unseen } from "../../dom.ts";
import type { Action, ThrowAction, ThrowView } from "../../view.d.ts";
import { unbroken } from "../../widgets/cards.ts";
import { checkbox } from "../../widgets/controls.ts";
import { scoreFields, stakesMenu } from "../../widgets/scores.ts";

const on = (action: ThrowAction): Action => ({ on: { throw: action } });

/** Whatever shapes the advice, as one line that opens its controls on the row below. */
export function settings({ expert, summary, position }: ThrowView, beside: Child): Child[] {
  const isOpen = Boolean(moment.settings || (expert.name === "on" && expert.view.fault));
  const line = html(
    "button",
    {
      type: "button",
      id: "advice",
      class: "opener",
      "aria-expanded": isOpen,
      onclick: () => changeMoment({ settings: !isOpen }),
    },
    html("span", {}, unseen("Advice: "), ...unbroken(summary)),
  );
  const controls = html(
    "div",
    { id: "settings", class: "box fields" },
    checkbox("Expert", expert.name !== "off", (isOn) => on({ advice: isOn ? "expert" : "basic" })),
    expert.name === "on" ? false : html("span", { class: "quiet" }, expert.view),
    ...(expert.name === "on" ? scoreFields(expert.view, (score) => on({ score })) : []),
    position && stakesMenu(position),
  );
  return [line, beside, isOpen && controls];
}
