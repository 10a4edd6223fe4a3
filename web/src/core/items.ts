// A stored value seen as items with keys, so that two versions of it can be merged without a clock: one side knows which
// items it has changed, and lays those over the other. Tabs, backups and the copy on the server all meet in overlay().

type Items = Map<string, unknown>;

export interface Shape<T> {
  split(value: T): Items;
  join(items: Items): T;
  /** How far an item has come. Of two that were changed apart, the further stays. */
  progress?(item: unknown): number;
}

/** The value is a single item. */
export const whole = <T>(): Shape<T> => ({
  split: (value) => new Map([["", value]]),
  join: (items) => items.get("") as T,
});

/** A list. Without an `order`, what was changed comes first. */
export const byKey = <Item>(
  keyOf: (item: Item) => string,
  { order, progress }: { order?(a: Item, b: Item): number; progress?(item: Item): number } = {},
): Shape<Item[]> => ({
  split: (list) => new Map(list.map((item) => [keyOf(item), item])),
  join: (items) => ([...items.values()] as Item[]).sort(order ?? (() => 0)),
  progress,
});

/** Each of an object's fields is an item. */
export const byName = <Item>(progress?: (item: Item) => number): Shape<Record<string, Item>> => ({
  split: (object) => new Map(Object.entries(object)),
  join: (items) => Object.fromEntries(items) as Record<string, Item>,
  progress,
});

/** An object whose fields have items of their own. */
export function byParts<T extends object>(parts: { [Name in keyof T]: Shape<T[Name]> }): Shape<T> {
  const names = Object.keys(parts) as (keyof T & string)[];
  const partOf = (name: string, items: Items): Items =>
    new Map(
      [...items].flatMap(([key, item]) => (key.startsWith(`${name}/`) ? [[key.slice(name.length + 1), item]] : [])),
    );
  return {
    split: (value) =>
      new Map(
        names.flatMap((name) => [...parts[name].split(value[name])].map(([key, item]) => [`${name}/${key}`, item])),
      ),
    join: (items) => Object.fromEntries(names.map((name) => [name, parts[name].join(partOf(name, items))])) as T,
  };
}

/** Lists merge by element, objects by field, and anything else whole. */
export function shapeLike<T>(sample: T): Shape<T> {
  if (Array.isArray(sample)) return byKey((item) => JSON.stringify(item)) as Shape<T>;
  return sample && typeof sample === "object" ? (byName() as Shape<T>) : whole();
}

/** The keys of the items that were added, changed or removed. */
export function changedKeys<T>(shape: Shape<T>, before: T, after: T): string[] {
  if (before === after) return [];
  const [a, b] = [shape.split(before), shape.split(after)];
  const differs = (key: string) =>
    a.get(key) !== b.get(key) && JSON.stringify(a.get(key)) !== JSON.stringify(b.get(key));
  return [...new Set([...b.keys(), ...a.keys()])].filter(differs);
}

/** `theirs`, but with these keys as they are in `mine`: a key that `mine` lacks is removed. */
export function overlay<T>(shape: Shape<T>, theirs: T, mine: T, keys: readonly string[]): T {
  if (keys.length === 0) return theirs;
  const changed = new Set(keys);
  const others = shape.split(theirs);
  const further = (key: string, item: unknown) => {
    const other = others.get(key);
    return other !== undefined && shape.progress && shape.progress(other) > shape.progress(item) ? other : item;
  };
  const laid = [...shape.split(mine)].filter(([key]) => changed.has(key));
  const rest = [...others].filter(([key]) => !changed.has(key));
  return shape.join(new Map([...laid.map(([key, item]) => [key, further(key, item)] as const), ...rest]));
}
