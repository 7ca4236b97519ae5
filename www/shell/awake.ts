let isWanted = false;
let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Keeps the screen on, or lets it sleep again. */
export function stayAwake(wanted: boolean): void {
  if (wanted === isWanted) return;
  isWanted = wanted;
  renew();
}

function renew(): void {
  lock?.then((held) => held?.release());
  const request = () => navigator.wakeLock?.request("screen").catch(askAtNextTap);
  lock = isWanted && !document.hidden ? request() : undefined;
}

/** Safari refuses a page that has not been tapped yet, as after a reload. */
function askAtNextTap(): undefined {
  addEventListener("click", renew, { once: true });
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
