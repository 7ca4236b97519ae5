import { changeMoment, moment } from "../act.ts";
import { announce, type Child, classes, html, unseen } from "../dom.ts";
import type { Readout } from "../tabs/parts.ts";
import type { Counted, CountLine } from "../view.d.ts";
import { inline } from "./cards.ts";
import { lights } from "./felt.ts";
import { speak, speakSwitch } from "./speech.ts";

/** What the felt says while a count is being stepped through. */
export function stepReadout({ lines }: Counted): Readout | undefined {
  const line = lines[moment.step ?? -1];
  return (
    line && { figure: line.running, headline: line.phrase, detail: line.step, lit: line.cards }
  );
}

export function counted(count: Counted): HTMLElement {
  const { spoken, lines, notes } = count;
  const reached = lines[moment.step ?? -1];
  return html(
    "div",
    { id: "counted" },
    countLines(count),
    html("p", { class: "spoken" }, reached?.said ?? spoken),
    // They would give the total away.
    ...(reached ? [] : notes).map((note) => html("p", { class: "quiet" }, note)),
  );
}

export function countLines({ lines }: Counted): Child {
  return lines.length > 0 && html("ol", { class: "lines" }, ...lines.map(item));
}

function item({ phrase, cards, points, running }: CountLine, place: number): HTMLElement {
  const line = html(
    "button",
    lights(cards),
    html("span", { class: "what" }, html("span", {}, `${phrase} `), inline(cards)),
    html("span", { class: "points" }, `+${points} `),
    html("span", { class: "running" }, unseen("total "), `${running}`),
  );
  const isToCome = place > (moment.step ?? place);
  return html(
    "li",
    {
      class: classes(isToCome && "to-come"),
      "aria-current": place === moment.step ? "step" : null,
    },
    line,
  );
}

/** "Count it out", which becomes Next and then Done, with Back beside it. */
export function stepper({ lines, spoken }: Counted, isMain: boolean): HTMLElement {
  const step = moment.step ?? -1;
  const move = (by: number) => () => {
    const line = lines[step + by];
    changeMoment({ step: line && step + by });
    announce(line?.phrase ?? spoken);
    if (line) speak(line.phrase);
  };
  const isMidway = step >= 0 && step < lines.length - 1;
  const forward = {
    id: "forward",
    class: classes(isMain && "primary"),
    "data-repeats": step < lines.length - 1 || null,
    "data-heir": isMain || null,
  };
  return html(
    "div",
    { class: "bar stepper" },
    html(
      "button",
      { type: "button", ...forward, onclick: move(1) },
      step < 0 ? "Count it out" : isMidway ? "Next" : "Done",
    ),
    step >= 0 &&
      html(
        "button",
        { type: "button", id: "back", "data-repeats": true, onclick: move(-1) },
        "Back",
      ),
    speakSwitch(),
  );
}
