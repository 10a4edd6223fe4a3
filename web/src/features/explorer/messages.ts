// The explorer's queries of docs/protocol.md.
import type { Factoring, Play, PlayKind, Rank } from "../../protocol/messages";

type SearchStatus = "found" | "none" | "unknown";

export interface Size {
  cards: number;
  plays: Play[];
  count: number;
  complete: boolean;
}

export interface PlaysOfHand {
  hand: Rank[];
  sizes: Size[];
}

export interface SureWin {
  hand: Rank[];
  opponent: Rank[];
  status: SearchStatus;
  line: Play[];
}

export interface NumberFacts {
  value: string;
  prime: boolean;
  factoring?: Factoring;
  playable: SearchStatus;
  play?: Play;
  kind?: PlayKind;
  spellings: Play[];
  more_spellings: boolean;
}

export interface Tables {
  two_cards: Play[];
  largest: { cards: number; plays: Play[] }[];
  quadruplets: { stem: Play; primes: string[] }[];
}
