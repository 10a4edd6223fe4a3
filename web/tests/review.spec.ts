// Replay and review: from the end of a game, from a record, and from a link.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures";

const CUT_AND_OUT = "# setup: hands\n太郎:(5783)\n<b>花子</b>:(K2)\n太郎:57[GC]\n太郎:3\n<b>花子</b>:K\n";
const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8").trim();

const thisTurn = (page: Page) => page.getByRole("region", { name: "This turn" });
const summary = (page: Page) => page.getByRole("region", { name: "What decided it" });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const reviewed = (page: Page) => expect(page.getByText("The review is complete.")).toBeAttached();

async function paste(page: Page, text: string): Promise<void> {
  await page.goto("./#/games");
  await page.getByRole("textbox").fill(text);
  await button(page, "Open").click();
}

test("a lost game is reviewed, and won from its mistake", { tag: "@site" }, async ({ page, table }) => {
  await table.open({ hands: "9A,3", stock: "46", seats: "human,normal" });
  await table.play("9A");
  await button(page, "Review").click();

  await expect(thisTurn(page)).toContainText("91 = 7 × 13, but the same cards make a prime:");
  await expect(summary(page)).toContainText(/Turn 1.*By play.*You went wrong \(9A\)\. Better: A9\./);
  await expect(thisTurn(page).getByRole("heading", { level: 2 })).toHaveText(/Blunder.*Turning point/);
  await reviewed(page);
  await expectAccessible(page);

  await button(page, "Play on from here").click();
  await expectAccessible(page);
  await button(page, "Start").click();
  await table.play("A9");
  await expect(page.getByRole("heading", { name: "You win!" })).toBeVisible();
  await expect(button(page, "Review")).toBeEnabled();

  await page.goto("./#/games");
  await page.reload();
  const games = page.getByRole("list", { name: "Your games" }).getByRole("link");
  await expect(games).toHaveText([/^Won/, /^Lost.*1 missed win/]);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Your statistics" }).click();
  await expect(page.getByRole("row", { name: /^First/ })).toHaveText("First2150%");
  await page.goBack();
  await page
    .getByRole("button", { name: /^Delete the game/ })
    .first()
    .click();
  await button(page, "Delete").click();
  await expect(games).toHaveText([/^Lost/]);
});

test("a replay steps by keyboard and slider, hides hands, and is shared as a link", async ({ page, context }) => {
  await paste(page, CUT_AND_OUT);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("太郎 vs <b>花子</b>");
  await page.keyboard.press("End");
  await expect(thisTurn(page)).toContainText("The record stops here.");
  await page.keyboard.press("ArrowLeft");
  await expect(thisTurn(page)).toContainText("<b>花子</b> played 13");
  await page.getByRole("slider").fill("1");
  await expect(page.locator("[data-kind=missed_finish]").getByRole("img")).toHaveAccessibleName("8, 3");

  const hands = page.getByRole("list", { name: "Hands" }).getByRole("img");
  await expect(hands.nth(1)).toHaveAccessibleName("2, K (13)");
  await page.getByRole("radio", { name: "Player to move" }).check();
  await expect(hands.nth(0)).toHaveAccessibleName("3, 8");
  await expect(hands.nth(1)).toHaveAccessibleName("Hidden");

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await context.newPage();
  await friend.goto(link);
  await expect(thisTurn(friend)).toContainText("太郎 played 3.");
  await friend.goto(link.slice(0, -6));
  await expect(friend.getByText("It may have been cut short.")).toBeVisible();
});

test("the graph takes either side, and playing on starts from the position shown", async ({ page, table }) => {
  await paste(page, "# setup: hands\nAnn:(83)\nBen:(K)\nAnn:D(4)3\nBen:K#\n");
  await expect(summary(page)).toContainText("Ann went wrong (Draw). Better: 83.");
  await page.getByRole("slider").fill("2");
  const chance = page.locator(".timeline-legend b");
  await expect(chance).toHaveText("0%");
  await page.getByRole("combobox", { name: /^Whose chance/ }).selectOption({ label: "Ben's chance" });
  await expect(chance).toHaveText("100%");

  await summary(page).getByRole("button").click();
  await button(page, "Play on from here").click();
  await button(page, "Start").click();
  await expect(table.button("Draw")).toBeDisabled();
  await expect(page.locator(".hand .card")).toHaveCount(3);
});

