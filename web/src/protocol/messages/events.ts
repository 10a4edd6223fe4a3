// Tournaments, as docs/event-protocol.md describes them.
import * as v from "valibot";
import { command, Done, query } from "./exchange";
import { Joined, version } from "./table";
import { flag, Settings, text, typed, whole } from "./values";

const pairOf = <S extends v.GenericSchema>(item: S) => v.tuple([item, item]);
/** Won, drawn, lost. */
const Tally = v.tuple([whole, whole, whole]);
/** Null where there is nobody, so that the other has a bye. */
const Sides = pairOf(v.nullable(whole));
export type Sides = v.InferOutput<typeof Sides>;

export const EVENT_FORMATS = ["round_robin", "knockout", "swiss", "blocks"] as const;

export const EventSetup = v.object({
  title: text,
  format: v.picklist(EVENT_FORMATS),
  games: whole,
  wins: whole,
  late_wins: whole,
  late_from: whole,
  rounds: whole,
  blocks: whole,
  advance: whole,
  scoring: v.picklist(["matches", "games"]),
  first: v.picklist(["alternate", "loser"]),
  duplicate: flag,
  held_rounds: flag,
  timed_draws: flag,
  real_cards: flag,
  commentary: flag,
  settings: v.omit(Settings, ["seats"]),
});
export type EventSetup = v.InferOutput<typeof EventSetup>;

const About = v.object({
  event: EventSetup,
  phase: v.picklist(["entry", "playing", "held", "finished"]),
  paused: flag,
  stopped: flag,
  roll_called: flag,
  /** Someone could still enter. */
  open: flag,
  group_rounds: whole,
  /** `among` is how many places a knockout's round has, and 0 in any other. */
  rounds: v.array(v.object({ among: whole, games: whole, wins: whole })),
  bracket: v.array(v.nullable(whole)),
  next: v.array(Sides),
});
export type About = v.InferOutput<typeof About>;

const Entrant = v.object({
  id: whole,
  name: text,
  status: v.picklist(["entered", "checked_in", "waiting", "playing", "withdrawn", "removed"]),
  bot: v.optional(text),
  online: v.optional(flag),
  block: v.optional(whole),
  points: v.number(),
  matches: Tally,
  games: Tally,
  opponents: v.optional(v.number()),
  versus_field: v.optional(v.number()),
});
export type Entrant = v.InferOutput<typeof Entrant>;

const Score = v.object({ wins: pairOf(whole), draws: v.optional(whole), absent: v.optional(pairOf(flag)) });
export type Score = v.InferOutput<typeof Score>;

const Match = v.object({
  ...Score.entries,
  id: whole,
  round: whole,
  slot: whole,
  sides: Sides,
  state: v.picklist(["waiting", "playing", "sealed", "done", "cut_short", "annulled"]),
  /** How many finished games its score leaves out, since another table may yet play their deals. */
  sealed: v.optional(whole),
  winner: v.optional(whole),
  first: v.optional(whole),
  ruled: v.optional(flag),
  seated: v.optional(pairOf(flag)),
});
export type Match = v.InferOutput<typeof Match>;

const EventNotice = v.object({
  id: whole,
  kind: text,
  ...v.partial(
    v.object({ match: whole, round: whole, sides: Sides, entrant: whole, before: Score, after: Score, note: text }),
  ).entries,
});
export type EventNotice = v.InferOutput<typeof EventNotice>;

/** Unless it is `whole`, it has only what has changed. */
export const EventMessage = typed("event", {
  code: text,
  whole: flag,
  about: v.optional(About),
  /** An entrant, their rank, and their rank in their block. */
  ranking: v.optional(v.array(v.tuple([whole, whole, whole]))),
  entrants: v.array(Entrant),
  matches: v.array(Match),
  notices: v.array(EventNotice),
});
export type EventMessage = v.InferOutput<typeof EventMessage>;

const token = text;
const code = text;
const match = whole;
const entrant = whole;
const newcomers = { players: v.optional(v.array(text)), bots: v.optional(v.array(text)) };
const Choices = v.object({ ...v.partial(EventSetup).entries, ...newcomers });

export const EVENT_MESSAGES = {
  event_create: command({ version, event: Choices }, typed("answer", { code, token })),
  event_follow: query(
    { version, code, tokens: v.optional(v.array(token)) },
    v.partial(v.object({ entrant, organiser: flag, commentator: flag, commentary_token: token })).entries,
  ),
  event_unfollow: command({}, Done),
  event_matches: query({ code, round: whole }, { matches: v.array(Match) }),
  event_games: query(
    { code, match },
    {
      games: v.array(v.object({ first: whole, winner: v.optional(whole), replay: text, tables: v.optional(Tally) })),
      sealed: whole,
    },
  ),
  event_watch: command({ version, code, match }, Joined),
  event_hands: query({ token, match }, { record: text, first: whole }),

  // With its `device`, entering twice is entering once.
  event_enter: query({ code, name: text, device: text }, { token, entrant }),
  event_sit: command({ version, token, match }, Joined),
  event_check_in: command({ token, entrant: v.optional(entrant) }, Done),
  event_withdraw: command({ token, entrant: v.optional(entrant) }, Done),

  event_configure: command({ token, event: Choices }, Done),
  event_add: command({ token, ...newcomers }, Done),
  event_admit: command({ token, entrant }, Done),
  event_rename: command({ token, entrant, name: text }, Done),
  event_link: command({ token, entrant }, typed("answer", { token })),
  event_seed: command({ token, order: v.optional(v.array(entrant)), shuffle: v.optional(flag) }, Done),
  event_roll_call: command({ token }, Done),
  event_start: command({ token }, Done),
  event_pause: command({ token }, Done),
  event_stop: command({ token }, Done),
  event_commentary: command({ token, on: flag }, Done),
  event_result: command({ token, match, ...v.partial(Score).entries, note: v.optional(text) }, Done),
  event_rematch: command({ token, match }, Done),
};
