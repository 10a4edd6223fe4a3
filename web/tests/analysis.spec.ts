// The analysis board and the drill of splitting, on a phone.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures";

const choices = (page: Page) => page.getByRole("region", { name: "Best choices" });
const position = (page: Page) => page.getByRole("region", { name: "Position" });

test("a hand is entered, planned, and played to its end", { tag: "@site" }, async ({ page, table }) => {
  await page.goto("./#/study");
  await page.getByRole("link", { name: "Analysis board" }).tap();
  for (const key of ["3", "5", "7"]) await table.button(key).tap();
  await expect(position(page)).toContainText("You 3 cards");
  await expectAccessible(page);
  await table.button("Analyse").tap();
  await expect(choices(page).getByRole("listitem").first()).toContainText("Sure win");
  await table.button("Make the move: 57").tap();
  await expect(position(page)).toContainText("You 1 card");
  await table.button("Make the move: 3").tap();
  await expect(page.getByRole("heading", { name: "Winner: You" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("textbox", { name: "Your cards" })).toHaveValue("357");
});

test("the choices deepen, branch, and give the odds of a play", async ({ page }) => {
  await page.goto("./#/analysis?v=1&hand=2346QKK&answers=primes&level=normal");
  const depth = page.getByRole("progressbar", { name: "Depth" });
  await expect(depth).toHaveJSProperty("value", 3);
  await expect(choices(page).getByRole("listitem").filter({ hasText: "Draw" })).toContainText(/\d+%/);
  await expect(choices(page).getByRole("term").first()).toContainText(/\d+%/);
  await expectAccessible(page);
  await choices(page)
    .getByRole("button", { name: /^Odds of/ })
    .first()
    .tap();
  await expect(page.getByRole("dialog").getByRole("row").first()).toContainText(/As they stand 11 cards.*%/);
  await expectAccessible(page);
});

test("moves are made for both sides, and another line is tried", async ({ page, table }) => {
  await page.goto("./#/analysis?v=1&hand=4QKK&answers=primes&level=weak");
  await page.getByRole("radio", { name: "Another move" }).check();
  await expect(table.hand.first()).toBeInViewport({ ratio: 1 });
  await table.tap("KQK");
  await table.button("Play").tap();
  await expect(page).toHaveURL(/moves=KQK$/);
  await page.getByRole("radio", { name: "Best choices" }).check();
  await expect(page.getByRole("row", { name: "As they stand" })).toContainText("13.47%");
  await table.button("Make the move: 131311").tap();
  await expect(position(page)).toContainText("Opponent 8 cards");

  await table.button("Back one move").tap();
  await table.button("All-out foul").tap();
  await expect(position(page)).toContainText("Opponent 22 cards");
  await table.button("Make the move: Draw").tap();
  await page.getByRole("dialog").getByRole("button", { name: "7" }).tap();
  await expect(position(page).getByRole("img", { name: "4, 7" })).toBeVisible();
  const link = page.url();

  await page.getByRole("navigation", { name: "Moves" }).getByRole("listitem").first().getByRole("button").tap();
  await expect(page.getByText("Also tried here:")).toBeVisible();
  await expectAccessible(page);
  await page.getByText("Also tried here:").getByRole("button").tap();
  await expect(position(page)).toContainText("Opponent 8 cards");

  await page.goto(link);
  await page.reload();
  await expect(position(page).getByRole("img", { name: "4, 7" })).toBeVisible();
});

test("a position opens from a game, and a move that does not fit says why", async ({ page, table }) => {
  const record = Buffer.from("# setup: hands\nTaro:(2357K)\nHana:(469QQ)\nTaro:K7\nHana:%\nTaro:523#\n").toString(
    "base64url",
  );
  await page.goto(`./#/replay?v=1&turn=2&record=${record}`);
  await page.getByRole("link", { name: "Analysis board" }).tap();
  await expect(position(page)).toContainText("Hana 5 cards To play");
  await page.getByRole("radio", { name: "Another move" }).check();
  await table.tap("4");
  await table.button("Play").tap();
  await expect(page.getByRole("alert")).toContainText("137");
  await page.getByRole("link", { name: "Back to the game" }).tap();
  await expect(page).toHaveURL(/#\/replay\?v=1&turn=2/);
});

test("links of version 1 still open, and a wrong or newer one says so", async ({ page }) => {
  await page.goto(`./${readFileSync(new URL("samples/analysis-link-1.txt", import.meta.url), "utf8").trim()}`);
  await expect(position(page)).toContainText("Opponent 5 cards To play");
  await expect(position(page)).toContainText("Revolution");
  await expect(position(page)).toContainText("ending in XX");
  await expect(page.getByRole("navigation", { name: "Moves" }).getByRole("listitem")).toHaveCount(3);
  await page.goto("./#/analysis?v=1&hand=KKKKK");
  await expect(page.getByRole("alert")).toContainText("Too many: K");
  await page.goto("./#/analysis?v=1&hand=23&moves=7");
  await page.getByRole("link", { name: "without the link's moves" }).tap();
  await expect(position(page)).toContainText("You 2 cards");
  await page.goto("./#/analysis?v=2&hand=23");
  await expect(page.getByText("newer version")).toBeVisible();
});

test("a split is marked by the engine, and so is one that the clock cuts short", async ({ page, table }) => {
  // The drill's minute passes when the test says so. The page's other timers are short.
  await page.addInitScript(() => {
    const start = window.setTimeout;
    const hold = (run: () => void, ms = 0) =>
      start(Math.abs(ms - 50_000) <= 10_000 ? Reflect.set(window, "timeUp", run) && run : run, ms);
    Object.assign(window, { setTimeout: hold });
  });
  await page.goto("./#/drills");
  await page.getByRole("link", { name: "Split a hand" }).tap();
  await table.button("11 cards, 60 seconds").tap();
  await expect(table.hand).toHaveCount(11);
  await expectAccessible(page);
  await table.hand.first().tap();
  await table.button("Add").tap();
  await expect(table.hand).toHaveCount(10);
  // A play that is laid out but not yet added is handed in too.
  await table.hand.first().tap();
  await table.button("Finish").tap();
  await expect(page.getByRole("heading", { name: "The engine's splits" })).toBeVisible();
  await expect(page.locator(".drill-split-row").first().locator(".factor-cards")).toHaveCount(2);
  await expectAccessible(page);

  await page.evaluate("delete window.timeUp");
  await table.button("Next hand").tap();
  await expect.poll(() => page.evaluate("!!window.timeUp")).toBe(true);
  await page.evaluate("timeUp()");
  await expect(page.getByRole("heading", { name: "No split Time ran out" })).toBeVisible();
  await page.getByRole("link", { name: "Open on the analysis board" }).tap();
  await expect(position(page)).toContainText("You 11 cards");
});
