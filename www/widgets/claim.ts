import { html } from "../dom.ts";

/** The field for a player's own total. Each `hand` gets a new one, so no total is left over. */
export function claim(hand: string, give: (total: string) => void): HTMLElement {
  const total = html("input", {
    name: "total",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "done",
    maxlength: 4,
    "data-heir": true,
  });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    give(`${new FormData(event.target as HTMLFormElement).get("total")}`);
  };
  return html(
    "form",
    { id: `claim-${hand}`, class: "answer", onsubmit },
    html("label", {}, "Your total ", total),
    html("button", { class: "primary" }, "Check"),
  );
}
