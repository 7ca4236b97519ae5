import morphdom from "morphdom";

export type Child = Node | string | false | null | undefined;
type Handler = (event: Event) => void;
export type Attributes = Record<string, string | number | boolean | null | undefined | Handler>;

const handlers = new WeakMap<Element, Record<string, Handler>>();

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Sets attributes, and removes those given as null or undefined. A function is a handler. */
export function set<T extends Element>(element: T, attributes: Attributes): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") handle(element, { ...handlers.get(element), [name]: value });
    else if (value == null) element.removeAttribute(name);
    // The page's policy refuses a style attribute, but not a style that is set as a property.
    else if (name === "style") Object.assign(element, { style: value });
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}

function handle(element: Element, next: Record<string, Handler> = {}): void {
  for (const name in handlers.get(element)) Object.assign(element, { [name]: null });
  handlers.set(Object.assign(element, next), next);
}

/** Strings go in as text. */
function append<T extends Element>(element: T, children: Child[]): T {
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function html<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return append(set(document.createElement(tag), attributes), children);
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return append(set(element, attributes), children);
}

/** Makes these the element's children, touching only what differs from what is there. */
export function draw(element: HTMLElement, ...children: Child[]): void {
  morphdom(element, html("div", {}, ...children), {
    childrenOnly: true,
    onBeforeElUpdated(shown, next) {
      if (handlers.has(shown) || handlers.has(next)) handle(shown, handlers.get(next));
      if (next.hasAttribute("style")) shown.style.cssText = next.style.cssText;
      // Whether a disclosure is open is the player's, and so is what is being typed.
      if (shown instanceof HTMLDetailsElement) next.toggleAttribute("open", shown.open);
      if (shown instanceof HTMLTextAreaElement) return false;
      if (shown === document.activeElement && shown instanceof HTMLInputElement) {
        (next as HTMLInputElement).value = shown.value;
      }
      return true;
    },
  });
}

/** The class names that are not false. */
export function classes(...names: (string | false)[]): string {
  return names.filter(Boolean).join(" ");
}

/** Words for a screen reader alone. */
export function unseen(words: string): HTMLElement {
  return html("span", { class: "unseen" }, words);
}

export function isShown(element: Element | null | undefined): element is HTMLElement {
  return Boolean(element?.getClientRects().length);
}

export function announce(words: string): void {
  byId("announcer").textContent = words;
}
