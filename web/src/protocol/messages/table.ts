// Sitting at a table and playing there.
import * as v from "valibot";
import { command, Done, query } from "./exchange";
import { Action, flag, GameEvents, Plays, RuleValues, Settings, text, typed, View, whole } from "./values";

export const PROTOCOL_VERSION = 1;
export const version = v.literal(PROTOCOL_VERSION);

export const Joined = typed("joined", {
  version: whole,
  token: v.optional(text),
  seat: v.nullable(whole),
  seats: v.array(whole),
  code: v.optional(text),
});

export const Closed = typed("closed", { reason: text });

const Clock = v.object({
  study: whole,
  /** By seat, while hands are studied. */
  ready: v.array(flag),
  turn: whole,
  banks: v.array(whole),
  game: whole,
  paused: flag,
});

export const StateMessage = typed("state", {
  game: whole,
  step: whole,
  settings: Settings,
  view: View,
  from: whole,
  events: GameEvents,
  clock: v.optional(v.partial(Clock)),
  /** How much longer the others must wait for the seat to act. Then it forfeits, or they may claim that it does. */
  patience: v.optional(v.object({ left: whole, for: v.picklist(["absence", "turn"]), claimable: flag })),
  /** On a shared device, the seat that is waiting to be shown its hand. */
  cover: v.optional(whole),
  /** The game is over, and counts as nobody's win. */
  drawn: v.optional(flag),
});
export type StateMessage = v.InferOutput<typeof StateMessage>;

const RuleOption = v.object({ key: text, words: v.array(text), least: v.optional(whole), most: v.optional(whole) });
export type RuleOption = v.InferOutput<typeof RuleOption>;

export const TABLE_MESSAGES = {
  resume: command({ version, token: text }, Joined),
  act: command({ game: v.optional(whole), step: whole, action: Action }, StateMessage),
  ready: command({}, StateMessage),
  reveal: command({ seat: whole }, StateMessage),
  claim: command({}, StateMessage),
  skip: command({}, StateMessage),
  rematch: command({}, StateMessage),
  away: command({}, Done),
  leave: command({}, Done),
  cancel: command({ query: whole }, Done),
  ping: query({}, {}),
  record: query({}, { record: text, first: whole }),
  read: query({ text }, { plays: Plays }),
  options: query(
    { rules: text, players: whole },
    {
      rules: text,
      values: RuleValues,
      hand: whole,
      stock: whole,
      presets: v.array(text),
      options: v.array(RuleOption),
      bots: v.array(text),
      /** Whether this host has rooms. */
      online: flag,
    },
  ),
};
