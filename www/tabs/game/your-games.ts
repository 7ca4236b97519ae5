import { moment } from "../../act.ts";
import { byId, type Child, html } from "../../dom.ts";
import { isKept } from "../../shell/data.ts";
import { showOptions } from "../../shell/options.ts";
import type {
  CostlyHabits,
  Figures,
  FigureTable,
  Listed,
  NamedHabit,
  YourGamesView,
} from "../../view.d.ts";
import { prose } from "../../widgets/cards.ts";
import { confirmed } from "../../widgets/confirm.ts";
import { button } from "../../widgets/controls.ts";
import type { TabParts } from "../parts.ts";
import { MAIN, on, sendAfter } from "./actions.ts";
import { accuracyChart, figureTable } from "./figures.ts";

const FINISHED = "Delete every finished game? Their results will still count.";
/** Leaves a frame free between one step of marking and the next. */
const BREATH_MS = 30;

export function yourGames(view: YourGamesView): TabParts {
  const { figures, habits, unmarked, games, has_finished, newer, older } = view;
  const all = {
    id: "forget",
    question: FINISHED,
    yes: "Delete them",
    action: on("deleteFinished"),
  };
  return {
    later: unmarked && !moment.asking ? sendAfter(BREATH_MS, on("mark")) : undefined,
    bar: () => [
      button("Back", on("leave"), MAIN),
      unmarked && html("span", { class: "quiet" }, unmarked),
    ],
    results: () => [
      games.length > 0 && !isKept && reminder(),
      ...(figures ? record(figures) : []),
      ...(habits ? costly(habits) : []),
      ...(figures ? form(figures) : []),
      games.length > 0 && html("h2", {}, "Saved games"),
      html("ol", { id: "saved-games", class: "lines" }, ...games.map(listed)),
      html(
        "div",
        { class: "bar" },
        newer !== null && button("Newer", on({ yourGames: newer })),
        older !== null && button("Older", on({ yourGames: older })),
        ...(has_finished ? confirmed("Delete finished games", all) : []),
      ),
    ],
  };
}

function reminder(): HTMLElement {
  const onclick = () => {
    showOptions(true);
    byId("save-data").focus();
  };
  return html(
    "p",
    { id: "reminder", class: "box" },
    "This browser may delete your games if you stay away. ",
    html("button", { type: "button", class: "link", onclick }, "Keep a copy"),
  );
}

function record({ record, facts }: Figures): Child[] {
  return [
    html("h2", {}, "Your record"),
    ...explained(record),
    html("p", {}, ...prose(facts.join(" "))),
  ];
}

function costly({ named, basis }: CostlyHabits): Child[] {
  return [
    html("h2", {}, "Habits that cost you"),
    html("p", { class: "quiet" }, basis),
    html("ol", { id: "costly-habits" }, ...named.map(habit)),
  ];
}

function habit({ title, evidence, advice, examples, drill }: NamedHabit): HTMLElement {
  const example = ([words, link]: NamedHabit["examples"][number]) =>
    html("li", {}, ...prose(`${words} `), link && html("a", { href: link }, "See why"));
  return html(
    "li",
    { class: "box" },
    html("h3", {}, title),
    html("p", {}, `${evidence} ${advice}`),
    html("ul", {}, ...examples.map(example)),
    button("Drill it", { follow: drill }, { "aria-label": `Drill it: ${title}` }),
  );
}

function form({ accuracy, means }: Figures): Child[] {
  return [
    ...(accuracy
      ? [html("h2", {}, "Your accuracy"), html("p", {}, accuracy.words), accuracyChart(accuracy)]
      : []),
    ...(means ? [html("h2", {}, "What you score"), ...explained(means)] : []),
  ];
}

function explained({ columns, rows, basis }: FigureTable): Child[] {
  return [figureTable(columns, rows), basis && html("p", { class: "quiet" }, basis)];
}

function listed({ key, began, words, question, standing, is_in_match }: Listed): HTMLElement {
  const day = new Date(began).toLocaleDateString(undefined, { dateStyle: "medium" });
  const label = html(
    "span",
    { class: "what" },
    html("span", {}, `${words} `),
    html("span", { class: "quiet" }, day),
  );
  const asked = { id: `delete-${key}`, question, yes: "Delete it", action: on({ delete: key }) };
  return html(
    "li",
    { class: is_in_match ? "in-match" : null },
    standing && html("h3", {}, standing),
    button(label, on({ open: key }), { class: "line" }),
    ...confirmed("Delete", asked, { "aria-label": `Delete: ${words} ${day}` }),
  );
}
