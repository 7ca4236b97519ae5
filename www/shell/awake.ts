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
  // It is refused on a low battery, and then the screen sleeps as it always does.
  const request = () => navigator.wakeLock?.request("screen").catch(() => undefined);
  lock = isWanted && !document.hidden ? request() : undefined;
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
