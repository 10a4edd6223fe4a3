// The copy of the player's data on the server: a wiped phone, linked devices, erasing, and failures.
import { gunzipSync, gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./support/fixtures";
import { addPrimes, button, expectPrimes, loadStorage, sample, storedData } from "./support/playerData";
import { test } from "./support/visitors";

const DATA = "**/copy/data";

/** Loads the app afresh, and waits for its exchange with the server. */
async function inStep(page: Page): Promise<void> {
  await page.goto("./#/data");
  await page.reload();
  await expect(page.getByText("Up to date.")).toBeVisible();
}

const wipe = (page: Page, address?: string) => loadStorage(page, {}, address);

async function codeOf(page: Page): Promise<string> {
  await page.goto("./#/data");
  await button(page, "Use on another device").click();
  return page.locator(".data-offer b").innerText();
}

async function link(from: Page, to: Page): Promise<void> {
  await to.goto(`./#/link/${await codeOf(from)}`);
  await button(to, "Link").click();
  await expect(to.getByText("2 devices share it")).toBeVisible();
}

/** The copy as the server holds it, and a way to put another in its place. */
async function copyOf(page: Page) {
  const headers = { "Sosu-Origin": new URL(page.url()).origin };
  const reply = await page.request.get("copy/data", { headers });
  const revision = reply.headers()["sosu-revision"];
  return {
    revision,
    copy: reply.status() === 200 ? JSON.parse(gunzipSync(await reply.body()).toString()) : undefined,
    async put(copy: object) {
      const data = gzipSync(JSON.stringify(copy));
      await expect(
        await page.request.put("copy/data", { headers: { ...headers, "Sosu-Revision": revision }, data }),
      ).toBeOK();
    },
  };
}

test("a wiped phone gets everything back, with its unfinished game", async ({ page, table }) => {
  // The sample's seat is in a room that this server never had, so the app rightly forgets it.
  const { "sosu.seats": _seats, ...profile }: Record<string, string> = JSON.parse(sample("profile-1.json"));
  const names = Object.keys(profile).map((key) => key.replace("sosu.", ""));
  const everything = () => Promise.all(names.map((name) => storedData(page, name)));
  await loadStorage(page, profile);
  await table.open({ hands: "57K3,QQ" });
  await table.play("57");
  await inStep(page);
  await expectAccessible(page);
  const before = await everything();

  await wipe(page, "./#/game");
  await expect(page.getByText("Your data was brought back")).toBeVisible();
  await expect(table.hand).toHaveCount(2);
  expect(await everything()).toEqual(before);
});

test("an organiser whose phone was wiped still runs their event", async ({ page }) => {
  await page.goto("./#/new-event");
  await button(page, "Make the tournament").click();
  await page.waitForURL(/#\/event\//);
  const event = page.url();
  await inStep(page);
  await wipe(page, event);
  await expect(page.getByText("Your data was brought back")).toBeVisible();
  await expect(button(page, "Organiser's link")).toBeVisible();
});

test("nothing is made for a visitor who has saved nothing, and a first prime is copied unasked", async ({ page }) => {
  await page.goto("./#/setup");
  await page.getByRole("radio", { name: "Official" }).check();
  await button(page, "Dark theme").click();
  await page.goto("./#/data");
  await page.reload();
  await expect(page.getByText("None yet.")).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);

  await addPrimes(page, "QK");
  await expect.poll(async () => (await copyOf(page)).copy?.entries.primes.data.entries[0]).toBe("QK 2 p");
});

test("two devices that changed one list while apart end with both changes, whatever their clocks say", async ({
  page: phone,
  visit,
}) => {
  await addPrimes(phone, "QK 613 811");
  const { page: tablet } = await visit("./");
  await tablet.clock.setFixedTime("2001-01-01T00:00:00Z");
  await addPrimes(tablet, "TK 101");
  await inStep(tablet);

  const code = await codeOf(phone);
  await expect(phone.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectAccessible(phone);
  await tablet.getByRole("textbox").fill(` ${code.toLowerCase().replaceAll("-", "ー")} `);
  await button(tablet, "Next").click();
  await expect(tablet.getByRole("row", { name: "My primes" }).getByRole("cell")).toHaveText(["3", "2", "5"]);
  await expectAccessible(tablet);
  expect((await storedData(tablet, "primes")).entries).toHaveLength(2);
  await button(tablet, "Link").click();
  await expect(phone.getByText("The other device is linked.")).toBeVisible();
  for (const page of [phone, tablet]) await inStep(page);

  for (const page of [phone, tablet]) await page.route(DATA, (route) => route.abort());
  await addPrimes(phone, "23");
  await button(phone, "Remove TA").click();
  await addPrimes(tablet, "29");
  await button(tablet, "Remove 6K").click();
  await tablet.goto("./#/");
  await expect(tablet.getByText("Your copy on the server is not up to date.")).toBeVisible();
  for (const page of [phone, tablet]) await page.unroute(DATA);
  for (const page of [phone, tablet, phone]) await inStep(page);
  for (const page of [phone, tablet]) await expectPrimes(page, "23 29 8J TK QK");

  const late = await visit(`./#/link/${code}`);
  await late.sees("wrong, used or expired");
});

test("linked devices keep their own games", async ({ page, table, visit }) => {
  const other = await visit("./");
  await table.open({ hands: "37K,Q" });
  await table.myTurn();
  await link(page, other.page);
  expect(await storedData(other.page, "game")).toBeNull();
  await other.open({ hands: "2379K,Q" });
  await other.myTurn();
  for (const device of [other.page, page]) await inStep(device);
  await page.goto("./#/game");
  await expect(table.hand).toHaveCount(3);
});

test("an erased copy stays erased, for every device, until the player asks", async ({ page, visit }) => {
  await addPrimes(page, "QK");
  const { page: other } = await visit("./");
  await link(page, other);
  await button(other, "Erase the copy").click();
  await button(other, "Erase").click();
  await expect(other.getByText("Erased.")).toBeVisible();

  await page.reload();
  await addPrimes(page, "613");
  await page.goto("./#/data");
  await expect(page.getByText("Erased.")).toBeVisible();
  expect((await copyOf(page)).revision).toBe("erased");
  await page.context().clearCookies();
  await page.reload();
  await expect(page.getByText("Erased.")).toBeVisible();
  expect((await copyOf(page)).revision).toBe("none");

  await button(other, "Keep a copy again").click();
  await expect(other.getByText("Up to date.")).toBeVisible();
  await wipe(other);
  await expectPrimes(other, "QK");
});

test("a refused save is told, and made when there is room", async ({ page }) => {
  await page.route(DATA, (route) =>
    route.request().method() === "PUT" ? route.fulfill({ status: 507, json: { error: "quota" } }) : route.continue(),
  );
  await addPrimes(page, "QK");
  await expect(page.getByText("The server has no room for your copy.")).toBeVisible();
  await page.goto("./#/");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Details" }).click();
  await expect(page.getByRole("alert")).toContainText("no room");
  await page.unroute(DATA);
  await inStep(page);
  await wipe(page);
  await expectPrimes(page, "QK");
});

test("damage on either side deletes nothing, and what is newer is left alone", async ({ page }) => {
  await addPrimes(page, "QK 613");
  await inStep(page);
  await page.evaluate(() =>
    localStorage.setItem("sosu.primes", localStorage["sosu.primes"].replace('"6K 2 p"', "613")),
  );
  await inStep(page);
  await expectPrimes(page, "6K QK");

  let { copy, put } = await copyOf(page);
  const saves = { ...copy.saves, other: 1 };
  await put({ ...copy, saves, entries: { primes: { version: 1, data: "junk", save: ["other", 1] } } });
  await inStep(page);
  await expect(page.getByRole("heading", { name: "Damaged data" })).toBeVisible();
  ({ copy, put } = await copyOf(page));
  expect(copy.entries.primes.data.entries).toHaveLength(2);

  const entries = { primes: { version: 3, data: "later", save: ["other", 1] }, unheard: { version: 1, data: 7 } };
  await put({ ...copy, entries });
  await addPrimes(page, "811");
  await button(page, "Dark theme").click();
  await expect(page.getByText("A newer version of Sosu saved to the copy.")).toBeVisible();
  await expect
    .poll(async () => (await copyOf(page)).copy.entries)
    .toEqual({ ...entries, preferences: expect.anything() });
  await expectPrimes(page, "6K 8J QK");
});

test("a copy that fails its checksum is told of, and made again only from a device with data", async ({ page }) => {
  await addPrimes(page, "QK");
  await inStep(page);
  const storage = await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
  const { revision } = await copyOf(page);
  const damaged = { status: 500, json: { error: "damaged" }, headers: { "Sosu-Revision": revision } };
  await page.route(DATA, (route) => (route.request().method() === "GET" ? route.fulfill(damaged) : route.continue()));
  await wipe(page);
  await expect(page.getByText("The copy on the server is damaged.")).toBeVisible();
  expect((await copyOf(page)).revision).toBe(revision);

  await loadStorage(page, storage);
  await expect(page.getByText("has been made again from this device")).toBeVisible();
  const repaired = await copyOf(page);
  expect(repaired.revision).not.toBe(revision);
  expect(repaired.copy.entries.primes.data.entries).toHaveLength(1);
});

test("version 1 of the copy, and of a browser's ledgers, still open", async ({ page }) => {
  const { copy, storage } = JSON.parse(sample("copy-1.json"));
  await page.clock.setFixedTime(1798200000000);
  await addPrimes(page, "2");
  await inStep(page);
  await page.goto("./licenses.txt");
  await (await copyOf(page)).put(copy);
  await loadStorage(
    page,
    Object.fromEntries(Object.entries(storage).map(([key, entry]) => [key, JSON.stringify(entry)])),
  );
  await inStep(page);
  await expectPrimes(page, "23 29 QK");
  await expect(button(page, "Put back 6K")).toBeVisible();
});