test("a file gives each player's statistics, and each is judged by their own numbers", async ({ page }) => {
  const game = (first: string, second: string, turns: string) =>
    `# setup: hands\n${first}:(68489)\n${second}:(9A)\n${turns}\n`;
  const slip = "Ann:%\nBen:9A,P(22)\n";
  await paste(
    page,
    game("Ann", "Ben", slip) +
      game("Ann", "Ben", `${slip}Ann:%\n`) +
      game("Cy", "Ben", "Cy:%\n") +
      game("Ann", "Cy", "Ann:68489#\n"),
  );
  await page.getByRole("link", { name: "Statistics by player" }).click();
  await page.getByRole("combobox", { name: "Player" }).selectOption("Ben");
  await expect(page.locator(".habit").first()).toContainText("2 times Took this for a prime");
  await expectAccessible(page);
  await page.getByRole("link", { name: "See the latest" }).first().click();
  await expect(thisTurn(page)).toContainText("Ben fouled");
  await button(page, "Previous turn").click();
  await expect(thisTurn(page)).toContainText("Missed a finish");

  await page.goto("./#/games");
  await page.getByRole("link", { name: /^Game 3/ }).click();
  await expect(thisTurn(page)).toContainText("Worth learning");
  const list = { name: "cy.txt", mimeType: "text/plain", buffer: Buffer.from("68489\n") };
  await page.locator(".own-list [type=file]").first().setInputFiles(list);
  await expect(thisTurn(page)).toContainText("Missed a finish");
});

test("a review stops when told to, and goes on again", async ({ page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.routeWebSocket(/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage(async (message) => {
      if (message.includes('"type":"review"')) await held;
      server.send(message);
    });
  });
  await paste(page, CUT_AND_OUT);
  await expect(page.locator(".timeline-legend")).toContainText("%");
  await button(page, "Stop").click();
  await expect(page.getByText("Stopped.")).toBeVisible();
  release();
  await expect(page.locator(".grade")).toHaveCount(0);
  await button(page, "Continue").click();
  await reviewed(page);
  await expect(page.locator(".move-list .grade")).toHaveCount(3);
});

test("a long file gives every game, and a wrong one its line, reason and fix", async ({ page }) => {
  const wrong = "# setup: hands\nA:(57)\nB:(3)\nA:57[RR]\n";
  // Several messages' worth, and every game needs the comment above it.
  const text = `# ${"-".repeat(4000)}\n${CUT_AND_OUT}\n`.repeat(40) + wrong;
  await page.goto("./#/games");
  await page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page.getByText("41 games, 1 with an error")).toBeVisible();
  await expect(page.locator(".record-problem")).toHaveText(/^Line 324: \[RR\] does not fit.*Did you mean: A:57\[GC\]/);
  await expectAccessible(page);
});

const published = (name: string) =>
  readFileSync(new URL(`../../tests/data/pasted/game-${name}.txt`, import.meta.url), "utf8");

test("records open as people publish them", async ({ page }) => {
  const results = {
    clean: /甲 won$/,
    "with-commentary": /甲 won$/,
    "blank-lines": /甲 won$/,
    braces: /甲 won$/,
    "second-listed-leads": /甲 won$/,
    "long-standoff": /甲 won.*\(warning\): Play goes on past a stalemate/,
    "unknown-penalty": /甲 won$/,
    "one-hand-known": /甲 won.*\(warning\): Some cards are not given/,
    "seven-cards": /unfinished.*online,hand=7$/,
    "starts-reversed": /unfinished.*online,start-reversed=on$/,
  };
  await paste(page, Object.keys(results).map(published).join("\n"));
  await expect(page.getByRole("list", { name: "Games found" }).getByRole("listitem")).toHaveText(
    Object.values(results),
  );
});

test("an article's words stand beside their turns, as text", async ({ page }) => {
  await paste(page, published("with-commentary").replace("残りは7枚になった。", "残りは<b>2^3</b>枚ではない。"));
  const comments = thisTurn(page).getByRole("blockquote");
  await expect(comments).toContainText("甲には57が2組あり");
  await button(page, "Next turn").click();
  await expect(comments).toContainText("残りは<b>2^3</b>枚ではない。");
  await expectAccessible(page);
  await button(page, "Next turn").click();
  await expect(comments).toHaveCount(0);
});

