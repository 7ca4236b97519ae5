import { deck } from "../core.ts";
import { type Child, classes, html, unseen } from "../dom.ts";
import type { Code, Face } from "../view.d.ts";
import { court } from "./courts.ts";

/** A card as Rust writes it in a sentence. */
const IN_PROSE = /((?:10|[2-9AJQK])[♣♦♥♠])/g;

/** "95-101", "A-4-5-6", or the "crib 4.5" or "flush 4" in a list of figures. */
const ONE_THING = /(\b[\dAJQK]+(?:-[\dAJQK]+)+|\b[A-Za-z]+ -?\d[\d.]*(?=,|$))/;

let byCode: Map<Code, Face> | undefined;

export function faces(): Map<Code, Face> {
  byCode ??= new Map(deck().map((face) => [face.code, face]));
  return byCode;
}

export function face(code: Code): Face {
  // Cards of one rank with no suit look alike.
  return faces().get(code.split(".")[0] ?? code) as Face;
}

export function pip(suit: string): HTMLElement {
  return html("span", { class: `pip ${suit}` });
}

/** A rank and its pip, for the eye alone. */
export function index({ corner, suit }: Face): HTMLElement {
  return html(
    "span",
    { class: classes("index", suit !== null && `pip ${suit}`), "aria-hidden": true },
    corner,
  );
}

/** A whole card, for the eye alone. */
export function picture(card: Face): HTMLElement {
  const middle = court(card.corner) ?? (card.suit && pip(card.suit));
  const look = { class: `card ${card.suit ?? "suitless"}`, "aria-hidden": true };
  return html("span", look, index(card), middle);
}

/** Cards within a line of text. */
export function inline(codes: Code[]): HTMLElement {
  const cards = codes.map(face);
  const names = cards.map(({ name }) => name).join(", ");
  return html("span", { class: "cards" }, ...cards.map(index), unseen(`${names} `));
}

function written(text: string): Face {
  return [...faces().values()].find((card) => card.written === text) as Face;
}

/** A sentence with its pips drawn, since phones turn the suit characters into emoji. */
export function prose(sentence: string): Child[] {
  return sentence
    .split(IN_PROSE)
    .flatMap((part, place) => (place % 2 ? inline([written(part).code]) : unbroken(part)));
}

/** Words in which a score, some ranks or a named figure is not split between two lines. */
export function unbroken(words: string): Child[] {
  return words
    .split(ONE_THING)
    .map((part, place) => (place % 2 ? html("span", { class: "unbroken" }, part) : part));
}

/** A sentence with its cards named, for a listener. */
export function spoken(sentence: string): string {
  return sentence.replace(IN_PROSE, (card) => written(card).name);
}
