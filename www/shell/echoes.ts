/** A second tap that comes sooner than this was made before the first one's result was seen. */
const ECHO_MS = 450;
const CONTROLS = "label, button, a, summary, tr.choosable, :not(label) > input";

interface Tap {
  time: number;
  control: Element;
  /** Where each control was, and what it said, just before the tap. */
  looks: Map<Element, string>;
}

let last: Tap | undefined;
/** The control under the finger, and what it said when the finger came down. */
let touched: { control: Element | null; words?: string | null } | undefined;

function look(control: Element): string {
  const { x, y, width } = control.getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)} ${width > 0} ${control.textContent}`;
}

/**
 * An echo is a quick second tap or key press, on the same control or on one that has only just
 * come to be there. A control that is meant to be pressed again and again has `data-repeats`.
 */
function isEcho(control: Element, time: number): boolean {
  if (!last || time - last.time > ECHO_MS) return false;
  if (control !== last.control) return last.looks.get(control) !== look(control);
  return !control.matches("label, input, [data-repeats]");
}

/** Whether the game has moved on under the finger, so that the control now does something else. */
function hasChanged(control: Element, event: Event): boolean {
  const isTap = event instanceof MouseEvent && event.detail > 0;
  return isTap && touched?.control === control && touched.words !== control.textContent;
}

export function ignoreEchoes(): void {
  function screen(event: Event): void {
    const control = (event.target as Element).closest(CONTROLS);
    if (!control) return;
    if (isEcho(control, event.timeStamp) || hasChanged(control, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      const looks = [...document.querySelectorAll(CONTROLS)].map(
        (each) => [each, look(each)] as const,
      );
      last = { time: event.timeStamp, control, looks: new Map(looks) };
    }
  }
  addEventListener("pointerdown", ({ target }) => {
    const control = (target as Element).closest(CONTROLS);
    touched = { control, words: control?.textContent };
  });
  // A field takes focus, and a menu opens, before there is a click.
  for (const type of ["mousedown", "click"]) addEventListener(type, screen, { capture: true });
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && event.preventDefault(),
  );
}
