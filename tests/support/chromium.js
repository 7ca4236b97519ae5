export const launchOptions = {
  // Playwright's own browser is used when this is not set.
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic"],
};

/** What a phone's browser leaves of the screen. */
export const phone = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 800 } };
