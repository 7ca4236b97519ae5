import { html, svg, unseen } from "../dom.ts";
import type { Pegboard } from "../view.d.ts";

type Point = [x: number, y: number];

// The board's own units. The track runs out along the top street and home along the bottom one.
// A tall board is two such laps, one below the other, with its holes twice as far apart.
const [WIDTH, HEIGHT] = [370, 64];
const [FIRST_HOLE, LAST_HOLE] = [31, 340];
const [MARGIN, STREET] = [9.5, 21];
const [START, GAME_HOLE] = [20, 14];
/** The gap after every fifth hole, in holes. */
const GAP = 0.8;
/** Where the back peg waits until its side has scored. */
const BEHIND_START = -1;

/** A ball, a block and a spire, so that the sides differ by more than colour. */
const HEADS = [
  "M5 .9a4.1 4.1 0 1 0 .01 0z",
  "M2 1.6h6q.8 0 .8.8v5.8q0 .8-.8.8H2q-.8 0-.8-.8V2.4q0-.8.8-.8z",
  "M5 .5l4.4 6.4L5 9.8.6 6.9z",
];

/** A side's peg, to stand in a hole or beside a name. Sides count from 0, mine first. */
export function pegPicture(side: number): SVGElement {
  return svg(
    "svg",
    { class: "peg-picture", viewBox: "0 0 10 16", "data-side": side, "aria-hidden": true },
    svg("ellipse", { class: "peg-shadow", cx: 6.4, cy: 15.2, rx: 3, ry: 1 }),
    svg("path", { d: "M3 8h4l-1 7.2q-1 .7-2 0z" }),
    svg("path", { d: HEADS[side] }),
    svg("path", { class: "peg-shine", d: "M3.7 5.2l.6-1.2" }),
  );
}

/** The wooden board. When it is drawn again, each back peg that has scored leaps to the front. */
export function board(
  pegboard: Pegboard,
  { id = "board", legend = true, tall = false } = {},
): HTMLElement {
  const track = new Track(pegboard, tall && pegboard.holes > 61 ? 2 : 1);
  const keys = pegboard.lanes.map((lane, side) =>
    html("span", {}, pegPicture(side), `${lane.legend} `, expected(lane.ahead)),
  );
  const rings = pegboard.lanes[0]?.ahead ?? [];
  const ringKey = html(
    "span",
    { class: "ring-key", "aria-hidden": true },
    ...rings.map((_, deal) => html("span", {}, `${deal + 1}`)),
    rings.length > 1 ? " after each deal" : " after this deal",
  );
  return html(
    "div",
    { id, class: "pegboard" },
    html(
      "div",
      { class: "wood", "data-laps": track.laps },
      track.picture(),
      ...pegboard.lanes.flatMap(track.pegs),
    ),
    legend && html("p", {}, ...keys, rings.length > 0 && ringKey),
    pegboard.forecast && html("p", { id: "forecast" }, pegboard.forecast),
  );
}

/** What the rings show, for a listener. */
function expected(holes: number[]): HTMLElement | false {
  return holes.length > 0 && unseen(`and can expect to reach ${holes.join(", then ")}. `);
}

class Track {
  readonly laps: number;
  private readonly board: Pegboard;
  private readonly holesInStreet: number;
  private readonly laneWidth: number;

  constructor(board: Pegboard, laps: number) {
    this.laps = laps;
    this.board = board;
    this.holesInStreet = (board.holes - 1) / 2 / laps;
    this.laneWidth = STREET / board.lanes.length;
  }

