// What stored() keeps, as one file. It is made from the page's values, so it works when storage does not.
import * as v from "valibot";
import { storedEntries, Versioned } from "./storage";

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

const File = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), version: v.number(), entries: v.optional(v.unknown()) }),
);

/** Checks the whole file, and changes nothing until restore(). An entry that the file lacks is left as it is. */
export function readBackup(text: string): Backup {
  const { success, output: file, issues } = v.safeParse(File, text);
  if (!success) return { problem: issues[0].type === "parse_json" && text.includes(`"${FORMAT}"`) ? "cut" : "foreign" };
  if (file.version > VERSION) return { problem: "newer" };
  if (!v.is(v.record(v.string(), v.unknown()), file.entries)) return { problem: "damaged", part: "entries" };

  const changes: (() => void)[] = [];
  for (const [part, saved] of Object.entries(file.entries)) {
    const known = storedEntries.get(part);
    // The offline app and a server's do not keep quite the same entries.
    if (!known) continue;
    if (!v.is(Versioned, saved)) return { problem: "damaged", part };
    if (saved.version > known.format.version) return { problem: "newer" };
    const { success: sound, output: value } = v.safeParse(known.format.schema, saved.data);
    // A list's reader drops what is damaged, and the rest must not replace a whole list.
    const shrunk = Array.isArray(value) && Array.isArray(saved.data) && value.length < saved.data.length;
    if (!sound || shrunk) return { problem: "damaged", part };
    changes.push(() => known.entry.set(value));
  }
  return {
    restore() {
      for (const change of changes) change();
    },
  };
}
