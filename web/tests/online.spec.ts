// Playing with others, each from a browser context of their own, against the real server.
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { buildApp } from "../build.mjs";
import { DESKTOP, expect, expectAccessible, PHONE } from "./support/fixtures";
import { leaks } from "./support/leaks";
import { inTurnOrder, test, type Visitor } from "./support/visitors";

const MARKUP = "<img src=x>&amp;";
const LONG_NAME = "Bartholomew_Longname";
const fullWidth = (text: string) => text.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));

/** What a camera would read. */
async function scanQrCode({ page }: Visitor): Promise<string | undefined> {
  const size = 200;
  const pixels = await page.getByRole("img", { name: "QR code" }).evaluate(async (svg, size) => {
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    const scale = size / (svg as SVGSVGElement).viewBox.baseVal.width;
    if (!canvas) return "";
    canvas.scale(scale, scale);
    canvas.fill(new Path2D(svg.querySelector("path")?.getAttribute("d") ?? ""));
    const alphas = canvas.getImageData(0, 0, size, size).data.filter((_, i) => i % 4 === 3);
    return Array.from(alphas, (alpha) => (alpha > 127 ? "#" : " ")).join("");
  }, size);
  const rgba = [...pixels].flatMap((pixel) => (pixel === "#" ? [0, 0, 0, 255] : [255, 255, 255, 255]));
  return jsQR(Uint8ClampedArray.from(rgba), size, size)?.data;
}

/** Draws, then plays one of these cards, or in the rare hand with none its lowest. */
async function drawAndPlay(player: Visitor, wanted: string): Promise<void> {
  await player.move("Draw");
  const hand = player.state?.view.hand ?? [];
  await player.tap(hand.find((card) => wanted.includes(card)) ?? hand[0]);
  await player.move("Play");
}

