// The tutorial on a phone: every lesson, the nudges, the remembered progress, and the first game's tips.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/fixtures";

test("a newcomer passes every lesson, with a nudge after each slip", { tag: "@site" }, async ({ page, table }) => {
  const coach = page.locator(".coach-says");
  async function play(cards: string, said: string) {
    await table.tap(cards);
    // With no cards the button only looks off: it still says what to do.
    await table.button("Play").tap({ force: cards === "" });
    await expect(coach).toContainText(said);
    await expect(table.button("Play").or(table.button("Next"))).toBeInViewport({ ratio: 1 });
  }
  async function next(title: string) {
    await table.button("Next").tap();
    await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
  }

  await page.goto("./");
  await expect(page.getByRole("link", { name: "Tutorial" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Tutorial" }).tap();
  await play("", "First tap the cards");
  await play("34", "34 isn't prime: 34 = 2 × 17");
  await play("83", "83 is a good play too!");
  await expectAccessible(page);
  await play("43", "43 is a prime");
  await next("A, J, Q and K");
  await table.button("Show me").tap();
  await play("", "K and 7 read as 137");
  await next("Beat the field");
  await play("3", "The field has 2 cards, and you laid 1.");
  await play("3A", "31 isn't greater than 43.");
  await play("6A", "61 beats 43!");

  await page.goto("./");
  await page.reload();
  await page.getByRole("link", { name: "3 of 12 lessons done" }).tap();
  await play("84", "Press Draw");
  await table.button("Draw").tap();
  await play("83", "83 is prime!");
  await next("Pass");
  await table.button("Pass").tap();
  await next("A foul");
  await play("9A", "so it's a foul");
  await expect(page.locator(".moment.foul")).toContainText("Penalty: 2 cards");
  await expectAccessible(page);
  await next("Composites");
  await play("8=2*3", "the factors make 6, not 8");
  await play("8=2^3", "factor cards leave your hand");
  await next("The joker");
  await table.tap("8X");
  await table.button("9").tap();
  await play("", "89 is prime!");
  await next("The joker alone");
  await table.tap("X");
  await table.button("Use it alone").tap();
  await play("", "clears the field at once");
  await next("57, the cut");
  await play("57", "The Grothendieck cut!");
  await next("1729, the revolution");
  await play("A729", "smaller numbers win");
  await next("Go out");
  await play("73", "73 is above 41");
  await play("37", "You win!");
  await next("You know the rules!");
  await expectAccessible(page);

  await table.button("Play with tips").tap();
  await expect(coach).toHaveText("Beware of 91! It looks prime, but it is 7 × 13.");
  await expectAccessible(page);
  await table.button("Hint").tap();
  await expect(page.locator(".hint")).toContainText(/^\d{3} is prime. It uses up/);
  await expect(page.locator(".assist")).toHaveText("✓ Prime");
  await table.button("Draw").tap();
  await expect(coach).toContainText("Check the digit sum. For 51 it is 5 + 1 = 6");
  await page.reload();
  await expect(coach).toContainText("Beware of 91!");
});

test("the example of every lesson passes it, in Japanese", async ({ page, table }) => {
  await page.goto("./");
  await table.button("日本語").tap();
  await page.getByRole("link", { name: "チュートリアル" }).tap();
  for (let lesson = 1; lesson <= 12; lesson++) {
    await expect(page.getByRole("link", { name: "レッスン一覧" })).toContainText(`${lesson} / 12`);
    if (lesson === 4) await table.button("ドロー").tap();
    for (const name of lesson === 5 ? ["パス", "次へ"] : ["お手本", "出す", "次へ"]) await table.button(name).tap();
  }
  await expect(page.getByRole("heading", { name: "ルールはこれでばっちり！" })).toBeVisible();
});

test("progress of version 1 is restored from a backup, and saved in one", async ({ page, table }) => {
  const sample = new URL("samples/tutorial-v1.json", import.meta.url).pathname;
  await page.goto("./#/data");
  await page.locator("input[type=file]").setInputFiles(sample);
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).tap();
  await page.goto("./#/tutorial");
  await expect(page.getByRole("heading", { name: "Beat the field" })).toBeVisible();
  await page.goto("./#/data");
  const download = page.waitForEvent("download");
  await table.button("Save a backup").tap();
  const [saved, original] = [await (await download).path(), sample].map((file) => readFileSync(file, "utf8"));
  expect(JSON.parse(saved ?? "").entries.tutorial).toEqual(JSON.parse(original ?? "").entries.tutorial);
});
