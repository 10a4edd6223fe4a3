// Whole games against the real server.
import { readFileSync } from "node:fs";
import { DESKTOP, expect, expectAccessible, PHONE, test } from "./support/fixtures";

// The computer holds and draws only even cards other than 2, so it can never play.
const EVERYTHING = { hands: "AAA2222357777899KX,QQ", stock: "6488866644TTTTQQ", field: "4A" };

for (const [size, device, colorScheme] of [
  ["phone", PHONE, "light"],
  ["desktop", DESKTOP, "dark"],
] as const) {
  test.describe(size, () => {
    test.use({ ...device, colorScheme });

    test("a game with every kind of play, and a reload", async ({ page, table }) => {
      await table.open(EVERYTHING);
      await expect(table.prompt).toHaveText("Your turn 2 cards, greater than 41");

      await table.tap("7");
      await table.button("Play").click();
      await expect(page.getByRole("alert")).toHaveText("You need 2 cards, greater than 41.");
      await table.tray.first().click();

      await table.play("9A");
      await expect(page.locator(".moment.foul")).toContainText("91 = 7 × 13");
      await expect(table.log).toContainText("You fouled: 91 = 7 × 13. Penalty: 2 cards [6 4].");
      await expect(table.hand).toHaveCount(20);
      await expectAccessible(page);

      await table.myTurn();
      await table.tap("28=2*2*7");
      await expect(table.number).toHaveText("28 = 2 × 2 × 7");
      await expect(page.locator(".assist")).toHaveCount(0);
      await expect(table.button("Hint")).toHaveCount(0);
      await table.submit();
      await expect(table.log).toContainText("You played 28 = 2 × 2 × 7.");

      await table.myTurn();
      await table.tap("4X");
      await expectAccessible(page);
      await page.getByRole("dialog").getByRole("button", { name: "0", exact: true }).click();
      await table.tap("9");
      await expect(table.number).toHaveText("409");
      await table.submit();

      await Promise.all([table.seesMoment("cut", "Grothendieck cut!"), table.play("57")]);
      await Promise.all([table.seesMoment("revolution", "Now smaller numbers win"), table.play("A729")]);
      await table.myTurn();

      const log = await table.log.textContent();
      await page.reload();
      await expect(table.log).toHaveText(log ?? "");
      await expect(page.getByText("Revolution: smaller wins")).toBeVisible();
      await expect(page.locator(".moment")).toHaveCount(0);

      await table.play("K7");
      await table.play("6A");
      await table.myTurn();
      await page.getByRole("button", { name: "All:" }).click();
      await table.submit();
      await expect(page.getByRole("heading", { name: "You win!" })).toBeFocused();
      await expect(page.getByRole("list", { name: "Ranking" }).getByRole("listitem")).toHaveText([/^1You/, /^2CPU/]);
      await expectAccessible(page);

      const download = page.waitForEvent("download");
      await table.button("Save record").click();
      const record = readFileSync(await (await download).path(), "utf8");
      for (const line of ["9A,P(64)", "28=2*2*7", "4X9|X=0", "57[GC]", "A729[RR]", "A3#"])
        expect(record).toContain(line);

      await table.button("Play again").click();
      await expect(table.hand.first()).toBeVisible();
      await expect(table.log).not.toContainText("1729");
    });
  });
}
