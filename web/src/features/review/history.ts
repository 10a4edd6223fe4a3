// The games played in this browser, newest first, and the wins that a review found missed in them.
import { isRecord, stored } from "../../core/storage";
import type { SeatSettings } from "../../protocol/messages";
import { readSeat } from "../../setup/setup";
import type { Sight } from "./messages";

const MOST_GAMES = 200;
/** Leaves most of the browser's allowance to everything else. */
const MOST_CHARACTERS = 500_000;

export interface MissedWin extends Sight {
  turn: number;
  drawn: boolean;
  rules: string;
  line: string[];
}

/** Seats are the record's, so the first player is 0. */
export interface PastGame {
  record: string;
  /** In milliseconds since 1970. */
  time: number;
  seats: SeatSettings[];
  /** Unset where several people shared the device. */
  you?: number;
  ranking: number[];
  missed: MissedWin[];
}

const isText = (data: unknown): data is string => typeof data === "string";
const listOf = (data: unknown): unknown[] => (Array.isArray(data) ? data : []);

function readMissedWin(data: unknown): MissedWin[] {
  if (!isRecord(data)) return [];
  const { turn, rules, hand, opponent, seen, field } = data;
  if (typeof turn !== "number" || !isText(rules) || !isText(hand) || !isText(opponent) || !isText(seen)) return [];
  const sight = { hand, opponent, seen, reversed: data.reversed === true, field: isText(field) ? field : undefined };
  return [{ ...sight, turn, rules, drawn: data.drawn === true, line: listOf(data.line).filter(isText) }];
}

function readPastGame(data: unknown): PastGame[] {
  if (!isRecord(data) || !isText(data.record) || typeof data.time !== "number") return [];
  if (Number.isNaN(new Date(data.time).getTime())) return [];
  return [
    {
      record: data.record,
      time: data.time,
      seats: listOf(data.seats).flatMap(readSeat),
      you: typeof data.you === "number" ? data.you : undefined,
      ranking: listOf(data.ranking).filter((seat) => typeof seat === "number"),
      missed: listOf(data.missed).flatMap(readMissedWin),
    },
  ];
}

export const pastGames = stored<PastGame[]>("history", {
  version: 1,
  fallback: [],
  read: (data) => (Array.isArray(data) ? data.flatMap(readPastGame) : undefined),
});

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
