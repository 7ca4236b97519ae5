import { app } from "../../act.ts";
import { type Child, html } from "../../dom.ts";
import type { Lobby, NewGameAction, Today } from "../../view.d.ts";
import { button, checkbox, menu, sends, switcher } from "../../widgets/controls.ts";
import { TARGETS } from "../../widgets/scores.ts";
import type { TabParts } from "../parts.ts";
import { MAIN, on } from "./actions.ts";
import { compared } from "./friends.ts";
import { preferences } from "./preferences.ts";

const choose = (choose: NewGameAction) => on({ choose });

export function lobby(view: Lobby): TabParts {
  const { resumes, resumes_first } = view;
  return {
    onFelt: html(
      "div",
      { class: "answer" },
      ...resumes.map(([words, open], place) =>
        button(words, on({ open }), resumes_first && !place ? MAIN : {}),
      ),
      button(view.start, on("start"), resumes_first ? { id: "start" } : MAIN),
      button("Learn", on("learn"), { id: "learn" }),
    ),
    bar: () => [],
    results: () => [
      view.warning && html("p", { class: "wrong" }, view.warning),
      view.today && today(view.today),
      html("h2", {}, "A new game"),
      ...choices(view),
      html(
        "div",
        { class: "bar" },
        button("Your games", on({ yourGames: 0 }), { id: "games" }),
        button("Review another game", on("write"), { id: "write" }),
      ),
    ],
  };
}

function today(view: Today): Child {
  const date = new Date(view.date).toLocaleDateString(undefined, {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
  });
  return html(
    "section",
    { id: "daily", class: "box" },
    html("h2", {}, `Today’s game ${view.number} `, html("small", { class: "quiet" }, date)),
    html("p", {}, view.words),
    button(view.button, on("today"), { id: "today" }),
    compared(view.comparison),
  );
}

function choices(view: Lobby): Child[] {
  return [
    switcher("Level", ...view.level, (level) => choose({ level })),
    html("p", { class: "quiet" }, view.strength),
    html(
      "div",
      { id: "game-choices", class: "fields" },
      menu("Players", ...view.table, (table) => choose({ table })),
      view.to && menu("Game to", TARGETS, view.to, (to) => choose({ to })),
      menu("Match", ...view.series, (match) => choose({ match })),
      view.stakes && html("p", { class: "quiet" }, view.stakes),
    ),
    more(view),
  ];
}

function more(view: Lobby): Child {
  const code = html("input", {
    value: view.code,
    placeholder: "A new one",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
    maxlength: 24,
    oninput: sends(({ value }) => choose({ code: value })),
  });
  const score = ([label, value]: [string, string], side: number) => {
    const field = html("input", {
      id: `from-${side}`,
      value,
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: 14,
      "aria-describedby": view.fault && "score-fault",
      oninput: sends(({ value }) => choose({ from: [side, value] })),
      // Every score may have been typed here, and each now has its own field.
      onchange: () => setTimeout(app.redraw),
    });
    return html("label", { class: "field" }, html("span", {}, label), field);
  };
  return html(
    "details",
    { id: "more" },
    html("summary", {}, "More choices"),
    preferences(view.preferences),
    html("h2", {}, "The cards"),
    html(
      "p",
      { class: "quiet" },
      "Everyone with the same code gets the same cards. Copy link sends yours to a friend.",
    ),
    html(
      "div",
      { class: "fields" },
      html("label", { class: "field" }, html("span", {}, "Game code"), code),
      checkbox("Swap seats", view.swapped, (swapped) => choose({ swapped })),
    ),
    html("h2", {}, "Start from a score"),
    html(
      "div",
      { class: "fields" },
      ...view.from.map(score),
      menu("First deal", ...view.dealer, (dealer) => choose({ dealer })),
      view.fault && html("p", { id: "score-fault", class: "wrong" }, view.fault),
      html("p", { class: "quiet" }, "Such a game is left out of your record."),
    ),
  );
}
