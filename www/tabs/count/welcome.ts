import { app } from "../../act.ts";
import { classes, html, svg } from "../../dom.ts";
import type { Action, Welcome } from "../../view.d.ts";

interface Way {
  title: string;
  /** What it is, in the few words that a phone has room for, and in more. */
  about: [string, string];
  icon: string;
  actions: Action[];
  /** Whether a game is waiting there. */
  waiting?: boolean;
}

const ICONS = {
  throw: "M3 8l7-2 3.6 13-7 2zM13 4.5l8 1.5-2.4 13-2.6-.5",
  board: "M2 15h20v6H2zM8 15V9M16 15v-4M8 3.5a2.5 2.5 0 1 0 .01 0M14 7h4v4h-4z",
  play: "M12 3C9 7 4 9.5 4 13.5c0 4 5.5 4.7 8 1.2 2.5 3.5 8 2.8 8-1.2C20 9.5 15 7 12 3zM12 15v6M9 21h6",
  learn:
    "M12 6.5C10 4.5 6 4.5 2.5 5v13.5c3.5-.5 7.5-.5 9.5 1.5 2-2 6-2 9.5-1.5V5C18 4.5 14 4.5 12 6.5zv13",
};

function ways({ board, play }: Welcome): Way[] {
  return [
    {
      title: "Choose a throw",
      about: ["for the crib", "Every discard from your six cards, ranked, and the reason why."],
      icon: ICONS.throw,
      actions: [{ open: "throw" }],
    },
    {
      title: board ? "Resume board" : "Keep score",
      about: board
        ? [board, board]
        : ["for real cards", "A board for two, three or four players with real cards."],
      icon: ICONS.board,
      actions: [{ open: "board" }],
      waiting: Boolean(board),
    },
    {
      title: play ? "Resume game" : "Play a game",
      about: play
        ? [play[0], play[0]]
        : ["with the computer", "Against the computer, with a coach and a review of your choices."],
      icon: ICONS.play,
      actions: [{ open: "play" }, ...(play ? [{ on: { play: { open: play[1] } } }] : [])],
      waiting: Boolean(play),
    },
    {
      title: "Learn cribbage",
      about: ["by playing a deal", "New to the game? Play one deal, with every step explained."],
      icon: ICONS.learn,
      actions: [{ open: "play" }, { on: { play: "learn" } }],
    },
  ];
}

/** The other things that the page does: in brief on a phone's felt, and in full beside the deck. */
export function waysIn(welcome: Welcome, where: "brief" | "full"): HTMLElement {
  const way = ({ title, about, icon, actions, waiting }: Way) =>
    html(
      "button",
      {
        type: "button",
        class: classes("way", Boolean(waiting) && "waiting"),
        onclick: ({ currentTarget }) => {
          for (const action of actions) app.act(action, currentTarget as Element);
        },
      },
      svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: icon })),
      html("b", {}, `${title} `),
      html("small", {}, about[where === "brief" ? 0 : 1]),
    );
  return html("div", { id: `ways-${where}`, class: "ways" }, ...ways(welcome).map(way));
}

export function introduction(welcome: Welcome): HTMLElement {
  return html(
    "div",
    { id: "welcome" },
    html("h2", {}, "Cribbage, counted out loud"),
    html("p", {}, "Tap four cards and the starter, and the count appears here, line by line."),
    waysIn(welcome, "full"),
  );
}
