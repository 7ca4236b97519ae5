import { app } from "../../act.ts";
import { byId, html } from "../../dom.ts";
import type { Tap, TappingView, WritingAction, WritingView } from "../../view.d.ts";
import { claim } from "../../widgets/claim.ts";
import { button, sends } from "../../widgets/controls.ts";
import type { TabParts } from "../parts.ts";
import { MAIN, on } from "./actions.ts";

const EXAMPLE = "0*-0 | 5D TH TC JD (4C 6S) | 3H 7S 8S 9D (2H KC) | 5S | 7 10 8 5 3 10 9 J";

const write = (writing: WritingAction) => on({ writing });
const tap = (tap: Tap) => write({ tap });

export function writing(screen: WritingView): TabParts {
  return screen.name === "typing" ? typing(screen.view) : tapping(screen.view);
}

function typing({ text, form, fault }: Extract<WritingView, { name: "typing" }>["view"]): TabParts {
  const field = {
    id: "written",
    rows: 6,
    placeholder: EXAMPLE,
    spellcheck: false,
    autocapitalize: "off",
    "aria-describedby": "written-form",
    oninput: sends(({ value }) => write({ type: value })),
  };
  const review = () => {
    app.act(on({ review: byId<HTMLTextAreaElement>("written").value }));
    document.getElementById("record-fault")?.scrollIntoView({ block: "nearest" });
  };
  return {
    bar: () => [],
    results: () => [
      html(
        "label",
        { class: "field" },
        html("span", {}, "Its link, or its record"),
        html("textarea", field, text),
      ),
      html(
        "div",
        { class: "bar" },
        html("button", { type: "button", ...MAIN, onclick: review }, "Review it"),
        button("Tap a deal in", write("begin"), { id: "tap-in" }),
        button("Back", on("leave"), { id: "leave" }),
      ),
      fault &&
        html(
          "p",
          { id: "record-fault", class: "wrong" },
          `${fault.message} `,
          fault.line && html("code", {}, fault.line),
        ),
      html(
        "p",
        { id: "written-form", class: "quiet" },
        "One line a deal: ",
        html("code", {}, form),
        " Your score comes first, with a star on the dealer. Suits may be left out, and ? is a card that you did not see.",
      ),
    ],
  };
}

function tapping({ dealers, pass, wants_total, can_undo }: TappingView): TabParts {
  return {
    room: "tapping",
    pick: (card) => tap({ card }),
    onFelt: wants_total && claim("tapped", (total) => app.act(tap({ total }))),
    bar: () => [
      button("Undo", write("undo"), {
        id: "undo",
        "aria-disabled": !can_undo || null,
        "data-repeats": true,
      }),
      ...dealers.map(([dealer, name]) => button(name, tap({ dealer }), { class: "primary" })),
      pass && button(pass, tap("pass"), { ...MAIN, "data-repeats": true }),
      button("Cancel", write("cancel"), { id: "cancel-deal" }),
    ],
    results: () => [],
  };
}
