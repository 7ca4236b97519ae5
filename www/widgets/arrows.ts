/** Makes a group of buttons one tab stop, with the arrow keys, Home and End moving inside it. */
export function arrowKeys(group: HTMLElement, arrive?: (button: HTMLElement) => void): void {
  const buttons = [...group.querySelectorAll("button")];
  tabStop(group, buttons[0]);
  group.addEventListener("focusin", ({ target }) => tabStop(group, target));
  group.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const from = event.target as HTMLButtonElement;
    const place = buttons.indexOf(from);
    const moves: Record<string, () => HTMLElement | undefined> = {
      ArrowLeft: () => buttons[(place || buttons.length) - 1],
      ArrowRight: () => buttons[(place + 1) % buttons.length],
      ArrowUp: () => inNextRow(from, buttons.slice(0, place).reverse()),
      ArrowDown: () => inNextRow(from, buttons.slice(place)),
      Home: () => buttons[0],
      End: () => buttons[buttons.length - 1],
    };
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    const to = move();
    if (!to) return;
    to.focus();
    arrive?.(to);
  });
}

export function tabStop(group: HTMLElement, stop: EventTarget | null | undefined): void {
  for (const button of group.querySelectorAll("button")) button.tabIndex = button === stop ? 0 : -1;
}

/** Goes by the layout, since a suit takes one row or two depending on the screen. */
function inNextRow(from: HTMLElement, onward: HTMLElement[]): HTMLElement | undefined {
  const top = onward.find((button) => button.offsetTop !== from.offsetTop)?.offsetTop;
  const aside = (button: HTMLElement) => Math.abs(button.offsetLeft - from.offsetLeft);
  return onward.filter((button) => button.offsetTop === top).sort((a, b) => aside(a) - aside(b))[0];
}
