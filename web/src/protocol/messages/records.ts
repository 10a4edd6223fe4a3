// Reading records, and reviewing their games.
import * as v from "valibot";
import { query } from "./exchange";
import {
  Cards,
  Fault,
  Field,
  flag,
  GameEvents,
  Play,
  Player,
  Plays,
  Problem,
  text,
  typed,
  View,
  whole,
} from "./values";

const RecordProblem = v.object({
  kind: text,
  line: whole,
  name: text,
  text,
  cards: text,
  found: whole,
  expected: whole,
  fix: text,
  ...v.partial(v.object({ error: Problem, play: Play, grounds: Fault, field: Field, reversed: flag })).entries,
});
export type RecordProblem = v.InferOutput<typeof RecordProblem>;

const FoundGame = v.object({
  line: whole,
  names: v.array(text),
  turns: whole,
  winner: v.nullable(whole),
  /** As far as it could be read. */
  record: v.optional(text),
  /** Where the game itself showed them. */
  rules: v.optional(text),
  error: v.optional(RecordProblem),
  warnings: v.array(RecordProblem),
});
export type FoundGame = v.InferOutput<typeof FoundGame>;

/** The hand of an `uncounted` player has only the cards that are known, and its count is no fact. */
export const OpenView = v.object({
  ...View.entries,
  players: v.array(v.object({ ...Player.entries, uncounted: v.optional(flag) })),
});
export type OpenView = v.InferOutput<typeof OpenView>;

/** Its `view` is after the turn's draw, and before its move. */
const Turn = v.object({
  seat: whole,
  view: OpenView,
  events: GameEvents,
  uncounted: v.optional(flag),
  unjudged: v.optional(text),
});
export type Turn = v.InferOutput<typeof Turn>;

const chance = v.number();

const Option = v.variant("type", [
  typed("draw", { chance }),
  typed("pass", { chance }),
  typed("discard", { chance, cards: Cards }),
  typed("play", { chance, play: Play, legal_chance: chance, plan: Plays, goes_out: flag }),
]);
export type Option = v.InferOutput<typeof Option>;

/** What the player could see where a win was missed, as cards in the standard letters. */
export const Sight = v.object({ hand: text, field: v.optional(text), reversed: flag, opponent: text, seen: text });

const Remark = v.object({
  kind: text,
  ...v.partial(v.object({ line: Plays, chance, drawn: flag, sight: Sight })).entries,
});
export type Remark = v.InferOutput<typeof Remark>;

const TurnReview = v.object({
  grade: v.picklist(["best", "good", "inaccuracy", "mistake", "blunder"]),
  loss: chance,
  drawn: flag,
  played: Option,
  better: v.array(Option),
  remarks: v.array(Remark),
});
export type TurnReview = v.InferOutput<typeof TurnReview>;
export type Grade = TurnReview["grade"];

export const RECORD_MESSAGES = {
  read_records: query(
    { text, rules: v.optional(text), more: v.optional(flag) },
    { games: v.array(FoundGame), unfinished: v.optional(v.array(v.object({ line: whole, text }))) },
  ),
  positions: query(
    { record: text },
    {
      rules: text,
      names: v.array(text),
      turns: v.array(Turn),
      last: OpenView,
      comments: v.array(v.object({ after: whole, text })),
      open: whole,
    },
  ),
  chances: query(
    { record: text, from: whole, count: whole },
    { chances: v.array(v.nullable(v.array(chance))), turning_points: v.array(whole) },
  ),
  review: query(
    { record: text, turn: whole, level: v.optional(text), repertoire: v.optional(text) },
    { review: v.nullable(TurnReview) },
  ),
};
