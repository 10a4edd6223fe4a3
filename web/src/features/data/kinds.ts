// Which stored entries are the player's work, and which of them the copy on the server holds.
import * as v from "valibot";
import { type Stored, storedEntries } from "../../core/storage";

/** By entry: how the keys of the items that are counted begin. */
const WORK = { primes: "entries/", drills: "", puzzles: "", tutorial: "", history: "" };
export type Kind = keyof typeof WORK;
export const KINDS = Object.keys(WORK) as Kind[];

/**
 * Games in progress, with the test for one. They belong to a device, since linked devices may be at different tables, or
 * at two seats of one. So the copy holds them, but gives them only to storage that was wiped.
 */
const IN_PROGRESS: Record<string, v.GenericSchema> = {
  game: v.object({ over: v.literal(false) }),
  seats: v.tuple([v.object({})]),
  events: v.tuple([v.object({})]),
  judge: v.object({ entries: v.tuple([v.object({})]) }),
};

export const belongsToDevice = ({ name }: Stored<unknown>): boolean => name in IN_PROGRESS;

export const isCopied = (entry: Stored<unknown>): boolean => !entry.format.deviceOnly || belongsToDevice(entry);

export const copiedEntries = (): Stored<unknown>[] => [...storedEntries.values()].filter(isCopied);

/** The keys of the work of this kind in `data`; by default, in this browser. */
export function workIn(kind: Kind, data?: unknown): string[] {
  const entry = storedEntries.get(kind);
  const items = entry?.format.shape.split(data ?? entry.value);
  return [...(items?.keys() ?? [])].filter((key) => key.startsWith(WORK[kind]));
}

export const hasWork = (): boolean => KINDS.some((kind) => workIn(kind).length > 0);

/** Settings alone are not. */
export const hasSomethingToLose = (): boolean =>
  hasWork() || Object.entries(IN_PROGRESS).some(([name, test]) => v.is(test, storedEntries.get(name)?.value));
