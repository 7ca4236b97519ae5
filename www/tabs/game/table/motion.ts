import { byId, html } from "../../../dom.ts";
import type { TableView } from "../../../view.d.ts";
import { sound } from "./sound.ts";

const GLIDE = { duration: 300, easing: "ease-out", fill: "backwards" } as const;
const FLIGHT = { duration: 650, easing: "ease-in" };
const DEAL_GAP_MS = 35;

const all = (selector: string) => [...byId("felt").querySelectorAll<HTMLElement>(selector)];
const place = (element: Element) => element.getBoundingClientRect();
/** A card's picture is moved and never its button, so that a quick tap lands where it is meant to. */
const picture = (slot: Element) => slot.firstElementChild as HTMLElement;

/** Where things lay before a painting. */
interface Before {
  cards: Map<string | undefined, DOMRect>;
  inCrib: number;
  held: number;
}

/** The step on the table, so that drawing it again moves and sounds nothing. */
let painted: number | undefined;

/** Paints the table, and then moves and sounds whatever has changed. */
export function animate(view: TableView, paint: () => void): void {
  const isNews = painted !== view.step && !document.hidden && document.getElementById("game");
  painted = view.step;
  if (isNews && !view.preferences.muted) sound(view);
  if (!isNews || matchMedia("(prefers-reduced-motion: reduce)").matches) {
    paint();
    return;
  }
  for (const card of all(".card")) for (const moving of card.getAnimations()) moving.finish();
  const before: Before = {
    cards: new Map(all("[data-card]").map((slot) => [slot.dataset.card, place(picture(slot))])),
    inCrib: all("#crib .down").length,
    held: all("#seat-me .slot").length,
  };
  paint();
  // Every place is read before anything moves, so that the page is laid out once.
  const moves = view.cue.event === "deal" ? dealt() : [...laid(before), ...thrown(before, view)];
  const points = view.cue.pegs.map(pointsToPeg);
  for (const start of [...moves, ...points]) start();
}

function glide(card: HTMLElement, from: DOMRect | undefined, delay = 0): () => void {
  const to = place(card);
  if (!from) return () => card.animate({ scale: ["0 1", "1 1"] }, { ...GLIDE, delay });
  const [x, y] = between(to, from);
  const path = { translate: [`${x}px ${y}px`, "0 0"], scale: [from.width / to.width, 1] };
  return () => Math.hypot(x, y) > 1 && card.animate(path, { ...GLIDE, delay });
}

function between(from: DOMRect, to: DOMRect): [number, number] {
  return [
    to.x + to.width / 2 - from.x - from.width / 2,
    to.y + to.height / 2 - from.y - from.height / 2,
  ];
}

function firstCardOf(selector: string): DOMRect | undefined {
  const card = all(`${selector} .card`)[0] ?? all(`${selector} .name`)[0];
  return card && place(card);
}

/** One at a time, round the table. */
function dealt(): (() => void)[] {
  const [stock, hands] = [firstCardOf("#stock"), all(".fan, #seat-me")];
  return hands.flatMap((hand, seat) =>
    [...hand.children].map((slot, round) =>
      glide(picture(slot), stock, DEAL_GAP_MS * (round * hands.length + seat)),
    ),
  );
}

/** A card slides from where it was, or from the hand that laid it. Any other is turned over. */
function laid({ cards }: Before): (() => void)[] {
  return all("[data-card]").map((slot) => {
    const { card, who } = slot.dataset;
    return glide(picture(slot), cards.get(card) ?? (who ? firstCardOf(`#seat-${who}`) : undefined));
  });
}

function thrown({ inCrib, held }: Before, { seats }: TableView): (() => void)[] {
  const isMine = all("#seat-me .slot").length < held;
  const from = (isMine ? seats.slice(0, 1) : seats.slice(1)).map(({ who }) =>
    firstCardOf(`#seat-${who}`),
  );
  const cards = all("#crib .down").slice(inCrib);
  return cards.map((card, nth) => glide(card, from[nth % from.length], 3 * DEAL_GAP_MS * nth));
}

function pointsToPeg([side, points]: [number, number]): () => void {
  const source = all("#pile > :last-child, #stock, .total:not(.so-far)").at(-1);
  const peg = all(`[data-peg="${side}"]`)[0];
  if (!source || !peg) return () => {};
  // The peg has only begun its leap, and the points are to meet it where it lands.
  const leaps = peg.getAnimations();
  for (const leap of leaps) leap.finish();
  const [from, to] = [place(source), place(peg)];
  for (const leap of leaps) leap.play();
  return () => {
    const style = `left: ${from.x + from.width / 2}px; top: ${from.y + from.height / 2}px`;
    const chip = html(
      "b",
      { class: "pegged flying", "data-side": side, "aria-hidden": true, style },
      `+${points}`,
    );
    const [x, y] = between(from, to);
    document.body.append(chip);
    const path = { translate: ["0 0", "0 -10px", `${x}px ${y}px`], scale: [1, 1.8, 0.7] };
    chip.animate(path, FLIGHT).onfinish = () => chip.remove();
  };
}
