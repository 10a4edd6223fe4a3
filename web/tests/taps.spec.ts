// A tap acts only on what the player saw: the second half of a double tap does nothing, and quick play still works.
import { readFileSync } from "node:fs";
import { doubleTap, expect, tapQuickly } from "./support/fixtures";
import { test } from "./support/visitors";

test("a double tap on Start the game does not pass the first turn", async ({ visit }) => {
  const ann = await visit("./#/new-room");
  await ann.button("Make a room").tap();
  await ann.sees("Waiting for 1 more player");
  const bob = await visit(ann.page.url());
  await bob.sit("Bob");
  await doubleTap(ann.button("Start the game"), ann.button("Pass"));
  // Whoever is to move, a Pass would have been answered before this is.
  await ann.resign();
  expect(ann.frames.join()).not.toMatch(/"passed"[,}]|not_your_turn/);
});

test("a double tap on Judge leaves the foul in view, and the same key twice is two cards", async ({ page, table }) => {
  await page.goto("./#/judge");
  await tapQuickly(table.button("K (13)"), table.button("K (13)"), table.button("Q (12)"));
  await expect(table.number).toHaveText("131312");
  await doubleTap(table.button("Judge"), page.locator("#ruling"));
  await expect(page.locator("#ruling")).toContainText("Foul");
});

test("a double tap on a joker's value adds no card", async ({ page, table }) => {
  await page.goto("./#/judge");
  await table.button("4").tap();
  await table.button("Joker").tap();
  await doubleTap(page.getByRole("dialog").getByRole("button", { name: "12" }), table.tray.nth(1));
  await expect(table.number).toHaveText("412");
});

test("cards are tapped in a quick row, and a double tap on the winning play saves no file", async ({ page, table }) => {
  await table.open({ hands: "2357,Q" });
  await tapQuickly(table.hand.nth(0), table.hand.nth(1), table.hand.nth(2), table.hand.nth(3));
  await expect(table.number).toHaveText("2357");
  await page.evaluate(() => {
    const clicks: string[] = [];
    document.addEventListener("click", ({ target }) => clicks.push((target as Element).textContent ?? ""));
    Object.assign(window, { clicks });
  });
  await doubleTap(table.button("Play"), page.getByRole("heading", { name: "You win!" }));
  expect(await page.evaluate("clicks")).toEqual(["Play"]);
});

test("a double tap on a puzzle's Hint does not give up", async ({ page, table }) => {
  await page.goto("./#/puzzles/daily");
  await doubleTap(table.button("Hint"), table.number);
  await expect(table.button("Solution")).toBeVisible();
});

test("a double tap removes one number from My primes, and no game from the history", async ({ page, table }) => {
  const history = readFileSync(new URL("samples/history-1.json", import.meta.url), "utf8");
  await page.addInitScript((history) => localStorage.setItem("sosu.history", history), history);
  await page.goto("./#/primes");
  await page.getByRole("textbox").fill("23 29 43 47");
  await table.button("Add").tap();
  await doubleTap(table.button("Remove 23"), page.getByRole("button", { name: /^Put back/ }));
  await expect(page.getByRole("heading", { name: "Your list (3)" })).toBeVisible();

  await page.goto("./#/games");
  await doubleTap(page.getByRole("button", { name: /^Delete the game/ }).first(), table.button("Delete"));
  await expect(table.button("Delete")).toBeVisible();
});

test("a double tap opens a dialog, and neither answers nor closes it", async ({ page, table }) => {
  await table.open({ hands: "37K,Q" });
  await doubleTap(table.button("Menu"), page.getByRole("dialog", { name: "Menu" }));
  await doubleTap(table.button("Resign"), page.getByRole("dialog", { name: "Resign this game?" }));
  await table.button("Keep playing").tap();
  await table.myTurn();
});

test("a key is not held back, however new its button", async ({ page, table }) => {
  await page.goto("./#/judge");
  await page.clock.install();
  await table.button("7").tap();
  await page.clock.pauseAt(Date.now() + 60_000);
  await table.button("Judge").press("Enter");
  await expect(table.button("Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("#ruling")).toHaveCount(0);
});