test("a game seen from one seat claims no more than it tells", async ({ page }) => {
  await paste(page, published("one-hand-known"));
  await page.getByRole("link", { name: /^Game 1/ }).click();
  const hands = page.getByRole("list", { name: "Hands" });
  await expect(hands.getByRole("img").nth(1)).toHaveAccessibleName("11 unknown");
  await expect(page.locator(".timeline-legend")).toContainText("unknown without every hand");
  await expect(button(page, "Play on from here")).toHaveCount(0);
  await reviewed(page);
  await expect(page.locator(".move-list .grade")).toHaveCount(4);
  await page.getByRole("slider").fill("3");
  await expect(thisTurn(page)).toContainText("Not judged: the record does not tell this hand.");
  await button(page, "Next turn").click();
  await expect(hands).toContainText("The number of cards is not known");
  await expect(page.locator(".seat-cards")).toHaveText(["4", "?"]);
  await expectAccessible(page);
});

test("a game whose commentary fills several messages is still one game", async ({ page }) => {
  const prose = `${"長い解説。".repeat(100)}\n\n`.repeat(50);
  const article = published("clean").replaceAll("甲:57[GC]\n", `甲:57[GC]\n${prose}`);
  const text = `${prose}${article}${prose}${article.replace("乙:%", "乙;%")}`;
  await page.goto("./#/games");
  await page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  const line = text.split("\n").indexOf("乙;%") + 1;
  await expect(page.locator(".game-row")).toHaveText([/5 turns, 甲 won$/, new RegExp(`Line ${line}: “乙;%”`)]);
});

test("a file opens the same in UTF-16 and Shift_JIS, chosen or dropped", async ({ page }) => {
  const lines = "# setup: hands\r\n太:(23)\r\nB:(5)\r\n太:2\r\n";
  const utf16 = Buffer.from(lines, "utf16le");
  const shiftJis = Buffer.from(lines.replaceAll("太", "\x91\xbe"), "latin1");
  const marked = Buffer.from(`\ufeff${lines}`, "utf16le");
  for (const buffer of [utf16, marked, Buffer.from(marked).swap16(), shiftJis]) {
    await page.goto("./#/games");
    await page.locator("[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("太 vs B");
  }

  await page.goto("./#/games");
  await expect(page.getByRole("textbox")).toBeVisible();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(64)], "photo.png"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(page.getByText("photo.png could not be read as text.")).toBeVisible();
});

test("a computer is reviewed at its own level", async ({ page, table }) => {
  const levels = new Map<number, string>();
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { type, turn, level } = JSON.parse(String(payload));
      if (type === "review") levels.set(turn, level);
    }),
  );
  await table.open({ hands: "9A,3", stock: "46", seats: "human,strong" });
  await table.play("9A");
  await button(page, "Review").click();
  await reviewed(page);
  expect([levels.get(0), levels.get(1)]).toEqual(["normal", "strong"]);
});

test("a game against a bot that is no more is reviewed, and played on", async ({ page, table }) => {
  await page.goto("./");
  for (const name of ["history", "replay"]) {
    const text = sample(`${name}-1.json`).replace(/"(normal|weak)"/, '"retired"');
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`sosu.${name}`, text] as const);
  }
  await page.goto("./#/games");
  await page.reload();
  await page.getByRole("link", { name: /^Lost.*retired/ }).click();
  await reviewed(page);
  await expect(page.locator(".move-list .grade")).toHaveCount(2);
  await expect(page.getByRole("combobox", { name: "Primes known" })).toHaveValue("normal");
  await page.getByRole("slider").fill("0");
  await button(page, "Play on from here").click();
  await button(page, "Start").click();
  await table.myTurn();
});

test("version 1 of the history, the choices and the link still open", async ({ page }) => {
  await page.goto("./");
  for (const name of ["history", "replay"]) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [
      `sosu.${name}`,
      sample(`${name}-1.json`),
    ] as const);
  }
  await page.goto(`./${sample("replay-link-1.txt")}`);
  await page.reload();
  await expect(thisTurn(page)).toContainText("CPU played 3.");
  await expect(page.getByRole("combobox", { name: "Primes known" })).toHaveValue("weak");
  await page.goto("./#/games");
  await expect(page.getByRole("link", { name: /^Lost.*1 missed win/ })).toBeVisible();
});
