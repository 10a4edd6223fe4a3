// Tournaments from the first tap to the last result, each person on a device of their own.
import { readFileSync } from "node:fs";
import { ask, closeDialog, enter, expectStandings, openMatch, show, sitDown } from "./support/events";
import { DESKTOP, expect, expectAccessible, PHONE } from "./support/fixtures";
import { leaks } from "./support/leaks";
import { inTurnOrder, test, type Visitor } from "./support/visitors";

async function start(organiser: Visitor): Promise<void> {
  await organiser.button("Start the tournament").click();
  await organiser.button("Start").click();
}

async function rule(organiser: Visitor, wins: Record<string, number>): Promise<void> {
  for (const [name, count] of Object.entries(wins)) {
    await organiser.page
      .getByRole("group", { name: `Games won by ${name}` })
      .getByLabel(`${count}`)
      .check();
  }
  await organiser.button("Save the result").click();
}

async function noShow(organiser: Visitor, name: string): Promise<void> {
  await openMatch(organiser, name);
  await organiser.page.getByLabel("No-show").selectOption({ label: name });
  await organiser.button("Save the result").click();
  await organiser.sees(`${name} did not come`);
}

async function nextGame(...players: Visitor[]): Promise<void> {
  for (const player of players) await player.button("Next game").click();
  for (const player of players) await expect(player.hand.first()).toBeVisible();
}

