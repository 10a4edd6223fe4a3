// Nothing that a player needs is hidden or squeezed, on the smallest phones and with every banner up.
import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";

const ELEVEN = "A2345789JQK";
const OTHERS = "44666TT,2288,5599";

/** Each match is whole within the window, and is what a finger would meet at its top and at its bottom. */
async function expectInSight(...locators: Locator[]): Promise<void> {
  const hidden = (elements: Element[]) =>
    elements.length === 0
      ? ["nothing matches"]
      : elements.flatMap((element) => {
          const { left, width, top, bottom } = element.getBoundingClientRect();
          const met = [top + 2, bottom - 2].map((y) => document.elementFromPoint(left + width / 2, y));
          return met.every((other) => element.contains(other)) ? [] : [element.outerHTML.slice(0, 80)];
        });
  for (const locator of locators) await expect.poll(() => locator.evaluateAll(hidden)).toEqual([]);
}

/** Keeps banners up for good, so that waiting cannot pass a test. */
const holdMoments = (page: Page) =>
  page.addInitScript(() =>
    addEventListener("animationstart", ({ target }) => {
      if (!(target instanceof Element) || !target.matches(".moment")) return;
      for (const animation of target.getAnimations()) {
        animation.currentTime = 1000;
        animation.pause();
      }
    }),
  );

for (const [width, height] of [
  [375, 553],
  [360, 560],
  [320, 568],
  [667, 340],
] as const) {
  test(`four seats, eleven cards and a hint fit ${width} by ${height}`, async ({ page, table }) => {
    await page.setViewportSize({ width, height });
    await table.open({ hands: `${ELEVEN},${OTHERS}`, field: "T3", assist: "on", turn: "600" });
    await table.button("Hint").tap();
    await expect(page.locator(".hint")).not.toHaveText(/^(Thinking…)?$/);
    await expectInSight(table.hand, table.field, page.locator(".seat"), table.button("Play"));
    expect((await page.getByLabel("Type a play").boundingBox())?.width).toBeGreaterThan(55);
  });
}

test("a long hint over a composite leaves the hand in sight", async ({ page, table }) => {
  await page.setViewportSize({ width: 375, height: 500 });
  await table.open({ rules: "composite", hands: "A2223456789QK,44TT", assist: "on" });
  await expect(table.prompt).toContainText("lead with a composite");
  await table.button("Hint").tap();
  await expect(page.locator(".hint")).not.toHaveText(/^(Thinking…)?$/);
  await expectInSight(table.hand, table.button("Play"));
});

test("a puzzle's hand is in sight on a phone on its side", async ({ page, table }) => {
  await page.setViewportSize({ width: 667, height: 340 });
  await page.goto("./#/puzzles/daily/2026-12-30");
  await expectInSight(table.hand, table.button("Play"));
});

for (const [width, height] of [
  [375, 553],
  [390, 844],
] as const) {
  test(`a foul hides neither the field, the clock, a seat nor the hand at ${height}`, async ({ page, table }) => {
    await page.setViewportSize({ width, height });
    await holdMoments(page);
    await table.open({ hands: `${ELEVEN},${OTHERS}`, field: "T3", turn: "600", pace: "9000" });
    await table.play("K2");
    await expectInSight(page.locator(".moment.foul"), table.field, page.getByRole("timer"), page.locator(".seat"));
    await expectInSight(table.hand);
  });
}

test("with four seats a tag stands beside the level", async ({ page, table }) => {
  await table.open({ hands: `${ELEVEN},${OTHERS}`, seats: "human,weak,weak,weak", field: "QK", first: "2" });
  await table.myTurn();
  await expect(page.locator(".seat-tag")).toHaveText(["Pass", "Pass"]);
  await expectInSight(page.locator(".seat-tag"), page.locator(".seat").getByText("Weak", { exact: true }));
});

test("57 is not styled as a foul", async ({ page, table }) => {
  await holdMoments(page);
  await table.open({ hands: "3457,Q8" });
  await table.play("57");
  await expect(page.locator(".moment-title")).toHaveCSS("color", "rgb(243, 194, 84)");
});

test("a lost connection is told above the table, and hides none of it", async ({ page, table, server }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await table.open({ hands: `${ELEVEN},${OTHERS}`, field: "T3" });
  await table.myTurn();
  await server.stop();
  try {
    await expectInSight(
      page.getByText("Connection lost"),
      table.button("Menu").locator("svg"),
      page.locator(".seat"),
      table.hand,
    );
  } finally {
    await server.start();
  }
});

test("a seat that ran out of time says so", async ({ page, table }) => {
  await table.open({ hands: "37K,Q", turn: "1", timeout: "loss" });
  await expect(page.locator(".seat-tag").first()).toHaveText("Timed out");
});
