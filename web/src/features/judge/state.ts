// What the judge remembers: the table's choices, the history with the field after each entry, the cards being
// entered, and the clock.
import { type Draft, looseToken, signToken } from "../../builder/draft";
import { isRecord, oneOf, stored } from "../../core/storage";
import type { Play, Preview, View } from "../../protocol/messages";
import { isFace, isFactoring, isListOf, isOptional, isPlay, isText } from "../../protocol/shapes";

export type Standing = Pick<View, "field" | "reversed">;

/** The answer to `judge`. */
export interface Ruling extends Preview, Standing {
  play: Play;
  penalty?: number;
  max_cards?: number;
}

export const NOTES = ["pass", "clear", "reverse", "new"] as const;
export type Note = (typeof NOTES)[number];

export interface Entry {
  event: Ruling | Note;
  /** The play on the field after it. */
  top?: Play;
  field: Standing["field"];
  /** Absent until something changes it from how the rules start. */
  reversed?: boolean;
}

export interface Choices {
  rules: string;
  follow: boolean;
  penalise: boolean;
  mirror: boolean;
  /** Seconds; 0 is no clock. */
  turn: number;
}

/** Milliseconds left at the time `since`, which is absent while the clock stands still. */
export interface Clock {
  left: number;
  since?: number;
  /** It stopped because cards were laid down, and goes on if they turn out to be no move. */
  held?: boolean;
}

export interface Session extends Choices {
  entries: readonly Entry[];
  draft: Draft;
  clock: Clock;
}

const FIRST: Session = {
  rules: "official",
  follow: true,
  penalise: false,
  // A phone or a tablet lies flat between the players; a laptop does not.
  mirror: matchMedia("(pointer: coarse)").matches,
  turn: 0,
  entries: [],
  draft: [],
  clock: { left: 0 },
};

const isFlag = (data: unknown) => typeof data === "boolean";
const isField = (data: unknown) =>
  data === null || (isRecord(data) && Number.isInteger(data.cards) && isText(data.value));

const isRuling = (data: unknown) =>
  isRecord(data) &&
  !!oneOf(["legal", "foul", "rejected"], data.verdict) &&
  isPlay(data.play) &&
  isField(data.field) &&
  isOptional(data.factoring, isFactoring);

const isEntry = (data: unknown): data is Entry =>
  isRecord(data) &&
  (!!oneOf(NOTES, data.event) || isRuling(data.event)) &&
  isOptional(data.top, isPlay) &&
  isField(data.field) &&
  isOptional(data.reversed, isFlag);

/** Tokens get new ids, since those of an earlier page may be given out again. */
function readDraft(data: unknown): Draft {
  return (Array.isArray(data) ? data : []).filter(isRecord).flatMap((token) => {
    const sign = oneOf(["=", "*", "^"] as const, token.sign);
    return sign ? [signToken(sign)] : isFace(token.face) ? [looseToken(token.face)] : [];
  });
}

function readSession(data: unknown): Session | undefined {
  if (!isRecord(data) || !isText(data.rules) || !isListOf(data.entries, isEntry)) return undefined;
  const { left, since, held } = isRecord(data.clock) ? data.clock : ({} as Record<string, unknown>);
  if (typeof data.turn !== "number" || typeof left !== "number") return undefined;
  return {
    rules: data.rules,
    follow: data.follow !== false,
    penalise: data.penalise === true,
    mirror: data.mirror === true,
    turn: data.turn,
    entries: data.entries,
    draft: readDraft(data.draft),
    clock: typeof since === "number" ? { left, since } : held === true ? { left, held } : { left },
  };
}

export const session = stored<Session>("judge", { version: 1, fallback: FIRST, read: readSession });

export const change = (changes: Partial<Session>) => session.set({ ...session.value, ...changes });
