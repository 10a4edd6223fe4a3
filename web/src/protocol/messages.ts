// The messages of docs/protocol.md.

export type Rank = "A" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "T" | "J" | "Q" | "K" | "X" | "?";

export interface Face {
  card: Rank;
  value?: number;
}

export interface Play {
  text: string;
  value?: string;
  number: Face[];
  factors?: Face[][][];
}

export interface Factoring {
  primes: string[];
  rest?: string;
}

export type PlayKind = "prime" | "composite" | "cut" | "revolution" | "joker";
export type EndReason = "last_player" | "stalemate" | "time" | "turn_limit";

export interface SeatSettings {
  kind: "human" | "bot";
  name?: string;
  bot?: string;
  /** Only ever sent. */
  repertoire?: string;
}

export interface ClockSettings {
  turn?: number;
  study?: number;
  bank?: number;
  game?: number;
  timeout?: "pass" | "loss";
}

export interface Settings {
  rules: string;
  seats: SeatSettings[];
  clock?: ClockSettings;
  assist?: boolean;
  pace?: number;
}

export interface Start {
  hands: string[];
  stock?: string;
  field?: string;
  reversed?: boolean;
  turn?: number;
}

export interface Player {
  cards: number;
  standing: "playing" | "went_out" | "left";
  passed: boolean;
  place?: number;
  hand?: Rank[];
}

export type RuleValues = Record<string, string | number>;

export interface View {
  /** Null for a spectator, and behind a cover. */
  seat: number | null;
  hand: Rank[];
  players: Player[];
  stock: number;
  trick: { seat: number; play: Play }[];
  field: { cards: number; value: string } | null;
  reversed: boolean;
  to_act: number;
  to_discard: number;
  can_draw: boolean;
  rules: RuleValues;
  end: { reason: EndReason; ranking: number[] } | null;
}

export interface Clock {
  study?: number;
  turn?: number;
  banks?: number[];
  game?: number;
  /** By seat, while hands are studied. */
  ready?: boolean[];
  paused?: boolean;
}

/** Why a play is a foul. */
export interface Fault {
  reason?: string;
  factoring?: Factoring;
  base?: string;
  product?: string;
  kind?: PlayKind;
}

export type GameEvent =
  | { type: "drew"; seat: number; card: Rank }
  | { type: "passed"; seat: number; timed_out: boolean }
  | { type: "played"; seat: number; play: Play; kind: PlayKind }
  | ({ type: "fouled"; seat: number; play: Play; penalty: Rank[]; shortfall: number } & Fault)
  | { type: "discarded"; seat: number; cards: Rank[] }
  | { type: "cleared"; leader: number }
  | { type: "went_out"; seat: number; place: number }
  | { type: "left"; seat: number; reason: "resigned" | "disconnected" | "timeout" }
  | { type: "ended"; reason: EndReason; ranking: number[] };

export type Action =
  | { type: "draw" }
  | { type: "pass" }
  | { type: "play"; play: string }
  | { type: "discard"; cards: Rank[] }
  | { type: "resign" };

/** Any message to the host. Features add their own types without touching this file. */
export interface ClientMessage {
  type: string;
  [field: string]: unknown;
}

export interface StateMessage {
  type: "state";
  game: number;
  step: number;
  settings: Settings;
  view: View;
  from: number;
  events: GameEvent[];
  clock?: Clock;
  /** On a shared device, the seat that is waiting to be shown its hand. */
  cover?: number;
}

/** The code "offline" is the client's own. */
export interface HostError {
  type: "error";
  id?: number;
  code: string;
  reason?: string;
  text?: string;
  field?: string;
  max_cards?: number;
  key?: string;
  value?: string;
  players?: number;
  hand?: number;
  deck?: number;
  retry?: number;
}

export type HostMessage =
  | { type: "joined"; version: number; token?: string; seat: number | null; seats?: number[]; code?: string }
  | { type: "closed"; reason: string }
  | StateMessage
  | { type: "answer"; id?: number }
  | HostError;

export interface Preview extends Fault {
  verdict: "legal" | "foul" | "rejected";
}

export interface RuleOption {
  key: string;
  words: string[];
  least?: number;
  most?: number;
}

export interface Options {
  rules: string;
  values: RuleValues;
  hand: number;
  stock: number;
  presets: string[];
  options: RuleOption[];
  bots: string[];
  /** Whether this host has rooms. */
  online?: boolean;
}

export const PROTOCOL_VERSION = 1;
