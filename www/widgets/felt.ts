import { type Attributes, byId, type Child, classes, draw, html, unseen } from "../dom.ts";
import type { TabParts } from "../tabs/parts.ts";
import type { Action, Code, Felt, Slot } from "../view.d.ts";
import { face, picture, prose } from "./cards.ts";
import { sends } from "./controls.ts";

/** The cards that are lit: by the pointer, else by focus, else by the answer itself. */
const lit: { pointed?: Code[]; focused?: Code[]; resting: Code[] } = { resting: [] };

/** An `objection` is shown in place of the readout. */
export function drawFelt(felt: Felt, parts: TabParts, objection: Child): void {
  const { figure, headline, detail, lit: resting } = parts.readout ?? felt;
  const words = html(
    "p",
    {},
    html("strong", { id: "headline" }, ...prose(headline)),
    " ",
    html("span", { id: "detail" }, ...prose(detail)),
  );
  const said = objection
    ? [objection]
    : [figure !== null && html("span", { id: "figure" }, `${figure}`), words];
  const readout = html("div", { id: "readout", tabindex: -1 }, ...said);
  const children = parts.layout
    ? [parts.layout(readout, resting)]
    : [parts.aboveCards, slots(felt.slots, parts.touch, { id: "slots" }), readout, parts.onFelt];
  const paint = () => draw(byId("felt"), ...children);
  if (parts.animate) parts.animate(paint);
  else paint();
  light({ resting, pointed: undefined, focused: undefined });
}

/** A row of places, sized to fit. */
export function slots(
  places: Slot[],
  touch?: (card: Code) => Action,
  more: Attributes = {},
): HTMLElement {
  return html(
    "div",
    { class: "slots", "data-places": places.length, ...more },
    ...places.map((each) => slot(each, touch)),
  );
}

/** A place for a card. With `touch` it is a button, which keeps focus when its card is taken. */
export function slot(
  place: Slot,
  touch?: (card: Code) => Action,
  more: Attributes = {},
): HTMLElement {
  const { card, label, owner, verb, apart, marked, down, dim } = place;
  const shown = card ? face(card) : null;
  const look = {
    class: classes(
      "slot",
      apart && "apart",
      marked && "marked",
      dim && "dim",
      label === "Hint" && "hinted",
    ),
    "data-card": card,
    ...more,
  };
  const contents = [
    shown ? picture(shown) : html("span", { class: down ? "card down" : "card empty" }),
    html("span", { class: "label" }, owner ? html("span", { class: "owner" }, owner) : label),
    unseen(shown ? ` ${verb} ${shown.name}` : down ? " face down" : " empty place"),
  ];
  if (!touch) return html("span", look, ...contents);
  const use: Attributes =
    card && verb ? { onclick: sends(() => touch(card)) } : { "aria-disabled": true, tabindex: -1 };
  return html("button", { type: "button", ...look, ...use }, ...contents);
}

function light(change: Partial<typeof lit>): void {
  const { pointed, focused, resting } = Object.assign(lit, change);
  const cards = pointed ?? focused ?? resting;
  // A game lights its own cards.
  for (const place of byId("felt").querySelectorAll<HTMLElement>(".slot:not(#game *)")) {
    const isLit = cards.includes(place.dataset.card ?? "");
    place.classList.toggle("lit", isLit);
    place.classList.toggle("unlit", cards.length > 0 && !isLit);
  }
}

/** The attributes of a line that lights these cards while it is pointed at, tapped or focused. */
export function lights(cards: Code[]): Attributes {
  return {
    type: "button",
    class: "line",
    onpointermove: (event) =>
      (event as PointerEvent).pointerType === "mouse" && light({ pointed: cards }),
    onpointerleave: () => light({ pointed: undefined }),
    onfocus: () => light({ focused: cards }),
    onblur: () => light({ focused: undefined }),
    // Safari does not focus a button that is tapped.
    onclick: ({ currentTarget }) => (currentTarget as HTMLElement).focus(),
  };
}
