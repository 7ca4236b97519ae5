import { byId, fill, html, set, svg } from "../dom.ts";
import type { Position } from "../view.d.ts";

const STREET = 60;
const WIDTH = 360;
const STREET_HEIGHT = 26;

let drawnScore: Position["score"] = null;

/** The score fields, if the score is `editable`, and the board. */
export function drawPosition(position: Position | null, editable: boolean): void {
  const score = position?.score ?? null;
  byId("scores").hidden = !(editable && position?.covered);
  // Half a score is not in the state, so it is left in the fields. So is whatever is being typed.
  const typing = byId("scores").querySelector("input:focus");
  ["mine", "theirs"].forEach((side, place) => {
    const field = set(byId<HTMLInputElement>(side), { "aria-invalid": position?.wrong || null });
    if (!typing && (score || drawnScore)) field.value = `${score?.[place] ?? ""}`;
  });
  drawnScore = score;
  fill(
    byId("position"),
    score && position?.holes ? board(score, position.holes) : null,
    position && html("p", { class: position.wrong ? "wrong" : "quiet" }, position.words),
  );
}

/** Streets of 60 holes in fives, with a lane for each player. */
function board([mine, theirs]: [number, number], holes: number): SVGElement {
  const height = ((holes - 1) / STREET) * STREET_HEIGHT + 4;
  const at = (hole: number, lane: number): [number, number] => {
    const along = hole === holes ? STREET : (hole - 1) % STREET;
    const street = Math.floor(Math.max(0, Math.min(hole, holes - 1) - 1) / STREET);
    return [
      17 + along * 4.7 + Math.floor(along / 5) * 4.2,
      10 + street * STREET_HEIGHT + lane * 10,
    ];
  };
  const drilled = Array.from({ length: holes - 1 }, (_, hole) => [
    at(hole + 1, 0),
    at(hole + 1, 1),
  ]);
  const path = [...drilled.flat(), at(holes, 0.5)].map((point) => `M${point}h0`).join("");
  return svg(
    "svg",
    { class: "board", viewBox: `0 0 ${WIDTH} ${height}`, "aria-hidden": true },
    svg("path", { class: "holes", d: path }),
    svg("path", { class: "my-peg", d: `M${at(mine, 0)}h0` }),
    svg("path", { class: "their-peg", d: `M${at(theirs, 1)}h0` }),
  );
}
