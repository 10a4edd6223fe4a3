// From the address to a game: the start screen, the settings and the rules.
import { DESKTOP, expect, expectAccessible, PHONE, test } from "./support/fixtures";

test.describe("a first visit in Japanese", () => {
  test.use({ ...PHONE, locale: "ja-JP" });

  test("is one tap from a game under beginner rules", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("heading", { name: "素数大富豪" })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: "あそぶ" }).tap();
    await expect(page.getByRole("toolbar", { name: "手札" }).getByRole("button")).toHaveCount(7);

    await page.getByRole("button", { name: "ルール" }).tap();
    await expect(page.getByRole("dialog")).toContainText("タクシー数");
    await expectAccessible(page);
    await page.getByRole("button", { name: "閉じる" }).tap();

    await page.getByRole("link", { name: "トップに戻る" }).tap();
    await page.getByRole("button", { name: "English" }).tap();
    await page.getByRole("link", { name: "Continue" }).tap();
    await expect(page.getByRole("toolbar", { name: "Your hand" }).getByRole("button")).toHaveCount(7);
  });
});

test.describe("the settings", () => {
  test.use(DESKTOP);

  test("name a conflict, and deal what was chosen", async ({ page, table }) => {
    await page.goto("./#/setup");
    await page.getByRole("radio", { name: "6" }).check();
    await page.getByRole("radio", { name: "Official" }).check();
    await page.getByLabel("Player 3").selectOption("Normal");
    await page.getByText("All options").click();
    await page.getByLabel("Cards dealt").selectOption("11");
    await expect(page.getByRole("alert")).toContainText("6 players with 11 cards each");
    await expect(table.button("Play")).toBeDisabled();
    await expectAccessible(page);

    await page.getByLabel("Decks", { exact: true }).selectOption("2");
    await page.getByLabel("Composite plays").uncheck();
    await expect(page.getByText("11 cards each, and 42 in the stock.")).toBeVisible();
    await table.button("Play").click();
    await expect(table.hand).toHaveCount(11);
    await expect(page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveCount(6);
    await expect(page.getByRole("listitem").nth(2)).toContainText("Normal");
    await expect(table.button("= Factors")).toHaveCount(0);
  });

  test("in a bad game link are named", async ({ page, table }) => {
    await table.open({ rules: "official,jokers=9" });
    await expect(page.getByRole("heading")).toHaveText("The option “jokers” cannot be “9”.");
    await table.open({ seed: "abc" });
    await expect(page.getByRole("heading")).toHaveText("Something is wrong with “seed”.");
  });
});
