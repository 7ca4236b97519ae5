import type { Action } from "../target/page/core.js";

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined>;

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Sets attributes, and removes those given as null or undefined. */
export function set<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/** Replaces the children. Strings go in as text. */
export function fill<T extends Element>(element: T, ...children: Child[]): T {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return fill(set(document.createElement(tag), attributes), ...children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

export function button(attributes: Attributes, ...children: Child[]): HTMLButtonElement {
  return html("button", { type: "button", ...attributes }, ...children);
}

/** The attributes that make a button send an action to Rust. */
export function does(action: Action, value = ""): Attributes {
  return { "data-action": action, value };
}

/** Words for a screen reader alone. */
export function unseen(words: string): HTMLElement {
  return html("span", { class: "unseen" }, words);
}

/** Shows a line of text, or hides it when there is none. */
export function say(element: HTMLElement, words: string | null): void {
  element.textContent = words;
  element.hidden = !words;
}

export function announce(words: string): void {
  byId("announcer").textContent = words;
}

export function afterPaint(task: () => void): void {
  requestAnimationFrame(() => setTimeout(task));
}
