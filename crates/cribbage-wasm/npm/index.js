import { numbers, options, record, text } from "./arguments.js";
import { load, loaded } from "./module.js";

export default function init(wasm) {
  return load(() => wasm ?? undefined);
}

export const count = (hand, starter, given) =>
  loaded().count(text(hand), text(starter), options(given));

export const totals = (cards, given) => loaded().totals(numbers(cards), options(given));

export const advise = (deal, given) => loaded().advise(text(deal), options(given));

export const explain = (deal, discard, given) =>
  loaded().explain(text(deal), text(discard), options(given));

export const parse = (typed, given) => loaded().parse(text(typed), options(given));

export const peg = (moves, given) => loaded().peg(text(moves), options(given));

export const advisePeg = (keep, play, given) =>
  loaded().advisePeg(text(keep), text(play), options(given));

export const review = (lines, given) => loaded().review(record(lines), options(given));
