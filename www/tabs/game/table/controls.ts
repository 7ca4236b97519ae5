import { app } from "../../../act.ts";
import type { Child } from "../../../dom.ts";
import type { Control, TableView } from "../../../view.d.ts";
import { claim } from "../../../widgets/claim.ts";
import { button } from "../../../widgets/controls.ts";
import { inGame, MAIN, on } from "../actions.ts";

export function controls({ control, middle, step, can_hint, can_undo }: TableView): Child[] {
  const next = inGame({ next: step });
  const around = (main: Child) => [
    button("Hint", inGame("hint"), { id: "hint", "aria-disabled": !can_hint || null }),
    main,
    button("Undo", inGame("undo"), { id: "take-back", "aria-disabled": !can_undo || null }),
  ];
  switch (control.name) {
    case "button": {
      const { label, ready } = control.view;
      // Not in the play, where one Enter too many would lay a card.
      const isThrow = middle.name === "play" && !middle.view.starter;
      return around(
        button(label, next, {
          ...MAIN,
          "aria-disabled": !ready || null,
          "data-heir": ready || null,
          "data-waits-for": !ready && isThrow ? "#seat-me button" : null,
        }),
      );
    }
    case "wait":
      return around(button(control.view.label, next, { ...MAIN, class: "waiting" }));
    case "claim":
      return [claim(`${step}`, (claim) => app.act(inGame({ claim })))];
    case "query":
      return [
        button("Think again", inGame("thinkAgain"), MAIN),
        button("Play it anyway", next, { id: "anyway" }),
      ];
    case "over":
      return [
        button("See the review", next, MAIN),
        button(control.view, on("again"), { id: "again" }),
      ];
    case "replay":
      return replay(control.view);
  }
}

function replay({ back, forward, study }: Extract<Control, { name: "replay" }>["view"]): Child[] {
  const move = (label: string, id: string, replay: number | null) =>
    button(label, replay === null ? "dismiss" : inGame({ replay }), {
      id,
      "data-repeats": true,
      "aria-disabled": replay === null || null,
    });
  return [
    button("Review", inGame({ replay: null }), { id: "to-review" }),
    button("Study it", study ? { follow: study } : "dismiss", {
      id: "study",
      "aria-disabled": !study || null,
    }),
    move("Back", "replay-back", back),
    move("Forward", "replay-forward", forward),
  ];
}
