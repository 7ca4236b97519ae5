import { classes, html } from "../../dom.ts";
import type { BoardEntry, MatchCard, Offer, Scoreboard } from "../../view.d.ts";
import { board, pegPicture } from "../../widgets/board.ts";
import { button, checkbox, MAIN } from "../../widgets/controls.ts";
import { findings, settleButton } from "../../widgets/dispute.ts";
import type { TabParts } from "../parts.ts";
import { on, score } from "./actions.ts";
import { counting, pad, panel } from "./panels.ts";

const DISPUTE = { class: "dispute" };
const BELOW = { id: "below", class: "quiet", "aria-hidden": "true" };

export function scoreboard(view: Scoreboard, dispute: Offer | null): TabParts {
  const { pone, sides } = view;
  const [near, ...far] = sides.map((side, place) => panel(side, place, view));
  const asking = counting(view);
  const end = (id: string) => ({ id, class: classes(view.facing && "facing") });
  const undo = { id: "undo", "aria-disabled": !view.undoable || null, "data-repeats": true };
  return {
    screen: "scoring",
    awake: true,
    aboveCards: html("div", end("far-end"), ...far),
    onFelt: html(
      "div",
      end("from-board"),
      board(view.board, { legend: false }),
      html("div", end("near-end"), near),
      asking && pad(asking, sides.indexOf(asking), view),
    ),
    bar: () => [
      button("Undo", score("undo"), undo),
      dispute?.accept && settleButton(dispute),
      pone && !dispute?.accept && button("Count a hand", score({ countHand: pone }), DISPUTE),
      pone && !dispute?.accept && button("Check a play", score("checkPlay"), DISPUTE),
      button(view.next, score("next"), { id: "next-deal", ...(!dispute?.accept && MAIN) }),
    ],
    results: () => [
      dispute ? findings(dispute) : html("p", BELOW, "The players, the match and every peg ↓"),
      html(
        "div",
        { id: "table-choices", class: "bar" },
        button("Players and matches", on("lobby")),
        checkbox("Face each seat", view.facing, (facing) => score({ facing })),
      ),
      ...matchCard(view.card),
      html("h2", {}, "Pegged in this game"),
      view.entries.length > 0
        ? html("ol", { id: "entries", class: "lines" }, ...view.entries.map(entry))
        : html("p", { class: "quiet" }, "Everything pegged is listed here, and can be undone."),
    ],
  };
}

function matchCard({ title, rule, sides, games, has_earlier, totals }: MatchCard): HTMLElement[] {
  const row = ([heading, figures]: [string, string[]]) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, heading),
      ...figures.map((figure) => html("td", {}, figure)),
    );
  const heads = sides.map((name, side) =>
    html("th", { scope: "col" }, pegPicture(side), ` ${name}`),
  );
  const table = html(
    "table",
    { id: "match-card" },
    html("thead", {}, html("tr", {}, html("td"), ...heads)),
    html("tbody", {}, ...games.map(row)),
    html("tfoot", {}, ...totals.map(row)),
  );
  const about: HTMLElement[] = [html("h2", {}, title), html("p", { class: "quiet" }, rule)];
  if (has_earlier) about.push(button("Earlier games", on("allGames")));
  return games.length > 0 ? [...about, table] : about;
}

function entry({ place, side, words, score: reached }: BoardEntry): HTMLElement {
  return html(
    "li",
    { class: classes("pegged-entry", side === null && "new-deal") },
    side !== null && pegPicture(side),
    html(place === null ? "del" : "span", {}, `${words} `),
    reached !== null && html("b", {}, `${reached} `),
    place === null
      ? button("Put back", score("putBack"), { "aria-label": `Put back ${words}` })
      : button("Undo", score({ takeBack: place }), { "aria-label": `Undo ${words}` }),
  );
}
