// The games played in this browser, newest first, and the wins that a review found missed in them.
import * as v from "valibot";
import { strings } from "../../core/i18n";
import { byKey } from "../../core/items";
import { notify } from "../../core/notices";
import { soundItems, stored } from "../../core/storage";
import { undoLog } from "../../core/undo";
import { SeatSettings, Sight } from "../../protocol/messages";

/** Past this the games crowd the browser's allowance, and the player is asked to move some to a file. */
const ROOMY_CHARACTERS = 1_000_000;

const t = strings(
  { crowded: "Your games are filling this browser's storage. Move the older ones to a file under “Review a game”." },
  { crowded: "対局の記録が保存領域を圧迫しています。「対局を検討する」で、古い対局をファイルに移せます。" },
);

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

const newestFirst = (a: PastGame, b: PastGame) => b.time - a.time;

export const pastGames = stored<PastGame[]>("history", {
  version: 1,
  fallback: [],
  schema: soundItems(PastGame),
  shape: byKey(({ record }) => record, { order: newestFirst, progress: ({ missed }) => missed.length }),
});

export const pastGameOf = (record: string) => pastGames.value.find((game) => game.record === record);

export const isCrowded = (): boolean => JSON.stringify(pastGames.value).length > ROOMY_CHARACTERS;

export function rememberGame(game: Omit<PastGame, "time" | "missed">): void {
  if (pastGameOf(game.record)) return;
  pastGames.set([{ ...game, time: Date.now(), missed: [] }, ...pastGames.value]);
  if (isCrowded()) notify(t().crowded);
}

export function forgetGame(...records: string[]): void {
  const gone = new Set(records);
  pastGames.set(pastGames.value.filter(({ record }) => !gone.has(record)));
}

const deletions = undoLog("history-undo", PastGame);

/** As forgetGame(), when the player asks: it can be put back. */
export function deleteGame(game: PastGame): void {
  deletions.note({ place: "games", added: [], removed: [game] });
  forgetGame(game.record);
}

/** The games, with those lately deleted in their places. */
export function gamesAndDeleted(): { game: PastGame; putBack?(): void }[] {
  const deleted = deletions.at("games").flatMap((step) =>
    step.removed
      .filter(({ record }) => !pastGameOf(record))
      .map((game) => ({
        game,
        putBack() {
          pastGames.set([game, ...pastGames.value].sort(newestFirst));
          deletions.forget(step);
        },
      })),
  );
  return [...pastGames.value.map((game) => ({ game })), ...deleted].sort((a, b) => newestFirst(a.game, b.game));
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
