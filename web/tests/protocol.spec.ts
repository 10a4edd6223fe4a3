// The app's schemas against the real server: every message is sent, and no reply has a field that its schema lacks.
import * as v from "valibot";
import { type ClientMessage, HostError, MESSAGES, News } from "../src/protocol/messages";
import { expect, test } from "./support/fixtures";

const RECORD = "# setup: hands\nA:(2357K)\nB:(469QQ)\nA:K7\nB:D(A)QQ,P(88)\nA:523#\n";
const people = [{ kind: "human", name: "A" }, { kind: "human" }] as const;

test("every request and reply fits its schema", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(async () => {
    const open = async () => {
      const socket = new WebSocket(new URL("ws", location.href).href.replace("http", "ws"));
      await new Promise((resolve) => socket.addEventListener("open", resolve));
      return socket;
    };
    const sockets = [await open(), await open()];
    const heard: { id?: number }[] = [];
    for (const socket of sockets) socket.addEventListener("message", ({ data }) => heard.push(JSON.parse(data)));
    Object.assign(window, { sockets, heard });
  });

  const heard = () => page.evaluate(() => Reflect.get(window, "heard"));
  const sent = new Set<string>();
  let id = 0;
  async function ask(message: ClientMessage, socket = 0, refusal?: string) {
    const { type, ...fields } = message;
    expect(v.parse(MESSAGES[type].request, fields)).toEqual(fields);
    sent.add(type);
    await page.evaluate(
      ([socket, json]) => Reflect.get(window, "sockets")[socket].send(json),
      [socket, JSON.stringify({ ...message, id: ++id })],
    );
    const found = await page.waitForFunction((id) => Reflect.get(window, "heard").find((one) => one.id === id), id);
    const { id: _id, ...reply } = await found.jsonValue();
    if (refusal) expect(v.parse(HostError, reply)).toEqual({ ...reply, code: refusal });
    else expect(v.parse(MESSAGES[type].reply, reply), type).toMatchObject(reply);
    return reply;
  }

  await ask({ type: "ping" });
  await ask({ type: "cancel", query: 1 });
  await ask({ type: "options", rules: "online,hand=7", players: 3 });
  await ask({ type: "judge", play: "28=4*7", field: { cards: 2, value: "13" }, penalise_too_small: true });
  await ask({ type: "rehearse", start: { hands: ["A9", "46"] }, actions: [{ type: "play", play: "9A" }] });
  await ask({ type: "tips", hand: "A3789X", field: null });
  await ask({ type: "explore", find: "composites", hand: "22278" });
  await ask({ type: "explore", find: "whole_composite", hand: "A245QK", effort: 1, better_than: "100" });
  await ask({ type: "explore", find: "sure_win", hand: "K7X", opponent: "46" });
  await ask({ type: "number", number: "1312" });
  await ask({ type: "tables" });

  const { position, solution } = await ask({ type: "puzzle", grade: 1, seed: 1 });
  await ask({ type: "puzzle_check", position, line: solution.map(({ play }) => play.text) });
  await ask({ type: "read_for", text: "137", hand: "A37K" });
  const { items } = await ask({ type: "drill_items", drill: "checks" });
  await ask({ type: "drill", drill: "checks", item: items[0], seed: 1 });
  await ask({ type: "drill_mark", drill: "checks", item: items[0], seed: 1, choice: 0 });
  await ask({ type: "split", cards: 11, seed: 1 });
  await ask({ type: "split_mark", cards: 5, seed: 1, line: ["KKKKK"] });
  const start = { hand: "2346QKK", opponent_cards: 11 };
  await ask({ type: "board", start, moves: ["D", "23"], at: 1 });
  await ask({ type: "plan", start, level: "weak" });
  await ask({ type: "odds", start, line: ["KQK"], answers: "primes" });
  await ask({ type: "upload", name: "mine", part: 0, text: "613" });
  await ask({ type: "list_read", text: "613(むいみ) 9A 28=4*7 KQ=2^5*4A 1O1 QK/7" });
  await ask({ type: "list_next", repertoire: "613" });

  await ask({ type: "read_records", text: `${RECORD}\n${RECORD.replace("A:K7", "A:KK")}` });
  await ask({ type: "positions", record: RECORD });
  await ask({ type: "chances", record: RECORD, from: 0, count: 2 });
  await ask({ type: "moments", record: RECORD, chances: [500, 600, 900, 1000] });
  await ask({
    type: "review",
    record: RECORD,
    turn: 1,
    level: "normal",
    played: "613",
    moment: { before: 600, after: 900 },
  });
  await ask({ type: "record_stats", text: `${RECORD}\n${RECORD}` });

  const settings = { rules: "official", seats: [...people], clock: { turn: 60, bank: 60, game: 600 }, assist: true };
  const { token } = await ask({ type: "create", version: 1, settings, start: { hands: ["K7", "46"] }, seed: 1 });
  await ask({ type: "away" });
  await ask({ type: "resume", version: 1, token });
  await ask({ type: "reveal", seat: 0 });
  await ask({ type: "read", text: "137" });
  await ask({ type: "preview", play: "7K" });
  await ask({ type: "hint" });
  await ask({ type: "hint", beginner: true });
  await ask({ type: "act", game: 1, step: 0, action: { type: "play", play: "K7" } });
  await ask({ type: "skip" });
  await ask({ type: "record" });
  await ask({ type: "rematch" });

  const room = { listed: true, wins: 1, first: "loser" } as const;
  const { code } = await ask({ type: "create", version: 1, settings, room });
  await ask({ type: "configure", settings: { ...settings, clock: { study: 60 } } });
  await ask({ type: "watch", version: 1, code }, 1);
  await ask({ type: "join", version: 1, code, name: "B", device: "B".repeat(32) }, 1);
  await ask({ type: "lobby" });
  await ask({ type: "start" });
  await ask({ type: "ready" });
  await ask({ type: "ready" }, 1);
  await ask({ type: "claim" }, 0, "too_early");
  await ask({ type: "react", reaction: "nice" });
  await ask({ type: "act", step: 0, action: { type: "resign" } }, 1);
  await ask({ type: "replay", replay: (await heard()).findLast((message) => message.replay).replay });
  await ask({ type: "replays", code });
  await ask({ type: "held", tokens: [token] });
  await ask({ type: "kick", seat: 1 });
  await ask({ type: "quick", version: 1 }, 1);
  await ask({ type: "leave" }, 1);
  await ask({ type: "leave" });

  const event = { format: "swiss", settings: { rules: "official" } } as const;
  const made = await ask({ type: "event_create", version: 1, event: { ...event, players: ["C"] } });
  const [organiser, visitor] = [{ token: made.token }, { code: made.code }];
  const player = await ask({ type: "event_enter", ...visitor, name: "A", device: "A".repeat(32) });
  const roles = await ask({ type: "event_follow", version: 1, ...visitor, tokens: [made.token, player.token] });
  await ask({ type: "event_configure", ...organiser, event: { ...event, games: 2 } });
  await ask({ type: "event_commentary", ...organiser, on: true });
  await ask({ type: "event_seed", ...organiser, order: [1, 0] });
  await ask({ type: "event_roll_call", ...organiser });
  await ask({ type: "event_check_in", token: player.token });
  await ask({ type: "event_start", ...organiser });
  await ask({ type: "event_add", ...organiser, bots: ["weak"] });
  await ask({ type: "event_withdraw", ...organiser, entrant: 2 });
  await ask({ type: "event_admit", ...organiser, entrant: 2 });
  await ask({ type: "event_rename", ...organiser, entrant: 0, name: "B" });
  const rival = await ask({ type: "event_link", ...organiser, entrant: 0 });
  await ask({ type: "event_watch", version: 1, ...visitor, match: 0 });
  await ask({ type: "event_sit", version: 1, token: player.token, match: 0 });
  await ask({ type: "event_sit", version: 1, token: rival.token, match: 0 }, 1);
  await expect.poll(async () => (await heard()).findLast(({ type }) => type === "room").phase).toBe("playing");
  await ask({ type: "event_hands", token: roles.commentary_token, match: 0 });
  await ask({ type: "act", step: 0, action: { type: "resign" } });
  await ask({ type: "event_pause", ...organiser });
  await ask({ type: "event_games", ...visitor, match: 0 });
  await ask({ type: "event_result", ...organiser, match: 0, absent: [true, false], note: "late" });
  await ask({ type: "event_rematch", ...organiser, match: 0 });
  await ask({ type: "event_matches", ...visitor, round: 0 });
  await ask({ type: "event_stop", ...organiser });
  await ask({ type: "event_unfollow" });

  expect([...sent].sort()).toEqual(Object.keys(MESSAGES).sort());
  const news = (await heard()).filter((message) => message.id === undefined);
  expect([...new Set(news.map(({ type }) => type))].sort()).toEqual(["closed", "event", "reaction", "room", "state"]);
  for (const message of news) expect(v.parse(News, message)).toEqual(message);
});
