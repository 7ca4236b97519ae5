import { changeMoment, moment } from "../act.ts";
import { type Attributes, byId, type Child, html } from "../dom.ts";
import type { Action } from "../view.d.ts";
import { button } from "./controls.ts";

interface Question {
  /** The id of the button that asks it. */
  id: string;
  question: string;
  /** The words of the button that goes ahead. */
  yes: string;
  action: Action;
}

/** A button for what cannot be undone, and below it, once it is pressed, the question. */
export function confirmed(label: string, asked: Question, more: Attributes = {}): Child[] {
  const { id, question, yes, action } = asked;
  const isOpen = moment.asking === id;
  const toggle = () => {
    changeMoment({ asking: isOpen ? undefined : id });
    byId(isOpen ? id : "cancel").focus();
  };
  const opener = { type: "button", id, "aria-expanded": isOpen, onclick: toggle, ...more };
  return [
    html("button", opener, label),
    isOpen &&
      html(
        "div",
        { id: "asking", class: "box bar", role: "group", "aria-labelledby": "question" },
        html("p", { id: "question" }, question),
        button(yes, action, { class: "danger" }),
        html("button", { type: "button", id: "cancel", onclick: toggle }, "Cancel"),
      ),
  ];
}
