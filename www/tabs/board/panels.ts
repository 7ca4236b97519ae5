import { changeMoment, moment } from "../../act.ts";
import { type Attributes, byId, classes, html, unseen } from "../../dom.ts";
import type { Scoreboard, ScoreSeat, ScoreSide } from "../../view.d.ts";
import { pegPicture } from "../../widgets/board.ts";
import { button } from "../../widgets/controls.ts";
import { score } from "./actions.ts";

/** Nearly every score in the play, and the smaller hands. */
const AT_A_TAP = [1, 2, 3, 4];

/** The side whose pad is open. Another tab of the browser may have ended its game. */
export function counting({ sides }: Scoreboard): ScoreSide | undefined {
  return sides.find(({ result }, place) => place === moment.pad && !result);
}

/** One side's score, and the buttons that peg for it. */
export function panel(side: ScoreSide, place: number, view: Scoreboard): HTMLElement {
  const { name, seats, result } = side;
  const more = {
    type: "button",
    id: `more-${place}`,
    class: "more",
    "aria-label": `More for ${name}`,
    "aria-expanded": moment.pad === place,
    // The pad closes once it has pegged, and the keyboard comes back here.
    "data-heir": side.gain > 0 || null,
    onclick: () => showPad(place),
  };
  const keys = [
    ...AT_A_TAP.map((points) => key(side, points, "+", { "data-repeats": true })),
    html("button", more, html("span", { class: "to-seat" }, "More")),
  ];
  return html(
    "div",
    {
      class: classes("side-panel", seats.length > 1 && "partners", side.won && "won"),
      role: "group",
      "aria-label": name,
      "data-side": place,
      inert: counting(view) && "",
      // Partners sit opposite one another, so no one way up suits both.
      "data-seat": seats.length === 1 ? seats[0]?.who : null,
    },
    ...seats.map((seat) => plate(seat, side, place, view.cutting)),
    result
      ? html(
          "p",
          { class: "side-result" },
          html("span", { class: "to-seat" }, html("b", {}, `${result} `), side.tally),
        )
      : html("div", { id: `keys-${place}`, class: "peg-keys" }, ...keys),
  );
}

/** Every count, turned to the side that asked for it. */
export function pad(side: ScoreSide, place: number, { most }: Scoreboard): HTMLElement {
  const seat = side.seats[0] as ScoreSeat;
  const counts = Array.from({ length: most }, (_, below) => key(side, below + 1, ""));
  const close = { type: "button", "aria-label": "Close", onclick: () => showPad(undefined) };
  return html(
    "div",
    {
      id: "pad",
      role: "group",
      "aria-label": `Points for ${side.name}`,
      "data-side": place,
      "data-seat": side.seats.length === 1 ? seat.who : null,
      onclick: ({ target, currentTarget }) => target === currentTarget && showPad(undefined),
      onkeydown: (event) => (event as KeyboardEvent).key !== "Escape" || showPad(undefined),
    },
    html(
      "div",
      { class: "pad-counts to-seat" },
      html("p", {}, pegPicture(place), ` ${side.name}`),
      button("Count the cards", score({ countHand: seat.who }), { id: "count-cards" }),
      ...counts,
      html("button", close, "×"),
    ),
  );
}

function showPad(place: number | undefined): void {
  const opener = `more-${moment.pad}`;
  changeMoment({ pad: place });
  byId(place === undefined ? opener : "count-cards").focus({ preventScroll: true });
}

function key(
  { name, seats }: ScoreSide,
  points: number,
  sign: string,
  more: Attributes = {},
): HTMLElement {
  const peg = score({ peg: [(seats[0] as ScoreSeat).who, points] });
  const figure = html("span", { class: "to-seat" }, `${sign}${points}`);
  return button(figure, peg, { "aria-label": `${points} for ${name}`, ...more });
}

/** What one seat reads. Until the game begins, a tap on it gives that seat the deal. */
function plate(seat: ScoreSeat, side: ScoreSide, place: number, cutting: boolean): HTMLElement {
  const role = seat.deals ? "Crib" : seat.leads ? "First" : "";
  const words = html(
    "span",
    { class: "to-seat" },
    html("span", { class: "seat-name", style: `--letters: ${seat.name.length}` }, `${seat.name} `),
    html("b", { class: "seat-score" }, `${side.score} `),
    html(
      "span",
      { class: "seat-notes" },
      pegPicture(place),
      role && html("span", { class: classes("seat-role", seat.deals && "deals") }, `${role} `),
      side.gain > 0 && !side.result && html("span", { class: "gain" }, `+${side.gain}`),
    ),
  );
  const look = { class: "seat-plate", "data-seat": seat.who };
  if (!cutting) return html("div", look, words);
  const dealer = score({ dealer: seat.who });
  return button([words, unseen("deals first")], dealer, { ...look, "aria-pressed": seat.deals });
}
