import { svg } from "../dom.ts";

type Layer = [paint: string, path: string];

const ROBE: Layer = ["robe", "M1 52C2 41 9 36 20 36s18 5 19 16z"];
const FACE: Layer = ["skin", "M13 15h14v10a7 8 0 0 1-14 0z"];
const FEATURES: Layer = ["ink", "M15.5 21h2.5m4 0h2.5M20 22v3.5h1"];
const MOUTH: Layer = ["ink", "M18 28.5q2 1.2 4 0"];

/** Each figure from back to front, in a box 40 wide and 52 high. */
const COURTS: Record<string, Layer[]> = {
  J: [
    ["gold", "M11 15c-3 7-3 13-1 17h20c2-4 2-10-1-17z"],
    ROBE,
    ["gold", "M7 40l5-3 19 15h-9z"],
    ["white", "M11 35l4-3h10l4 3-3 4-3-2-3 3-3-3-3 2z"],
    FACE,
    ["white", "M24 11C26 4 32 1 38 2c-1 6-6 10-12 11z"],
    ["robe", "M8 16c-2-6 5-9 13-9s13 4 10 9z"],
    ["gold", "M10 14h20v3.5H10z"],
    FEATURES,
    MOUTH,
  ],
  Q: [
    ["hair", "M12 13C4 22 10 31 4 42h32c-6-11 0-20-8-29z"],
    ROBE,
    ["gold", "M9 38l4-1.5h14l4 1.5q-3 11-11 11T9 38z"],
    ["skin", "M17 30h6v5l5 2q-2 8-8 8t-8-8l5-2z"],
    FACE,
    ["hair", "M12 23V13h16v10q-2-5-8-7-6 2-8 7z"],
    ["gold", "M12 14L9.5 6l5.5 3 5-7 5 7 5.5-3L28 14q-8-2-16 0z"],
    [
      "jewel",
      "M20 7l1.7 2.3L20 11.5l-1.7-2.2zm0 31l2 2.5-2 2.5-2-2.5zm-2.5-9.5q2.5-1 5 0-2.5 2.5-5 0z",
    ],
    FEATURES,
  ],
  K: [
    ["white", "M11 15c-4 8-4 15 0 18h18c4-3 4-10 0-18z"],
    ROBE,
    ["gold", "M7 40l7-4h12l7 4-9 12h-8z"],
    FACE,
    ["white", "M13 25q3 3 7 1.5 4 1.5 7-1.5 1 13-7 18-8-5-7-18z"],
    ["gold", "M10 17L7 3l7 6 6-8 6 8 7-6-3 14z"],
    ["jewel", "M20 9l2 3-2 3-2-3zm-6.5 2.5l1.5 2-1.5 2-1.5-2zm13 0l1.5 2-1.5 2-1.5-2z"],
    FEATURES,
    ["ink", "M18 30.5h4M20 34v5"],
  ],
};

/** The figure on a Jack, Queen or King. */
export function court(corner: string): SVGElement | undefined {
  const layers = COURTS[corner]?.map(([paint, d]) => svg("path", { class: paint, d }));
  return layers && svg("svg", { class: "court", viewBox: "0 0 40 52" }, ...layers);
}
