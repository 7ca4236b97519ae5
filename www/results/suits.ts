import { face, faces } from "../cards.ts";
import { byId, fill, html } from "../dom.ts";

/** Says that suits were assumed, with a way to change each. */
export function drawSuits(words: string | null, cards: string[]): void {
  byId("assumed").hidden = !words;
  const choosers = words ? cards.map(chooser) : [];
  fill(byId("assumed"), html("p", {}, words), html("div", { class: "suits" }, ...choosers));
}

function chooser(code: string, place: number): HTMLElement {
  const { corner } = face(code);
  const options = [...faces().values()]
    .filter((other) => other.corner === corner)
    .map((other) => {
      const attributes = { value: `${code} ${other.code}`, selected: other.code === code || null };
      return html("option", attributes, `${corner} ${other.suit}`);
    });
  const name = `Suit of card ${place + 1}, the ${corner}`;
  return html("select", { name: "suit", id: `suit-${place}`, "aria-label": name }, ...options);
}
