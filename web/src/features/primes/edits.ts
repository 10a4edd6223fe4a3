// Changes to the list. Each is noted with its place on the screen, where it can be undone.
import { type Step, undoLog } from "../../core/undo";
import { ListEntry } from "../../protocol/messages";
import { distinct, entries, fits, listed, setEntries } from "./list";

export type Place = "add" | "met" | "next" | "list" | "all";
export type Edit = Step<ListEntry>;

const log = undoLog("primes-undo", ListEntry);

const isListed = ({ value, text }: ListEntry) => listed.value.get(value)?.text === text;

/** Those that the list lacks, or lays with other cards. */
export const newAmong = (list: readonly ListEntry[]): ListEntry[] => distinct(list).filter((entry) => !isListed(entry));

export const knownAmong = (list: readonly ListEntry[]): number => distinct(list).filter(isListed).length;

export const wouldFit = (list: readonly ListEntry[]): boolean => fits(distinct([...entries.value, ...list]));

/** Takes out the numbers `values`, and puts in `list`. Returns how to take that back. */
function apply(values: readonly string[], list: readonly ListEntry[]): Pick<Edit, "added" | "removed"> {
  const added = list.map(({ value }) => value);
  const out = new Set([...values, ...added]);
  const removed = entries.value.filter(({ value }) => out.has(value));
  setEntries([...entries.value.filter(({ value }) => !out.has(value)), ...list]);
  return { added, removed };
}

export function addEntries(place: Place, list: readonly ListEntry[]): void {
  const fresh = newAmong(list);
  if (fresh.length > 0) log.note({ place, ...apply([], fresh) });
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
    .filter(({ added, removed }) => added.some((value) => listed.value.has(value)) || !removed.every(isListed));

/** Undoing an addition removes numbers, so that can be undone in turn. */
export function undo(edit: Edit): void {
  const back = apply(edit.added, edit.removed);
  log.forget(edit);
  if (edit.place !== "list" && edit.place !== "all") log.note({ place: edit.place, ...back });
}

export const forgetEdits = (place: Place): void => log.forget(...log.at(place));
