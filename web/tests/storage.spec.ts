// What the browser remembers, and how the app does without it.
import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/fixtures";

test("entries of version 1 still load", async ({ page }) => {
  const sample: object = JSON.parse(readFileSync(new URL("samples/storage-v1.json", import.meta.url), "utf8"));
  await page.addInitScript((entries) => {
    for (const [key, entry] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(entry));
  }, sample);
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

test("a damaged entry is ignored, and a newer one is left alone", async ({ page }) => {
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
