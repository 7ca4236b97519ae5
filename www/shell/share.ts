import { announce, byId } from "../dom.ts";

const CONFIRM_MS = 2000;

/** The link is built from the state, since the address can lag and holds the other tabs too. */
export async function copyLink(query: string): Promise<void> {
  const link = location.origin + location.pathname + query;
  try {
    await navigator.clipboard.writeText(link);
    byId("copy").textContent = "Copied";
    announce("Link copied.");
    setTimeout(() => {
      byId("copy").textContent = "Copy link";
    }, CONFIRM_MS);
  } catch {
    const field = byId<HTMLInputElement>("link");
    byId("by-hand").hidden = false;
    field.value = link;
    field.focus();
    field.select();
  }
}
