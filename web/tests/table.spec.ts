// The rest of what happens at a table: sharing a device, discards, clocks, resigning, and a server that goes away.
import { DESKTOP, expect, expectAccessible, PHONE, test } from "./support/fixtures";

for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test.describe(size, () => {
    test.use(device);

    test("two people share a device, and a short stock makes one discard", {
      tag: size === "phone" ? "@site" : [],
    }, async ({ page, table }) => {
      // One card is left in the stock, so a foul with four leaves it three short.
      const [first, second] = ["AAAA2233334455556677778899TTJJJJQQ", "9KKKK"];
      await table.open({ rules: "official,evens=2,jokers=0", seats: "human,human", hands: `${first},${second}` });
      await expect(page.getByRole("heading", { name: "Pass the device to Player 1" })).toBeFocused();
      await table.button("Show my hand").click();
      await table.tap("2244");
      await table.submit();
      await expect(table.log).toContainText("2244 = 2^2 × 3 × 11 × 17. Penalty: 1 card (the stock is 3 short).");
      await expect(table.hand).toHaveCount(0);
      await expectAccessible(page);

      await table.button("Show my hand").click();
      await expect(table.prompt).toContainText("choose 3 cards");
      await table.tap("KK");
      await table.button("Discard 2/3").click();
      await expect(page.getByRole("alert")).toHaveText("Choose 3 cards to discard.");
      await table.tap("K");
      await table.button("Discard 3/3").click();
      await expect(table.prompt).toContainText("Player 2's turn");
      await table.tap("K9");
      await table.submit();
      await expect(page.getByRole("heading", { name: "Player 2 wins" })).toBeVisible();
    });
  });
}

test.describe("with reduced motion", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  test("a lone joker clears the field, and its moment passes", async ({ page, table }) => {
    await table.open({ hands: "X3,Q", field: "K" });
    await table.tap("X");
    await table.button("Use it alone").click();
    await Promise.all([table.seesMoment("joker", "The field clears"), table.submit()]);
    await expect(page.locator(".moment")).toBeHidden();
    await expect(table.field).toHaveText("The field is empty");
  });
});

test("the hand is studied, and then a turn runs out", async ({ page, table }) => {
  await table.open({ hands: "37K,Q", study: "600", turn: "1", game: "900" });
  await expect(table.prompt).toHaveText("Study your hand");
  await expect(page.getByRole("timer", { name: "Time left", exact: true })).toHaveText(/^9:\d\d$/);
  await expect(page.getByRole("timer", { name: "Time left in the game" })).toHaveText("15:00");
  await table.button("Ready").click();
  await expect(table.log).toContainText("You ran out of time and passed.");
});

test("after a resignation the computers play a dealt game to its end", async ({ page, table }) => {
  await table.open({ rules: "beginner", seats: "human,weak,normal" });
  await table.button("Menu").click();
  await table.button("Resign").click();
  await page.getByRole("dialog", { name: "Resign this game?" }).getByRole("button", { name: "Resign" }).click();
  await expect(page.getByRole("heading", { name: "You came 3rd" })).toBeVisible();
  await expect(table.log).toContainText("You resigned.");
});

test("the game goes on by itself after the server restarts", async ({ page, table, server }) => {
  await table.open({ hands: "37K,Q", stock: "444" });
  await table.play("3");
  await table.myTurn();
  await table.tap("K7");
  await server.stop();
  await expect(page.getByText("Connection lost")).toBeVisible();
  await table.button("Play").click();
  await server.start();
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
] as const) {
  test(`six players and a hand of 40 fit ${width} by ${height} without scrolling`, async ({ page, table }) => {
    await page.setViewportSize({ width, height });
    const hands = "AAAA2222333344445555666677778888999TTJJQ,KK,QQ,JJ,TT,99";
    await table.open({ rules: "official,decks=2", hands, field: "QK", reversed: "on", assist: "on" });
    await table.tap("QJ");
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
    await expectAccessible(page);
  });
}

test("a foul's notice gives way to a tap, or to Escape", async ({ page, table }) => {
  await table.open({ hands: "A9,QQ", stock: "44446666" });
  const notice = page.locator(".moment.foul", { hasText: "91" });
  for (const dismiss of [() => notice.click(), () => page.keyboard.press("Escape")]) {
    await table.play("9A");
    await expect(notice).toBeAttached();
    await dismiss();
    await expect(notice).toHaveCount(0);
  }
});

test("a new game leaves the old table, unless it cannot be dealt", { tag: "@site" }, async ({ page, table }) => {
  const saved = () => page.evaluate(() => localStorage.getItem("sosu.game") ?? "");
  await table.open({ hands: "37K,Q" });
  await expect(table.hand).toHaveCount(3);
  const old = await saved();
  await table.open({ rules: "nonsense" });
  await page.getByRole("link", { name: "Back to the start" }).click();
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(table.hand).toHaveCount(3);

  await page.getByRole("link", { name: "Back to the start" }).click();
  await table.button("New game").click();
  await expectAccessible(page);
  await table.button("Keep it").click();
  expect(JSON.parse(await saved()).data).toEqual(JSON.parse(old).data);
  await table.button("New game").click();
  await table.button("Start the new game").click();
  await expect(table.hand).toHaveCount(7);
  await page.evaluate((old) => localStorage.setItem("sosu.game", old), old);
  await page.reload();
  await expect(page.getByRole("heading", { name: "That game is no longer here." })).toBeVisible();
});
