import { Page } from "../target/page/core.js";
import { html, unseen } from "./dom.ts";
import type { Face } from "./view.d.ts";

let byCode: Map<string, Face> | undefined;

export function faces(): Map<string, Face> {
  byCode ??= new Map(Page.deck().map((face) => [face.code, face]));
  return byCode;
}

export function face(code: string): Face {
  return faces().get(code) as Face;
}

export function pip(suit: string): HTMLElement {
  return html("span", { class: `pip ${suit}` });
}

/** A rank and its pip, for the eye alone. */
export function index({ corner, suit }: Face): HTMLElement {
  return html("span", { class: `index pip ${suit}`, "aria-hidden": true }, corner);
}

/** Cards within a line of text. */
export function inline(codes: string[]): HTMLElement {
  const cards = codes.map(face);
  const names = cards.map(({ name }) => name).join(", ");
  return html("span", { class: "cards" }, ...cards.map(index), unseen(`${names} `));
}
