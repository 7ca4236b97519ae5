import { app } from "../../../act.ts";
import { type Child, html, svg } from "../../../dom.ts";
import type { LogLine, TableView } from "../../../view.d.ts";
import { board } from "../../../widgets/board.ts";
import { button } from "../../../widgets/controls.ts";
import { speakSwitch } from "../../../widgets/speech.ts";
import { on } from "../actions.ts";
import { preferences } from "../preferences.ts";

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4z";
const [WAVES, CROSS] = ["M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11", "M16 9.5l5 5m0-5l-5 5"];

const menuElement = () => document.querySelector<HTMLDetailsElement>("#table-menu");

/** The game waits while it is. */
export function isMenuOpen(): boolean {
  return Boolean(menuElement()?.open);
}

export function muteButton(muted: boolean): HTMLElement {
  const icon = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: SPEAKER + (muted ? CROSS : WAVES) }),
  );
  return button(icon, on({ preference: { muted: !muted } }), {
    id: "mute",
    "aria-label": "Mute",
    "aria-pressed": muted,
  });
}

export function tableMenu(view: TableView): HTMLElement {
  const close = () => {
    menuElement()?.removeAttribute("open");
    menuElement()?.querySelector("summary")?.focus();
  };
  const isLive = view.control.name !== "replay";
  // This game stays under Your games.
  const another = () => {
    close();
    app.act(on("again"));
  };
  const onkeydown = (event: Event) => {
    if ((event as KeyboardEvent).key === "Escape") close();
  };
  return html(
    "details",
    { id: "table-menu", ontoggle: () => app.redraw(), onkeydown },
    html("summary", {}, "Menu"),
    isMenuOpen() &&
      html(
        "div",
        { id: "menu-panel" },
        html(
          "div",
          { class: "bar" },
          html("button", { type: "button", class: "primary", onclick: close }, "Back to the game"),
          button("Leave for now", on("leave"), { id: "leave" }),
          isLive && html("button", { type: "button", id: "abandon", onclick: another }, "New game"),
        ),
        view.position && board(view.position, { id: "position-board" }),
        isLive && preferences(view.preferences),
        speakSwitch(),
        html(
          "p",
          { class: "quiet" },
          `${view.about} `,
          html("a", { href: "#guide" }, "How to play"),
        ),
        html("div", { class: "log" }, ...log(view)),
      ),
  );
}

export function log({ log }: TableView): Child[] {
  const line = ({ words, peg }: LogLine) =>
    html(
      "li",
      { "data-side": peg?.[0] },
      html("span", {}, `${words} `),
      peg && html("b", { class: "pegged" }, `+${peg[1]}`),
    );
  return log.length > 0
    ? [html("h2", {}, "Scoring"), html("ol", { class: "scoring" }, ...log.map(line))]
    : [];
}
