import { defineConfig } from "@playwright/test";
import { desktop, launchOptions, phone } from "./support/chromium.js";

export default defineConfig({
  testDir: "browser",
  outputDir: "../target/playwright",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions, serviceWorkers: "block" },
  projects: [
    { name: "touch", use: phone },
    // Tests tagged @once do not depend on how the page is worked.
    { name: "keyboard", use: desktop, grepInvert: /@once/ },
  ],
});
