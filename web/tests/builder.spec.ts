// Ways of putting a play together: dragging, typing, the keyboard alone, assist, and very many cards.
import { DESKTOP, drag, expect, expectAccessible, PHONE, test } from "./support/fixtures";

// The computer holds and draws only cards that make no play.
const EVENS = "4444666TTT";

test.describe("desktop", () => {
  test.use(DESKTOP);

  test("cards are dragged into order and tapped back, and a draw keeps them", async ({ table }) => {
    await table.open({ hands: "37K,Q", stock: "A" });
    await table.tap("7K3");
    await drag(table.tray.first(), table.tray.last());
    await expect(table.number).toHaveText("1337");
    await table.tray.nth(1).click();
    await expect(table.number).toHaveText("137");
    await table.button("Draw").click();
    await expect(table.hand).toHaveCount(4);
    await expect(table.number).toHaveText("137");
    await expect(table.button("Draw")).toBeDisabled();
  });

  test("a game is played by keyboard alone", async ({ page, table }) => {
    await table.open({ hands: "A2335778KKX,Q", stock: `9${EVENS}`, field: "T3" });
    await table.myTurn();
    await table.type("k!");
    await expect(page.getByRole("alert")).toContainText("“!” is not a card");
    await page.keyboard.press("ControlOrMeta+a");
    await table.type("d");
    await expect(table.log).toContainText("You drew 9.");

    await table.type("137");
    await expect(table.log).toContainText("You played 137 [K7].");
    await expect(table.prompt).toContainText("lead");
    await table.type("８＝２^３");
    await expect(table.log).toContainText("You played 8 = 2^3.");
    await table.myTurn();

    await table.type("5x");
    await expect(page.getByRole("dialog").getByRole("button", { name: "0", exact: true })).toBeFocused();
    for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await expect(table.log).toContainText("You played 53 [5X].");
    await table.myTurn();

    // From the text box to the hand, which is now A 3 7 9 K, and back to the tray to swap the first two.
    for (const key of ["Tab", "Home", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await expect(table.number).toHaveText("13");
    await table.tray.first().press("Shift+ArrowRight");
    await expect(table.number).toHaveText("31");
    await expect(table.tray.last()).toBeFocused();
    await table.button("Play").press("Enter");
    await expect(table.log).toContainText("You played 31.");
    await table.myTurn();
    await table.type("9k7");
    await expect(page.getByRole("heading", { name: "You win!" })).toBeFocused();
  });

  test("typed digits with several spellings are asked about", async ({ page, table }) => {
    await table.open({ hands: "A3JK9,Q", field: "T3" });
    await table.myTurn();
    await table.type("113");
    await expect(page.getByRole("dialog").locator(".reading")).toHaveCount(2);
    await page.getByRole("button", { name: "J (11), 3" }).click();
    await expect(table.log).toContainText("You played 113 [J3].");
  });

  test("assist judges the cards before they are played", async ({ page, table }) => {
    await table.open({ hands: "22278,Q", assist: "on" });
    await expect(page.getByText("Assist on")).toBeVisible();
    await table.tap("87");
    await expect(page.locator(".assist")).toHaveText("✗ 87 = 3 × 29");
    await table.button("Clear").click();
    await table.tap("28=2^2");
    await expect(page.locator(".assist")).toHaveText("product 4");
    await table.tap("*7");
    await expect(page.locator(".assist")).toHaveText("✓ Composite");
    await table.submit();
    await expect(table.field.locator(".field-factors")).toContainText("= 2^2 × 7");
    await expectAccessible(page);
  });

  test("a hint shows its plan and lays out the first play", { tag: "@site" }, async ({ page, table }) => {
    // Only the cut both beats the field and keeps the lead.
    await table.open({ hands: "2357,KQ", field: "53", assist: "on", rules: "official,max-cards=2" });
    await table.button("Hint").click();
    await expect(page.locator(".hint")).toHaveText("57, then 23, and you are out.");
    await expect(table.number).toHaveText("57");
    await table.submit();
    await expect(page.locator(".hint")).toBeEmpty();
  });
});

test.describe("phone", () => {
  test.use(PHONE);

  test("a finger drags a card", async ({ table }) => {
    await table.open({ hands: "37K,Q" });
    await table.tap("7K");
    await drag(table.tray.first(), table.tray.last());
    await expect(table.number).toHaveText("137");
  });

  test("what Japanese input makes of the keys is read as cards", async ({ page, table }) => {
    await table.open({ hands: "A9JJ,Q" });
    await page.getByLabel("Type a play").fill("っじゃ９");
    await expect(table.number).toHaveText("111119");
  });

  test("a 40-card hand and its 44-digit number fit", async ({ page, table }) => {
    const hand = [..."A23456789K"].map((card) => card.repeat(4)).join("");
    await table.open({ hands: `${hand},Q` });
    await page.getByRole("button", { name: "All:" }).tap();
    await expect(table.tray).toHaveCount(40);
    await expect(table.number).toHaveText(/^\d{44}$/);
    await expect(table.number).toBeInViewport({ ratio: 1 });
    await expect(table.button("Play")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});
