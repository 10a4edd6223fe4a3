import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./tests/support/chromium";

/** Twice what the host gives a query, which on a busy machine may need all of it, since analysis runs at low priority. */
const PATIENCE_MS = 60_000;

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests", testIgnore: "site.spec.ts", use: PHONE },
    { name: "site", testDir: "tests", grep: /@site/, use: PHONE },
    { name: "bench", testDir: ".", testMatch: "bench-site.mjs" },
    {
      name: "screenshots",
      testDir: "../docs/images",
      testMatch: "retake.mjs",
      use: { contextOptions: { reducedMotion: "reduce" } },
    },
  ],
  forbidOnly: true,
  workers: 2,
  // Generous, for a loaded machine: no test waits for a fixed time.
  timeout: 5 * PATIENCE_MS,
  expect: { timeout: PATIENCE_MS },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    actionTimeout: PATIENCE_MS,
    locale: "en-GB",
    screenshot: "only-on-failure",
  },
});
