// What every browser test imports: a server, a page that may raise no error, and the accessibility check.
import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { Server } from "./server";
import { StaticHost } from "./staticHost";
import { TablePage } from "./table";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const test = base.extend<{ table: TablePage; site: StaticHost }, { server: Server }>({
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
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
      resultTypes: ["violations"],
      preload: false,
      rules: { "target-size": { enabled: true } },
    });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`));
  });
  expect(violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()?.width);
}
