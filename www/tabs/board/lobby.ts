import { html } from "../../dom.ts";
import type { BoardLobby, KeptMatch, NameField, Variant } from "../../view.d.ts";
import { board, pegPicture } from "../../widgets/board.ts";
import { confirmed } from "../../widgets/confirm.ts";
import { button, MAIN, menu, sends, switcher } from "../../widgets/controls.ts";
import { TARGETS } from "../../widgets/scores.ts";
import type { TabParts } from "../parts.ts";
import { choose, on } from "./actions.ts";

const GAMES: [Variant, string][] = [
  ["two", "Two"],
  ["three", "Three"],
  ["four", "Four"],
  ["five-card", "Five-card"],
];

export function lobby(view: BoardLobby): TabParts {
  const names = view.seats.map((seat, place) => nameField(seat, place, view.longestName));
  return {
    screen: "lobby",
    aboveCards: board(view.board, { legend: false }),
    bar: () => [],
    results: () => [
      view.warning && html("p", { class: "wrong" }, view.warning),
      html("h2", {}, "How many players?"),
      switcher("Players", GAMES, view.game, (game) => choose({ game })),
      html(
        "div",
        { id: "seating" },
        ...names,
        html(
          "div",
          { id: "match-terms", class: "fields" },
          menu("Match", ...view.format, (match) => choose({ match })),
          menu("Game to", TARGETS, view.to, (to) => choose({ to })),
        ),
      ),
      html("p", { class: "quiet" }, view.rule),
      html(
        "div",
        { id: "begin", class: "bar" },
        button(view.back ? "Start a new match" : "Start", on("start"), {
          id: "start-match",
          ...MAIN,
        }),
        view.back && button(view.back, on("return"), { id: "to-match" }),
      ),
      view.obstacle && html("p", { class: "quiet", role: "status" }, view.obstacle),
      view.matches.length > 0 && html("h2", {}, "Matches on this device"),
      view.matches.length > 0 && html("ol", { class: "lines" }, ...view.matches.map(kept)),
    ],
  };
}

function nameField(seat: NameField, place: number, maxlength: number): HTMLElement {
  const input = html("input", {
    id: `name-${place}`,
    value: seat.name,
    placeholder: seat.standIn,
    maxlength,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: false,
    oninput: sends(({ value }) => choose({ name: [place, value] })),
  });
  const label = html("span", {}, pegPicture(seat.side), ` ${seat.label}`);
  return html("label", { class: "field" }, label, input);
}

function kept({ key, scores, about }: KeptMatch, place: number): HTMLElement {
  const question = {
    id: `delete-${place}`,
    question: "Delete this match for good?",
    yes: "Delete it",
    action: on({ delete: key }),
  };
  return html(
    "li",
    { class: "kept-match" },
    html("span", {}, html("b", {}, `${scores} `), html("small", { class: "quiet" }, about)),
    button("Open", on({ resume: key }), { "aria-label": `Open: ${scores}` }),
    ...confirmed("Delete", question, { "aria-label": `Delete: ${scores}` }),
  );
}
