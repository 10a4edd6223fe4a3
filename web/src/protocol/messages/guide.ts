// The table judge, assist, the tutorial's tips and the explorer.
import * as v from "valibot";
import { query } from "./exchange";
import {
  Action,
  Cards,
  Factoring,
  Field,
  flag,
  GameEvents,
  Play,
  PlayKind,
  Plays,
  Preview,
  text,
  View,
  whole,
} from "./values";

/** With the field as the play leaves it. */
export const Ruling = v.object({
  ...Preview.entries,
  play: Play,
  penalty: v.optional(whole),
  max_cards: v.optional(whole),
  field: Field,
  reversed: flag,
  /** The ruling depends on whether the play is the player's last. */
  finish_matters: v.optional(flag),
});
export type Ruling = v.InferOutput<typeof Ruling>;

const Tip = v.variant("tip", [
  v.object({ tip: v.picklist(["go_out", "joker", "no_prime", "cut"]) }),
  v.object({ tip: v.literal("keep_ender"), cards: Cards }),
  v.object({ tip: v.literal("looks_prime"), play: Play, factoring: Factoring }),
  v.object({ tip: v.literal("digit_sum"), play: Play, factoring: Factoring, sum: whole }),
]);
export type Tip = v.InferOutput<typeof Tip>;

const Size = v.object({ cards: whole, plays: Plays, count: whole, complete: flag });
export type Size = v.InferOutput<typeof Size>;

const SearchStatus = v.picklist(["found", "none", "unknown"]);
const rules = v.optional(text);
const reversed = v.optional(flag);
const onField = { rules, field: v.optional(Field), reversed };

export const GUIDE_MESSAGES = {
  judge: query(
    { play: text, ...onField, penalise_too_small: v.optional(flag), goes_out: v.optional(flag) },
    Ruling.entries,
  ),
  preview: query({ play: text }, Preview.entries),
  hint: query(
    { repertoire: v.optional(text), beginner: v.optional(flag) },
    {
      action: Action,
      /** The advised play, then those to follow. */
      plan: v.optional(Plays),
      goes_out: v.optional(flag),
      legal_chance: v.optional(v.number()),
      /** The rest is for a beginner only. */
      why: v.optional(
        v.picklist([
          "goes_out",
          "leaves_finish",
          "keeps_lead",
          "sheds_hard_cards",
          "fits",
          "draw_may_help",
          "nothing_easy",
          "draw_first",
          "keep_cards",
        ]),
      ),
      cards: v.optional(Cards),
      kind: v.optional(PlayKind),
    },
  ),
  rehearse: query(
    {
      start: v.object({ hands: v.array(text), field: v.optional(text), stock: v.optional(text), reversed }),
      rules,
      actions: v.array(Action),
    },
    { view: View, events: GameEvents },
  ),
  tips: query({ hand: text, ...onField }, { tips: v.array(Tip) }),
  /** A search for primes or composites is answered with `sizes`, and any other with a `status`. */
  explore: query(
    {
      find: v.picklist(["primes", "composites", "sure_win", "whole_composite"]),
      hand: text,
      rules,
      reversed,
      ...v.partial(
        v.object({ field: text, cards: whole, most: whole, opponent: text, opponent_cards: whole, repertoire: text }),
      ).entries,
      ...v.partial(v.object({ effort: whole, better_than: text })).entries,
    },
    {
      hand: Cards,
      /** The field as it was read, and then its other spellings. */
      fields: v.optional(Plays, []),
      specials: v.optional(v.array(v.object({ kind: PlayKind, play: Play })), []),
      sizes: v.optional(v.array(Size), []),
      status: v.optional(SearchStatus, "unknown"),
      opponent: v.optional(Cards, []),
      line: v.optional(Plays, []),
      play: v.optional(Play),
      complete: v.optional(flag, false),
    },
  ),
  number: query(
    { number: text, rules },
    {
      value: text,
      prime: flag,
      factoring: v.optional(Factoring),
      playable: SearchStatus,
      play: v.optional(Play),
      kind: v.optional(PlayKind),
      spellings: Plays,
      more_spellings: flag,
    },
  ),
  tables: query(
    {},
    {
      two_cards: Plays,
      largest: v.array(v.object({ cards: whole, plays: Plays })),
      quadruplets: v.array(v.object({ stem: Play, primes: v.array(text) })),
    },
  ),
};
