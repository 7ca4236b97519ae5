import { byId, fill, html, say } from "../dom.ts";
import type { Prompt, View } from "../view.d.ts";
import { counted } from "./counted.ts";
import { cuts } from "./cuts.ts";
import { play } from "./play.ts";
import { drawPosition } from "./position.ts";
import { drawPracticeControls, progress } from "./practice.ts";
import { ranking } from "./ranking.ts";
import { drawSuits } from "./suits.ts";

export function drawResults(view: View, resetProgress: () => void): void {
  const { panel } = view;
  say(byId("rules"), view.rules);
  drawSuits(view.assumed, view.tab === "peg" ? [] : view.picked);
  drawPosition(panel.position, view.tab === "throw");
  drawPracticeControls(panel.practice);
  fill(
    byId("results"),
    panel.prompt && prompt(panel.prompt),
    panel.counted && counted(panel.counted),
    panel.cuts && cuts(panel.cuts, "h2"),
    panel.ranking && ranking(panel.ranking, view.tab === "throw"),
    panel.play && play(panel.play),
    panel.practice && progress(panel.practice, resetProgress),
  );
}

function prompt({ text, example, link }: Prompt): HTMLElement {
  return html("div", { class: "prompt" }, html("p", {}, text), html("a", { href: link }, example));
}
