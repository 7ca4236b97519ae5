import { type Child, html, svg, unseen } from "../../dom.ts";
import type {
  Action,
  Code,
  Holding,
  Naming,
  Part,
  PegAction,
  PegChoice,
  PegPlayer,
  PegView,
  Player,
  Playing,
  PlayLine,
  View,
  Ways,
} from "../../view.d.ts";
import { board } from "../../widgets/board.ts";
import { face, inline, picture } from "../../widgets/cards.ts";
import { button, type Choices, MAIN, prompt, switcher, undo } from "../../widgets/controls.ts";
import { findings, settleButton } from "../../widgets/dispute.ts";
import { lights } from "../../widgets/felt.ts";
import { lays } from "../../widgets/lays.ts";
import { position, scoreFields, stakesMenu } from "../../widgets/scores.ts";
import { standing } from "../../widgets/standing.ts";
import type { TabParts } from "../parts.ts";

const on = (peg: PegAction): Action => ({ on: { peg } });
const pick = (pick: Code) => on({ pick });
const touch = (takeBack: Code) => on({ takeBack });

const SEATS: Choices<Player> = [
  ["pone", "They dealt"],
  ["dealer", "I dealt"],
];
const PARTS: Choices<Part> = [
  ["keep", "My four"],
  ["thrown", "My throw"],
  ["starter", "Starter"],
];

export function pegTab(view: PegView, page: View): TabParts {
  return view.name === "naming" ? naming(view.view) : playing(view.view, page);
}

function naming({ part, seat, scores }: Naming): TabParts {
  return {
    touch,
    pick,
    bar: () => [
      switcher("Who dealt", SEATS, seat, (seat) => on({ seat })),
      button("Done", on("done"), { id: "done", ...MAIN }),
      html(
        "div",
        { id: "parts" },
        switcher("Cards to tap", PARTS, part, (name) => on({ name })),
      ),
    ],
    results: () => [
      html("h2", {}, "The score before the cut, if you like"),
      html("div", { class: "fields" }, ...scoreFields(scores, (score) => on({ score }))),
      scores.board && board(scores.board),
    ],
  };
}

function playing(view: Playing, { undoable, dispute }: View): TabParts {
  const { next } = view;
  const main = dispute?.accept ? {} : MAIN;
  return {
    touch,
    pick,
    onFelt: view.players.length > 0 ? players(view) : standing(view.standing),
    bar: () => [
      (next.name === "card" || next.name === "go") && button("Go", on("go"), { id: "go", ...main }),
      next.name === "show" &&
        button("Count these hands", on("countHands"), { id: "to-count", ...main }),
      dispute && settleButton(dispute),
      next.name !== "show" &&
        !view.unadvised &&
        !dispute &&
        button("My cards", on({ name: "keep" }), { id: "my-cards" }),
      undo(undoable),
      button("Clear", on("clear"), { id: "clear" }),
    ],
    results: () => [
      view.ways && ways(view.ways),
      dispute && findings(dispute),
      view.prompt && prompt(view.prompt),
      next.name === "go" && html("p", { class: "why" }, next.view),
      ...(next.name === "choice" ? choice(next.view) : []),
      view.calls.length > 0 && html("ol", { id: "calls", class: "lines" }, ...view.calls.map(item)),
      view.board && board(view.board),
      view.holding && holding(view.holding),
      view.unadvised && html("p", { class: "quiet" }, view.unadvised),
    ],
  };
}

/** The count, and what each of three or four has pegged. A tap says whose the next card is. */
function players({ standing: { count }, players }: Playing): HTMLElement {
  const player = ({ word, name, points, turn }: PegPlayer) =>
    button([html("span", {}, `${name} `), html("b", {}, `${points}`)], on({ turn: word }), {
      "aria-pressed": turn,
      "aria-disabled": count === null || null,
    });
  return html(
    "div",
    { id: "standing", class: "of-many", role: "group", "aria-label": "Who lays the next card" },
    count !== null && html("b", {}, `Count ${count}`),
    ...players.map(player),
  );
}

function ways({ question, choices }: Ways): HTMLElement {
  const titles = choices.map(([words], way): [string, string] => [`${way}`, words]);
  const chosen = `${choices.findIndex(([, isShown]) => isShown)}`;
  return html(
    "div",
    { id: "ways", class: "box" },
    html("p", {}, question),
    switcher("Who laid what", titles, chosen, (way) => on({ way: Number(way) })),
  );
}

function choice(view: PegChoice): Child[] {
  const [best] = view.table.rows;
  const why = html("p", { class: "why" }, view.table.why);
  return [
    html("div", { id: "best-card" }, best && picture(face(best.card)), why),
    lays(view.table, pick),
    view.position &&
      html(
        "div",
        { id: "stakes", class: "fields" },
        stakesMenu(view.position),
        position(view.position),
      ),
  ];
}

function item(call: PlayLine): HTMLElement {
  const line = html(
    "button",
    lights(call.scoring),
    html("span", { class: "player" }, `${call.player} `, call.card && inline([call.card])),
    html(
      "span",
      { class: "what" },
      `${call.phrase} `,
      call.note && html("small", {}, `${call.note} `),
      call.cost && html("small", { class: "cost" }, `${call.cost} `),
    ),
    html("span", { class: "points" }, call.points > 0 && `+${call.points} `),
    html("span", { class: "running" }, unseen("count "), `${call.count}`),
  );
  return html(
    "li",
    {},
    call.restarts && html("p", { class: "restart" }, "The count starts again"),
    line,
  );
}

function holding({ caption, ranks }: Holding): HTMLElement {
  const most = Math.max(...ranks.map(([, chance]) => chance));
  const columns = ranks.map(([corner, chance, figure]) => {
    const bar = svg("line", {
      x1: "50%",
      x2: "50%",
      y1: "100%",
      y2: `${100 - (100 * chance) / most}%`,
    });
    return html(
      "li",
      {},
      svg("svg", { "aria-hidden": true }, bar),
      html("b", {}, corner),
      unseen(": "),
      figure,
    );
  });
  return html(
    "div",
    { id: "holding" },
    html("h2", {}, "What they may hold"),
    html("p", { class: "quiet" }, caption),
    html("ol", {}, ...columns),
  );
}
