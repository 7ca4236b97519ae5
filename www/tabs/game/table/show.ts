import { changeMoment, moment } from "../../../act.ts";
import { announce, classes, html } from "../../../dom.ts";
import type { Code, ShownHand, TheShow } from "../../../view.d.ts";
import { face, picture } from "../../../widgets/cards.ts";
import { slot } from "../../../widgets/felt.ts";
import type { Readout } from "../../parts.ts";

/** The hand that is being counted out: one that was tapped, or else the next to peg. */
function counted({ hands, counting }: TheShow): ShownHand | undefined {
  return hands[moment.hand ?? counting ?? -1];
}

export function countingReadout(show: TheShow): Readout | undefined {
  const hand = counted(show);
  const line = hand?.count?.lines[moment.step ?? 0];
  return line && { figure: line.running, headline: hand.name, detail: line.said, lit: line.cards };
}

/** What lights the next combination, if there is one. */
export function nextLine(show: TheShow): (() => void) | undefined {
  const step = (moment.step ?? 0) + 1;
  return counted(show)?.count?.lines[step] && (() => changeMoment({ step }));
}

/** Once it is `still`, a tap on a hand counts it out again. */
export function theShow(show: TheShow, lit: Code[], isStill: boolean): HTMLElement {
  const { hands, pegged } = show;
  const starter = hands[0]?.starter;
  const row = (hand: ShownHand, place: number) => {
    const { name, side, cards, starter, total, note, count } = hand;
    const isCounted = hand === counted(show);
    const light = (card: Code | null) =>
      isCounted && lit.length > 0 ? { "data-lit": lit.includes(card ?? "") } : {};
    const onclick = () => {
      changeMoment({ hand: moment.hand === place ? undefined : place, step: 0 });
      announce(count?.spoken ?? "");
    };
    const use =
      isStill && count?.lines.length ? { onclick } : { "aria-disabled": true, tabindex: -1 };
    const running = isCounted && count ? (count.lines[moment.step ?? 0]?.running ?? 0) : "";
    return html(
      "button",
      {
        type: "button",
        class: classes("shown", isCounted && "counting"),
        "data-side": side,
        ...use,
      },
      html(
        "span",
        { class: "whose" },
        html("b", {}, `${name} `),
        note && html("small", {}, `${note} `),
      ),
      ...cards.map((card) => slot(card, undefined, light(card.card))),
      starter && html("span", { class: "slot starter", ...light(starter) }, picture(face(starter))),
      html("span", { class: classes("total", total === null && "so-far") }, `${total ?? running}`),
    );
  };
  return html(
    "div",
    { id: "show", style: `--hands: ${hands.length}` },
    html("p", { id: "pegged" }, starter && picture(face(starter)), pegged),
    ...hands.map(row),
  );
}
