import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./tests/support/chromium";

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
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 30_000,
    locale: "en-GB",
    screenshot: "only-on-failure",
  },
});
