import { app } from "../../act.ts";
import { type Attributes, type Child, html, unseen } from "../../dom.ts";
import type { Action, Welcome } from "../../view.d.ts";

function way(label: Child[], actions: Action[], more: Attributes): HTMLElement {
  const onclick = ({ currentTarget }: Event) => {
    for (const action of actions) app.act(action, currentTarget as Element);
  };
  return html("button", { type: "button", onclick, ...more }, ...label);
}

/** The way back to whatever is in progress on this device. */
export function resumes({ board, play, today }: Welcome): Child[] {
  const resume = (what: string, score: string, actions: Action[]) =>
    way([`Resume ${what}`, unseen(` ${score}`)], actions, { class: "resume", title: score });
  return [
    board && resume("board", board, [{ open: "board" }]),
    play && resume("game", play[0], [{ open: "play" }, { on: { play: { open: play[1] } } }]),
    today &&
      way(["Today’s game"], [{ open: "play" }, { on: { play: "today" } }], { class: "resume" }),
  ];
}

export function introduction(): HTMLElement {
  return html("h2", { id: "welcome" }, "Cribbage, counted out loud");
}

export function learn(): HTMLElement {
  const actions: Action[] = [{ open: "play" }, { on: { play: "learn" } }];
  return way(["Learn cribbage by playing a deal"], actions, { class: "link" });
}
