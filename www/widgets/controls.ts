import { app } from "../act.ts";
import { type Attributes, type Child, html } from "../dom.ts";
import type { Action, Prompt } from "../view.d.ts";

/** The attributes of a screen's one main button, which takes focus from a control that has gone. */
export const MAIN = { class: "primary", "data-heir": true };

/** A handler that sends Rust an action, made from the control that the event is for. */
export function sends(action: (control: HTMLInputElement) => Action): (event: Event) => void {
  return (event) => {
    const control = event.currentTarget as HTMLInputElement;
    // A tap does one thing, whatever the drawing then puts around this control.
    event.stopPropagation();
    app.act(action(control), control);
  };
}

export function button(label: Child | Child[], action: Action, more: Attributes = {}): HTMLElement {
  return html(
    "button",
    { type: "button", onclick: sends(() => action), ...more },
    ...[label].flat(),
  );
}

/** It keeps its place and its focus when there is nothing for it to do. */
export function undo(undoable: boolean): HTMLElement {
  return button("Undo", "undo", {
    id: "undo",
    "aria-disabled": !undoable || null,
    "data-repeats": true,
  });
}

export function checkbox(
  label: Child | Child[],
  checked: boolean,
  action: (on: boolean) => Action,
  id?: string,
): HTMLElement {
  const onchange = sends((box) => action(box.checked));
  return html(
    "label",
    { class: "check", id },
    html("input", { type: "checkbox", checked: checked || null, onchange }),
    html("span", {}, ...[label].flat()),
  );
}

export type Choices<Word extends string> = [word: Word, title: string][];

/** One of a few choices, all in view. */
export function switcher<Word extends string>(
  name: string,
  choices: Choices<Word>,
  chosen: NoInfer<Word>,
  action: (word: Word) => Action,
): HTMLElement {
  const labels = choices.map(([value, title]) => {
    const radio = {
      type: "radio",
      name,
      value,
      checked: value === chosen || null,
      onchange: sends(() => action(value)),
    };
    return html("label", {}, html("input", radio), html("span", {}, title));
  });
  return html("div", { class: "switcher", role: "radiogroup", "aria-label": name }, ...labels);
}

export function menu<Word extends string>(
  label: string,
  choices: Choices<Word>,
  chosen: NoInfer<Word>,
  action: (word: Word) => Action,
): HTMLElement {
  const options = choices.map(([value, title]) =>
    html("option", { value, selected: value === chosen || null }, title),
  );
  const select = html(
    "select",
    { onchange: sends(({ value }) => action(value as Word)) },
    ...options,
  );
  return html("label", { class: "field" }, html("span", {}, label), select);
}

export function prompt({ text, example, link }: Prompt, ...more: Child[]): HTMLElement {
  return html(
    "div",
    { id: "prompt" },
    html("p", {}, text),
    html("div", {}, html("a", { href: link }, example), ...more),
  );
}