test("a league runs to its end, through a roll call, a restart, a no-show and a correction", async ({
  visit,
  server,
}) => {
  test.slow();
  const organiser = await visit("./");
  await organiser.link("Play with friends").click();
  await organiser.link("Run a tournament").click();
  await organiser.page.getByLabel("Title").fill("<b>Friday</b> league");
  await organiser.page.getByLabel("Match length").selectOption("2 games");
  await expectAccessible(organiser.page);
  await organiser.button("Make the tournament").click();
  const link = await organiser.copied("Copy link");

  const ann = await enter(await visit(link), "Ann");
  const ben = await visit(link);
  await ben.page.getByLabel("Your name").fill("Ａｎｎ");
  await ben.button("Enter").click();
  await ben.sees("That name is taken");
  await enter(ben, "Ben");
  await expect(ben.page.getByRole("heading", { level: 1 })).toHaveText("<b>Friday</b> league");
  await expect(ben.button("Start the tournament")).toHaveCount(0);
  await organiser.button("Add players or CPUs").click();
  await organiser.page.getByLabel("Names, one on each line").fill("=1+1");
  await organiser.button("Add these players").click();
  await organiser.button("Call the roll").click();
  for (const player of [ann, ben]) await player.button("Check in").click();
  await expect(organiser.page.getByText("Not checked in")).toHaveCount(0);
  await expectAccessible(organiser.page);
  await start(organiser);

  // The top two seeds meet last.
  await ann.sees("You have no match this round.");
  await ann.sees("Next round you play =1+1.");
  await ben.sees("Your match: you play =1+1");
  await expectAccessible(ben.page);
  await ben.link("Go to the table").click();
  await ben.sees("Waiting for =1+1 to come to the table");
  await noShow(organiser, "=1+1");
  await ben.sees("Rank 1 of 3 · 1 point");
  await organiser.sees("Round 2 of 3");
  await noShow(organiser, "=1+1");

  // The call reaches a player who has lost the event's page.
  await ann.page.goto("./");
  await sitDown(ann, ben);
  const [opener, other] = await inTurnOrder([ann, ben]);
  await opener.move("Draw");
  const hand = opener.state?.view.hand;
  // Being turned away once by a busy server takes nobody from their table.
  other.alter = (frame) => {
    const { type, id, entrant } = JSON.parse(frame);
    if (type !== "answer" || entrant === undefined) return frame;
    other.alter = (frame) => frame;
    return JSON.stringify({ type: "error", id, code: "busy" });
  };
  await server.stop("SIGKILL");
  await server.start();
  await opener.move("Pass");
  expect(opener.state?.view.hand).toEqual(hand);
  await ben.resign();
  await ann.sees("1 of 2 games played");
  await nextGame(ann, ben);
  await other.myTurn();
  await ben.resign();
  await ben.sees("Ann won the match!");
  await ben.link("Tournament page").click();
  await expectStandings(ben, ["1 Ann 2", "2 Ben 1", "3 =1+1 0"]);

  await show(organiser, "Matches");
  await openMatch(organiser, "Ann");
  await organiser.page.getByLabel("Reason").fill("wrong phones");
  await expectAccessible(organiser.page);
  await rule(organiser, { Ann: 0, Ben: 2 });
  await ben.sees("Correction: Round 3, Ann v Ben: 2–0 → 0–2 (wrong phones)");
  await expectStandings(ben, ["1 Ben 2", "2 Ann 1", "3 =1+1 0"]);
  await expect(ben.page.getByRole("region", { name: "Winners" })).toContainText("1st Ben");
  await show(ben, "Cross table");
  await expect(ben.page.locator(".cross tbody tr").nth(1).locator("td")).toHaveText(["1", "0–2", "", "2–0"]);
  await expectAccessible(ben.page);

  const [download] = await Promise.all([ben.page.waitForEvent("download"), ben.link("Standings (CSV)").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /^\ufeffrank,name,.*\r\n1,"Ben",2,4,.*\r\n.*\r\n3,"'=1\+1",0,/,
  );
  await ben.page.getByTitle("Ann v Ben").first().click();
  await ben.link("Game 2").click();
  await expect(ben.page.getByRole("heading", { level: 1 })).toContainText(/Ann|You/);
});

test("a cup runs to its end, with a bye, a commentator, a new device, a correction and a restart", async ({
  visit,
  server,
}) => {
  test.slow();
  const organiser = await visit("./#/new-event");
  await organiser.page.getByRole("radio", { name: "Cup", exact: true }).check();
  await organiser.sees(
    /1 min a turn · 1 min to study · First to 2 wins · Quarter-finals on: First to 3 wins · The loser/,
  );
  await organiser.page.getByLabel("From the quarter-finals").selectOption("The same");
  await organiser.page.getByLabel("Commentary").check();
  await organiser.button("Make the tournament").click();
  const link = await organiser.copied("Copy link");
  const ann = await enter(await visit(link), "Ann");
  const lostPhone = await enter(await visit(link), "Ben");
  await organiser.button("Add players or CPUs").click();
  await organiser.page.getByLabel("Names, one on each line").fill("Cat");
  await organiser.button("Add these players").click();
  await ann.sees("commentators can see both hands");

  const secretLink = async () => (await organiser.page.getByRole("dialog").locator(".invite-link").textContent()) ?? "";
  await organiser.page.getByText("More for the organiser").click();
  await organiser.button("Commentators' link").click();
  const commentator = await visit(await secretLink(), DESKTOP);
  await closeDialog(organiser);
  await commentator.sees("Choose a match");
  expect(commentator.page.url(), "the secret has left the address").toBe(link);
  await start(organiser);

  await ann.sees("Next round you play the winner of Ben v Cat.");
  await noShow(organiser, "Ben");
  await ann.sees("Your match: you play Cat");
  await lostPhone.sees("You are out.");
  await show(organiser, "Bracket");
  await organiser.page.locator("button.tie", { hasText: "Ben" }).click();
  await organiser.page.getByLabel("No-show").selectOption({ label: "Cat" });
  await organiser.button("Save the result").click();
  await organiser.sees("This annuls what followed from it: Final, Ann v Cat.");
  await organiser.button("Correct it").click();
  await ann.sees("Annulled: Final, Ann v Cat");
  await ann.sees("Ben did not come → Cat did not come");

  await show(organiser, "Standings");
  await organiser.button("Ben").click();
  await organiser.button("Give a new link").click();
  await organiser.page.getByRole("dialog").getByRole("dialog").getByText("Give a new link").click();
  const ben = await visit(await secretLink());
  await lostPhone.sees("This device's entry has ended");
  await server.stop("SIGKILL");
  await server.start();

  await sitDown(ann, ben);
  await ann.sees("Commentators can see both hands.");
  for (const player of [ann, ben]) await player.button("Ready").click();
  await openMatch(commentator, "Ann");
  await commentator.link("See both hands").click();
  const [opener] = await inTurnOrder([ann, ben]);
  await opener.move("Draw");
  const cards = commentator.page.locator(".open-hand > span");
  await expect(cards).toHaveCount(23);
  await expect(commentator.page.locator(".open-hand").first()).not.toHaveAccessibleName(/unknown|hidden/i);
  await expect(commentator.page.locator(".timeline-legend b")).toHaveText(/\d+%/);
  await expectAccessible(commentator.page);

  await ann.resign();
  await nextGame(ann, ben);
  expect(ann.state?.view.to_act, "the loser starts").toBe(ann.state?.view.seat);
  await expect(cards).toHaveCount(22);
  await ann.resign();
  await ann.link("Tournament page").click();
  await expect(ann.page.getByRole("region", { name: "Winners" })).toHaveText(/1st Ben.*2nd Ann.*3rd Cat/);
  await expectAccessible(ann.page);

  await commentator.page.goto(link.replace("#/event/", "#/event-screen/"));
  await expect(commentator.page.locator(".tie").last()).toHaveText("Ann 0 Ben 2");
  await expectAccessible(commentator.page);
});

test("no frame or file shows a duplicate deal until its last table has finished", async ({ visit }) => {
  const watcher = await visit("./");
  const event = { format: "swiss", rounds: 1, games: 1, duplicate: true, settings: { rules: "official" } } as const;
  const { code, token } = await ask(watcher.page, { type: "event_create", version: 1, event });
  const players: Visitor[] = [];
  for (const name of ["Ann", "Ben", "Cat", "Dan"]) players.push(await enter(await visit(`./#/event/${code}`), name));
  const [ann, ben, cat, dan] = players;
  await watcher.page.goto(`./#/event/${code}`);
  await ask(watcher.page, { type: "event_start", token });
  const records = async () => (await watcher.page.request.get(`events/${code}/records.txt`)).text();

  await sitDown(ann, cat);
  const [opener, other] = await inTurnOrder([ann, cat]);
  const dealt = [opener, other].map(({ state }) => state?.view.hand);
  await opener.resign();
  await other.sees("do not talk about it");
  await expect(other.button("Copy record")).toHaveCount(0);
  expect(other.state?.view.players.map(({ hand }) => hand)).toEqual([undefined, undefined]);
  await other.sees("You won the match!");
  await other.sees("Your result joins the standings");
  await show(watcher, "Matches");
  await expect(watcher.page.locator(".match-score").first()).toHaveText("?–? Played");
  await openMatch(watcher, "Ann");
  await watcher.sees("1 more game will be shown when every table has finished");
  await watcher.page.goto(`./#/event-table/${code}/1`);
  await watcher.sees("cannot be watched");
  expect(await records()).toBe("");

  await sitDown(ben, dan);
  const second = await inTurnOrder([ben, dan]);
  expect(second.map(({ state }) => state?.view.hand)).toEqual(dealt);
  const early = [watcher, ...players].map(({ frames }) => [...frames]);
  await second[1].resign();
  await expect.poll(records).toContain("table 2");

  const games = (await records()).split("\n\n");
  const replay = (await ask(watcher.page, { type: "event_games", code, match: 0 })).games[0].replay;
  expect(early.flat().filter((frame) => frame.includes(replay))).toEqual([]);
  expect(leaks(early[0], games[0], null, null)).toEqual([]);
  for (const [i, name] of ["Ann", "Ben", "Cat", "Dan"].entries()) {
    expect(leaks(early[i + 1], games[i % 2], name, i >> 1)).toEqual([]);
  }
  await show(watcher, "Standings");
  await expect(watcher.page.locator(".standings td:nth-child(4)")).toHaveText(["+1.00", "+1.00", "−1.00", "−1.00"]);

  await opener.page.goto("./#/games");
  const history = () => opener.page.evaluate(() => JSON.parse(localStorage.getItem("sosu.history") ?? "{}").data);
  await expect.poll(history).toMatchObject([{ you: 0, ranking: [1, 0] }]);
});

test("a no-show of an earlier round is replayed, and a match that was cut short is counted", async ({ visit }) => {
  const organiser = await visit("./");
  const event = { format: "round_robin", games: 2, players: ["Ann", "Ben", "Cat"], settings: {} };
  const { token } = await ask(organiser.page, { type: "event_create", version: 1, event });
  await ask(organiser.page, { type: "event_start", token });
  await ask(organiser.page, { type: "event_result", token, match: 0, absent: [true, false] });
  await organiser.page.goto(`./#/event-key/${token}`);
  await organiser.page.getByLabel("Round", { exact: true }).selectOption("Round 1");
  await openMatch(organiser, "Ben");
  await organiser.button("Play it again").click();
  await organiser.page.getByRole("dialog").getByRole("dialog").getByText("Play it again").click();
  await organiser.sees("Annulled: Round 1, Ben v Cat");

  await ask(organiser.page, { type: "event_stop", token });
  await organiser.page.getByLabel("Round", { exact: true }).selectOption("Round 2");
  await openMatch(organiser, "Unfinished");
  await rule(organiser, { Cat: 1 });
  await expectStandings(organiser, ["1 Cat 1", "2 Ben 0", "3 Ann 0"]);
});

test("in Japanese, a helper runs real cards with a pause, a latecomer and a withdrawal", async ({ visit }) => {
  const japanese = { ...PHONE, locale: "ja" };
  const late = await visit("./", japanese);
  const event = { format: "swiss", rounds: 2, real_cards: true, players: ["あお", "いと", "うみ"], settings: {} };
  const { code, token } = await ask(late.page, { type: "event_create", version: 1, event });
  const helper = await visit(`./#/event-key/${token.slice(0, -1)}`, japanese);
  await helper.sees("このリンクは使えません");
  await helper.page.goto(`./#/event-key/${token}`);
  await helper.page.getByRole("button", { name: "うみ" }).click();
  await helper.page.getByLabel("シード順").selectOption({ label: "1" });
  await expect(helper.page.locator(".event-entrants bdi")).toHaveText(["うみ", "あお", "いと"]);
  await helper.page.getByRole("dialog").getByLabel("名前").fill("うみか");
  await helper.button("変更").click();
  await expect(helper.page.getByRole("dialog", { name: "うみか" })).toBeVisible();
  await helper.page.keyboard.press("Escape");
  await helper.button("大会を始める").click();
  await helper.button("開始する").click();
  await helper.button("一時停止").click();

  await late.page.goto("./#/online");
  await late.page.getByLabel("部屋コードで入る").fill(code.toLowerCase());
  await late.button("入る").click();
  await late.page.getByText("途中から参加する").click();
  await late.page.getByLabel("あなたの名前").fill("えり");
  await late.button("エントリー").click();
  await late.sees("主催者の承認を待っています");
  await helper.page.getByRole("button", { name: "えり" }).click();
  await helper.button("参加を承認する").click();
  await late.sees("えりの参加が承認されました");
  await helper.page.keyboard.press("Escape");

  await openMatch(helper, "うみか");
  await helper.page.getByRole("group", { name: "うみかの勝ち数" }).getByLabel("1").check();
  await helper.button("結果を保存").click();
  await helper.button("次の回戦を始める").click();
  await late.sees(/1ゲーム目は.*先手です/);
  await expectAccessible(late.page);
  await late.page.getByText("通知音・端末の引き継ぎ・棄権").click();
  await late.button("棄権する").click();
  await late.page.getByRole("dialog").getByText("棄権する").click();
  await expect(helper.page.locator(".match-line", { hasText: "えり" })).toContainText("不戦敗");
});

test("events kept by version 1 still load", async ({ visit }) => {
  const sample = readFileSync(new URL("samples/events-v1.json", import.meta.url), "utf8");
  const visitor = await visit("./#/online");
  await visitor.page.evaluate((text) => localStorage.setItem("sosu.events", text), sample);
  await visitor.page.reload();
  await expect(visitor.link("第1回 素数杯")).toContainText("Organiser");
  await visitor.link("Tournament F4Q48AV6").click();
  await visitor.sees("There is no such tournament");
});
