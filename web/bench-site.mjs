// Times the same searches natively and in Chromium: see scripts/bench-site.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { callInBrowser } from "./tests/support/module.mjs";

const ROUNDS = 3;

function native(kernel) {
  const options = { stdio: "pipe", env: { ...process.env, SOSU_KERNEL: kernel } };
  const run = () => JSON.parse(execFileSync(process.env.SOSU_BIN, ["bench", "--search", "--json"], options));
  return Array.from({ length: ROUNDS }, run).sort((a, b) => b.simulations_a_second - a.simulations_a_second)[0];
}

test("search in the browser against the native kernels", async ({ page }) => {
  const fastest = native("");
  const portable = native("portable");
  const browser = await callInBrowser(page, readFileSync(`${process.env.SOSU_SITE}/sosu.wasm`), "searches", ROUNDS + 1);
  expect([portable.simulations, browser.number]).toEqual([fastest.simulations, fastest.simulations]);
  for (const [name, rate] of [
    ["fastest kernel", fastest.simulations_a_second],
    ["portable", portable.simulations_a_second],
    ["WebAssembly", browser.number / browser.seconds],
  ]) {
    const ratio = (rate / fastest.simulations_a_second).toFixed(2);
    console.log(`${name}: ${Math.round(rate)} simulations a second, ${ratio} of the fastest`);
  }
});
