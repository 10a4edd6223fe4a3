// The offline app. Tests in other files that are tagged @site run on it as well as on the server.
import { execFileSync } from "node:child_process";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { writeServiceWorker } from "../build-site.mjs";
import { expect, expectAccessible, test } from "./support/fixtures";
import { callInBrowser } from "./support/module.mjs";
import { choose, entryText, expectPrimes, loadStorage, saved } from "./support/playerData";

async function visitOnce(page: Page): Promise<void> {
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

test.describe("the offline app", { tag: "@site" }, () => {
  test("plays a whole game with the network off, across a reload", async ({ page, context, table, site }) => {
    await visitOnce(page);
    site.stop();
    await context.setOffline(true);
    await page.reload();
    await table.open({ seats: "human,strong", rules: "online", first: "0", hands: "2KKJ57,A234689TQ" });

    await table.play("57");
    await table.myTurn();
    const log = await table.log.textContent();
    await page.reload();
    await expect(table.log).toHaveText(log ?? "");

    // From here the player only passes, so the bot has to find its own way out.
    const ranking = page.getByRole("list", { name: "Ranking" });
    await expect(async () => {
      if (!(await ranking.isVisible())) await table.button("Pass").click({ timeout: 1000 });
      await expect(ranking).toBeVisible({ timeout: 100 });
    }).toPass({ intervals: [0] });
    await expect(ranking.getByRole("listitem")).toHaveText([/^1CPU/, /^2You/]);
    await expectAccessible(page);
  });

  test("can be installed", async ({ page, context }) => {
    await visitOnce(page);
    const session = await context.newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // A test's browser context counts as incognito, which no site can help.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    expect((await session.send("Page.getAppManifest")).data).toContain("icon-512.png");
  });

  test("takes a new version only when it is whole, and keeps the game", async ({ page, table, site }) => {
    await visitOnce(page);
    await table.open({ hands: "57K,QQ" });
    await table.play("57");

    const script = join(site.folder, "app.js");
    const old = readFileSync(script);
    const mark = ';document.documentElement.dataset.version="next";';
    const tryUpdate = () =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        if (worker) await new Promise((resolve) => worker.addEventListener("statechange", resolve));
        return registration.waiting !== null;
      });
    appendFileSync(script, mark);
    await writeServiceWorker(site.folder);
    writeFileSync(script, old);
    expect(await tryUpdate()).toBe(false);

    appendFileSync(script, mark);
    expect(await tryUpdate()).toBe(true);
    await expect(page.locator("html")).not.toHaveAttribute("data-version");
    await table.button("Close").click();
    await expect(table.button("Update")).toBeHidden();
    await page.reload();
    await table.button("Update").click();
    await expect(page.locator("html")).toHaveAttribute("data-version", "next");
    await expect(table.hand).toHaveCount(1);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  });

  test("resumes a game stored by version 1", async ({ page, table }) => {
    const sample = JSON.parse(readFileSync(new URL("samples/offline-v1.json", import.meta.url), "utf8"));
    await page.addInitScript((entries) => {
      for (const [key, value] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(value));
    }, sample.storage);
    await page.goto("./#/game");
    await table.myTurn();
    await expect(table.hand).toHaveCount(sample.hand.length);
    for (const [i, name] of sample.hand.entries()) await expect(table.hand.nth(i)).toHaveAccessibleName(name);
  });

  test("plays the same games as the native program", async ({ page }) => {
    const native = execFileSync(process.env.SOSU_BIN ?? "", ["bench", "--json"], { stdio: "pipe" }).toString();
    const module = readFileSync(join(process.env.SOSU_SITE ?? "", "sosu.wasm"));
    expect((await callInBrowser(page, module, "signature")).number).toBe(JSON.parse(native).signature);
  });
});

test.describe("data with no server", { tag: "@site" }, () => {
  const primes = {
    "sosu.primes": entryText({ entries: [{ value: "1213", text: "QK", cards: 2, prime: true }], uses: [] }),
  };

  test("once there is something to lose, it asks the browser to keep it and offers a backup", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => Reflect.set(window, "askedToPersist", true);
    });
    const asked = () => page.evaluate(() => "askedToPersist" in window);
    const reminder = page.getByText("Your progress is only in this browser.");
    await page.clock.setFixedTime("2026-12-01T12:00:00Z");
    await page.goto("./");
    await expect(page.getByRole("link", { name: "Your data" })).toBeVisible();
    await expect(reminder).toBeHidden();
    expect(await asked()).toBe(false);

    await loadStorage(page, primes);
    await expect(reminder).toBeVisible();
    expect(await asked()).toBe(true);
    await expectAccessible(page);
    expect((await saved(page, "Back up")).name).toMatch(/^sosu-backup-2026-12-0[12].json$/);
    await expect(reminder).toBeHidden();
    await page.clock.setFixedTime("2026-12-20T12:00:00Z");
    await page.reload();
    await expect(reminder).toBeVisible();
  });

  test("an iPhone is led to the Home Screen with its data", async ({ page, table }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: location.search === "?installed" }));
    await loadStorage(page, primes);
    await page.getByRole("link", { name: "Keep it" }).click();
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
    await expectAccessible(page);
    const { text } = await saved(page, "Save my data");

    await loadStorage(page, {}, "./?installed");
    await page.getByRole("link", { name: "Bring data" }).click();
    await choose(page, text);
    await table.button("Restore").click();
    await expectPrimes(page, "QK");
  });
});
