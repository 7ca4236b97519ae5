import { announce, byId } from "../dom.ts";

const CONFIRM_MS = 2000;

/** A link is built from the state, since the address can lag and holds the other tabs too. */
export function linkTo(query: string): string {
  return location.origin + location.pathname + query;
}

/** Copies text, and says so on the button. Where that is refused, it shows the text selected. */
export async function copy(text: string, what: string, button: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    button.dataset.copied = "Copied";
    announce(`${what} copied.`);
    setTimeout(() => delete button.dataset.copied, CONFIRM_MS);
  } catch {
    const field = byId<HTMLTextAreaElement>("link");
    byId("by-hand").hidden = false;
    field.value = text;
    field.focus();
    field.select();
  }
}
