// What every browser test imports: a server, a page that may raise no error, and the accessibility check.
import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { Server } from "./server";
import { StaticHost } from "./staticHost";
import { TablePage } from "./table";
import { pressLikeAPerson } from "./touch";

export { DESKTOP, PHONE } from "./chromium";
export { doubleTap, drag, tapQuickly } from "./touch";
export { expect };

export const test = base.extend<{ table: TablePage; site: StaticHost }, { server: Server }>({
  browser: async ({ browser }, use) => {
    const page = await browser.newPage();
    pressLikeAPerson(page.locator("body"));
    await page.close();
    await use(browser);
  },
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  site: async ({}, use, { project }) => {
    const site = new StaticHost();
    if (project.name === "site") await site.start();
    await use(site);
    site.dispose();
  },
  baseURL: ({ server, site }, use) => use(site.url || server.url),
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && errors.push(message.text()));
    await use(page);
    expect(errors).toEqual([]);
  },
  table: ({ page }, use) => use(new TablePage(page)),
});

/** No axe violation, and nothing wider than the window. */
export async function expectAccessible(page: Page): Promise<void> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // Colours and sizes are judged at rest. A moment ends hidden, so it is held at its height.
    const held = document.querySelector(".moment")?.getAnimations() ?? [];
    for (const animation of document.getAnimations()) {
      const end = Number(animation.effect?.getComputedTiming().endTime);
      if (held.includes(animation) && animation.playState === "running") {
        animation.pause();
        animation.currentTime = end / 2;
      } else if (Number.isFinite(end)) animation.finish();
    }
    // Which target lies half under a sticky bar is an accident of scrolling, so the bars are put in their places.
    const bars = [...document.querySelectorAll<HTMLElement>("body *")].filter(
      (element) => getComputedStyle(element).position === "sticky",
    );
    for (const bar of bars) Object.assign(bar.style, { position: "relative", inset: "auto" });
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ["violations"],
      preload: false,
      rules: { "target-size": { enabled: true } },
    });
    for (const bar of bars) Object.assign(bar.style, { position: "", inset: "" });
    for (const animation of held) if (animation.playState === "paused") animation.play();
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`));
  });
  expect(violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}
