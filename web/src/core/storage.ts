// Everything kept in the browser goes through here, as {"version": N, "data": ...} under "sosu.NAME".
// A value that cannot be saved still lives for as long as the page does.

import { signal } from "@preact/signals";
import * as v from "valibot";

export type StorageTrouble = "unavailable" | "newer";
export const storageTrouble = signal<StorageTrouble | null>(null);

export interface Format<T> {
  version: number;
  fallback: T;
  /** A game in progress, or the secret that holds a seat. A backup neither carries nor replaces it. */
  deviceOnly?: true;
  /** Data that does not fit it is damaged. */
  schema: v.GenericSchema<unknown, T>;
}

export interface Stored<T> {
  readonly value: T;
  set(value: T): void;
}

export const Versioned = v.object({ version: v.number(), data: v.unknown() });

/** A list that loses only the items that are damaged. */
export const soundItems = <T>(item: v.GenericSchema<unknown, T>) =>
  v.pipe(
    v.array(v.fallback(v.optional(item), undefined)),
    v.transform((items) => items.filter((item): item is T & {} => item !== undefined)),
  );

function load(key: string): { version: number; data: unknown } | undefined {
  let text: string | null = null;
  try {
    text = localStorage.getItem(key);
  } catch {
    storageTrouble.value = "unavailable";
  }
  const entry = v.safeParse(v.pipe(v.string(), v.parseJson(), Versioned), text);
  return entry.success ? entry.output : undefined;
}

/** The entries that go in a backup, by name. */
export const storedEntries = new Map<string, { format: Format<unknown>; entry: Stored<unknown> }>();

export function stored<T>(name: string, format: Format<T>): Stored<T> {
  const key = `sosu.${name}`;
  const read = (): T => {
    const entry = load(key);
    const result = entry && entry.version <= format.version ? v.safeParse(format.schema, entry.data) : undefined;
    return result?.success ? result.output : format.fallback;
  };
  const current = signal(read());
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) current.value = read();
  });
  const entry: Stored<T> = {
    get value() {
      return current.value;
    },
    set(value) {
      current.value = value;
      if ((load(key)?.version ?? 0) > format.version) {
        storageTrouble.value = "newer";
        return;
      }
      try {
        localStorage.setItem(key, JSON.stringify({ version: format.version, data: value }));
      } catch {
        storageTrouble.value = "unavailable";
      }
    },
  };
  if (!format.deviceOnly) storedEntries.set(name, { format, entry });
  return entry;
}
