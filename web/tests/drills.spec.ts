import { expect, expectAccessible, test } from "./support/fixtures";

test("a wrong answer teaches why, and comes back when it is due", { tag: "@site" }, async ({ page, table }) => {
  await page.clock.setFixedTime("2026-12-25T00:00:00Z");
  await page.goto("./#/drills/primes");
  await page
    .locator(".drill-choices")
    .getByRole("button", { name: /^(?!11$)/ })
    .first()
    .click();
  await expect(page.locator(".drill-lesson")).toContainText(/Not quite.*\d+ = \d.*11 is prime/);
  await expectAccessible(page);
  for (const prime of ["13", "17", "19", "23", "29", "31", "37", "41", "43", "11"]) {
    await table.button("Next").click();
    await table.button(prime).click();
    await expect(page.getByRole("heading", { name: "Right!" })).toBeVisible();
  }
  await table.button("Next").click();
  await expect(page.getByRole("heading", { name: "9 of 10 right the first time" })).toBeVisible();

  // The second try proved nothing: the miss leads the next round, and is then due as soon as the others.
  await table.button("Another round").click();
  await expect(page.locator(".drill-progress")).toHaveText("1 / 10");
  await table.button("11").click();
  await expect(page.getByRole("heading", { name: "Right!" })).toBeVisible();
  await table.button("Next").click();
  await expect(table.button("47")).toBeVisible();

  await page.clock.setFixedTime("2026-12-25T00:11:00Z");
  await page.goto("./#/drills");
  await page.reload();
  await expect(page.getByRole("link", { name: /^Small primes/ })).toContainText("10 to review");
  await expectAccessible(page);
});

test("every other drill asks, and explains its answer", async ({ page, table }) => {
  const lessons = {
    lookalikes: "49 = 7",
    checks: "Add the cards",
    quadruplets: "11, 13, 17, 19 are prime",
    largest: /The answer.*\d/,
  };
  for (const [drill, lesson] of Object.entries(lessons)) {
    await page.goto(`./#/drills/${drill}`);
    await table.button("I don't know").click();
    await expect(page.locator(".drill-lesson")).toContainText(lesson);
    await expectAccessible(page);
  }
  await page.goto("./#/drills/composites");
  await table.tap("4=2*2");
  await expectAccessible(page);
  await table.button("Play").click();
  await expect(page.getByRole("heading", { name: "Right!" })).toBeVisible();
});

test("the composite game's drill wants the whole hand in one play", async ({ page, table }) => {
  await page.goto("./#/drills");
  await page.getByRole("link", { name: /^Composite finishes/ }).click();
  await expect(page.getByRole("heading", { name: "Lay every card: a composite of 1 card" })).toBeVisible();
  await table.tap("4=2*2");
  await expectAccessible(page);
  await table.button("Play").click();
  await expect(page.getByRole("heading", { name: "Right!" })).toBeVisible();
});
