import { complaint, dropPreviewIfLeft, page, send } from "./core.ts";
import { byId } from "./dom.ts";
import { schedule, view } from "./scheduler.ts";
import { listenToData } from "./shell/data.ts";
import { ignoreEchoes } from "./shell/echoes.ts";
import { clearEntry, complain, listenToEntry } from "./shell/entry.ts";
import { listenToLinks } from "./shell/guide.ts";
import { makeNav } from "./shell/nav.ts";
import { listenToOptions } from "./shell/options.ts";
import { keepScrollOverReload } from "./shell/place.ts";
import { copy, linkTo } from "./shell/share.ts";
import type { Action } from "./view.d.ts";
import { makeDeck } from "./widgets/deck.ts";

/** Joins the page to Rust: each action goes in, and a whole new view comes out. */
export function start(): void {
  addEventListener("act", ({ detail }) => act(detail.action, detail.source));
  addEventListener("redraw", () => schedule({ cause: "moment" }));
  ignoreEchoes();
  makeNav();
  makeDeck();
  listenToLinks();
  listenToOptions();
  listenToData();
  listenToEntry();
  byId("copy").addEventListener("click", () =>
    copy(linkTo(view?.link ?? ""), "Link", byId("copy")),
  );
  addEventListener("popstate", () => {
    // A field keeps what is being typed in it, but Back has the last word.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    dropPreviewIfLeft();
    schedule({ cause: page?.readAddress() ? "player" : "outside" });
  });
  // Another tab of the browser has recorded an answer, or made a move.
  addEventListener("storage", () => {
    page?.catchUp();
    schedule({ cause: "outside" });
  });
  document.addEventListener("visibilitychange", () => schedule({ cause: "moment" }));
  document.body.className = "started";
  schedule({ cause: "player" });
  keepScrollOverReload();
}

function act(action: Action, source?: Element): void {
  const { enter, follow }: { enter?: string; follow?: string } = Object(action);
  send(action, () => {
    const refusal = complaint();
    complain(refusal);
    if (refusal) return;
    byId("by-hand").hidden = true;
    schedule({ cause: "player", source, toTop: Boolean(enter ?? follow) });
    if (enter) clearEntry(enter);
  });
}
