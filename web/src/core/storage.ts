// Everything kept in the browser goes through here, as {"version": N, "data": ...} under "sosu.NAME".
// A value that cannot be saved still lives for as long as the page does.
import { signal } from "@preact/signals";

export type StorageTrouble = "unavailable" | "newer";
export const storageTrouble = signal<StorageTrouble | null>(null);

export interface Format<T> {
  version: number;
  fallback: T;
  /** A game in progress, or the secret that holds a seat. A backup neither carries nor replaces it. */
  deviceOnly?: true;
  /** Checks data of this or an earlier version, and gives undefined if it is damaged. */
  read(data: unknown, version: number): T | undefined;
}

export interface Stored<T> {
  readonly value: T;
  set(value: T): void;
}

export function isRecord(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

export function oneOf<T>(choices: readonly T[], data: unknown): T | undefined {
  return choices.find((choice) => choice === data);
}

function load(key: string): { version: number; data: unknown } | undefined {
  let text: string | null = null;
  try {
    text = localStorage.getItem(key);
  } catch {
    storageTrouble.value = "unavailable";
  }
  try {
    const entry: unknown = JSON.parse(text ?? "null");
    if (isRecord(entry) && typeof entry.version === "number") return { version: entry.version, data: entry.data };
  } catch {
    // Damaged text counts as nothing saved.
  }
  return undefined;
}

/** The entries that go in a backup, by name. */
export const storedEntries = new Map<string, { format: Format<unknown>; entry: Stored<unknown> }>();

export function stored<T>(name: string, format: Format<T>): Stored<T> {
  const key = `sosu.${name}`;
  const read = (): T => {
    const entry = load(key);
    const value = entry && entry.version <= format.version ? format.read(entry.data, entry.version) : undefined;
    return value === undefined ? format.fallback : value;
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
