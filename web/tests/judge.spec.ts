// The judge for real cards, on a phone that lies on the table.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures";
import { TablePage } from "./support/table";

class Judge extends TablePage {
  get verdict() {
    return this.page.locator("#ruling");
  }
  override get hand() {
    return this.page.getByRole("toolbar", { name: "Card keys" }).getByRole("button");
  }

  async rule(play: string, verdict: string | RegExp): Promise<void> {
    await this.tap(play);
    await this.button("Judge").tap();
    await expect(this.verdict).toContainText(verdict);
  }

  answer(button: string): Promise<void> {
    return this.page.getByRole("dialog").getByRole("button", { name: button, exact: true }).tap();
  }
}

async function open(page: Page): Promise<Judge> {
  await page.goto("./");
  await page.getByRole("link", { name: "Table judge" }).tap();
  return new Judge(page);
}

test("the judge follows a game, with fouls, undo and a history", { tag: "@site" }, async ({ page }) => {
  const judge = await open(page);
  await expectAccessible(page);
  await judge.rule("9A", /91 = 7 × 13.*Penalty: 2 cards/);
  await expectAccessible(page);
  expect((await judge.verdict.getByText("Penalty").boundingBox())?.height).toBeGreaterThan(30);
  await judge.answer("Next");
  await judge.rule("K7", /Prime!137.*2 cards, greater than 137/);
  await expectAccessible(page);
  await judge.answer("Next");
  await judge.rule("43", /Can't be played.*No penalty/);
  await expectAccessible(page);
  await judge.answer("Next");
  await judge.rule("KQ=2^5*4A", /Good factors!1312 = 2\^5 × 41/);
  await judge.answer("Undo");
  await expect(judge.field).toContainText("greater than 137");
  await expect(judge.number).toHaveText("1312 = 2^5 × 41");
  await judge.button("Clear").tap();

  await judge.rule("A729", "Can't be played");
  await judge.answer("The field had cleared");
  await expect(judge.verdict).toContainText("4 cards, smaller than 1729");
  await expectAccessible(page);
  await judge.answer("Clear field");
  await page.reload();
  await expect(judge.field).toContainText("Revolution");
  await judge.tap("5X");
  await judge.answer("7");
  await judge.rule("", "Grothendieck");
  await judge.answer("Next");
  await judge.button("History").tap();
  await expect(page.getByRole("listitem")).toHaveText([/57/, /cleared/, /1729/, /cleared/, /43/, /137/, /91/]);
  await expectAccessible(page);
});

test("a revolution lasts until New game, whether or not the field is followed", async ({ page }) => {
  const judge = await open(page);
  async function switchFollowing() {
    await judge.button("Settings").tap();
    await page.getByRole("checkbox", { name: "Follow the field" }).tap();
    await judge.answer("Close");
  }
  await judge.rule("A729", "smaller numbers win");
  await judge.answer("Next");
  await switchFollowing();
  await judge.rule("7", "Prime!");
  await judge.answer("Next");
  await switchFollowing();
  await judge.rule("5", "smaller than 5");
  await judge.answer("Next");
  await judge.button("New game").tap();
  await expect(judge.field).toHaveText("The field is empty");
  await judge.button("Undo").tap();
  await expect(judge.field).toContainText("Revolution");
});

test("in the composite game the judge asks whether a prime is the last play", async ({ page }) => {
  const judge = await open(page);
  await judge.button("Settings").tap();
  await page.getByRole("radio", { name: "Composite" }).check();
  await judge.answer("Close");
  await judge.rule("2357", /Foul!.*without factors/);
  await judge.answer("Next");
  await judge.tap("K7");
  await judge.button("Judge").tap();
  await judge.answer("Yes, they go out");
  await expect(judge.verdict).toContainText("Prime!");
  await judge.answer("They have cards left");
  await expect(judge.verdict).toContainText(/Foul!.*without factors/);
  await judge.answer("It was their last play");
  await expect(judge.verdict).toContainText("Prime!");
  await judge.answer("Next");
  await judge.button("History").tap();
  await expect(page.getByRole("listitem")).toHaveText([/Prime! 137/, /Foul! 2357/]);
});

test("the table chooses a penalty for a small play, and a timer", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: "auto" } }));
  const judge = await open(page);
  await judge.button("Settings").tap();
  await page.getByRole("checkbox", { name: "Penalise a too-small play" }).check();
  await page.getByLabel("Time for a turn").selectOption("60");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await judge.rule("K7", "Prime!");
  await judge.answer("Next");
  await judge.rule("43", /greater than 137.*Penalty: 2 cards/);
  await judge.answer("Next");
  expect(await page.evaluate("navigator.audioSession.type")).toBe("playback");
  await page.clock.fastForward(61_000);
  await expect(page.getByRole("timer")).toHaveText("Time!");
  await expectAccessible(page);
  await judge.button("Pass").tap();
  await expect(page.getByRole("timer")).toHaveText(/1:00|0:[345]\d/);
  await page.getByRole("link", { name: "Back to the start" }).tap();
  await expect.poll(() => page.evaluate("navigator.audioSession.type")).toBe("auto");
});

test("thirty cards take thirty taps, and the keys stay where they are", async ({ page }) => {
  const judge = await open(page);
  const before = await judge.hand.first().boundingBox();
  await judge.tap(`${"23456789TJQKA".repeat(2)}KQJA`);
  await expect(page.getByText("30 cards · 41 digits")).toBeVisible();
  await expect.poll(() => judge.hand.first().boundingBox()).toEqual(before);
  await expect(judge.button("Judge")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await judge.rule("", "Penalty: 30 cards");
  await expect(judge.verdict.getByText("Penalty")).toBeInViewport({ ratio: 1 });
  await judge.answer("Next");

  await judge.tap("KKKKK");
  await judge.button("Judge").tap();
  await expect(page.getByRole("alert")).toContainText("The deck does not have that many");
});

test("the screen is kept awake until the judge is left", async ({ page }) => {
  await page.addInitScript(() => {
    const hold = (held: boolean) => Object.assign(window, { held });
    navigator.wakeLock.request = async () => {
      hold(true);
      return { released: false, release: async () => void hold(false) } as WakeLockSentinel;
    };
  });
  await open(page);
  await expect.poll(() => page.evaluate("window.held")).toBe(true);
  await page.getByRole("link", { name: "Back to the start" }).tap();
  await expect.poll(() => page.evaluate("window.held")).toBe(false);
});

test("a session of version 1 still loads", async ({ page }) => {
  const sample = readFileSync(new URL("samples/judge-1.json", import.meta.url), "utf8");
  await page.addInitScript((sample) => localStorage.setItem("sosu.judge", sample), sample);
  const judge = await open(page);
  await expect(judge.field).toContainText("4 cards, smaller than 1729");
  await expect(judge.number).toHaveText("12");
  await expect(page.getByRole("timer")).toBeVisible();
  await judge.button("History").tap();
  await expect(page.getByRole("listitem")).toHaveText([/1729/, /91 = 7 × 13/]);
});
