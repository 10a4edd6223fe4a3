// The analysis board: a position, its best choices, and the odds of a play.
import * as v from "valibot";
import { query } from "./exchange";
import { OpenView } from "./records";
import { Cards, flag, GameEvents, Play, Plays, text, typed, whole } from "./values";

const chance = v.number();

const Start = v.union([
  v.object({ record: text, turn: v.optional(whole), drawn: v.optional(flag) }),
  v.object({
    hand: text,
    ...v.partial(
      v.object({
        opponent: text,
        opponent_cards: whole,
        blind: flag,
        field: text,
        reversed: flag,
        seen: text,
        rules: text,
      }),
    ).entries,
  }),
]);

/** The position after the first `at` moves. */
const Place = v.object({ start: Start, moves: v.optional(v.array(text)), at: v.optional(whole) });
export type Place = v.InferOutput<typeof Place>;

const BoardMove = v.object({ text, seat: whole, events: GameEvents });
export type BoardMove = v.InferOutput<typeof BoardMove>;

const Branch = v.object({
  reply: v.picklist(["answered", "passed", "fouled", "stopped"]),
  chance,
  plan: Plays,
  goes_out: flag,
});

const valued = { chance, sure: flag, opening: whole, branches: v.array(Branch) };
const Choice = v.variant("type", [
  typed("draw", valued),
  typed("pass", valued),
  typed("discard", { ...valued, cards: Cards }),
  typed("play", { ...valued, play: Play, legal_chance: chance, plan: Plays, goes_out: flag }),
]);
export type Choice = v.InferOutput<typeof Choice>;

const Odds = v.object({
  cards: whole,
  beaten: chance,
  exact: flag,
  interval: v.optional(v.tuple([chance, chance])),
  deals: v.optional(whole),
  answers: v.array(v.object({ play: Play, chance })),
  more_answers: flag,
});
export type Odds = v.InferOutput<typeof Odds>;

const supposing = { answers: v.optional(v.picklist(["any", "primes"])), repertoire: v.optional(text) };

export const BOARD_MESSAGES = {
  board: query(Place.entries, {
    names: v.array(text),
    moves: v.array(BoardMove),
    rules: text,
    view: OpenView,
    seen: Cards,
    drawable: Cards,
  }),
  plan: query(
    { ...Place.entries, ...supposing, level: v.optional(text), effort: v.optional(whole) },
    { choices: v.array(Choice) },
  ),
  odds: query(
    { ...Place.entries, ...supposing, line: v.array(text) },
    { ...Odds.entries, after_draw: v.optional(Odds), after_foul: v.optional(Odds) },
  ),
};
