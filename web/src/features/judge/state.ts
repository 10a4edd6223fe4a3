// What the judge remembers: the table's choices, the history with the field after each entry, the cards being
// entered, and the clock.
import * as v from "valibot";
import { type Draft, looseToken, signToken } from "../../builder/draft";
import { soundItems, stored } from "../../core/storage";
import { Face, Field, Play, Ruling } from "../../protocol/messages";

const Note = v.picklist(["pass", "clear", "reverse", "new"]);
export type Note = v.InferOutput<typeof Note>;

const Entry = v.object({
  event: v.union([Note, Ruling]),
  /** The play on the field after it. */
  top: v.optional(Play),
  field: Field,
  /** Absent until something changes it from how the rules start. */
  reversed: v.optional(v.boolean()),
});
export type Entry = v.InferOutput<typeof Entry>;

/** Milliseconds left at the time `since`, which is absent while the clock stands still. */
const Clock = v.object({
  left: v.number(),
  since: v.optional(v.number()),
  /** It stopped because cards were laid down, and goes on if they turn out to be no move. */
  held: v.optional(v.boolean()),
});
export type Clock = v.InferOutput<typeof Clock>;

/** Tokens get new ids, since those of an earlier page may be given out again. */
const StoredDraft = v.pipe(
  soundItems(v.union([v.object({ sign: v.picklist(["=", "*", "^"]) }), v.object({ face: Face })])),
  v.transform(
    (tokens): Draft => tokens.map((token) => ("sign" in token ? signToken(token.sign) : looseToken(token.face))),
  ),
);

const Session = v.object({
  rules: v.string(),
  follow: v.boolean(),
  penalise: v.boolean(),
  mirror: v.boolean(),
  /** Seconds; 0 is no clock. */
  turn: v.number(),
  entries: v.pipe(soundItems(Entry), v.readonly()),
  draft: StoredDraft,
  clock: Clock,
});
export type Session = v.InferOutput<typeof Session>;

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

export const session = stored<Session>("judge", { version: 1, fallback: FIRST, schema: Session });

export const change = (changes: Partial<Session>) => session.set({ ...session.value, ...changes });
