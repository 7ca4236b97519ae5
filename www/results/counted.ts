import { inline } from "../cards.ts";
import { announce, button, html, set, unseen } from "../dom.ts";
import { lights, readOut } from "../felt.ts";
import { speak, speakSwitch } from "../speech.ts";
import type { Counted, CountLine } from "../view.d.ts";

export function counted({ spoken, lines, notes }: Counted): HTMLElement {
  const sentence = html("p", { class: "spoken" }, spoken);
  const items = lines.map(item);

  /** Shows the count as far as one line, or with no line all of it. */
  function show(step?: number): void {
    const line = step === undefined ? undefined : lines[step];
    sentence.textContent = line?.said ?? spoken;
    items.forEach((item, place) => {
      item.classList.toggle("to-come", place > (step ?? place));
      set(item, { "aria-current": place === step ? "step" : null });
    });
    readOut(
      line && {
        figure: `${line.running}`,
        headline: line.phrase,
        detail: line.step,
        lit: line.cards,
      },
    );
    announce(line?.phrase ?? spoken);
    if (line) speak(line.phrase);
  }

  return html(
    "div",
    {},
    lines.length > 0 && stepper(lines.length, show),
    sentence,
    lines.length > 0 && html("ol", { class: "lines" }, ...items),
    ...notes.map((note) => html("p", { class: "note" }, note)),
  );
}

function item({ phrase, cards, points, running }: CountLine): HTMLElement {
  const line = button(
    { class: "line" },
    html("span", { class: "what" }, html("span", {}, `${phrase} `), inline(cards)),
    html("span", { class: "points" }, `+${points} `),
    html("span", { class: "running" }, unseen("total "), `${running}`),
  );
  return html("li", {}, lights(line, cards));
}

/** "Count it out", which becomes Next and then Done, with Back beside it. */
function stepper(steps: number, show: (step?: number) => void): HTMLElement {
  const forward = button({ class: "primary forward" }, "Count it out");
  const back = button({ hidden: true }, "Back");
  let step = -1;

  function move(by: number): void {
    step = step + by < steps ? step + by : -1;
    forward.textContent = step < 0 ? "Count it out" : step < steps - 1 ? "Next" : "Done";
    back.hidden = step < 0;
    if (step < 0) forward.focus();
    show(step < 0 ? undefined : step);
  }

  forward.addEventListener("click", () => move(1));
  back.addEventListener("click", () => move(-1));
  return html("div", { class: "bar stepper" }, forward, back, speakSwitch);
}
