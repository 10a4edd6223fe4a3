// A board is its address: where it starts, the line being looked at, and what the engine is to suppose.
import { href } from "../../core/router";
import type { Place } from "../../protocol/messages";
import { readReplayLink, replayHref } from "../review/link";

const VERSION = "1";

const USUAL_ENTRY = {
  hand: "",
  /** The opponent's cards that are given, and how many they hold. */
  opponent: "",
  against: "11",
  blind: "",
  field: "",
  reversed: "",
  seen: "",
  rules: "official",
};
export type Entry = typeof USUAL_ENTRY;

const USUAL_SUPPOSING = { level: "master", list: "", answers: "any" };
export type Supposing = typeof USUAL_SUPPOSING;

function read<T extends Record<string, string>>(usual: T, params: URLSearchParams): T {
  return { ...usual, ...Object.fromEntries([...params].filter(([key, value]) => value && Object.hasOwn(usual, key))) };
}

export const readEntry = (params: URLSearchParams): Entry => read(USUAL_ENTRY, params);
export const readSupposing = (params: URLSearchParams): Supposing => read(USUAL_SUPPOSING, params);

const USUAL: Record<string, string> = { ...USUAL_ENTRY, ...USUAL_SUPPOSING, moves: "", at: "" };

/** The same address with these changes. What is usual is left out. */
export function changedLink(params: URLSearchParams, changes: Record<string, string>, path = "analysis"): string {
  const all = Object.entries({ v: VERSION, ...Object.fromEntries(params), ...changes });
  return href(path, Object.fromEntries(all.filter(([key, value]) => value !== USUAL[key])));
}

export const boardLink = (entry: Partial<Entry>, supposing: Partial<Supposing> = {}): string =>
  changedLink(new URLSearchParams(), { ...readEntry(new URLSearchParams(entry)), ...supposing });

/** `turn` counts from 0. With `drawn`, that turn's draw has been made. */
export function gameBoardLink(record: string, turn: number, drawn: boolean): string {
  const params = new URLSearchParams(replayHref(record, turn).split("?")[1]);
  return changedLink(params, { v: VERSION, ...(drawn && { drawn: "on" }) });
}

export const lineChanges = (moves: readonly string[], at: number) => ({
  moves: moves.join(" "),
  at: at === moves.length ? "" : String(at),
});

export function startOf(entry: Entry): Place["start"] {
  return {
    hand: entry.hand,
    opponent: entry.opponent.trim() || undefined,
    opponent_cards: Number(entry.against),
    blind: !!entry.blind,
    field: entry.field.trim() || undefined,
    reversed: !!entry.reversed || undefined,
    seen: entry.seen.trim() || undefined,
    rules: entry.rules,
  };
}

export const isNewer = (params: URLSearchParams): boolean => Number(params.get("v")) > Number(VERSION);

/** Undefined if the address has a record that cannot be read. */
export function readPlace(params: URLSearchParams): Required<Place> | undefined {
  const moves = params.get("moves")?.match(/\S+/g) ?? [];
  const at = /^\d+$/.test(params.get("at") ?? "") ? Math.min(Number(params.get("at")), moves.length) : moves.length;
  if (!params.has("record")) return { start: startOf(readEntry(params)), moves, at };
  const game = readReplayLink(params);
  return typeof game === "string" ? undefined : { start: { ...game, drawn: params.has("drawn") }, moves, at };
}
