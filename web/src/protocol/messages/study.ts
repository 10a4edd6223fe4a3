// Puzzles, drills and the player's list of primes.
import * as v from "valibot";
import { command, Done, query } from "./exchange";
import { Cards, Factoring, flag, Play, Plays, Preview, text, whole } from "./values";

const Position = v.object({
  rules: text,
  hand: text,
  opponent: text,
  field: v.optional(text),
  reversed: flag,
  seen: v.optional(text),
});
export type Position = v.InferOutput<typeof Position>;

const Exchange = v.object({
  play: Play,
  fate: text,
  draws: flag,
  ...v.partial(v.object({ penalty: whole, answer: Play, needs: Cards })).entries,
});
export type Exchange = v.InferOutput<typeof Exchange>;

export const DRILLS = ["primes", "lookalikes", "checks", "quadruplets", "largest", "composites", "finishes"] as const;
export type Drill = (typeof DRILLS)[number];

const Fact = v.object({
  value: text,
  factoring: v.optional(Factoring),
  shortcut: v.optional(v.object({ test: whole, terms: v.array(whole), total: whole, divisors: v.array(whole) })),
});
export type Fact = v.InferOutput<typeof Fact>;

/** `text` is ASCII, and reads back as `value`. `cards` is 0 if no deck can lay it. */
export const ListEntry = v.object({
  value: v.pipe(text, v.regex(/^[1-9]\d*$/)),
  text: v.pipe(text, v.regex(/^[\dATJQK=*^]+$/)),
  cards: whole,
  prime: flag,
  mnemonic: v.optional(text),
});
export type ListEntry = v.InferOutput<typeof ListEntry>;

const ListError = v.object({
  line: whole,
  entry: text,
  code: text,
  ...v.partial(v.object({ reason: text, text, value: text, fault: Preview, fix: text })).entries,
});
export type ListError = v.InferOutput<typeof ListError>;

const ListDoubt = v.object({ line: whole, entry: text, code: text, read_as: v.array(text) });
export type ListDoubt = v.InferOutput<typeof ListDoubt>;

const Split = v.object({ plan: Plays, goes_out: flag, chance: v.number() });

const line = v.array(text);
const repertoire = v.optional(text);
const drill = v.picklist(DRILLS);
const question = { drill, item: text, seed: whole, repertoire };
const choosing = ["which_is_prime", "which_is_composite", "which_is_quadruplet", "which_divides"] as const;

export const STUDY_MESSAGES = {
  puzzle: query(v.partial(v.object({ grade: whole, seed: whole, date: text, position: Position, line })).entries, {
    grade: v.optional(whole),
    position: Position,
    field: v.optional(Play),
    stock: whole,
    solution: v.array(Exchange),
  }),
  puzzle_check: query(
    { position: Position, line },
    {
      outcome: v.picklist(["sure", "unfinished", "illegal", "refuted", "unknown"]),
      plays: Plays,
      hand: Cards,
      reversed: flag,
      story: v.array(Exchange),
      fault: v.optional(Preview),
    },
  ),
  read_for: query(
    { text, ...v.partial(v.object({ hand: text, rules: text, field: text, reversed: flag })).entries },
    { plays: Plays },
  ),
  drill_items: query({ drill, repertoire }, { items: v.array(text) }),
  drill: query(question, {
    ask: v.picklist([...choosing, "largest_prime", "composite", "go_out"]),
    ...v.partial(v.object({ choices: Plays, number: Play, divisors: v.array(whole), hand: Cards, cards: whole }))
      .entries,
  }),
  drill_mark: query(
    { ...question, choice: v.optional(whole), play: v.optional(text) },
    {
      mark: text,
      facts: v.array(Fact),
      larger: v.array(Fact),
      ...v.partial(v.object({ right: whole, model: Play, fault: Preview })).entries,
    },
  ),
  split: query({ cards: whole, seed: whole }, { hand: Cards }),
  split_mark: query(
    { cards: whole, seed: whole, line, repertoire },
    {
      mark: v.picklist(["best", "good", "weak", "poor", "foul", "gave_up"]),
      own: Split,
      models: v.array(Split),
      ...v.partial(v.object({ play: Play, fault: Preview })).entries,
    },
  ),
  upload: command({ name: text, part: whole, text, more: v.optional(flag) }, Done),
  list_read: query(
    { text },
    {
      entries: v.array(ListEntry),
      errors: v.array(ListError),
      error_count: whole,
      doubts: v.array(ListDoubt),
      doubt_count: whole,
      bare_composites: v.array(v.object({ line: whole, entry: text, value: text })),
      bare_composite_count: whole,
    },
  ),
  list_next: query(
    { repertoire, least_cards: v.optional(whole) },
    {
      deals: whole,
      suggestions: v.array(
        v.object({ ...ListEntry.entries, play: Play, wins: v.number(), deals_helped: whole, saved: whole }),
      ),
    },
  ),
};
