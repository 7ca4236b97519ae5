import { announce, byId, draw, set } from "./dom.ts";
import { stayAwake } from "./shell/awake.ts";
import { drawNav } from "./shell/nav.ts";
import { drawNotice, notice, rules, wayBack } from "./shell/notices.ts";
import { drawOptions } from "./shell/options.ts";
import type { TabParts } from "./tabs/parts.ts";
import type { View } from "./view.d.ts";
import { spoken } from "./widgets/cards.ts";
import { drawDeck } from "./widgets/deck.ts";
import { drawFelt } from "./widgets/felt.ts";
import { speakNext } from "./widgets/speech.ts";

/** What answers a tap at once. */
export function paintTable({ screen, objection }: View, parts: TabParts): void {
  drawFelt(screen.felt, parts, objection && notice(objection));
  drawDeck(screen, parts.pick);
}

export function paintTheRest(view: View, parts: TabParts): void {
  const { bar, results, pick, wantsDeck, onward, awake } = parts;
  const { tab, screen } = view;
  set(byId("tool"), { class: tab.name, "data-answered": (screen.complete && !wantsDeck) || null });
  byId("keys").hidden = byId("entry").hidden = !pick;
  document.title = view.title;
  byId("unsaved").hidden = !view.unsaved;
  drawNav(tab.name);
  drawOptions(view.options);
  drawNotice(view.notice, view.read_back);
  stayAwake(Boolean(awake || view.dispute));
  draw(byId("onward"), ...(onward ?? []));
  draw(byId("bar"), ...bar());
  draw(byId("results"), wayBack(view.way_back), rules(view.options), ...results());
}

/** Says what is new, for a listener. */
export function tell(view: View, { aloud }: TabParts): void {
  const { objection, notice, options, screen } = view;
  const read = view.read_back.map(({ words }) => `${words} `).join("");
  const data = byId("options").hidden ? null : options.data;
  announce(spoken(`${objection ?? notice ?? data ?? ""} ${read}${screen.said}`.trim()));
  if (aloud) speakNext(spoken(objection ?? `${screen.felt.headline}. ${screen.felt.detail}`));
}
