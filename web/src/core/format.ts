// What a stored entry may hold, and how it is read back from storage, a backup or the copy on the server.
import * as v from "valibot";
import { changedKeys, overlay, type Shape } from "./items";

export interface Format<T> {
  version: number;
  fallback: T;
  /** A game in progress, or a secret. A backup neither carries nor replaces it. */
  deviceOnly?: true;
  /** Data that does not fit it is damaged. */
  schema: v.GenericSchema<unknown, T>;
  shape: Shape<T>;
}

let itemsDropped = 0;

function soundItem<T>(schema: v.GenericSchema<unknown, T>, item: unknown): T[] {
  const result = v.safeParse(schema, item);
  if (!result.success) itemsDropped++;
  return result.success ? [result.output] : [];
}

/** A list that loses only the items that are damaged. */
export const soundItems = <T>(schema: v.GenericSchema<unknown, T>) =>
  v.pipe(
    v.array(v.unknown()),
    v.transform((items) => items.flatMap((item) => soundItem(schema, item))),
  );

/** The same, for items by name. */
export const soundRecord = <T>(schema: v.GenericSchema<unknown, T>) =>
  v.pipe(
    v.custom<object>((data) => !Array.isArray(data)),
    v.record(v.string(), v.unknown()),
    v.transform((items) =>
      Object.fromEntries(
        Object.entries(items).flatMap(([name, item]) => soundItem(schema, item).map((sound) => [name, sound] as const)),
      ),
    ),
  );

/** With a `fault`, `data` is only what could be read, and what it lacks was not deleted. */
export interface Reading<T> {
  data: T;
  fault?: "damaged" | "newer";
}

/** Reads {"version": N, "data": ...}. */
export function readEntry<T>({ version, fallback, schema }: Format<T>, saved: unknown): Reading<T> {
  if (!v.is(v.object({ version: v.number(), data: v.optional(v.unknown()) }), saved))
    return { data: fallback, fault: "damaged" };
  if (saved.version > version) return { data: fallback, fault: "newer" };
  const droppedBefore = itemsDropped;
  const result = v.safeParse(schema, saved.data);
  if (!result.success) return { data: fallback, fault: "damaged" };
  return itemsDropped > droppedBefore ? { data: result.output, fault: "damaged" } : { data: result.output };
}

/** Merges two values that have no known past in common, so that nothing counts as deleted. */
export const unite = <T>({ shape, fallback }: Format<T>, theirs: T, mine: T): T =>
  overlay(shape, theirs, mine, changedKeys(shape, fallback, mine));
