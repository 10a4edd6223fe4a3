// What stored() keeps, as one file. It is made from the page's values, so it works when storage does not.
import { isRecord, storedEntries } from "./storage";

const FORMAT = "sosu-backup";
const VERSION = 1;

export function writeBackup(): string {
  const entries = [...storedEntries].map(([name, { format, entry }]) => [
    name,
    { version: format.version, data: entry.value },
  ]);
  return JSON.stringify({ format: FORMAT, version: VERSION, entries: Object.fromEntries(entries) });
}

export type Backup = { restore(): void } | { problem: "foreign" | "newer" | "cut" | "damaged"; part?: string };

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Checks the whole file, and changes nothing until restore(). An entry that the file lacks is left as it is. */
export function readBackup(text: string): Backup {
  const file = parse(text);
  if (file === undefined && text.includes(`"${FORMAT}"`)) return { problem: "cut" };
  if (!isRecord(file) || file.format !== FORMAT || typeof file.version !== "number") return { problem: "foreign" };
  if (file.version > VERSION) return { problem: "newer" };
  if (!isRecord(file.entries)) return { problem: "damaged", part: "entries" };

  const changes: (() => void)[] = [];
  for (const [part, saved] of Object.entries(file.entries)) {
    const known = storedEntries.get(part);
    // The offline app and a server's do not keep quite the same entries.
    if (!known) continue;
    if (!isRecord(saved) || typeof saved.version !== "number") return { problem: "damaged", part };
    if (saved.version > known.format.version) return { problem: "newer" };
    const empty = saved.data === null && known.format.fallback === null;
    const value = empty ? null : known.format.read(saved.data, saved.version);
    // A list's reader drops what is damaged, and the rest must not replace a whole list.
    const shrunk = Array.isArray(value) && Array.isArray(saved.data) && value.length < saved.data.length;
    if (value === undefined || shrunk) return { problem: "damaged", part };
    changes.push(() => known.entry.set(value));
  }
  return {
    restore() {
      for (const change of changes) change();
    },
  };
}
