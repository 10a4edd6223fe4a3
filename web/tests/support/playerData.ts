// What tests of the player's data do again and again, in English.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";

export const sample = (name: string): string => readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const choose = (page: Page, content: Buffer | string) =>
  page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(content) });

/** Presses a button, and returns the file that it saves. */
export async function saved(page: Page, name: string): Promise<{ name: string; text: string }> {
  const download = page.waitForEvent("download");
  await button(page, name).click();
  const file = await download;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

export async function addPrimes(page: Page, text: string): Promise<void> {
  await page.goto("./#/primes");
  const heading = page.getByRole("heading", { name: /^Your list/ });
  const before = await heading.innerText();
  await page.getByRole("textbox").fill(text);
  await button(page, "Add").click();
  await expect(heading).not.toHaveText(before);
}

export async function expectPrimes(page: Page, texts: string): Promise<void> {
  await page.goto("./#/primes");
  await expect(page.getByRole("heading", { name: /^Your list/ })).toBeVisible();
  await expect(page.locator(".prime-list .list-entry:not(.removed) b")).toHaveText(texts.match(/\S+/g) ?? []);
}

/** Puts these texts in storage, by key, and loads the app afresh. */
export async function loadStorage(page: Page, texts: Record<string, string>, address = "./"): Promise<void> {
  await page.goto("./icon.svg");
  await page.evaluate((texts) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(texts)) localStorage.setItem(key, text);
  }, texts);
  await page.goto(address);
}

export const entryText = (data: unknown): string => JSON.stringify({ version: 1, data });

export const storedData = (page: Page, name: string) =>
  page.evaluate((name) => JSON.parse(localStorage.getItem(`sosu.${name}`) ?? "{}").data, name);

/** The entries of a backup of the first release, as a backup made from them holds them. */
export function migratedEntries(backup: string): Record<string, unknown> {
  const { entries } = JSON.parse(backup);
  const { data } = entries.primes;
  const packed = data.entries.map(
    ({ text, cards, prime }: { text: string; cards: number; prime: boolean }) =>
      `${text} ${cards} ${prime ? "p" : "c"}`,
  );
  return { ...entries, primes: { version: 2, data: { ...data, entries: packed } } };
}
