import { app } from "../act.ts";
import { type Child, html } from "../dom.ts";
import type { Action, ScoreAction, ScoreFields } from "../view.d.ts";
import { menu, sends } from "./controls.ts";

export const TARGETS: [string, string][] = [
  ["121", "121"],
  ["61", "61"],
];

const STAKES: [string, string][] = [
  ["win", "The win"],
  ["club", "Club: win 2, skunk 3"],
  ["home", "Home: win 1, skunk 2 or 4"],
];

/** What advice at a score plays for. Throw and Peg share it. */
export function stakesMenu(stakes: string): HTMLElement {
  const field = menu("Stakes", STAKES, stakes, (stakes) => ({ stakes }));
  field.classList.add("stakes");
  return field;
}

/** The fields for both scores and the length of the game, and what is wrong with them. */
export function scoreFields(
  { mine, theirs, to, fault, lacking }: ScoreFields,
  act: (action: ScoreAction) => Action,
  stakes?: string,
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
    stakes && stakesMenu(stakes),
    fault && html("p", { id: "score-fault", class: "wrong" }, fault),
    lacking && html("p", { class: "quiet" }, lacking),
  ];
}
