// The answers to the record and review queries of docs/protocol.md.
import type { Fault, GameEvent, HostError, Play, Rank, View } from "../../protocol/messages";

export interface RecordProblem {
  kind: string;
  line: number;
  name: string;
  text: string;
  cards: string;
  found: number;
  expected: number;
  fix: string;
  error?: Omit<HostError, "type">;
  play?: Play;
  grounds?: Fault;
  field?: View["field"];
  reversed?: boolean;
}

export interface FoundGame {
  line: number;
  names: string[];
  turns: number;
  winner: number | null;
  /** As far as it could be read. */
  record?: string;
  error?: RecordProblem;
  warnings: RecordProblem[];
}

export type OpenView = Omit<View, "seat">;

export interface Turn {
  seat: number;
  /** After the turn's draw, and before its move. */
  view: OpenView;
  events: GameEvent[];
}

export interface Positions {
  rules: string;
  names: string[];
  turns: Turn[];
  last: OpenView;
}

export interface Chances {
  chances: number[][];
  turning_points: number[];
}

export type Grade = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export type Option = { chance: number } & (
  | { type: "draw" | "pass" }
  | { type: "discard"; cards: Rank[] }
  | { type: "play"; play: Play; legal_chance: number; plan: Play[]; goes_out: boolean }
);

/** What the player could see where a win was missed, as cards in the standard letters. */
export interface Sight {
  hand: string;
  field?: string;
  reversed: boolean;
  opponent: string;
  seen: string;
}

export interface Remark {
  kind: string;
  line?: Play[];
  chance?: number;
  drawn?: boolean;
  sight?: Sight;
}

export interface TurnReview {
  grade: Grade;
  loss: number;
  drawn: boolean;
  played: Option;
  better: Option[];
  remarks: Remark[];
}

/** The most text to put in one message: the host's limit is 64 KiB, with the JSON around it. */
export const MAX_TEXT_BYTES = 60_000;

export const jsonBytes = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;
