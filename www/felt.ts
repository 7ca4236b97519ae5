import { face, index, pip } from "./cards.ts";
import { button, byId, does, fill, html, set } from "./dom.ts";
import type { Felt, Slot } from "./view.d.ts";

type Readout = Pick<Felt, "figure" | "headline" | "detail" | "lit">;

/** More characters than this need smaller type to fit a phone's felt. */
const LONG = 80;

let drawn: Felt | undefined;
let resting: string[] = [];

export function drawFelt(felt: Felt): void {
  const row = byId("slots");
  // Places are reused, so that focus stays put when a card is taken back.
  while (row.children.length > felt.slots.length) row.lastChild?.remove();
  felt.slots.forEach((slot, place) => {
    if (JSON.stringify(slot) === JSON.stringify(drawn?.slots[place])) return;
    drawSlot(row.children[place] ?? row.appendChild(button({})), slot);
  });
  drawn = felt;
  readOut();
}

function drawSlot(place: Element, { card, label, verb, apart, thrown }: Slot): void {
  const shown = card ? face(card) : null;
  const tappable = Boolean(shown && verb);
  set(place, {
    ...does("felt", card ?? ""),
    class: `slot${apart ? " apart" : ""}${thrown ? " thrown" : ""}`,
    "aria-label": [label, shown ? `${verb} ${shown.name}` : "empty place"]
      .filter(Boolean)
      .join(": "),
    "aria-disabled": tappable ? null : true,
    tabindex: tappable ? null : -1,
  });
  fill(
    place,
    shown
      ? html("span", { class: "card" }, index(shown), pip(shown.suit))
      : html("span", { class: "card empty" }),
    html("span", { class: "label" }, label),
  );
}

/** Shows a passing readout, such as one step of a count, or with no argument the felt's own. */
export function readOut(readout: Readout | undefined = drawn): void {
  if (!readout) return;
  for (const part of ["figure", "headline", "detail"] as const) {
    byId(part).textContent = readout[part];
  }
  byId("readout").classList.toggle("long", (readout.headline + readout.detail).length > LONG);
  resting = readout.lit;
  light();
}

function light(cards = resting): void {
  const row = byId("slots");
  row.classList.toggle("lighting", cards.length > 0);
  for (const slot of row.querySelectorAll("button")) {
    slot.classList.toggle("lit", cards.includes(slot.value));
  }
}

/** Lights these cards while the line is pointed at, tapped or focused. */
export function lights<T extends HTMLElement>(line: T, cards: string[]): T {
  const on = () => light(cards);
  line.addEventListener("pointerenter", on);
  line.addEventListener("focus", on);
  // Safari does not focus a button that is tapped.
  line.addEventListener("click", () => line.focus());
  line.addEventListener("blur", () => light());
  line.addEventListener("pointerleave", () => {
    light();
    if (document.activeElement?.matches(".line"))
      document.activeElement.dispatchEvent(new Event("focus"));
  });
  return line;
}
