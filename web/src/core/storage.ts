// Everything kept in the browser goes through here, as {"version": N, "data": ...} under "sosu.NAME".
// A value that cannot be saved still lives for as long as the page does.
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { type Format, readEntry } from "./format";
import { changedKeys, overlay, type Shape, shapeLike } from "./items";
import { Ledger, type Tracked, withUnsent } from "./ledger";

export { soundItems, soundRecord } from "./format";

export type StorageTrouble = "unavailable" | "newer" | "damaged";
export const storageTrouble = signal<StorageTrouble | null>(null);

/** The latest set() in this page, and not in another tab. */
export const lastChange = signal<{ entry: Stored<unknown> } | null>(null);

/** Undefined if storage is blocked or full. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    storageTrouble.value = "unavailable";
    return undefined;
  }
}

const put = (key: string, text: string): boolean =>
  withStorage((storage) => {
    storage.setItem(key, text);
    return true;
  }) ?? false;

const ASIDE = "sosu.damaged.";

/** What was found damaged, as it was found. */
export const setAside = (): { key: string; name: string; text: string }[] =>
  withStorage((storage) =>
    Object.entries(storage).flatMap(([key, text]) =>
      key.startsWith(ASIDE) ? { key, name: key.split(".")[2] ?? "", text: String(text) } : [],
    ),
  ) ?? [];

/** False if there is no room, and then the original must stay where it is. */
export function putAside(name: string, text: string): boolean {
  storageTrouble.value = "damaged";
  return setAside().some((old) => old.text === text) || put(`${ASIDE}${name}.${Date.now()}`, text);
}

export function discardSetAside(): void {
  for (const { key } of setAside()) withStorage((storage) => storage.removeItem(key));
}

export class Stored<T> {
  private readonly key: string;
  private readonly current: Signal<T>;
  private ledger?: Ledger;
  /** Storage as this page last read or wrote it. Whatever differs from `data` is the page's own, and not yet saved. */
  private seen: { text: string | null; data: T; keep?: StorageTrouble };

  constructor(
    readonly name: string,
    readonly format: Format<T>,
  ) {
    this.key = `sosu.${name}`;
    this.current = signal(format.fallback);
    this.seen = { text: null, data: format.fallback };
    this.refresh();
  }

  get value(): T {
    return this.current.value;
  }

  /** Only the items that differ from `value` are written, over what is stored now. */
  set(value: T): void {
    const ledger = this.ledger && withUnsent(this.ledger, changedKeys(this.format.shape, this.current.peek(), value));
    this.keep(this.withStored({ data: value, ledger }));
    lastChange.value = { entry: this };
  }

  /** Takes in what other tabs have stored. */
  refresh(): Tracked<T> {
    const now = this.withStored({ data: this.current.peek(), ledger: this.ledger });
    this.ledger = now.ledger;
    this.current.value = now.data;
    return now;
  }

  /** Stores what was worked out from refresh(), with no wait in between. */
  keep({ data, ledger }: Tracked<T>): void {
    this.ledger = ledger;
    if (this.seen.keep) storageTrouble.value = this.seen.keep;
    else this.write({ data, ledger });
    // Last, since an effect may set the entry again.
    this.current.value = data;
  }

  private write({ data, ledger }: Tracked<T>): void {
    const text = JSON.stringify({ version: this.format.version, data, ledger });
    if (text === this.seen.text || put(this.key, text)) this.seen = { text, data };
  }

  private withStored(mine: Tracked<T>): Tracked<T> {
    const text = withStorage((storage) => storage.getItem(this.key));
    if (text === undefined || text === this.seen.text) return mine;
    const keys = changedKeys(this.format.shape, this.seen.data, mine.data);
    const { data, ledger } = this.read(text);
    return { data: overlay(this.format.shape, data, mine.data, keys), ledger: withUnsent(ledger, keys) };
  }

  private read(text: string | null): Tracked<T> {
    if (text === null) {
      this.seen = { text, data: this.format.fallback };
      return { data: this.format.fallback };
    }
    const saved = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
    const { data, fault } = readEntry(this.format, saved);
    this.seen = { text, data };
    if (!fault) return { data, ledger: v.is(v.object({ ledger: Ledger }), saved) ? saved.ledger : undefined };
    // With no ledger, the copy on the server fills in what could not be read.
    if (fault === "newer") this.seen.keep = storageTrouble.value = "newer";
    else if (putAside(this.name, text)) this.write({ data });
    else this.seen.keep = "unavailable";
    return { data };
  }
}

export const storedEntries = new Map<string, Stored<unknown>>();

/** Without a `shape`, it merges as shapeLike() its fallback. */
export function stored<T>(name: string, format: Omit<Format<T>, "shape"> & { shape?: Shape<T> }): Stored<T> {
  const entry = new Stored(name, { shape: shapeLike(format.fallback), ...format });
  storedEntries.set(name, entry);
  return entry;
}

// A page in the back/forward cache, or one that the phone has frozen, gets no `storage` event.
for (const type of ["storage", "pageshow", "visibilitychange"]) {
  addEventListener(type, () => {
    for (const entry of storedEntries.values()) entry.refresh();
  });
}
