import { app } from "../act.ts";
import { type Child, html } from "../dom.ts";
import type { Action, Position, ScoreAction, ScoreFields, Stakes, Target } from "../view.d.ts";
import { prose } from "./cards.ts";
import { type Choices, menu, sends } from "./controls.ts";

export const TARGETS: Choices<Target> = [
  ["121", "121"],
  ["61", "61"],
];

const STAKES: Choices<Stakes> = [
  ["win", "The win"],
  ["club", "Club"],
  ["home", "Home"],
];

/** The stakes that advice at a score plays for. */
export function stakesMenu({ stakes }: Position): HTMLElement {
  return menu("Stakes", STAKES, stakes, (stakes) => ({ stakes }));
}

/** How to play from a score. */
export function position({ advice }: Position): Child {
  return advice && html("p", { id: "position" }, ...prose(advice));
}

/** The fields for both scores and the length of the game, and what is wrong with them. */
export function scoreFields(
  { mine, theirs, to, fault, lacking }: ScoreFields,
  act: (action: ScoreAction) => Action,
): Child[] {
  const field = (
    id: string,
    label: string,
    value: string,
    typed: (text: string) => ScoreAction,
  ) => {
    const input = html("input", {
      id,
      value,
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: 12,
      "aria-invalid": fault && true,
      "aria-describedby": fault && "score-fault",
      oninput: sends((field) => act(typed(field.value))),
      // Both scores may have been typed here, and each now has its own field.
      onchange: () => setTimeout(app.redraw),
    });
    return html("label", { class: "field" }, html("span", {}, label), input);
  };
  return [
    field("mine", "Your score", mine, (mine) => ({ mine })),
    field("theirs", "Their score", theirs, (theirs) => ({ theirs })),
    menu("Game to", TARGETS, to, (to) => act({ to })),
    fault && html("p", { id: "score-fault", class: "wrong" }, fault),
    lacking && html("p", { class: "quiet" }, lacking),
  ];
}