test("three play and one watches, through a dropped connection, and nobody is sent a hidden card", async ({
  visit,
  server,
}) => {
  const ann = await visit("./");
  await ann.link("Play with friends").click();
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.sees("No room is public");
  await expectAccessible(ann.page);
  await ann.link("Make a room").click();
  await ann.page.getByRole("radio", { name: "3", exact: true }).check();
  await ann.page.getByRole("radio", { name: "Official" }).check();
  await ann.page.getByLabel("Match length").selectOption("2");
  await expectAccessible(ann.page);
  await ann.button("Make a room").click();
  await ann.sees("Waiting for 2 more players");
  await expectAccessible(ann.page);

  const code = await ann.page.locator(".invite-code b").innerText();
  const link = await ann.copied("Copy link");
  expect(link).toBe(`${server.url}?openExternalBrowser=1#/room/${code}`);
  expect(await scanQrCode(ann)).toBe(link);

  const ben = await visit(link, DESKTOP);
  await ben.sees("Ann's room");
  await expectAccessible(ben.page);
  await ben.sit(LONG_NAME);
  const cat = await visit("./#/online");
  await cat.page.getByLabel("Have a room code?").fill(fullWidth(` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase()));
  await cat.button("Enter").click();
  await cat.sees("Ann's room");
  await cat.sit("Cat");
  const watcher = await visit(link);
  await watcher.sees("Every seat is taken");
  await ann.button("Start the game").click();

  const players = [ann, ben, cat];
  const [first, second, third] = await inTurnOrder(players);
  await drawAndPlay(first, "A4689TQ");
  await third.disconnect();
  await third.sees(/Trying again|Reconnecting/);
  await drawAndPlay(second, "2357JK");
  await watcher.sees(/is offline/);
  await expectAccessible(watcher.page);
  await expectAccessible(second.page);
  await third.reconnect();
  await third.move("Draw");
  await expect(watcher.page.getByText(/is offline/)).toBeHidden();
  await third.move("Pass");
  await expect(watcher.hand).toHaveCount(0);
  await cat.resign();
  await ben.resign();
  await ann.sees("You win!");
  await expect(ann.page.getByRole("region", { name: "Score" })).toHaveText(`First to 2 winsYou1${LONG_NAME}0Cat0`);
  await expect(ann.page.getByRole("list", { name: "Ranking" }).locator("li").first()).toBeInViewport({ ratio: 1 });
  await watcher.sees("Ann wins");
  await expectAccessible(ann.page);

  const record = await watcher.copied("Copy record");
  const names = ["Ann", LONG_NAME, "Cat"];
  for (const [seat, player] of players.entries()) {
    expect(player.frames.filter((frame) => frame.includes('"drew"')).length).toBeGreaterThanOrEqual(3);
    expect(leaks(player.frames, record, names[seat], seat)).toEqual([]);
    const secret = player.last<{ token: string }>("token")?.token ?? "";
    const sentTo = [...players, watcher].filter(({ frames }) => frames.join().includes(secret));
    expect(sentTo).toEqual([player]);
  }
  expect(leaks(watcher.frames, record, null, null)).toEqual([]);

  // The check can fail: on another's frames, on a draw that is shown, and on a field that nobody expected.
  expect(leaks(ann.frames, record, LONG_NAME, 1).join()).toMatch(/view\.hand.*events\.\d+\.card/);
  const tampered = (from: string, to: string) => watcher.frames.map((frame) => frame.replace(from, to));
  expect(leaks(tampered('"card":"?"', '"card":"K"'), record, null, null).join()).toContain("card = K");
  expect(leaks(tampered('"stock":', '"top":"Q7","stock":'), record, null, null).join()).toContain("top = Q7");
});

test("a quick match outlasts a reload and a killed server, and its replay link outlasts the room", async ({
  visit,
  server,
}) => {
  const ann = await visit("./#/quick");
  await ann.sees("Looking for an opponent");
  await expectAccessible(ann.page);
  const ben = await visit("./#/online");
  await ben.page.getByLabel("Your name").fill(MARKUP);
  await ben.link("Quick match Someone is waiting").click();
  const [first, second] = await inTurnOrder([ann, ben]);
  await expect(ann.page.getByRole("list", { name: "Players" })).toContainText(MARKUP);

  await ben.button("Send a reaction").click();
  await expectAccessible(ben.page);
  await ben.button("Hello!").click();
  await expect(ann.page.getByText(`${MARKUP}: Hello!`)).toBeAttached();

  await first.move("Draw");
  const hand = first.state?.view.hand;
  await server.stop("SIGKILL");
  await first.sees(/Trying again|Reconnecting/);
  first.frames.length = 0;
  await server.start();
  await first.reconnect();
  await second.page.reload();
  await expect.poll(() => first.state?.view.hand).toEqual(hand);
  await first.move("Pass");
  await second.move("Draw");

  await ann.resign();
  await ben.sees("You win!");
  const replayLink = await ben.copied("Copy replay link");
  expect(replayLink).toMatch(/#\/played\/\w{12}$/);
  await ann.button("Rematch").click();
  await ben.sees("Ready for another game: Player 1");
  await ben.button("Rematch").click();
  await expect(ann.hand).toHaveCount(11);

  await ann.button("Room").click();
  await expectAccessible(ann.page);
  await ann.button("Leave the room").click();
  await ann.button("Resign and leave").click();
  await ben.sees("Your opponent has left");
  await expectAccessible(ben.page);
  await ben.button("Leave the room").click();
  await ben.sees("Public rooms");
  await expect(ben.link("Back to room")).toHaveCount(0);

  const stranger = await visit(replayLink.slice(0, -1));
  await stranger.sees("This server has no such game");
  await stranger.page.goto(replayLink);
  await expect(stranger.page).toHaveURL(/#\/replay\?/);
  await stranger.sees(MARKUP);
});

test("a public room is found in the lobby, and its host arranges the seats", async ({ visit }) => {
  const ann = await visit("./#/new-room", DESKTOP);
  await ann.page.getByLabel("Your name").fill(MARKUP);
  await ann.page.getByRole("radio", { name: "3", exact: true }).check();
  await ann.page.getByLabel("Public room").check();
  await ann.page.getByLabel("Assist").check();
  await ann.button("Make a room").click();
  await ann.sees("Waiting for 2 more players");

  const ben = await visit("./#/online");
  await expect(ben.link(`${MARKUP}'s room`)).toContainText(/2 seats open.*Assist on/);
  await expectAccessible(ben.page);
  await ben.link(`${MARKUP}'s room`).click();
  await ben.sees("Open seat");
  await ben.sit("Ben");
  await ann.button("Remove Ben").click();
  await ben.sees("Your seat was opened");
  await ben.sit("Ben");

  await ben.link("Play with friends").click();
  await ben.link("Back to room").click();

  await ann.button("Seat a CPU").click();
  await ben.sees(`Waiting for ${MARKUP} to start`);
  await ann.button("Change settings").click();
  await ann.page.getByLabel("Player 2").selectOption("weak");
  await ann.button("Save").click();
  await ann.sees("Everyone in the room needs a seat");
  await expectAccessible(ann.page);
  await ann.page.getByLabel("Player 2").selectOption("");
  await ann.page.getByLabel("Time for a turn").selectOption("180");
  await ann.button("Save").click();
  await ben.sees("3 min a turn");
  await ann.button("Start the game").click();
  await expect(ben.page.locator(".table-bar")).toContainText("Assist on");
  const middle = (box: { y: number; height: number } | null) => (box ? box.y + box.height / 2 : Number.NaN);
  const chip = middle(await ben.page.locator(".table-bar .chip").boundingBox());
  expect(chip, "the bar is one line on a phone").toBeCloseTo(middle(await ben.button("Room").boundingBox()), 0);
});

test("a match of a fixed length is played to its last game, and may end level", async ({ visit }) => {
  const ann = await visit("./#/new-room");
  await ann.page.getByLabel("Match length").selectOption("2 games");
  await ann.button("Make a room").click();
  const ben = await visit(await ann.copied("Copy link"));
  await ben.sit("Ben");
  await ann.button("Start the game").click();
  await ann.resign();
  await ben.sees("1 of 2 games played");
  for (const player of [ann, ben]) await player.button("Next game").click();
  await expect(ben.hand.first()).toBeVisible();
  await ben.resign();
  await ann.sees("The match is drawn.");
  await expect(ann.button("Rematch")).toBeVisible();
});

test("entries of version 1 still load, and a room that is gone is forgotten", async ({ visit }) => {
  const sample = JSON.parse(readFileSync(new URL("samples/online-v1.json", import.meta.url), "utf8"));
  const visitor = await visit("./", { ...PHONE, locale: "ja" });
  const { page } = visitor;
  await page.clock.setFixedTime(sample["sosu.seats"].data[0].at + 7_200_000);
  await page.evaluate((entries) => {
    for (const [key, entry] of Object.entries(entries)) localStorage.setItem(key, JSON.stringify(entry));
  }, sample);
  await page.reload();
  await expect.poll(() => visitor.last("held")).toMatchObject({ held: [false] });
  await expect(page.getByText("K7AQ23")).toHaveCount(0);
  await page.goto("./#/room/K7AQ23");
  await visitor.sees("このコードの部屋は見つかりません");
  await expectAccessible(page);
  await visitor.link("友だちと対戦").click();
  await expect(page.getByLabel("あなたの名前")).toHaveValue("はなこ");
  await expect(visitor.link("K7AQ23")).toHaveCount(0);
  await visitor.link("部屋をつくる").click();
  await visitor.button("部屋をつくる").click();
  await visitor.sees("オンライン · 1手30秒 · 3勝先取 · 負けた人が先手 · アシストあり");
  await expect(page.locator(".roster li")).toHaveText([/はなこ/, /CPU つよい/, /空席/]);
  await visitor.button("部屋を出る").click();
  await visitor.sees("公開中の部屋");
});

test("the offline app holds nothing of online play", async () => {
  for (const offline of [false, true]) {
    const folder = test.info().outputPath(String(offline));
    await buildApp(folder, { offline });
    expect(readFileSync(`${folder}/app.js`, "utf8").includes("Quick match")).toBe(!offline);
    expect(readFileSync(`${folder}/app.js`, "utf8").includes("Run a tournament")).toBe(!offline);
    expect(readFileSync(`${folder}/app.css`, "utf8").includes(".invite-code")).toBe(!offline);
  }
});
