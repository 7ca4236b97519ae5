import { classes, html, unseen } from "../../../dom.ts";
import type { Code, Laid, Sitting, ThePlay } from "../../../view.d.ts";
import { face, picture } from "../../../widgets/cards.ts";
import { crib, go } from "./seats.ts";

/** The deck with the starter on it, the cards in the order laid, and the count. */
export function thePlay(play: ThePlay, me: Sitting | undefined, lit: Code[]): HTMLElement {
  const { starter, heels, earlier, laid, count, has_ended } = play;
  const card = (laid: Laid) => laidCard(laid, lit.includes(laid.card));
  return html(
    "div",
    { id: "play" },
    html(
      "div",
      { id: "stock" },
      html("span", { class: "card down" }),
      starter &&
        html(
          "span",
          { class: "slot", "data-card": starter },
          picture(face(starter)),
          html("span", { class: "label" }, "Starter"),
          unseen(` ${face(starter).name}`),
          heels !== null && html("b", { class: "pegged", "data-side": heels }, "+2"),
        ),
    ),
    html("ol", { id: "earlier", "aria-label": "Earlier counts" }, ...earlier.map(card)),
    html("ol", { id: "pile", "aria-label": "The cards laid" }, ...laid.map(card)),
    count !== null &&
      html("p", { id: "count" }, has_ended ? "Ended " : "Count ", html("b", {}, `${count}`)),
    me && html("div", { id: "by-me", "data-side": 0 }, go(me), crib(me)),
  );
}

function laidCard({ card, who, name, side, points }: Laid, isLit: boolean): HTMLElement {
  return html(
    "li",
    {
      class: classes("slot", isLit && "lit"),
      "data-card": card,
      "data-who": who,
      "data-side": side,
    },
    picture(face(card)),
    unseen(`${name}: ${face(card).name} `),
    points > 0 && html("b", { class: "pegged" }, `+${points}`),
  );
}
