/** A second tap on one spot that comes sooner than this is a thumb's bounce, and was not meant. */
const ECHO_MS = 280;
/** How far that thumb may land from where it first did. */
const ECHO_PX = 24;
const CONTROLS = "label, button, a, summary, tr.choosable, :not(label) > input";

/** The last tap, or press of a key. Keys all press the same spot, which is the corner. */
let last: { time: number; x: number; y: number; control: Element } | undefined;
/** The control under the finger, and what it said when the finger came down. */
let touched: { control: Element | null; words?: string | null } | undefined;

/** A control that is meant to be pressed again and again has `data-repeats`. */
function isEcho(control: Element, { timeStamp, x, y }: MouseEvent): boolean {
  if (!last || timeStamp - last.time > ECHO_MS) return false;
  if (control === last.control) return !control.matches("label, input, [data-repeats]");
  return Math.hypot(x - last.x, y - last.y) < ECHO_PX;
}

/** Whether the game has moved on under the finger, so that the control now does something else. */
function hasChanged(control: Element, { detail }: MouseEvent): boolean {
  return detail > 0 && touched?.control === control && touched.words !== control.textContent;
}

export function ignoreEchoes(): void {
  function screen(event: MouseEvent): void {
    const control = (event.target as Element).closest(CONTROLS);
    if (!control || !event.isTrusted) return;
    if (isEcho(control, event) || hasChanged(control, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click") {
      last = { time: event.timeStamp, x: event.x, y: event.y, control };
    }
  }
  addEventListener("pointerdown", ({ target }) => {
    const control = (target as Element).closest(CONTROLS);
    touched = { control, words: control?.textContent };
  });
  // A field takes focus, and a menu opens, before there is a click.
  addEventListener("mousedown", screen, { capture: true });
  addEventListener("click", screen, { capture: true });
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") last = undefined;
    else if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
