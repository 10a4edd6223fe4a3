// The player's own list, and the backup of everything that is stored.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures";

const sample = readFileSync(new URL("samples/backup-v1.json", import.meta.url), "utf8");

const choose = (page: Page, content: Buffer | string) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(content) });

async function saved(page: Page, button: string): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button, exact: true }).click();
  return readFileSync(await (await download).path(), "utf8");
}

async function add(page: Page, text: string): Promise<void> {
  await page.goto("./#/primes");
  await page.getByRole("textbox").fill(text);
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await expect(page.getByText(/^Added/)).toBeVisible();
}

test("a list is pasted, corrected by line, edited, exported and extended", { tag: "@site" }, async ({
  page,
  table,
}) => {
  await add(page, "2枚\nｑｋ、613\n82x 12=2*5\nkq=2^5*41 <b>");
  await expect(page.getByText("Added 7 numbers. 2 could not be read.")).toBeVisible();
  await expect(page.getByRole("listitem").first()).toHaveText(/Line 3 12=2\*5 the factors make 10, not 12/);
  await table.button("Remove 6K").click();
  expect(await saved(page, "Save")).toBe("2枚\nQK\n\n3枚\n82A 823 827 829\n\n【合成数】\nKQ=2^5*4A\n");
  await table.button("Put back 6K").click();
  await table.button("Find them").click();
  await page.locator(".suggestions").getByRole("button").first().click();
  await expect(page.getByRole("heading", { name: "Your list (8)" })).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Drill my primes").check();
  await page.goto("./#/drills/primes");
  await expect(table.button("613")).toBeVisible();
});

test("files are read in UTF-16, in Shift_JIS, and as a spreadsheet longer than a message", async ({ page, table }) => {
  await page.goto("./#/primes");
  await choose(page, Buffer.from("\ufeff2枚\r\nＱＫ\r\n", "utf16le"));
  await expect(table.button("Remove QK")).toBeVisible();
  await choose(page, Buffer.from("3296870a8273826a", "hex"));
  await expect(table.button("Remove TK")).toBeVisible();
  await choose(page, `id,note,prime_value\r\n${'7,"a\r\nnote",911\r\n'.repeat(4000)}7,,811\r\n7,,oops\r\n`);
  await expect(page.getByText("Added 2 numbers. 1 could not be read.")).toBeVisible();
  await expect(page.getByText("Line 8003")).toBeVisible();
  await choose(page, Buffer.alloc(64));
  await expect(page.getByText("That is not a text file.")).toBeVisible();
});

test("hints and a bot keep to the list, and primes met in a game are offered", async ({ page, table }) => {
  await add(page, "88886666444242229");
  await page.getByLabel("Hints from my primes").check();
  await table.open({ rules: "official", hands: "92222444466668888,AA3357KK", first: "0", assist: "on" });
  await table.button("Hint").click();
  await expect(page.locator(".hint")).toContainText("88886666444242229");

  await table.open({ hands: "6QJ,24", first: "0" });
  await table.play("6QJ");
  await page.goto("./#/primes");
  await table.button("Add 61211").click();
  await expect(table.button("Remove 6QJ")).toBeVisible();

  const sent: string[] = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
  await page.goto("./#/setup");
  await page.reload();
  await page.getByLabel("The computer plays my primes").check();
  await table.button("Play").click();
  await table.myTurn();
  expect(sent.join()).toContain('"repertoire":"6QJ 88886666444242229"');
});

test("a backup of version 1 restores, and a bad one changes nothing", async ({ page, table }) => {
  await page.goto("./#/study");
  const empty = await saved(page, "Save a backup");
  for (const [file, message] of [
    [sample.slice(0, 200), "cut short"],
    ["QK 613", "not a Sosu backup"],
    [sample.replace('"61211"', "61211"), "“met” is damaged"],
    [sample.replace('"met": { "version": 1', '"met": { "version": 2'), "newer version"],
  ] as const) {
    await choose(page, file);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  expect(await saved(page, "Save a backup")).toBe(empty);

  await choose(page, sample);
  await expectAccessible(page);
  await table.button("Replace").click();
  await page.reload();
  expect(JSON.parse(await saved(page, "Save a backup"))).toMatchObject(JSON.parse(sample));
  await choose(page, empty);
  await table.button("Replace").click();
  expect(await saved(page, "Save a backup")).toBe(empty);
});

test("a backup holds no token", async ({ page }) => {
  await page.addInitScript(() => {
    const keep = (name: string, data: unknown) => localStorage.setItem(name, JSON.stringify({ version: 1, data }));
    keep("sosu.seats", [{ code: "K7AQ23", token: "secret", at: 1 }]);
    keep("sosu.game", { token: "secret", over: true });
    keep("sosu.name", "public");
  });
  await page.goto("./#/study");
  const backup = await saved(page, "Save a backup");
  expect(backup).toContain("public");
  expect(backup).not.toContain("secret");
});

test("with storage full, the list still works and can be backed up", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full");
    };
  });
  await add(page, "QK");
  await expect(page.getByText("storage is blocked or full")).toBeVisible();
  await page.goto("./#/study");
  expect(await saved(page, "Save a backup")).toContain('"text":"QK"');
});
