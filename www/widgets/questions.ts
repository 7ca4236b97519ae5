import { type Child, html } from "../dom.ts";
import type { About, Action, Question } from "../view.d.ts";
import { checkbox } from "./controls.ts";

/** What the count would gain from suits that were not given. A tick says that it is so. */
export function questions(all: Question[], answer: (about: About, yes: boolean) => Action): Child {
  const boxes = all.map(({ about, words, points, yes }) =>
    checkbox([`${words} `, html("b", {}, `+${points}`)], yes, (on) => answer(about, on), about),
  );
  return boxes.length > 0 && html("div", { class: "questions" }, ...boxes);
}
