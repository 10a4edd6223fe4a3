// A real network: connections that go silent, replies that are lost, and players who wander off.
import { expect, expectAccessible } from "./support/fixtures";
import { inTurnOrder, test, type Visitor } from "./support/visitors";

type Visit = (url: string) => Promise<Visitor>;

async function makeRoom(visit: Visit, prepare?: (host: Visitor) => Promise<unknown>) {
  const ann = await visit("./#/new-room");
  await prepare?.(ann);
  await ann.button("Make a room").tap();
  await ann.sees("Waiting for 1 more player");
  return { ann, link: ann.page.url() };
}

async function startGame(visit: Visit, prepare?: (host: Visitor) => Promise<unknown>) {
  const { ann, link } = await makeRoom(visit, prepare);
  const ben = await visit(link);
  await ben.sit("");
  await ann.button("Start the game").tap();
  const [first, second] = await inTurnOrder([ann, ben]);
  return { ann, ben, first, second, link };
}

test("a move on a silent connection is shown as being sent, and is made once", async ({ visit }) => {
  const player = await visit("./#/new?hands=357K,Q&pace=0&turn=20&timeout=loss&stock=4444");
  await player.myTurn();
  await player.tap("3");
  player.goSilent();
  await player.button("Play").tap();
  await player.sees("Sending…");
  await expect(player.log).toContainText("You played 3");

  // This time the move arrives, and its acknowledgement is lost.
  await player.myTurn();
  player.goSilentAt(/"drew"/);
  await player.button("Draw").tap();
  await expect(player.hand).toHaveCount(4);
  await expect(player.page.getByRole("alert")).toHaveCount(0);
});

test("a query that is cut off is asked again", async ({ visit }) => {
  const visitor = await visit("./#/explorer/number?v=1&n=1312");
  await visitor.sees("41");
  visitor.goSilentAt(/"spellings"/);
  await visitor.page.goto("./#/explorer/number?v=1&n=10403");
  await visitor.sees(/101 × 103/);
});

test("a shared phone that comes back on line shows no hand unasked", async ({ visit }) => {
  const phone = await visit("./#/new?seats=human,human&hands=235,79");
  await phone.button("Show my hand").tap();
  await expect(phone.hand).toHaveCount(3);
  await phone.disconnect();
  await phone.button("Draw").tap();
  await phone.sees("Sending…");
  await phone.link("Back to the start").tap();
  await phone.reconnect();
  await phone.link("Continue").tap();
  await phone.button("Show my hand").tap();
  await expect(phone.hand).toHaveCount(3);
});

test("a ruling that comes late undoes nothing that the table did meanwhile", async ({ visit }) => {
  const judge = await visit("./#/judge");
  await judge.page.locator(".card-key").nth(1).tap();
  await judge.disconnect();
  await judge.button("Judge").tap();
  await judge.page.locator(".card-key").nth(2).tap();
  await judge.reconnect();
  await expect.poll(() => judge.last("verdict")).toBeDefined();
  await judge.page.locator(".card-key").nth(2).tap();
  await expect(judge.tray).toHaveCount(3);
});

test("a lost reply to join still gives the seat", async ({ visit }) => {
  const { ann, link } = await makeRoom(visit);
  const ben = await visit(link);
  await ben.sees("Open seat");
  ben.goSilentAt(/"token"/);
  await ben.sit("Ben");
  await ann.sees("Everyone is here");

  await ben.disconnect();
  await ann.sees("Ben is offline");
  await expect(ann.page.getByText("Everyone is here")).toBeHidden();
});

test("a quick match is found through a lost reply, never with one's own tab, and leads to another", async ({
  visit,
}) => {
  const ann = await visit("./#/quick");
  await expect.poll(() => ann.frames.length).toBeGreaterThan(0);
  const tab = await ann.page.context().newPage();
  await tab.goto("./#/quick");
  await ann.sees("Another tab is looking");
  await tab.close();
  ann.goSilentAt(/"token"/);
  await ann.button("Try again").tap();
  await ann.sees("Looking for an opponent");

  const ben = await visit("./#/online");
  await ben.link("Someone is waiting").tap();
  await inTurnOrder([ann, ben]);
  await ben.button("Room").tap();
  await ben.button("Leave the room").tap();
  await ben.button("Resign and leave").tap();
  await ben.sees("Public rooms");
  await ben.page.goto("./#/games");
  await expect(ben.page.getByRole("list", { name: "Your games" })).toContainText("Lost");

  await ann.sees("Your opponent has left");
  await ann.button("Find another opponent").tap();
  await ann.sees("Looking for an opponent");
});

test("a player on another screen is called back to the next game, and a match is not left unasked", async ({
  visit,
}) => {
  const { ann, ben, first, second, link } = await startGame(visit, async ({ page }) => {
    await page.getByLabel("Match length").selectOption("2");
  });
  await second.page.addInitScript(() => {
    navigator.vibrate = () => !!Object.assign(window, { chimed: true });
    navigator.wakeLock.request = async () => {
      Object.assign(window, { awake: true });
      return { released: false, release: async () => {} } as WakeLockSentinel;
    };
  });
  await second.button("Room").tap();
  await second.page.getByLabel("Sound on my turn").check();
  await second.button("Close").tap();
  await ann.resign();
  await ann.sees("Player 2 wins");
  await ann.button("Leave the room").tap();
  await ann.sees("its score is lost");
  await ann.button("Keep playing").tap();

  // The first move of the next game is the other player's.
  await second.button("Next game").tap();
  await second.button("Review").tap();
  await expect(second.page.getByRole("heading", { level: 1 })).toContainText(second === ann ? "Player 2" : "Player 1");
  await second.page.reload();
  await first.button("Next game").tap();
  await second.sees("It is your turn online");
  await expectAccessible(second.page);
  expect(await second.page.evaluate("[window.chimed, window.awake]")).toEqual([true, undefined]);
  await second.link("Go back").tap();
  await expect.poll(() => second.page.evaluate("window.awake")).toBe(true);
  await second.move("Draw");

  for (const player of [ann, ben]) {
    await player.button("Room").tap();
    await player.page.getByRole("dialog").getByRole("button", { name: "Leave the room" }).tap();
    if (player === ann) await player.button("Resign and leave").tap();
    await player.sees("Public rooms");
  }
  const late = await visit(link);
  await expect(late.link("Replay")).toHaveText([/Game 2 Player 2 won/, /Game 1 Player 2 won/]);
  await late.link("Game 1").tap();
  await expect(late.page.getByRole("heading", { level: 1 })).toHaveText(/Player [12].*Player [12]/);
});

test("with no clock, an absence is counted on the absent player's turn, and then offered as a win", async ({
  visit,
}) => {
  const { first, second } = await startGame(visit, async ({ page }) => {
    await page.getByText("All options").tap();
    await page.getByLabel("Cards dealt").selectOption("3");
  });
  await first.button("Room").tap();
  await first.sees("Beginner · Cards dealt: 3 · No clock");
  await first.button("Close").tap();
  await second.disconnect();
  await first.sees("is offline");
  await expect(first.page.getByRole("timer")).toHaveCount(0);
  first.alter = (frame) => frame.replace(/"left":1\d{5}/, '"left":6000');
  await first.move("Pass");
  await expect(first.page.getByRole("timer")).toHaveText(/^0:0[1-6]$/);
  // Only the page thinks that the wait is over, and the server has the last word.
  await first.button("Claim the win").tap();
  await first.sees("too early");
});
