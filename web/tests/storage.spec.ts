// What the browser remembers, and how the app does without it.
import { expect, expectAccessible, test } from "./support/fixtures";
import {
  addPrimes,
  entryText,
  expectPrimes,
  loadStorage,
  migratedEntries,
  sample,
  saved,
  storedData,
} from "./support/playerData";

test("entries of version 1 still load", async ({ page }) => {
  const entries: object = JSON.parse(sample("storage-v1.json"));
  await page.addInitScript((entries) => {
    for (const [key, entry] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(entry));
  }, entries);
  await page.goto("./#/setup");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("radio", { name: "オンライン" })).toBeChecked();
  await expect(page.getByLabel("プレイヤー2", { exact: true })).toHaveValue("normal");
  await expect(page.getByLabel("プレイヤー3の名前")).toHaveValue("B");
  await expect(page.getByLabel("1手の制限時間")).toHaveValue("60");
  await expect(page.getByLabel("最初の手札の枚数")).toHaveValue("5");
  await expect(page.getByRole("checkbox", { name: "アシスト" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "はやい" })).toBeChecked();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Sosu" }).click();
  await page.getByRole("link", { name: "つづきから" }).click();
  await expect(page.getByRole("heading", { name: "このゲームは見つかりません。" })).toBeVisible();
  await page.getByRole("link", { name: "トップに戻る" }).click();
  await expect(page.getByRole("button", { name: "あそぶ" })).toBeVisible();
});

test("a damaged entry reads as its default, and a newer one is left alone", async ({ page }) => {
  const newer = '{"version":2,"data":{"language":"ja"}}';
  await page.addInitScript((newer) => {
    localStorage.setItem("sosu.setup", '{"version":1,"data":{"rules":7');
    localStorage.setItem("sosu.preferences", newer);
  }, newer);
  await page.goto("./");
  await expect(page.getByRole("link", { name: "Game settings" })).toContainText("Beginner");
  await page.getByRole("button", { name: "Dark theme" }).click();
  await expect(page.getByText("A newer version of Sosu")).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem("sosu.preferences"))).toBe(newer);
});

for (const trouble of ["blocked", "full"]) {
  test(`with storage ${trouble}, the app says so and still plays`, async ({ page, table }) => {
    await page.addInitScript((trouble) => {
      const refuse = () => {
        throw new DOMException(trouble);
      };
      if (trouble === "full") Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, "localStorage", { get: refuse });
    }, trouble);
    await table.open({ hands: "K7,QQ" });
    await expect(page.getByText("storage is blocked or full")).toBeVisible();
    await table.play("K7");
    await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  });
}

test("a browser profile written by the first release opens whole", async ({ page, table }) => {
  await loadStorage(page, JSON.parse(sample("profile-1.json")));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByRole("link", { name: "Continue" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Game settings" })).toContainText("Official");
  await expect(page.getByRole("link", { name: "1 of 12 lessons done" })).toBeVisible();
  await expectPrimes(page, "6K QK 82A 823 827 829 KQ=2^5*4A");
  await expect(table.button("Add 61211")).toBeVisible();
  await expect(page.getByLabel("Hints from my primes")).toBeChecked();
  await page.goto("./#/games");
  await expect(page.getByRole("list", { name: "Your games" }).getByRole("link")).toHaveText([/^Won/, /1 missed win/]);

  await page.goto("./#/data");
  const { entries } = JSON.parse((await saved(page, "Save a backup")).text);
  expect(entries).toMatchObject(migratedEntries(sample("profile-backup-1.json")));
  await expect(page.getByText(/damaged/i)).toHaveCount(0);
});

test("a write starts from what is stored now, in a page that has missed the news", async ({ page, table }) => {
  await addPrimes(page, "613");
  // A page is told nothing of a write that it makes itself, just as one in the back/forward cache is told of none.
  await page.evaluate(() => {
    const entry = JSON.parse(localStorage["sosu.primes"]);
    entry.data.entries.push({ value: "811", text: "8J", cards: 2, prime: true });
    localStorage.setItem("sosu.primes", JSON.stringify({ version: 1, data: entry.data }));
    localStorage.setItem("sosu.preferences", JSON.stringify({ version: 1, data: { language: "en" } }));
  });
  await table.button("Dark theme").click();
  await addPrimes(page, "101");
  await page.reload();
  await expectPrimes(page, "TA 6K 8J");
  expect(await storedData(page, "preferences")).toEqual({ language: "en", theme: "dark" });
});

test("a damaged item costs only itself, and the original is kept", async ({ page, table }) => {
  const drills = { "primes:11": [1700000600, 1700000000, 2.3, 2.1, 1, 1, 1, 0], "primes:13": [1] };
  const entries = [{ value: "1213", text: "QK", cards: 2, prime: true }, { value: 613 }];
  const storage = {
    "sosu.drills": entryText(drills),
    "sosu.primes": entryText({ entries, uses: [] }),
    "sosu.puzzles": '{"version":1,"data":{"1/1":"sol',
    "sosu.seats": '{"version":1,"data":[{"token":"secret"',
  };
  await loadStorage(page, storage, "./#/drills");
  await expect(page.getByText("Some saved data was damaged.")).toBeVisible();
  await expect(page.getByRole("link", { name: /^Small primes/ })).toContainText("1 to review");
  await addPrimes(page, "811");
  await page.reload();
  await expectPrimes(page, "8J QK");
  await page.goto("./#/data");
  await expectAccessible(page);
  const { text } = await saved(page, "Save the original");
  for (const key of ["sosu.drills", "sosu.primes", "sosu.puzzles"] as const) expect(text).toContain(storage[key]);
  expect(text).not.toContain("secret");
  await table.button("Discard").click();
  await page.getByRole("dialog").getByRole("button", { name: "Discard" }).click();
  await expect(page.getByRole("heading", { name: "Damaged data" })).toBeHidden();
});

test("a deleted game can be put back, and old games leave only when the player has saved them", async ({
  page,
  table,
}) => {
  const [game] = JSON.parse(sample("history-1.json")).data;
  const games = Array.from({ length: 300 }, (_, i) => ({
    ...game,
    record: `# ${i} ${"x".repeat(3400)}\n${game.record}`,
    time: game.time - i,
  }));
  await loadStorage(page, { "sosu.history": entryText(games) });
  await table.open({ hands: "K7,QQ" });
  await table.play("K7");
  await expect(page.getByText("Your games are filling")).toBeVisible();
  await page.goto("./#/games");
  await page
    .getByRole("button", { name: /^Delete the game/ })
    .first()
    .click();
  await table.button("Delete").click();
  await page.reload();
  expect(await storedData(page, "history")).toHaveLength(300);
  await expectAccessible(page);
  await table.button("Undo").click();
  expect(await storedData(page, "history")).toHaveLength(301);

  expect((await saved(page, "Save the oldest 151 to a file")).text.match(/^# \d+ x/gm)).toHaveLength(151);
  await table.button("Delete them").click();
  expect((await storedData(page, "history")).at(-1).record).toMatch(/^# 148 /);
});
