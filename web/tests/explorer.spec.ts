// The solver's pages, on a phone.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { CENSUS, LARGEST_COMPOSITE } from "../src/features/explorer/census";
import { expect, expectAccessible, test } from "./support/fixtures";

test("a hand shows its primes, composites and sure win", { tag: "@site" }, async ({ page, table }) => {
  await page.goto("./#/study");
  await page.getByRole("link", { name: "Explorer" }).tap();
  for (const key of ["2", "3", "5", "7", "8"]) await table.button(key).tap();
  await table.button("Explore").tap();
  const pairs = page.getByRole("region", { name: "2 cards" });
  await expect(pairs.locator("a > b")).toHaveText(["83", "73", "53", "37", "23"]);
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Composites" }).check();
  await expect(page.locator(".explorer-plays a > b", { hasText: "8 = 2^3" })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Sure win" }).check();
  await expect(page.getByRole("heading", { name: "A sure win" })).toBeVisible();
  await expectAccessible(page);

  await page.getByLabel("Cards in the hand").fill("ｋｋｋｋｋ");
  await table.button("Explore").tap();
  await expect(page.getByRole("alert")).toContainText("Too many: K");
});

test("a large hand goes out on a composite, and then on stronger ones", { tag: "@site" }, async ({ page }) => {
  await page.goto("./#/explorer/hand?v=1&hand=22333445678AJQQX&find=composites");
  const panel = page.getByRole("region", { name: "Going out in one play" });
  await expect(panel).toContainText("No stronger composite uses the whole hand.");
  await expect(panel.getByRole("link")).toHaveAttribute("href", /n=541226423133$/);
  await expectAccessible(page);

  await page.goto("./#/explorer/hand?v=1&hand=22233488JJQQT&find=composites");
  await expect(panel).toContainText("No composite play uses the whole hand.");
  await expect(panel.getByRole("link")).toHaveCount(0);
});

test("a field that was typed counts at the next tap", async ({ page, table }) => {
  await page.goto("./#/explorer/hand?v=1&hand=7QK&find=sure_win");
  await expect(page.getByRole("heading", { name: "A sure win" })).toBeVisible();
  await page.getByText("Field and rules").tap();
  const field = page.getByLabel("The play on the field");
  await field.fill("K7");
  await table.button("Explore").tap();
  await expect(page).toHaveURL(/field=K7/);
  await expect(page.getByRole("heading", { name: "No sure win", exact: true })).toBeVisible();

  await field.fill("K");
  await table.button("3").tap();
  await expect(page).toHaveURL(/field=K(&|$)/);
  await expect(page.getByLabel("Cards in the hand")).toHaveValue("7QK3");
  await expect(field).toHaveAttribute("inputmode", "email");
});

test("it finds rallies, lists 57 and the joker, and shows how it read the field", async ({ page }) => {
  await page.goto("./#/explorer/hand?v=1&hand=367JQK&field=47&find=sure_win&against=2&known=29&rules=beginner");
  await expect(page.getByRole("heading", { name: "A sure win" })).toBeVisible();
  await page.goto("./#/explorer/hand?v=1&hand=457X");
  await expect(page.getByRole("region", { name: "Special plays" }).locator("b")).toHaveText(["57 Cut", "Joker"]);
  await page.goto("./#/explorer/hand?v=1&hand=4QK&field=137");
  await expect(page.getByText("On the field: 137, as 3 cards")).toBeVisible();
  await page.getByRole("link", { name: "K7 (2 cards)" }).tap();
  await expect(page.locator(".explorer-plays a > b")).toHaveText(["1213"]);
});

test("links of version 1 still open, and a newer one says so", async ({ page }) => {
  await page.goto("./#/explorer/hand?v=1&hand=23578&field=59&reversed=on&rules=beginner");
  await expect(page.locator(".explorer-plays a > b")).toHaveText(["23", "37", "53"]);
  await page.goto("./#/explorer/hand?v=1&hand=24&find=sure_win&against=3&known=K");
  await expect(page.getByRole("heading", { name: "No sure win", exact: true })).toBeVisible();
  await page.goto("./#/explorer/number?v=1&n=1312");
  await expect(page.locator(".explorer-factors")).toHaveText("= 2^5 × 41");
  await expect(page.locator(".explorer-plays li")).toHaveCount(4);
  await expectAccessible(page);
  await page.getByRole("textbox").fill("qk");
  await page.keyboard.press("Enter");
  await expect(page.locator(".explorer-number")).toHaveText("1213Prime");
  await page.goto("./#/explorer/number?v=2&n=7");
  await expect(page.getByText("newer version")).toBeVisible();
});

test("the tables print on one sheet", { tag: "@site" }, async ({ page }) => {
  await page.goto("./#/explorer/tables");
  await expect(page.getByRole("region", { name: "The 38 two-card primes" }).getByRole("listitem")).toHaveCount(38);
  await expect(page.getByRole("region", { name: "The largest primes" })).toContainText("KKJ 131311");
  await expect(page.getByRole("region", { name: "quadruplets" })).toContainText("82x 821 823 827 829");
  await expectAccessible(page);
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("the chart's figures are those of the program and the docs", async ({ page }) => {
  const count = (digits: number, rules: string) =>
    JSON.parse(
      execFileSync(process.env.SOSU_BIN ?? "", ["census", "--digits", `${digits}`, "--rules", rules, "--json"], {
        encoding: "utf8",
      }),
    );
  const docs = readFileSync(new URL("../../docs/numbers.md", import.meta.url), "utf8").replaceAll(",", "");
  for (const { digits, primes, playable, plain } of CENSUS) {
    expect(docs).toMatch(
      new RegExp(`^\\| ${digits} \\| ${primes} \\| ${playable} \\| \\S+ \\| ${plain ?? ""} \\|$`, "m"),
    );
    if (digits > 8) continue;
    expect(count(digits, "official")).toMatchObject({ primes, playable });
    expect(count(digits, "official,jokers=0").playable).toBe(plain);
  }
  await page.goto("./#/explorer/chart");
  await expect(page.getByRole("row").last()).toContainText("93.93%");
  await expectAccessible(page);
});

test("the largest composite is the one in the docs, and its command finds it again", async ({ page }) => {
  test.slow();
  const { play, command } = LARGEST_COMPOSITE;
  const words = [...command.split(" ").slice(1), "--json"];
  const found = JSON.parse(execFileSync(process.env.SOSU_BIN ?? "", words, { encoding: "utf8" }));
  expect(found).toMatchObject({ play, complete: false });
  const docs = readFileSync(new URL("../../docs/numbers.md", import.meta.url), "utf8");
  for (const text of [play, command, found.value, `${found.value.length} digits`]) expect(docs).toContain(text);

  await page.goto("./#/explorer/chart");
  const panel = page.getByRole("region", { name: "The largest composite that Sosu has found" });
  await expect(panel).toContainText(`${found.value.length} digits, and takes ${found.cards} cards`);
  await panel.getByRole("link").tap();
  await expect(page.getByRole("heading", { name: "How to play it" })).toBeVisible();
});
