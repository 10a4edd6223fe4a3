// A backup file: saving it, seeing what it holds, and restoring it.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures";
import {
  addPrimes,
  choose,
  entryText,
  expectPrimes,
  loadStorage,
  migratedEntries,
  sample,
  saved,
} from "./support/playerData";

const first = sample("backup-v1.json");

const entriesOf = async (page: Page) => JSON.parse((await saved(page, "Save a backup")).text).entries;
const primesRow = (page: Page) => page.getByRole("row", { name: "My primes" }).getByRole("cell");

test("backups of version 1 restore whole, and a bad file changes nothing", async ({ page, table }) => {
  await page.goto("./#/data");
  const empty = await entriesOf(page);
  for (const [file, message] of [
    [first.slice(0, 200), "cut short"],
    ["QK 613", "not a Sosu backup"],
    [first.replace('"met": { "version": 1', '"met": { "version": 2'), "newer version"],
  ] as const) {
    await choose(page, file);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  expect(await entriesOf(page)).toEqual(empty);

  for (const file of [first, sample("profile-backup-1.json")]) {
    await page.context().clearCookies();
    await loadStorage(page, { "sosu.copy": entryText({ erased: true }) }, "./#/data");
    await choose(page, file);
    await table.button("Restore").click();
    await page.reload();
    expect(await entriesOf(page)).toMatchObject(migratedEntries(file));
  }
});

test("a backup shows its date and contents, and removes nothing unless asked", async ({ page, table }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await page.goto("./#/data");
  const empty = await saved(page, "Save a backup");
  expect(empty.name).toMatch(/^sosu-backup-2026-12-2[56].json$/);
  await addPrimes(page, "QK 613");

  await page.goto("./#/data");
  await choose(page, empty.text);
  await expect(page.getByRole("dialog")).toContainText(/Saved on 2[56] Dec 2026|Saved on Dec 2[56], 2026/);
  await expect(primesRow(page)).toHaveText(["0", "2", "2"]);
  await expectAccessible(page);
  await table.button("Restore").click();

  await choose(page, first.replace('"61211"', "61211"));
  await expect(page.getByRole("dialog")).toContainText("Some of it is damaged");
  await table.button("Restore").click();
  await expectPrimes(page, "6K QK KQ=2^5*4A");

  await page.goto("./#/data");
  await choose(page, empty.text);
  await page.getByLabel("Replace what is here").check();
  await expect(primesRow(page)).toHaveText(["0", "3", "0 3 removed"]);
  expect((await saved(page, "Replace")).text).toContain('"6K 2 p"');
  await expectPrimes(page, "");
});

test("a backup neither holds nor takes a token", async ({ page, table }) => {
  const game = { token: "secret", over: true };
  const seats = entryText([{ code: "K7AQ23", token: "secret", at: 1 }]);
  await loadStorage(
    page,
    { "sosu.seats": seats, "sosu.game": entryText(game), "sosu.name": entryText("public") },
    "./#/data",
  );
  const { text } = await saved(page, "Save a backup");
  expect(text).toContain("public");
  expect(text).not.toContain("secret");

  await choose(page, JSON.stringify({ ...JSON.parse(text), entries: { game: { version: 1, data: null } } }));
  await page.getByLabel("Replace what is here").check();
  await table.button("Replace").click();
  expect(await page.evaluate(() => localStorage["sosu.game"])).toContain("secret");
});

test("with storage full, the list still works and can be backed up", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full");
    };
  });
  await addPrimes(page, "QK");
  await expect(page.getByText("storage is blocked or full")).toBeVisible();
  await page.goto("./#/data");
  expect((await saved(page, "Save a backup")).text).toContain('"QK 2 p"');
});