  picture(): SVGElement {
    const { holes, skunk, lanes } = this.board;
    const drilled = lanes.flatMap((_, side) =>
      Array.from({ length: holes + 1 }, (_, hole) => `M${this.at(hole - 1, side)}h0`),
    );
    const numbers = Array.from({ length: (holes - 1) / 10 }, (_, tens) => {
      const [x, y] = this.at(10 * (tens + 1), 0);
      const edge = y % HEIGHT < HEIGHT / 2 ? MARGIN - 2 : HEIGHT - 2.4;
      return svg("text", { x, y: y - (y % HEIGHT) + edge }, `${10 * tens + 10}`);
    });
    const skunkLine = this.at(skunk + 1, 0)[0] + (this.pitch() * (1 + GAP)) / 2;
    const [[x, y], foot] = [this.at(holes, 0), HEIGHT * this.laps];
    return svg(
      "svg",
      { class: "track", viewBox: `0 0 ${WIDTH} ${foot}`, "aria-hidden": true },
      ...lanes.map((_, side) => this.lane(side)),
      svg("circle", { class: "game-hole", cx: x, cy: y, r: 5.5 }),
      svg("path", { class: "holes", d: `${drilled.join("")}M${x},${y}h0` }),
      svg("path", { class: "start-line", d: `M${START + 5.5} ${MARGIN}v${STREET}` }),
      svg("path", { class: "skunk-line", d: `M${skunkLine} ${foot - HEIGHT / 2 + 1}V${foot - 3}` }),
      svg("text", { class: "skunk-word", x: skunkLine - 2.5, y: foot - 2.4 }, "skunk"),
      ...numbers,
      ...lanes.flatMap(this.rings),
    );
  }

  /** A numbered ring for each deal to come, at the hole that its side should then have reached. */
  private rings = ({ ahead }: Pegboard["lanes"][number], side: number): SVGElement[] =>
    ahead.map((hole, deal) => {
      const [x, y] = this.at(hole, side);
      return svg(
        "g",
        { class: "ring", "data-side": side, "data-hole": hole },
        svg("circle", { cx: x, cy: y, r: 5.2 }),
        svg("text", { x, y: y + 2.9 }, `${deal + 1}`),
      );
    });

  pegs = ({ front, back }: Pegboard["lanes"][number], side: number): HTMLElement[] => {
    const holes = back === null ? [front] : [front, front === 0 ? BEHIND_START : back];
    // As on a real board, a peg that is already in one of the two holes is left there.
    const [first, second] = [0, 1].map((peg) =>
      Number(document.getElementById(`peg-${side}-${peg}`)?.dataset.hole),
    );
    const secondLeads = back !== null && (first === holes[1] || second === front);
    if (secondLeads) holes.reverse();
    return holes.map((hole, peg) => {
      const [x, y] = this.at(hole, side);
      const isFront = peg === Number(secondLeads);
      const place = {
        id: `peg-${side}-${peg}`,
        class: "in-hole",
        style: `--x: ${x}; --y: ${y}; z-index: ${2 * Math.round(y) + Number(isFront)}`,
        "data-hole": hole,
        "data-peg": isFront ? side : null,
      };
      return html("span", place, pegPicture(side));
    });
  };

  private lane(side: number): SVGElement {
    const radius = this.fromMiddle(side);
    const turn = `H${LAST_HOLE + 3}a${radius} ${radius} 0 0 1 0 ${2 * radius}`;
    const back = HEIGHT / 2 - radius;
    const again = `H${FIRST_HOLE + 3}a${back} ${back} 0 0 0 0 ${2 * back}${turn}`;
    return svg("path", {
      class: "lane",
      "data-side": side,
      "stroke-width": this.laneWidth - 0.8,
      d: `M7 ${HEIGHT / 2 - radius}${turn}${again.repeat(this.laps - 1)}H${START + 5.5}`,
    });
  }

  private at(hole: number, side: number): Point {
    const [out, home] = [HEIGHT / 2 - this.fromMiddle(side), HEIGHT / 2 + this.fromMiddle(side)];
    if (hole <= 0) return [START + 8 * hole, out];
    if (hole >= this.board.holes) return [GAME_HOLE, HEIGHT * this.laps - MARGIN - STREET / 2];
    const along = (hole - 1) % this.holesInStreet;
    const far = Math.round(10 * this.pitch() * (along + GAP * Math.floor(along / 5))) / 10;
    const street = Math.floor((hole - 1) / this.holesInStreet);
    const top = HEIGHT * Math.floor(street / 2);
    return street % 2 ? [LAST_HOLE - far, top + home] : [FIRST_HOLE + far, top + out];
  }

  /** The distance between two holes of one five. */
  private pitch(): number {
    return (LAST_HOLE - FIRST_HOLE) / (this.holesInStreet - 1 + GAP * (this.holesInStreet / 5 - 1));
  }

  /** My lane is the outermost. */
  private fromMiddle(side: number): number {
    return HEIGHT / 2 - MARGIN - (side + 0.5) * this.laneWidth;
  }
}
