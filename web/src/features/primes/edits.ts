// Changes to the list. Each is noted with its place on the screen, where it can be undone.
import { type Step, undoLog } from "../../core/undo";
import type { ListEntry } from "../../protocol/messages";
import { distinct, entries, fits, listed, setEntries } from "./list";
import { Packed, pack, unpack } from "./packed";

export type Place = "add" | "met" | "next" | "list" | "all";
export type Edit = Step<string>;

const log = undoLog("primes-undo", Packed);

function isListed(entry: ListEntry): boolean {
  const own = listed.value.get(entry.value);
  return !!own && pack(own) === pack(entry);
}

/** A number that comes again without a mnemonic keeps the one that it has. */
const merged = (list: readonly ListEntry[]): ListEntry[] =>
  distinct(list).map((entry) => ({ ...entry, mnemonic: entry.mnemonic ?? listed.value.get(entry.value)?.mnemonic }));

/** Those that the list lacks, or has with other cards or another mnemonic. */
export const newAmong = (list: readonly ListEntry[]): ListEntry[] => merged(list).filter((entry) => !isListed(entry));

export const knownAmong = (list: readonly ListEntry[]): number => merged(list).filter(isListed).length;

export const wouldFit = (list: readonly ListEntry[]): boolean => fits(distinct([...entries.value, ...merged(list)]));

/** Takes out the numbers `values`, and puts in `list`. Returns how to take that back. */
function apply(values: readonly string[], list: readonly ListEntry[]): Pick<Edit, "added" | "removed"> {
  const added = list.map(({ value }) => value);
  const out = new Set([...values, ...added]);
  const removed = entries.value.filter(({ value }) => out.has(value));
  setEntries([...entries.value.filter(({ value }) => !out.has(value)), ...list]);
  return { added, removed: removed.map(pack) };
}

export function addEntries(place: Place, list: readonly ListEntry[]): void {
  const fresh = newAmong(list);
  if (fresh.length > 0) log.note({ place, ...apply([], fresh) });
}

/** For a change made by other means, such as a backup, which can then be undone like an import. */
export function asOneEdit(change: () => void): void {
  const before = listed.value;
  change();
  const isOld = (entry: ListEntry) => {
    const old = before.get(entry.value);
    return !!old && pack(old) === pack(entry);
  };
  const added = entries.value.filter((entry) => !isOld(entry)).map(({ value }) => value);
  const removed = [...before.values()].filter((entry) => !isListed(entry)).map(pack);
  if (added.length + removed.length > 0) log.note({ place: "add", added, removed });
}

export function setMnemonic(entry: ListEntry, words: string): void {
  const changed = { ...entry, mnemonic: words.replace(/\s/g, " ").trim() || undefined };
  if (!isListed(changed)) log.note({ place: "all", ...apply([], [changed]) });
}

export function removeEntries(place: Place, list: readonly ListEntry[]): void {
  log.note({
    place,
    ...apply(
      list.map(({ value }) => value),
      [],
    ),
  });
}

/** Latest first, without those that later changes have already undone. */
export const editsAt = (place: Place): Edit[] =>
  log
    .at(place)
    .filter(
      ({ added, removed }) => added.some((value) => listed.value.has(value)) || !removed.map(unpack).every(isListed),
    );

/** Undoing an addition removes numbers, so that can be undone in turn. */
export function undo(edit: Edit): void {
  const back = apply(edit.added, edit.removed.map(unpack));
  log.forget(edit);
  if (edit.place !== "list" && edit.place !== "all") log.note({ place: edit.place, ...back });
}

export const forgetEdits = (place: Place): void => log.forget(...log.at(place));
