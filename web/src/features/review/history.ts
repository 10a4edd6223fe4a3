// The games played in this browser, newest first, and the wins that a review found missed in them.
import * as v from "valibot";
import { soundItems, stored } from "../../core/storage";
import { SeatSettings, Sight } from "../../protocol/messages";

const MOST_GAMES = 200;
/** Leaves most of the browser's allowance to everything else. */
const MOST_CHARACTERS = 500_000;

const MissedWin = v.object({
  ...Sight.entries,
  turn: v.number(),
  drawn: v.boolean(),
  rules: v.string(),
  line: v.array(v.string()),
});
export type MissedWin = v.InferOutput<typeof MissedWin>;

/** Seats are the record's, so the first player is 0. */
const PastGame = v.object({
  record: v.string(),
  /** In milliseconds since 1970. */
  time: v.pipe(
    v.number(),
    v.check((time) => !Number.isNaN(new Date(time).getTime())),
  ),
  seats: v.array(SeatSettings),
  /** Unset where several people shared the device. */
  you: v.optional(v.number()),
  ranking: v.array(v.number()),
  /** The table's seat that the record lists first. */
  first: v.optional(v.number()),
  missed: v.optional(soundItems(MissedWin), []),
});
export type PastGame = v.InferOutput<typeof PastGame>;

export const pastGames = stored("history", { version: 1, fallback: [], schema: soundItems(PastGame) });

export const pastGameOf = (record: string) => pastGames.value.find((game) => game.record === record);

export function rememberGame(game: Omit<PastGame, "time" | "missed">): void {
  if (pastGameOf(game.record)) return;
  let room = MOST_CHARACTERS;
  const games = [{ ...game, time: Date.now(), missed: [] }, ...pastGames.value].slice(0, MOST_GAMES);
  pastGames.set(
    games.filter(({ record }) => {
      room -= record.length;
      return room >= 0;
    }),
  );
}

export function forgetGame(record: string): void {
  pastGames.set(pastGames.value.filter((game) => game.record !== record));
}

/** Keeps it only if the game is in the history and a person at this device missed it. */
export function noteMissedWin(record: string, seat: number, win: MissedWin): void {
  const game = pastGameOf(record);
  if (!game || seat !== (game.you ?? seat) || game.seats[seat]?.kind !== "human") return;
  const missed = [...game.missed.filter(({ turn }) => turn !== win.turn), win];
  pastGames.set(pastGames.value.map((other) => (other === game ? { ...game, missed } : other)));
}

/** Newest game first. */
export const missedWins = (): (MissedWin & { record: string })[] =>
  pastGames.value.flatMap(({ record, missed }) => missed.map((win) => ({ ...win, record })));
