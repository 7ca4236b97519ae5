import { byId } from "../../dom.ts";

const GLIDE = { duration: 260, easing: "ease-out" };
const HOP = { duration: 420, easing: "ease-in-out" };
const DEAL_GAP_MS = 45;

const all = (selector: string) => [...byId("felt").querySelectorAll<HTMLElement>(selector)];
const place = (element: Element) => element.getBoundingClientRect();
/** A card's picture is moved and never its button, so that a quick tap lands where it is meant to. */
const picture = (slot: HTMLElement) => slot.firstElementChild as HTMLElement;

/** Paints the felt, then slides each card from where it was, and hops each back peg to the front. */
export function glide(paint: () => void): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    paint();
    return;
  }
  for (const moving of byId("felt").getAnimations({ subtree: true })) moving.finish();
  const cards = new Map(
    all("[data-card]")
      .reverse()
      .map((slot) => [slot.dataset.card, place(slot)]),
  );
  const [fronts, backs] = [all(".front").map(place), all(".back").map(place)];
  paint();

  const moves = all("[data-card]").map(
    (slot) => [slot, cards.get(slot.dataset.card), place(slot)] as const,
  );
  const hops = all(".front").map(
    (peg, lane) => [peg, fronts[lane], backs[lane], place(peg)] as const,
  );
  let turned = 0;
  for (const [slot, from, to] of moves) {
    if (!from) {
      const delay = DEAL_GAP_MS * turned++;
      picture(slot).animate({ scale: ["0 1", "1 1"] }, { ...GLIDE, delay, fill: "backwards" });
    } else if (!slot.matches(".dim") && (from.x !== to.x || from.y !== to.y)) {
      picture(slot).animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, GLIDE);
    }
  }
  for (const [peg, was, from, to] of hops) {
    if (!was || !from || (was.x === to.x && was.y === to.y)) continue;
    // A peg moves in the board's own units.
    const board = peg.closest("svg") as SVGSVGElement;
    const unit = place(board).width / board.viewBox.baseVal.width;
    const [x, y] = [(from.x - to.x) / unit, (from.y - to.y) / unit];
    const path = [`${x}px, ${y}px`, `${x / 2}px, ${y / 2 - 12}px`, "0, 0"];
    peg.animate({ transform: path.map((point) => `translate(${point})`) }, HOP);
  }
}
