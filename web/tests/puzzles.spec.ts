import { expect, expectAccessible, test } from "./support/fixtures";

test("a wrong plan is refuted, and a right one is solved and remembered", { tag: "@site" }, async ({ page, table }) => {
  await page.goto("./");
  await page.getByRole("link", { name: /^Study/ }).click();
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Puzzles/ }).click();
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Level 1/ }).click();
  await expect(table.hand).toHaveCount(3);
  await expectAccessible(page);

  const lay = async (play: string, left: number) => {
    await table.tap(play);
    await table.button("Play").click();
    await expect(table.hand).toHaveCount(left);
  };
  await lay("T", 3);
  await expect(page.getByText("That is a foul: 10 = 2 × 5")).toBeVisible();
  await table.button("Clear").click();
  await lay("K", 2);
  await lay("TK", 0);
  await expect(page.getByRole("heading", { name: "That can be stopped" })).toBeFocused();
  await expect(page.getByText(/They answer with/)).toBeVisible();
  await expectAccessible(page);

  await table.button("Try again").click();
  await lay("TK", 1);
  await table.type("13");
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
  await page.getByRole("link", { name: "Next puzzle" }).click();
  await expect(page.getByRole("heading", { name: "Level 1, no. 2" })).toBeVisible();
  await page.goto("./#/puzzles");
  await page.reload();
  await expect(page.getByRole("link", { name: /^Level 1/ })).toContainText("1 solved");
});

test("the daily puzzle goes by the date in Japan, and has a hint and a solution", async ({ page, table }) => {
  await page.clock.setFixedTime("2026-12-24T15:00:00Z");
  await page.goto("./#/puzzles");
  await page.getByRole("link", { name: /^Daily puzzle/ }).click();
  await expect(page.getByRole("heading", { name: "Daily puzzle 12-25" })).toBeVisible();
  await table.button("Hint").click();
  await expect(table.tray.first()).toBeVisible();
  await table.button("Solution").click();
  await expect(page.getByText("You go out.")).toBeVisible();
  await expectAccessible(page);
});

test("a missed win becomes a puzzle that takes any winning line", async ({ page, table }) => {
  const sight = { hand: "257X", reversed: false, opponent: "?????", seen: "" };
  const missed = [{ ...sight, turn: 3, drawn: false, rules: "official", line: ["57", "X", "2"] }];
  const history = { version: 1, data: [{ record: "r", time: 0, seats: [], ranking: [], missed }] };
  await page.addInitScript((entry) => localStorage.setItem("sosu.history", entry), JSON.stringify(history));
  await page.goto("./#/puzzles");
  await page.getByRole("link", { name: /^Your missed wins/ }).click();
  for (const [play, cards] of [
    ["x", 4],
    ["57", 3],
    ["2", 1],
  ] as const) {
    await expect(table.hand).toHaveCount(cards);
    await table.type(play);
  }
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeVisible();
});
