import { app, moment } from "../../act.ts";
import { type Child, html } from "../../dom.ts";
import type { Code, Replay, TableView } from "../../view.d.ts";
import { board } from "../../widgets/board.ts";
import { prose } from "../../widgets/cards.ts";
import { claim } from "../../widgets/claim.ts";
import { button } from "../../widgets/controls.ts";
import { countLines, stepper, stepReadout } from "../../widgets/counted.ts";
import { slot, slots } from "../../widgets/felt.ts";
import { speakSwitch } from "../../widgets/speech.ts";
import type { TabParts } from "../parts.ts";
import { inGame, MAIN, on } from "./actions.ts";
import { habits } from "./habits.ts";
import { glide } from "./motion.ts";

export function table(view: TableView): TabParts {
  const { control, counted } = view;
  const next = inGame({ next: view.step });
  // While the computer takes its time, a tap anywhere on the table hurries it.
  const hurry = control.name === "wait" ? () => app.act(next) : undefined;
  const touch = (touch: Code) => inGame({ touch });
  return {
    readout: counted ? stepReadout(counted) : undefined,
    animate: glide,
    later:
      control.name === "wait"
        ? { action: next, milliseconds: control.view.milliseconds }
        : undefined,
    onTap: hurry,
    aloud: true,
    aboveCards: html("div", { id: "across" }, board(view.board), view.starter && play(view)),
    onFelt: html(
      "div",
      { id: "near" },
      view.tip && html("p", { id: "tip" }, ...prose(view.tip)),
      control.name === "claim" && claim(`${view.step}`, (claim) => app.act(inGame({ claim }))),
      slots(view.hand, touch, {
        id: "hand",
        role: "group",
        "aria-label": "Your cards",
        "data-places": 6,
      }),
    ),
    bar: () => controls(view),
    results: () => [
      counted && countLines(counted),
      html("p", { class: "quiet" }, view.about),
      !counted && speakSwitch(),
      control.name !== "replay" && habits(view.habits),
      control.name !== "replay" &&
        html(
          "div",
          { class: "bar" },
          button("Leave the game for now", on("leave"), { id: "leave" }),
        ),
    ],
  };
}

/** Each player's cards in a row, with the starter and the count beside them. */
function play({ rows, starter, count, earlier }: TableView): HTMLElement {
  const names = ["Their cards", "The cards you have laid"];
  return html(
    "div",
    { id: "play" },
    starter && html("div", { class: "slots" }, slot(starter)),
    html(
      "div",
      { id: "rows" },
      ...rows.map((row, place) =>
        slots(row, undefined, { role: "group", "aria-label": names[place] }),
      ),
    ),
    html(
      "p",
      { id: "count" },
      count !== null && "Count ",
      count !== null && html("b", {}, `${count}`),
    ),
    html("p", { id: "earlier" }, earlier),
  );
}

function controls({ control, counted, starter, step, can_hint, can_undo }: TableView): Child[] {
  const next = inGame({ next: step });
  const around = (main: Child) => [
    counted?.lines.length
      ? stepper(counted, false)
      : button("Hint", inGame("hint"), { id: "hint", "aria-disabled": !can_hint || null }),
    main,
    !counted?.lines.length &&
      button("Undo", inGame("undo"), { id: "take-back", "aria-disabled": !can_undo || null }),
  ];
  // While a count is being stepped through, its own Next is the one thing to do.
  if (counted && moment.step !== undefined && control.name === "button")
    return [stepper(counted, true)];
  switch (control.name) {
    case "button": {
      const { label, ready } = control.view;
      return around(
        button(label, next, {
          ...MAIN,
          "aria-disabled": !ready || null,
          "data-heir": ready || null,
          // Not in the play, where one Enter too many would lay a card.
          "data-waits-for": ready || starter ? null : "#hand button:not([aria-disabled])",
        }),
      );
    }
    case "wait":
      return around(button(control.view.label, next, { ...MAIN, class: "waiting" }));
    case "claim":
      return around(null);
    case "query":
      return [
        button("Think again", inGame("thinkAgain"), MAIN),
        button("Play it anyway", next, { id: "anyway" }),
      ];
    case "replay":
      return replay(control.view);
  }
}

function replay({ back, forward, study }: Replay): Child[] {
  const move = (label: string, id: string, replay: number | null) =>
    button(label, replay === null ? "dismiss" : inGame({ replay }), {
      id,
      "data-repeats": true,
      "aria-disabled": replay === null || null,
    });
  return [
    button("Review", inGame({ replay: null }), { id: "to-review" }),
    study && html("a", { href: study }, "Study it"),
    move("Back", "replay-back", back),
    move("Forward", "replay-forward", forward),
  ];
}
