// The values that messages and stored data are made of. Each schema and its type share a name.
import * as v from "valibot";

/** Lowest first, then the joker. */
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "X"] as const;

export const text = v.string();
export const whole = v.pipe(v.number(), v.integer());
export const flag = v.boolean();

export const Rank = v.picklist([...RANKS, "?"]);
export type Rank = v.InferOutput<typeof Rank>;
export const Cards = v.array(Rank);

export const Face = v.object({ card: Rank, value: v.optional(v.pipe(whole, v.minValue(0), v.maxValue(13))) });
export type Face = v.InferOutput<typeof Face>;

export const Play = v.object({
  text,
  value: v.optional(text),
  number: v.array(Face),
  factors: v.optional(v.array(v.array(v.array(Face)))),
});
export type Play = v.InferOutput<typeof Play>;
export const Plays = v.array(Play);

export const Factoring = v.object({ primes: v.array(text), rest: v.optional(text) });
export type Factoring = v.InferOutput<typeof Factoring>;

export const PlayKind = v.picklist(["prime", "composite", "cut", "revolution", "joker"]);
export type PlayKind = v.InferOutput<typeof PlayKind>;

/** What the next play must beat. */
export const Field = v.nullable(v.object({ cards: whole, value: text }));

/** Why a play is a foul. */
export const Fault = v.partial(
  v.object({ reason: text, factoring: Factoring, base: text, product: text, kind: PlayKind }),
);
export type Fault = v.InferOutput<typeof Fault>;

export const Preview = v.object({ ...Fault.entries, verdict: v.picklist(["legal", "foul", "rejected"]) });
export type Preview = v.InferOutput<typeof Preview>;

export const SeatSettings = v.object({
  kind: v.picklist(["human", "bot"]),
  name: v.optional(text),
  bot: v.optional(text),
  /** Only ever sent. */
  repertoire: v.optional(text),
});
export type SeatSettings = v.InferOutput<typeof SeatSettings>;

export const ClockSettings = v.partial(
  v.object({ turn: whole, study: whole, bank: whole, game: whole, timeout: v.picklist(["pass", "loss"]) }),
);
export type ClockSettings = v.InferOutput<typeof ClockSettings>;

export const Settings = v.object({
  rules: text,
  seats: v.array(SeatSettings),
  clock: v.optional(ClockSettings),
  assist: v.optional(flag),
  pace: v.optional(whole),
});
export type Settings = v.InferOutput<typeof Settings>;

export const RuleValues = v.record(text, text);
export type RuleValues = v.InferOutput<typeof RuleValues>;

export const Player = v.object({
  cards: whole,
  standing: v.picklist(["playing", "went_out", "left"]),
  passed: flag,
  place: v.optional(whole),
  hand: v.optional(Cards),
});
export type Player = v.InferOutput<typeof Player>;

const End = v.object({
  reason: v.picklist(["last_player", "stalemate", "time", "turn_limit"]),
  ranking: v.array(whole),
});

export const View = v.object({
  /** Null for a spectator, and behind a cover. */
  seat: v.nullable(whole),
  hand: Cards,
  players: v.array(Player),
  stock: whole,
  trick: v.array(v.object({ seat: whole, play: Play })),
  field: Field,
  reversed: flag,
  to_act: whole,
  to_discard: whole,
  can_draw: flag,
  rules: RuleValues,
  end: v.nullable(End),
});
export type View = v.InferOutput<typeof View>;

/** An object that is told from its kin by its `type`. */
export const typed = <const T extends string, E extends v.ObjectEntries>(type: T, entries: E) =>
  v.object({ type: v.literal(type), ...entries });

export const GameEvent = v.variant("type", [
  typed("drew", { seat: whole, card: Rank }),
  typed("passed", { seat: whole, timed_out: flag }),
  typed("played", { seat: whole, play: Play, kind: PlayKind }),
  typed("fouled", { seat: whole, play: Play, penalty: Cards, shortfall: whole, ...Fault.entries }),
  typed("discarded", { seat: whole, cards: Cards }),
  typed("cleared", { leader: whole }),
  typed("went_out", { seat: whole, place: whole }),
  typed("left", { seat: whole, reason: v.picklist(["resigned", "disconnected", "timeout", "hand_limit"]) }),
  typed("ended", End.entries),
]);
export type GameEvent = v.InferOutput<typeof GameEvent>;
export const GameEvents = v.array(GameEvent);

export const Action = v.variant("type", [
  typed("draw", {}),
  typed("pass", {}),
  typed("play", { play: text }),
  typed("discard", { cards: Cards }),
  typed("resign", {}),
]);
export type Action = v.InferOutput<typeof Action>;

const errorData = { message: text, reason: text, text, field: text, key: text, value: text };
const errorCounts = { max_cards: whole, players: whole, hand: whole, deck: whole, retry: whole, version: whole };
export const Problem = v.object({ code: text, ...v.partial(v.object({ ...errorData, ...errorCounts })).entries });

/** The client makes errors of its own too, such as "offline". */
export const HostError = typed("error", Problem.entries);
export type HostError = v.InferOutput<typeof HostError>;
