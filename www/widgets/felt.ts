import { type Attributes, byId, classes, draw, html, unseen } from "../dom.ts";
import type { TabParts } from "../tabs/parts.ts";
import type { Action, Code, Felt, Slot } from "../view.d.ts";
import { face, picture, prose } from "./cards.ts";
import { sends } from "./controls.ts";

/** The cards that are lit: by the pointer, else by focus, else by the answer itself. */
const lit: { pointed?: Code[]; focused?: Code[]; resting: Code[] } = { resting: [] };

export function drawFelt(felt: Felt, { touch, readout, aboveCards, onFelt }: TabParts): void {
  const { figure, headline, detail, lit: resting } = readout ?? felt;
  const slots = felt.slots.map((each) => slot(each, touch));
  draw(
    byId("felt"),
    aboveCards,
    html("div", { id: "slots", class: "slots", "data-places": slots.length }, ...slots),
    html(
      "div",
      { id: "readout", tabindex: -1 },
      figure !== null && html("span", { id: "figure" }, `${figure}`),
      html(
        "p",
        {},
        html("strong", { id: "headline" }, ...prose(headline)),
        " ",
        html("span", { id: "detail" }, ...prose(detail)),
      ),
    ),
    onFelt,
  );
  light({ resting, pointed: undefined, focused: undefined });
}

/** A place for a card. With `touch` it is a button, which keeps focus when its card is taken. */
export function slot(place: Slot, touch?: (card: Code) => Action): HTMLElement {
  const { card, label, verb, apart, marked, guessed } = place;
  const shown = card ? face(card) : null;
  const look = { class: classes("slot", apart && "apart", marked && "marked"), "data-card": card };
  const contents = [
    shown ? picture(shown) : html("span", { class: "card empty" }),
    guessed && html("span", { class: "guessed", "aria-hidden": true }, "?"),
    html("span", { class: "label" }, label),
    unseen(shown ? ` ${verb} ${shown.name}${guessed ? ", suit guessed" : ""}` : " empty place"),
  ];
  if (!touch) return html("span", look, ...contents);
  const use: Attributes =
    card && verb ? { onclick: sends(() => touch(card)) } : { "aria-disabled": true, tabindex: -1 };
  return html("button", { type: "button", ...look, ...use }, ...contents);
}

function light(change: Partial<typeof lit>): void {
  const { pointed, focused, resting } = Object.assign(lit, change);
  const cards = pointed ?? focused ?? resting;
  byId("slots").classList.toggle("lighting", cards.length > 0);
  for (const place of byId("slots").querySelectorAll<HTMLElement>(".slot")) {
    place.classList.toggle("lit", cards.includes(place.dataset.card ?? ""));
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
