// Opening a table, and the rooms in which people on different devices meet.
import * as v from "valibot";
import { command, Done, query } from "./exchange";
import { Joined, StateMessage, version } from "./table";
import { Cards, flag, GameEvents, Settings, text, typed, View, whole } from "./values";

const Start = v.object({
  hands: v.array(text),
  ...v.partial(v.object({ stock: text, field: text, reversed: flag, turn: whole })).entries,
});

export const RoomOptions = v.object({
  listed: flag,
  wins: whole,
  first: v.picklist(["alternate", "loser"]),
  /** If not 0, the match is this many games, whatever `wins` is. */
  games: v.optional(whole),
  timed_draws: v.optional(flag),
});
export type RoomOptions = v.InferOutput<typeof RoomOptions>;

const RoomSeat = v.object({
  open: flag,
  wins: whole,
  rematch: v.optional(flag),
  /** While its player has no connection: the milliseconds until anyone may open the seat. */
  away: v.optional(whole),
});
export type RoomSeat = v.InferOutput<typeof RoomSeat>;

/** What the lobby shows of a room. */
const Listing = v.object({
  code: text,
  phase: v.picklist(["waiting", "playing", "over"]),
  settings: Settings,
  room: RoomOptions,
  owner: whole,
  seats: v.array(RoomSeat),
  spectators: whole,
});
export type Listing = v.InferOutput<typeof Listing>;

export const RoomMessage = typed("room", {
  ...Listing.entries,
  seat: v.nullable(whole),
  /** Games of this match that are over. */
  played: v.optional(whole),
  match_over: v.optional(flag),
  winner: v.optional(whole),
  replay: v.optional(text),
  /** What `replay` will be, while the game is being played. */
  next_replay: v.optional(text),
  quick: v.optional(flag),
  /** At a table of an event. */
  fixture: v.optional(v.object({ event: text, sealed: flag, commentary: flag })),
});
export type RoomMessage = v.InferOutput<typeof RoomMessage>;

export const REACTIONS = ["hello", "nice", "wow", "oops", "thinking", "thanks"] as const;

export const ReactionMessage = typed("reaction", { seat: whole, reaction: text });
export type ReactionMessage = v.InferOutput<typeof ReactionMessage>;

const RoomOrState = v.variant("type", [RoomMessage, StateMessage]);
const name = v.optional(text);
const device = v.optional(text);

export const ROOM_MESSAGES = {
  create: command(
    {
      version,
      settings: Settings,
      room: v.optional(RoomOptions),
      start: v.optional(Start),
      /** A position in a record, to play on from. */
      takeover: v.optional(v.object({ record: text, turn: whole, drawn: flag })),
      seed: v.optional(whole),
    },
    Joined,
  ),
  join: command({ version, code: text, name, device }, Joined),
  watch: command({ version, code: text, device }, Joined),
  quick: command({ version, name, device }, v.variant("type", [Done, Joined])),
  configure: command({ settings: v.optional(Settings), room: v.optional(RoomOptions) }, RoomMessage),
  start: command({}, RoomOrState),
  kick: command({ seat: whole }, RoomOrState),
  react: command({ reaction: v.picklist(REACTIONS) }, Done),
  lobby: query({}, { waiting: whole, rooms: v.array(Listing) }),
  held: query({ tokens: v.array(text) }, { held: v.array(flag) }),
  replays: query({ code: text }, { replays: v.array(text) }),
  replay: query(
    { replay: text },
    { settings: Settings, hands: v.array(Cards), first: whole, events: GameEvents, view: View, record: text },
  ),
};
