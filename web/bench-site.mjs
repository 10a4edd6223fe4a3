// Times the same games in Chromium and natively: see scripts/bench-site.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { signatureInBrowser } from "./tests/support/signature.mjs";

const ROUNDS = 3;

test("search in the browser against the portable native build", async ({ page }) => {
  let native = Number.POSITIVE_INFINITY;
  let signature = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now();
    const options = { stdio: "pipe", env: { ...process.env, SOSU_KERNEL: "portable" } };
    signature = Number(execFileSync(process.env.SOSU_BIN, ["bench"], options));
    native = Math.min(native, (performance.now() - start) / 1000);
  }
  const browser = await signatureInBrowser(page, readFileSync(`${process.env.SOSU_SITE}/sosu.wasm`), ROUNDS);
  expect(browser.signature).toBe(signature);
  const ratio = (native / browser.seconds).toFixed(2);
  console.log(`native ${native.toFixed(2)} s, browser ${browser.seconds.toFixed(2)} s: ${ratio} of native speed`);
});
