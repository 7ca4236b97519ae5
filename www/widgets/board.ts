import { html, svg } from "../dom.ts";
import type { Pegboard } from "../view.d.ts";

const STREET = 60;
const WIDTH = 360;
const STREET_HEIGHT = 33;
const LANE = 9;

/** Streets of 60 holes in fives, with a lane for each player. */
export function board({ holes, skunk, lanes }: Pegboard): HTMLElement {
  const last = holes - 1;
  const at = (hole: number, lane: number): [number, number] => {
    const along = hole === holes ? STREET : (hole - 1) % STREET;
    const street = Math.floor(Math.max(0, Math.min(hole, last) - 1) / STREET);
    return [
      19 + along * 4.6 + Math.floor(along / 5) * 4.2,
      18 + street * STREET_HEIGHT + lane * LANE,
    ];
  };
  const dots = (paint: string, points: [number, number][]) =>
    svg("path", { class: paint, d: points.map((point) => `M${point}h0`).join("") });
  const peg = (which: string, point: [number, number], lane: number) =>
    svg(
      "g",
      { class: `${which} ${lane ? "their-peg" : "my-peg"}` },
      dots("peg-rim", [point]),
      dots("peg", [point]),
    );
  const lane = (lane: number) => Array.from({ length: holes }, (_, hole) => at(hole, lane));
  const numbers = Array.from({ length: last / 10 }, (_, tens) => {
    const [x, y] = at(10 * (tens + 1), 0);
    return svg("text", { x: x + 2, y: y - 6, "text-anchor": "end" }, `${10 * (tens + 1)}`);
  });
  const [x, y] = at(skunk, 0);
  return html(
    "div",
    { id: "board" },
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${(last / STREET) * STREET_HEIGHT + 3}`, "aria-hidden": true },
      dots("holes", [...lane(0), ...lane(1), at(holes, 0.5)]),
      ...numbers,
      svg("path", { class: "skunk", d: `M${x + 4.4} ${y - 13}v${LANE + 18}` }),
      svg("text", { class: "skunk-word", x: x + 7, y: y - 6 }, "skunk"),
      ...lanes.flatMap(({ front, back }, lane) => [
        back !== null && peg("back", at(back, lane), lane),
        peg("front", at(front, front === holes ? 0.5 : lane), lane),
      ]),
    ),
    html(
      "p",
      {},
      ...lanes.map(({ legend }, lane) =>
        html("span", { class: lane ? "their-key" : "my-key" }, `${legend} `),
      ),
    ),
  );
}
