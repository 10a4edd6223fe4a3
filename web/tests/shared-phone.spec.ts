// Several people on one phone, and one person's own game.
import { expect, expectAccessible, test } from "./support/fixtures";

test("tapping on as the clock runs out does not lift the next player's cover", async ({ page, table }) => {
  await table.open({ seats: "human,human,human", rules: "official", turn: "5" });
  await table.button("Show my hand").tap();
  await expect(table.hand).toHaveCount(11);
  // The worst of luck: a finger on the cards, and then on the button wherever that appears.
  for (let onCover = 0; onCover < 15; ) {
    const { x, y, covered } = await page.evaluate(() => {
      const button = document.querySelector(".cover button");
      const { x = 0, y = 0 } = (button ?? document.querySelector(".hand button"))?.getBoundingClientRect() ?? {};
      return { x, y, covered: !!button };
    });
    expect(covered || onCover === 0, "the cover stays").toBe(true);
    if (covered) onCover++;
    await page.touchscreen.tap(x + 20, y + 20);
    await page.waitForTimeout(100);
  }
  await expect(page.locator(".cover")).toContainText("ran out of time");
  await expectAccessible(page);
  await table.button("Show my hand").tap();
  await expect(table.hand).toHaveCount(11);
});

test("no hand shows through a CPU's turn, or on the way back from another screen", async ({ page, table }) => {
  await table.open({ seats: "human,weak,human", hands: "235,468,79", pace: "10000" });
  await table.button("Show my hand").tap();
  await expect(table.hand).toHaveCount(3);
  await page.getByRole("link", { name: "Back to the start" }).tap();
  const drawn = await page.evaluateHandle(() => {
    const seen = { hand: false };
    const look = () => (seen.hand ||= !!document.querySelector('[aria-label="Your hand"]'));
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await page.getByRole("link", { name: "Continue" }).tap();
  await expect(table.button("Show my hand")).toBeVisible();
  expect(await drawn.jsonValue()).toEqual({ hand: false });

  await table.button("Show my hand").tap();
  await table.tap("2");
  await table.submit();
  await expect(table.prompt).toContainText("CPU is thinking");
  await expect(table.hand).toHaveCount(0);
});

test("each player gets the time to study", async ({ page, table }) => {
  await table.open({ seats: "human,human", hands: "235,79", study: "60" });
  for (const cards of [2, 3]) {
    await table.button("Show my hand").tap();
    await expect(table.hand).toHaveCount(cards);
    await expect(page.getByRole("timer")).toHaveText(/^(1:00|0:5\d)$/);
    await table.button("Ready").tap();
  }
  await expect(table.prompt).toContainText("Player 1's turn");
});

test("a loss on time is called one, as the form said that it would be", async ({ page, table }) => {
  await page.goto("./#/setup");
  await page.getByText("More clocks").tap();
  await page.getByLabel("Time bank").selectOption("60");
  await expect(page.getByLabel("Running out of time")).toHaveValue("loss");
  await table.open({ hands: "2,3", bank: "1" });
  await expect(page.getByRole("list", { name: "Ranking" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Ranking" })).toContainText("Timed out");
});

test("going out first among CPUs is kept as a win, and the rest can be skipped", async ({ page, table }) => {
  const games = page.getByRole("list", { name: "Your games" }).getByRole("link");
  await table.open({ seats: "human,weak,weak", hands: "2,3557K,J4479", pace: "10000" });
  await table.play("2");
  await expect(table.button("Skip to the result")).toBeVisible();
  await expect.poll(() => page.evaluate(() => localStorage.getItem("sosu.history"))).not.toBeNull();
  await page.goto("./#/games");
  await expect(games).toHaveText([/Won/]);
  await page.goBack();
  await table.button("Skip to the result").tap();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(table.button("Review")).toBeEnabled();
  await page.goto("./#/games");
  await expect(games).toHaveText([/Won/]);
});

test("the tray outlasts a reload, and a game link asks before it ends the game", async ({ page, table }) => {
  await table.open({ hands: "22278,Q" });
  await table.tap("28=2");
  await page.reload();
  await expect(table.tray).toHaveCount(4);

  await page.goto("./#/new?hands=3,5");
  await table.button("Keep it").tap();
  await page.getByRole("link", { name: "Continue" }).tap();
  await table.tap("*2*7");
  await table.submit();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
});
