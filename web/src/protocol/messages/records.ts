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
  ...v.partial(v.object({ line: Plays, to_learn: Plays, chance, drawn: flag, sight: Sight })).entries,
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

/** With the winner's chance on either side of it. */
const Moment = v.object({ turn: whole, before: chance, after: chance });
export type Moment = v.InferOutput<typeof Moment>;

const Cause = v.object({ by: v.picklist(["play", "luck"]), cause: text, line: Plays });
export type Cause = v.InferOutput<typeof Cause>;

const results = { games: whole, wins: whole };
const Openings = v.array(v.object({ kind: text, ...results }));

const PlayerStats = v.object({
  name: text,
  seat_label: flag,
  ...results,
  first_games: whole,
  first_wins: whole,
  unfinished: whole,
  seats: v.array(v.object({ seat: whole, ...results })),
  first_openings: Openings,
  later_openings: Openings,
  turns: whole,
  draws: whole,
  passes: whole,
  fouls: whole,
  failed_guesses: whole,
  all_outs: whole,
  all_outs_stood: whole,
  sizes: v.array(v.object({ cards: whole, plays: whole, fouls: whole })),
  favourites: v.array(v.object({ play: Play, games: whole })),
  habits: v.array(
    v.object({ kind: text, times: whole, game: whole, turn: whole, laid: v.optional(Play), right: v.optional(Play) }),
  ),
  numbers: v.array(v.object({ value: text, text, games: whole })),
});
export type PlayerStats = v.InferOutput<typeof PlayerStats>;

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
  moments: query({ record: text, chances: v.array(whole) }, { moments: v.array(Moment) }),
  review: query(
    {
      record: text,
      turn: whole,
      ...v.partial(
        v.object({ level: text, repertoire: text, played: text, moment: v.object({ before: whole, after: whole }) }),
      ).entries,
    },
    { review: v.nullable(TurnReview), moment: v.optional(Cause) },
  ),
  record_stats: query({ text, seats: v.optional(text) }, { players: v.array(PlayerStats) }),
};
