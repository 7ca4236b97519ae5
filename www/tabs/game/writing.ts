import { app } from "../../act.ts";
import { type Attributes, byId, html } from "../../dom.ts";
import type { Action, Tap, TappingView, WritingAction, WritingView } from "../../view.d.ts";
import { button, checkbox, sends } from "../../widgets/controls.ts";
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
  const reads = (label: string, action: (text: string) => Action, more: Attributes) => {
    const onclick = () => {
      app.act(action(byId<HTMLTextAreaElement>("written").value));
      showFault();
    };
    return html("button", { type: "button", ...more, onclick }, label);
  };
  const isEmpty = text.trim() === "";
  return {
    bar: () => [],
    results: () => [
      html(
        "label",
        { class: "field" },
        html("span", {}, "Its link, or its record"),
        html("textarea", field, text),
      ),
      fault &&
        html("p", { id: "record-fault", class: "wrong", "data-line": fault.line }, fault.message),
      html(
        "div",
        { class: "bar" },
        reads("Review it", (review) => on({ review }), { id: "main", ...(!isEmpty && MAIN) }),
        reads(isEmpty ? "Tap a deal in" : "Tap the next deal in", () => write("begin"), {
          ...(isEmpty && MAIN),
          id: "tap-in",
        }),
        button("Back", on("leave"), { id: "leave" }),
      ),
      html(
        "p",
        { id: "written-form", class: "quiet" },
        "One line a deal: ",
        html("code", {}, form),
        " Your score comes first, with a star on the dealer. Suits may be left out, and ? is a card that you did not see or have forgotten.",
      ),
    ],
  };
}

/** Selects the line that was refused, if one was. */
function showFault(): void {
  const fault = document.getElementById("record-fault");
  if (fault?.dataset.line) {
    const field = byId<HTMLTextAreaElement>("written");
    const lines = field.value.split("\n").slice(0, Number(fault.dataset.line));
    const end = lines.join("\n").length;
    field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    field.focus();
  }
  fault?.scrollIntoView({ block: "nearest" });
}

function tapping({ asked, can_go, can_forget, can_undo }: TappingView): TabParts {
  const keys = asked.name === "card" && asked.view;
  const cancel = button("Cancel", write("cancel"), { id: "cancel-deal" });
  return {
    screen: "tapping",
    pick: keys ? (card) => tap({ card }) : undefined,
    touch: (card) => tap({ card }),
    onFelt:
      (asked.name === "numbers" && numbers(asked.view)) ||
      (asked.name === "dealer" &&
        html(
          "div",
          { class: "answer" },
          ...asked.view.map(([dealer, name]) => button(name, tap({ dealer }))),
        )),
    bar: () => [
      button("Undo", write("undo"), {
        id: "undo",
        "aria-disabled": !can_undo || null,
        "data-repeats": true,
      }),
      can_forget && button("Don’t remember", tap("forgotten"), { id: "forgotten" }),
      can_go && button("Go", tap("go"), { ...MAIN, "data-repeats": true }),
      !keys && cancel,
    ],
    results: () => [
      keys &&
        html(
          "div",
          { id: "tapping-options", class: "bar" },
          checkbox("With suits", keys.has_suits, (suits) => write({ suits })),
          cancel,
        ),
    ],
  };
}

function numbers(fields: [label: string, value: string][]): HTMLElement {
  const field = ([label, value]: [string, string], place: number) =>
    html(
      "label",
      {},
      `${label} `,
      html("input", {
        name: "number",
        value,
        inputmode: "numeric",
        autocomplete: "off",
        maxlength: 3,
        "data-heir": place === 0 || null,
      }),
    );
  const onsubmit = (event: Event) => {
    event.preventDefault();
    const typed = new FormData(event.target as HTMLFormElement).getAll("number");
    app.act(tap({ numbers: typed.map(String) }));
  };
  return html(
    "form",
    { id: `numbers-${fields[0]?.[0]}`.replaceAll(/[^\w-]/g, ""), class: "answer", onsubmit },
    ...fields.map(field),
    html("button", { class: "primary" }, "Next"),
  );
}
