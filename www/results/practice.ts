import { inline } from "../cards.ts";
import { button, byId, html } from "../dom.ts";
import type { Mistake, Practice } from "../view.d.ts";

export function drawPracticeControls(practice: Practice | null): void {
  byId("claim").hidden = !practice?.asking;
  byId("next").classList.toggle("primary", Boolean(practice?.answered));
}

export function progress({ record, mistakes, trouble }: Practice, reset: () => void): HTMLElement {
  const asker = button({}, "Reset progress");
  asker.addEventListener("click", () => {
    if (confirm("Forget your practice record and recent mistakes?")) reset();
  });
  const empty = "Your accuracy and recent mistakes will show here. They stay on this device.";
  return html(
    "div",
    { class: "progress" },
    html("h2", {}, "Your progress"),
    trouble && html("p", { class: "wrong" }, trouble),
    record.length === 0 && html("p", { class: "quiet" }, empty),
    ...record.map((line) => html("p", {}, line)),
    mistakes.length > 0 && html("h3", {}, "Mistakes to retry"),
    mistakes.length > 0 && html("ul", {}, ...mistakes.map(mistake)),
    (record.length > 0 || Boolean(trouble)) && asker,
  );
}

function mistake({ task, cards, link }: Mistake): HTMLElement {
  return html("li", {}, html("a", { href: link }, `${task} `, inline(cards)));
}
