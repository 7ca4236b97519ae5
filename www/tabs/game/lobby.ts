import { app } from "../../act.ts";
import { type Child, html } from "../../dom.ts";
import type { Lobby, TermsAction } from "../../view.d.ts";
import { button, checkbox, menu, sends, switcher } from "../../widgets/controls.ts";
import { scoreFields, TARGETS } from "../../widgets/scores.ts";
import type { TabParts } from "../parts.ts";
import { MAIN, on } from "./actions.ts";
import { habits } from "./habits.ts";

const DEALERS: [string, string][] = [
  ["cut", "By the cut"],
  ["me", "Me"],
  ["them", "Them"],
];
const RECORD = "0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7 10 8 5 3 10 9 J";

const terms = (terms: TermsAction) => on({ terms });

export function lobby(view: Lobby): TabParts {
  const { resume, resumes_first } = view;
  return {
    onFelt: html(
      "div",
      { class: "answer" },
      resume && button(resume[1], on({ open: resume[0] }), resumes_first ? MAIN : { id: "resume" }),
      button(resume ? "New game" : "Play", on("start"), resumes_first ? { id: "start" } : MAIN),
      button("Learn", on("learn"), { id: "learn" }),
    ),
    bar: () => [],
    results: () => [
      view.warning && html("p", { class: "wrong" }, view.warning),
      switcher("Level", view.levels, view.level, (level) => terms({ level })),
      html("p", { class: "quiet" }, view.strength),
      switcher(
        "Game to",
        TARGETS.map(([to]) => [to, `To ${to}`]),
        view.scores.to,
        (to) => terms({ score: { to } }),
      ),
      more(view),
      button("Your games", on({ history: 0 }), { id: "games" }),
    ],
  };
}

function more(view: Lobby): Child {
  const code = html("input", {
    value: view.code,
    placeholder: "A new one",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
    maxlength: 24,
    oninput: sends(({ value }) => terms({ code: value })),
  });
  const [mine, theirs, , fault] = scoreFields(view.scores, (score) => terms({ score }));
  const onsubmit = (event: Event) => {
    event.preventDefault();
    app.act(on({ paste: `${new FormData(event.target as HTMLFormElement).get("record")}` }));
  };
  return html(
    "details",
    { id: "more" },
    html("summary", {}, "More choices"),
    habits(view.habits),
    html("h2", {}, "The cards"),
    html(
      "p",
      { class: "quiet" },
      "A code fixes every deal, whatever the level or the moves. Copy link sends it to a friend.",
    ),
    html(
      "div",
      { class: "fields" },
      html("label", { class: "field" }, html("span", {}, "Game code"), code),
      checkbox("Swap seats", view.swapped, (swapped) => terms({ swapped })),
    ),
    html("h2", {}, "Start from a score"),
    html(
      "div",
      { class: "fields" },
      mine,
      theirs,
      menu("First deal", DEALERS, view.dealer, (dealer) => terms({ dealer })),
      fault,
    ),
    html("h2", {}, "Review a game from elsewhere"),
    html(
      "form",
      { onsubmit },
      html(
        "label",
        { class: "field" },
        html(
          "span",
          {},
          "Its link, or its record, one line a deal: score | my keep (throw) | theirs | starter | the play",
        ),
        html("textarea", { name: "record", rows: 4, placeholder: RECORD, spellcheck: false }),
      ),
      html("div", { class: "bar" }, html("button", {}, "Review it")),
    ),
  );
}
