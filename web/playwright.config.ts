import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium";

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests", testIgnore: "site.spec.ts" },
    { name: "site", testDir: "tests", grep: /@site/ },
    { name: "bench", testDir: ".", testMatch: "bench-site.mjs" },
    { name: "screenshots", testDir: "../docs/images", testMatch: "retake.mjs" },
  ],
  forbidOnly: true,
  workers: 2,
  // Generous, for a loaded machine: no test waits for a fixed time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 30_000,
    locale: "en-GB",
    contextOptions: { reducedMotion: "reduce" },
    screenshot: "only-on-failure",
  },
});
